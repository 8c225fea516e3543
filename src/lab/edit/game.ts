import { clamp } from '../../drawing/geometry.ts';
import { DIALECTS } from '../../movement/check/dialects.ts';
import { GAMES, type Game } from '../../movement/index.ts';
import type { Brush, Command, GameId, Run, Settings, Start } from '../../movement/run.ts';
import { changed } from './commands.ts';

export function gameOf(id: GameId): Game {
  return GAMES.find((game) => game.id === id) as Game;
}

/** How far the origin of a resting player is above the floor. */
export function originHeight({ body, restGap }: Game, { ducked }: Pick<Start, 'ducked'>): number {
  return restGap - (ducked ? body.ducked : body.standing).bottom;
}

/** A setting that is back at its default is no longer a change, so it follows the game again. */
export function withSetting(run: Run, name: string, value: Settings[string]): Run {
  const { [name]: _, ...others } = run.settings ?? {};
  return { ...run, settings: value === gameOf(run.game).defaults[name] ? others : { ...others, [name]: value } };
}

/** The same scene and the same keys in another game, and the names of whatever that game has no rules for. */
export function inGame(run: Run, id: GameId): { run: Run; lost: string[] } {
  const [from, to, dialect] = [gameOf(run.game), gameOf(id), DIALECTS[id]];
  const lost = new Set<string>();
  const wholeMoves = dialect.command?.['forward'] !== undefined;

  function move(amount = 0): number {
    const share = from.keyMove === 1 ? Math.sign(amount) : amount / from.keyMove;
    if (from.keyMove === to.keyMove) return amount;
    return wholeMoves ? Math.round(clamp(share, -1, 1) * to.keyMove) : share * to.keyMove;
  }

  function command(old: Command): Command {
    const msec = dialect.wholeMsec ? Math.round(old.msec) : old.msec;
    if (msec !== old.msec) lost.add('fractions of a millisecond');
    const changes: Partial<Command> = { msec, forward: move(old.forward), side: move(old.side), up: move(old.up) };
    for (const name of ['fire', 'walk', 'aim'] as const) {
      if (!old[name] || dialect.command?.[name]) continue;
      lost.add(name);
      changes[name] = false;
    }
    return changed(old, changes);
  }

  function brush(old: Brush): Brush[] {
    const { kind = 'solid', box, cut, target } = old;
    const aimsDown = kind === 'jumppad' && dialect.padsAimUp && target && target[2] <= (box[0][2] + box[1][2]) / 2;
    if (dialect.kinds.includes(kind) && !aimsDown) return [old];
    lost.add(`${kind} brushes`);
    return kind === 'slick' || kind === 'mover' ? [{ box, ...(cut && { cut }) }] : [];
  }

  const settings = Object.entries(run.settings ?? {}).filter(([name, value]) => {
    const fits = name in to.defaults && (dialect.settings[name]?.accepts(value) ?? Number(value) >= 0);
    if (!fits) lost.add(name);
    return fits;
  });
  const { origin, health, armor, ...start } = run.start;
  if (!dialect.start && (health ?? armor) !== undefined) lost.add('health and armour');
  const z = origin[2] + (originHeight(to, start) - originHeight(from, start));
  return {
    run: {
      ...run,
      game: id,
      settings: Object.fromEntries(settings),
      world: run.world.flatMap(brush),
      start: { ...(dialect.start ? run.start : start), origin: [origin[0], origin[1], z] },
      commands: run.commands.map(command),
    },
    lost: [...lost],
  };
}

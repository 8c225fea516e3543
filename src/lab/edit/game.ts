import { DIALECTS } from '../../movement/check/dialects.ts';
import { GAMES, type Game } from '../../movement/index.ts';
import type { Brush, Command, GameId, Run, Settings, Start, Triple } from '../../movement/run.ts';
import type { BaseSimulation } from '../../movement/simulation.ts';
import { changedSettings } from '../../runs/changed-settings.ts';
import { changed } from './commands.ts';
import { isIdle } from './idle.ts';
import { effortOf, type MoveScale, movesIn } from './moves.ts';

export function gameOf(id: GameId): Game {
  return GAMES.find((game) => game.id === id) as Game;
}

/** How far the origin of a resting player is above the floor. */
export function originHeight({ body, restGap }: Game, { ducked }: Pick<Start, 'ducked'>): number {
  return restGap - (ducked ? body.ducked : body.standing).bottom;
}

/** A setting that is back at its default is no longer a change, so it follows the game again. */
export function withSetting(run: Run, name: string, value: Settings[string]): Run {
  return { ...run, settings: changedSettings({ ...run, settings: { ...run.settings, [name]: value } }) };
}

function moveScaleOf({ id, keyMove, defaults }: Game, settings: Settings = {}): MoveScale {
  const kind = keyMove === 1 ? 'sign' : DIALECTS[id].command?.['forward'] ? 'share' : 'speed';
  return { kind, key: keyMove, maxSpeed: Number(settings['maxSpeed'] ?? defaults.maxSpeed) };
}

/** A player who starts against a wall steps back from it, in a game whose hull is `wider` on each side. */
function clearOfWalls(run: Run, wider: number): Run {
  if (wider <= 0) return run;
  const { solids, hull, player } = gameOf(run.game).start(run) as BaseSimulation;
  const { x, y, z } = player.origin;
  if (solids.fits(hull, player.origin)) return run;
  const steps = [0, -wider, wider];
  const origin = steps
    .flatMap((across) => steps.map((along): Triple => [x + across, y + along, z]))
    .find((place) => solids.fits(hull, player.origin.set(...place)));
  return origin ? { ...run, start: { ...run.start, origin } } : run;
}

/** The same scene and the same keys in another game, and the names of whatever that game has no rules for. */
export function inGame(run: Run, id: GameId): { run: Run; lost: string[] } {
  const [from, to, dialect] = [gameOf(run.game), gameOf(id), DIALECTS[id]];
  const lost = new Set<string>();
  const goesIdle = (name: string): boolean => isIdle({ game: id }, name) && !isIdle(run, name);

  function command(old: Command): Command {
    const msec = dialect.wholeMsec ? Math.round(old.msec) : old.msec;
    if (msec !== old.msec) lost.add('fractions of a millisecond');
    const changes: Partial<Command> = { msec, ...movesIn(old, fromScale, toScale) };
    if (toScale.kind === 'sign' && effortOf(old, fromScale) % 1 !== 0) lost.add('half-pressed keys');
    for (const name of ['fire', 'walk', 'aim'] as const) {
      if (!old[name] || dialect.command?.[name]) continue;
      lost.add(name);
      changes[name] = false;
    }
    for (const name of ['use', 'up'] as const) {
      if (!old[name] || !goesIdle(name)) continue;
      lost.add(`the ${name} key`);
      Object.assign(changes, { [name]: undefined });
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

  const settings = Object.entries(changedSettings(run)).filter(([name, value]) => {
    const fits =
      name in to.defaults && !goesIdle(name) && (dialect.settings[name]?.accepts(value) ?? Number(value) >= 0);
    if (!fits) lost.add(name);
    return fits;
  });
  const { origin, health, armor, ...start } = run.start;
  if (!dialect.start && (health ?? armor) !== undefined) lost.add('health and armour');
  const z = origin[2] + (originHeight(to, start) - originHeight(from, start));
  const [fromScale, toScale] = [moveScaleOf(from, run.settings), moveScaleOf(to, Object.fromEntries(settings))];
  const moved: Run = {
    ...run,
    game: id,
    settings: Object.fromEntries(settings),
    world: run.world.flatMap(brush),
    start: { ...(dialect.start ? run.start : start), origin: [origin[0], origin[1], z] },
    commands: run.commands.map(command),
  };
  return { run: clearOfWalls(moved, to.body.halfWidth - from.body.halfWidth), lost: [...lost] };
}

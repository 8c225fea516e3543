import { settingField } from '../../movement/check/game-shapes.ts';
import type { Game } from '../../movement/game.ts';
import { gameById } from '../../movement/games/index.ts';
import type { Brush, Command, GameId, Run, Settings, Triple } from '../../movement/run.ts';
import { settingsOf } from '../../movement/settings.ts';
import { changedSettings } from '../../runs/changed-settings.ts';
import { changed } from './commands.ts';
import { effortOf, type MoveScale, movesIn } from './moves.ts';
import { originHeight, plainStart, stateMatters, withDucked } from './start.ts';
import { isUnused } from './unused-settings.ts';

/** A setting that is back at its default is no longer a change, so it follows the game again. */
export function withSetting(run: Run, name: string, value: Settings[string]): Run {
  return { ...run, settings: changedSettings({ ...run, settings: { ...changedSettings(run), [name]: value } }) };
}

function moveScaleOf(game: Game, settings: Settings | undefined): MoveScale {
  const { keys, keyMove } = game;
  const kind = keyMove === 1 ? 'sign' : keys.wholeMoves ? 'share' : 'speed';
  return { kind, key: keyMove, maxSpeed: settingsOf(game, settings).maxSpeed };
}

function hasRoomToStart(run: Run): boolean {
  const { solids, hull, player } = gameById(run.game).start(run);
  return solids.fits(hull, player.origin);
}

/** A player who starts against a wall steps back from it, in a game whose hull is `wider` on each side. */
function clearOfWalls(run: Run, wider: number): Run {
  if (wider <= 0) return run;
  const [x, y, z] = run.start.origin;
  const steps = [0, -wider, wider];
  const places = steps.flatMap((across) => steps.map((along): Triple => [x + across, y + along, z]));
  return places.map((origin) => ({ ...run, start: { ...run.start, origin } })).find(hasRoomToStart) ?? run;
}

/** A player who is too tall in this game for the ceiling over their start begins ducked, if that makes room. */
function clearOfCeiling(run: Run): Run | undefined {
  if (run.start.ducked || hasRoomToStart(run)) return undefined;
  const ducked = withDucked(run, true);
  return hasRoomToStart(ducked) ? ducked : undefined;
}

/** Puts the same world and keys in another game, and names whatever that game has no rules for. */
export function inGame(run: Run, id: GameId): { run: Run; lost: string[] } {
  if (id === run.game) return { run: { ...run, settings: changedSettings(run) }, lost: [] };
  const [from, to] = [gameById(run.game), gameById(id)];
  const lost = new Set<string>();
  const lostKeys: (keyof Command)[] = from.buttons.filter((name) => !to.buttons.includes(name));
  if (to.ignoresUp && !from.ignoresUp) lostKeys.push('up');

  function command(old: Command): Command {
    const msec = to.frame.wholeMsec ? Math.round(old.msec) : old.msec;
    if (msec !== old.msec) lost.add('fractions of a millisecond');
    const changes: Partial<Command> = { msec, ...movesIn(old, fromScale, toScale) };
    if (toScale.kind === 'sign' && effortOf(old, fromScale) % 1 !== 0) lost.add('half-pressed keys');
    for (const name of lostKeys) {
      if (!old[name]) continue;
      lost.add(`the ${name} key`);
      Object.assign(changes, { [name]: undefined });
    }
    if (old.fire && !to.weapons[old.fire] && to.buttons.includes('fire')) {
      // A game with no missiles at all takes any weapon's name for a press of its trigger.
      const hasMissiles = Object.keys(to.weapons).length > 0;
      if (hasMissiles || from.weapons[old.fire]) lost.add(`${old.fire} shots`);
      if (hasMissiles) changes.fire = false;
    }
    return changed(old, changes);
  }

  function brush(old: Brush): Brush[] {
    const { kind = 'solid', box, cut, target } = old;
    const aimsDown = kind === 'jumppad' && to.padsAimUp && target && target[2] <= (box[0][2] + box[1][2]) / 2;
    if (to.brushes.includes(kind) && !aimsDown) return [old];
    lost.add(`${kind} brushes`);
    return kind === 'slick' || kind === 'mover' ? [{ box, ...(cut && { cut }) }] : [];
  }

  const settings = Object.entries(changedSettings(run)).filter(([name, value]) => {
    const becomesUnused = isUnused({ game: id }, name) && !isUnused(run, name);
    const fits = name in to.defaults && !becomesUnused && settingField(to, name).accepts(value);
    if (!fits) lost.add(name);
    return fits;
  });
  if (stateMatters(run)) lost.add('the start’s saved state');
  const plain = plainStart(run.start);
  const { origin, health, armor, ...start } = plain;
  const hasHealth = to.columns.includes('health');
  if (!hasHealth && (health ?? armor) !== undefined) lost.add('health and armour');
  const z = origin[2] + (originHeight(to, start) - originHeight(from, start));
  const [fromScale, toScale] = [moveScaleOf(from, run.settings), moveScaleOf(to, Object.fromEntries(settings))];
  const moved: Run = {
    ...run,
    game: id,
    settings: Object.fromEntries(settings),
    world: run.world.flatMap(brush),
    start: { ...(hasHealth ? plain : start), origin: [origin[0], origin[1], z] },
    commands: run.commands.map(command),
  };
  const cleared = clearOfWalls(moved, to.body.halfWidth - from.body.halfWidth);
  const ducked = clearOfCeiling(cleared);
  if (ducked) lost.add('room to start standing');
  return { run: ducked ?? cleared, lost: [...lost] };
}

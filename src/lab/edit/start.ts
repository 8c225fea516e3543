import { checkFields } from '../../movement/check/check-run.ts';
import { checkStart } from '../../movement/check/start.ts';
import type { Game } from '../../movement/game.ts';
import { gameById } from '../../movement/games/index.ts';
import type { Brush, Run, Start, State } from '../../movement/run.ts';
import { problemIn } from '../replay/replayer.ts';

// A start may be a snapshot, whose `state` is true only of one place in one game, and lists the movers in their order.

/** The start without its saved state, but for the health and armour in it. */
export function plainStart({ state, ...start }: Start): Start {
  const { health, armor } = state ?? {};
  return { ...start, ...(typeof health === 'number' && { health }), ...(typeof armor === 'number' && { armor }) };
}

export function withStart(run: Run, changes: Partial<Start>): Run {
  return { ...run, start: { ...plainStart(run.start), ...changes } };
}

/** How far the origin of a resting player is above the floor. */
export function originHeight({ body, restGap }: Game, { ducked }: Pick<Start, 'ducked'>): number {
  return restGap - (ducked ? body.ducked : body.standing).bottom;
}

/** Ducks or stands the player at the start. The feet stay where they are. */
export function withDucked(run: Run, ducked: boolean): Run {
  const [game, [x, y, z]] = [gameById(run.game), run.start.origin];
  return withStart(run, { ducked, origin: [x, y, z + originHeight(game, { ducked }) - originHeight(game, run.start)] });
}

/** Whether the saved state holds anything that the game would not work out from the plain start. */
export function stateMatters(run: Run): boolean {
  if (!run.start.state) return false;
  const moment = (each: Run): string => JSON.stringify(gameById(run.game).start(each).snapshot());
  return moment(run) !== moment(withStart(run, {}));
}

function isStuck(run: Run): boolean {
  return problemIn(() => checkStart(run, gameById(run.game).start(run))) !== undefined;
}

/** Each mover keeps its own state, even if it is moved or resized. One that is new, or has a new travel, is at rest. */
function moverStates(before: readonly Brush[], after: readonly Brush[], saved: readonly State[]): State[] {
  const [old, now] = [before, after].map((world) => world.filter(({ kind }) => kind === 'mover')) as [Brush[], Brush[]];
  const states = new Map(old.map((brush, index) => [brush, saved[index]]));
  return now.map((brush, index) => {
    const isReshaped = old.length === now.length && old[index]?.travel === brush.travel;
    return states.get(brush) ?? (isReshaped ? saved[index] : undefined) ?? {};
  });
}

/** Brings the saved state into line with an edit of the world. A brush that is put over the player ends the state. */
export function withFittingState(before: Run, after: Run): Run {
  const { start, world } = after;
  if (!start.state || world === before.world || start !== before.start) return after;
  const plain = withStart(after, {});
  checkFields({ ...plain, commands: [] });
  const saved = start.state['movers'] as State[] | undefined;
  const state = saved && { ...start.state, movers: moverStates(before.world, world, saved) };
  const fitted = state ? { ...after, start: { ...start, state } } : after;
  return isStuck(fitted) && !isStuck(before) ? plain : fitted;
}

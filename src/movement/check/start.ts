import type { Game, Simulation } from '../game.ts';
import { GAITS } from '../games/source/player.ts';
import { BOXES } from '../games/washoi/hulls.ts';
import { MoverState } from '../games/washoi/mover.ts';
import { Missile } from '../missile.ts';
import type { Run, State } from '../run.ts';
import { stateOf } from '../state.ts';
import type { Tracer } from '../world/tracer.ts';
import { Field, FLAG, oneOf, satisfying, TRIPLE } from './field.ts';
import { MAX_MISSILES } from './limits.ts';
import { quote, RunError } from './run-error.ts';
import { type Fields, Shape } from './shape.ts';

/** Throws if the game has started with the player inside a solid, where they could never move. */
export function checkStart({ world, start }: Run, { game, hull, player, solids }: Simulation): void {
  const volume = (solids as Tracer).region.touching(hull, player.origin);
  if (!volume) return;
  const rest = volume.bounds.maxZ + game.restGap - hull.bottom;
  const advice = volume.cuts.length > 0 ? '' : ` To stand on top of that brush, z must be ${rest}.`;
  const size = `${hull.halfWidth} units to each side, and from ${hull.bottom} to ${hull.top} in height`;
  throw new RunError(
    `start.origin ${quote(start.origin)} puts the player inside world[${world.indexOf(volume.brush)}], or against it. ` +
      `The player's box reaches ${size}.${advice}`,
  );
}

/** A number in a saved state has a wider range than others, because a clock outgrows theirs in a long run. */
const STATE_NUMBER = Field.number(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);

/** The fields that a saved state may have are those of a fresh object, each of the same kind. `words` has the rest. */
function fieldsLike(fresh: object, words: Fields = {}): Fields {
  const fields = Object.entries(stateOf(fresh)).map(([name, value]) => {
    if (typeof value === 'string') return [name, words[name]];
    return [name, Array.isArray(value) ? TRIPLE : typeof value === 'boolean' ? FLAG : STATE_NUMBER];
  });
  return Object.fromEntries(fields);
}

function listOfAtMost(most: number): Field {
  return satisfying(`a list of at most ${most}`, (value) => Array.isArray(value) && value.length <= most);
}

/** Throws unless a snapshot's state is one that this game, in this world, could have saved. */
export function checkState(game: Game, { world, start: { state = {} } }: Run): void {
  const weapons = Object.keys(game.weapons);
  const { player } = game.start({ world: [], start: { origin: [0, 0, 0] } });
  // The start itself holds these three.
  const { origin, velocity, ducked, ...own } = fieldsLike(player, {
    box: oneOf(Object.keys(BOXES)),
    gait: oneOf(GAITS),
  });
  const movers = listOfAtMost(world.filter(({ kind }) => kind === 'mover').length);
  const missiles = listOfAtMost(weapons.length > 0 ? MAX_MISSILES : 0);
  new Shape(`A ${game.id} state`, {}, { ...own, movers, missiles }).check(state, 'start.state');
  const lists = {
    missiles: new Shape('A missile', {}, fieldsLike(new Missile(), { weapon: oneOf(weapons) })),
    movers: new Shape('A mover', {}, fieldsLike(new MoverState())),
  };
  for (const [name, shape] of Object.entries(lists)) {
    for (const [index, item] of ((state[name] ?? []) as State[]).entries())
      shape.check(item, `start.state.${name}`, index);
  }
}

import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { MoverState } from './games/washoi/mover.ts';
import { cs16, GAMES, simulate, vq3, washoi } from './index.ts';
import { Missile } from './missile.ts';
import { stateOf } from './state.ts';
import { box, FLOOR, runOf } from './testing/runs.ts';

const withState = (game, state, world = [FLOOR]) => runOf(game, [{ msec: 8, frames: 3 }], { state, world });

it('keeps every field that a stored snapshot may name, and lists any new one', () => {
  const players = GAMES.map((game) => [game.id, game.start(runOf(game, [])).player]);
  const lines = [...players, ['missile', new Missile()], ['mover', new MoverState()]].map(
    ([name, object]) => `${name}: ${Object.keys(stateOf(object)).sort().join(' ')}`,
  );
  expect(lines).toEqual(readFileSync('src/movement/state-fields.txt', 'utf8').trim().split('\n'));
});

it('writes only what differs from a fresh start', () => {
  const simulation = cs16.start(runOf(cs16, []));
  simulation.step({ msec: 10, jump: true });
  expect(simulation.snapshot().state).toEqual({ jumpHeld: true, stamina: cs16.jumpStamina });
});

it('shows a missile that is fired and explodes within one frame, for that frame only', () => {
  const simulation = vq3.start(runOf(vq3, []));
  simulation.step({ msec: 50, pitch: 89, fire: 'rocket' });
  expect(simulation.missiles).toMatchObject([{ weapon: 'rocket', exploded: true, damage: simulation.player.damage }]);
  expect(simulation.missiles[0].push.z).toBe(simulation.player.velocity.z);
  simulation.step({ msec: 8 });
  expect(simulation.missiles).toEqual([]);
});

it.each([
  [withState(cs16, { timer: 1 }), 'start.state has the unknown field "timer". A cs16 state may have: onGround,'],
  [withState(cs16, { stamina: 'full' }), 'start.state.stamina must be a number'],
  [withState(cs16, { missiles: [{}] }), 'start.state.missiles must be a list of at most 0'],
  [withState(vq3, { missiles: [{ weapon: 'rail' }] }), 'start.state.missiles[0].weapon must be one of "rocket"'],
  [withState(washoi, { box: 'flat' }), 'start.state.box must be one of "standing"'],
  [
    withState(washoi, { movers: [{ plan: 1 }] }, [box([0, 0, -9], [9, 9, 0], { kind: 'mover', travel: 9 })]),
    'unknown field "plan"',
  ],
  [withState(washoi, { wallCharging: true }), 'start.state is not one that Washoi can be in.'],
])('refuses a state that the game could not have saved (%#)', (run, message) => {
  expect(() => simulate(run)).toThrow(message);
});

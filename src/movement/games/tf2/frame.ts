import { fallDamage } from '../../fall-damage.ts';
import { halfGravity } from '../../mechanics/gravity.ts';
import { fallSpeedOf } from '../source/ground.ts';
import { airMove, groundFriction } from '../source/walk.ts';
import { duck, duckCounts } from './duck.ts';
import { checkGround, leaveGround } from './ground.ts';
import { cappedJump, doubleJump } from './jump.ts';
import type { Tf2Simulation } from './mechanics.ts';
import { fire, moveRockets } from './rockets.ts';
import { walkMove } from './walk.ts';

export function frame(sim: Tf2Simulation): void {
  const { player, input, rules, dt } = sim;
  runTimers(sim);
  leaveGround(sim);
  const fallSpeed = fallSpeedOf(sim);
  const ducking = input.duck && duckCounts(sim);
  duck(sim, ducking);
  sim.onStage?.('duck');
  halfGravity(player.velocity, rules, dt);
  sim.onStage?.('gravity');
  if (input.jump && player.onGround) cappedJump(sim);
  else if (input.jump && !player.jumpHeld) doubleJump(sim);
  sim.onStage?.('jump');
  groundFriction(sim);
  sim.onStage?.('friction');
  if (player.onGround) walkMove(sim);
  else airMove(sim);
  sim.onStage?.('move');
  checkGround(sim);
  sim.onStage?.('classify');
  halfGravity(player.velocity, rules, dt);
  if (player.onGround) player.velocity.z = 0;
  sim.onStage?.('gravity');
  player.damage = player.onGround && fallSpeed > 0 ? fallDamage(sim.game, fallSpeed, sim.settings) : 0;
  if (sim.missiles.length > 0) moveRockets(sim);
  if (input.fire && player.refire === 0) fire(sim);
  sim.onStage?.('missiles');
  player.endTick(input.jump, ducking);
}

function runTimers({ player, input: { msec } }: Tf2Simulation): void {
  player.clock += msec;
  player.duckClock += msec;
  if (player.duckLock > 0) player.duckLock = Math.max(0, player.duckLock - msec);
  if (player.refire > 0) player.refire = Math.max(0, player.refire - msec);
}

import { fallDamage } from '../../fall-damage.ts';
import { halfGravity, limitVelocity } from '../../mechanics/gravity.ts';
import { checkGround, fallSpeedOf } from '../source/ground.ts';
import { airMove, groundFriction, walkMove } from '../source/walk.ts';
import { duck, runTimers } from './duck.ts';
import { chooseGait, gaitSpeed } from './gait.ts';
import { boostedJump } from './jump.ts';
import type { Hl2Simulation } from './mechanics.ts';

export function frame(sim: Hl2Simulation): void {
  const { player, input, rules, dt } = sim;
  chooseGait(sim);
  sim.setTopSpeed(gaitSpeed(sim));
  runTimers(sim);
  if (player.firstTick) {
    checkGround(sim);
    sim.onStage?.('classify');
  }
  const fallSpeed = fallSpeedOf(sim);
  duck(sim);
  sim.onStage?.('duck');
  halfGravity(player.velocity, rules, dt);
  sim.onStage?.('gravity');
  if (input.jump) boostedJump(sim);
  sim.onStage?.('jump');
  groundFriction(sim);
  sim.onStage?.('friction');
  if (player.onGround) walkMove(sim);
  else airMove(sim);
  sim.onStage?.('move');
  checkGround(sim);
  limitVelocity(player.velocity, rules.maxVelocity);
  sim.onStage?.('classify');
  player.damage = 0;
  if (!player.onGround) halfGravity(player.velocity, rules, dt);
  else if (fallSpeed > 0) land(sim, fallSpeed);
  sim.onStage?.('gravity');
  player.endTick(input.jump, input.duck);
}

/** Only whole points of health are lost, and the rest is kept for the next fall. */
function land({ player, game }: Hl2Simulation, fallSpeed: number): void {
  const owed = player.damageOwed + fallDamage(game, fallSpeed);
  player.damage = Math.floor(owed);
  player.damageOwed = owed - player.damage;
}

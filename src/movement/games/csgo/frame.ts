import { halfGravity, limitVelocity } from '../../mechanics/gravity.ts';
import { checkGround, fallSpeedOf } from '../source/ground.ts';
import { airMove, followGround, groundFriction } from '../source/walk.ts';
import { duck, tireDuck, wantsDuck } from './duck.ts';
import { jump } from './jump.ts';
import type { CsgoSimulation } from './mechanics.ts';
import { addStamina, recoverStamina } from './stamina.ts';
import { groundPush, limitSpeed } from './walk.ts';

export function frame(sim: CsgoSimulation): void {
  const { player, input, rules, dt } = sim;
  tireDuck(sim);
  const ducking = wantsDuck(sim);
  limitSpeed(sim, ducking);
  recoverStamina(sim);
  if (player.firstTick) {
    checkGround(sim);
    sim.onStage?.('classify');
  }
  duck(sim, ducking);
  sim.onStage?.('duck');
  const fallSpeed = fallSpeedOf(sim);
  halfGravity(player.velocity, rules, dt);
  sim.onStage?.('gravity');
  if (input.jump) jump(sim);
  sim.onStage?.('jump');
  groundFriction(sim);
  sim.onStage?.('friction');
  if (player.onGround) {
    groundPush(sim, ducking);
    followGround(sim);
  } else {
    airMove(sim);
  }
  sim.onStage?.('move');
  checkGround(sim);
  limitVelocity(player.velocity, rules.maxVelocity);
  sim.onStage?.('classify');
  if (!player.onGround) halfGravity(player.velocity, rules, dt);
  else if (fallSpeed > 0) addStamina(sim, sim.settings.staminaLandCost * fallSpeed);
  sim.onStage?.('gravity');
  player.endTick(input.jump, input.duck);
}

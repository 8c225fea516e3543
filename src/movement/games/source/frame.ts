import { halfGravity, limitVelocity } from '../../mechanics/gravity.ts';
import { duck } from './duck.ts';
import { checkGround } from './ground.ts';
import { canJump, jump } from './jump.ts';
import type { SourceSimulation } from './simulation.ts';
import { airMove, groundFriction, walkMove } from './walk.ts';

export function frame(sim: SourceSimulation): void {
  const { player, input, rules, dt } = sim;
  // Only the first tick starts with a ground check. Later ones reuse the check that ended the tick before.
  if (player.firstTick) {
    checkGround(sim);
    sim.onStage?.('classify');
  }
  duck(sim);
  sim.onStage?.('duck');
  halfGravity(player.velocity, rules, dt);
  sim.onStage?.('gravity');
  if (input.jump && canJump(sim)) jump(sim);
  sim.onStage?.('jump');
  groundFriction(sim);
  sim.onStage?.('friction');
  if (player.onGround) walkMove(sim);
  else airMove(sim);
  sim.onStage?.('move');
  checkGround(sim);
  limitVelocity(player.velocity, rules.maxVelocity);
  sim.onStage?.('classify');
  if (!player.onGround) halfGravity(player.velocity, rules, dt);
  sim.onStage?.('gravity');
  player.endTick(input.jump, input.duck);
}

import { halfGravity, limitVelocity } from '../../mechanics/gravity.ts';
import { slide } from '../../mechanics/slide.ts';
import { keyScale } from '../../mechanics/wish.ts';
import { addBaseVelocity, liftByPush, removeBaseVelocity, renewBaseVelocity } from './base-velocity.ts';
import { classify, measureWater, reclassify } from './classify.ts';
import { GOLDSRC_SLIDE } from './clip.ts';
import { duck } from './duck.ts';
import { jump } from './jump.ts';
import { grabLadder, touchedLadder } from './ladder.ts';
import type { GoldSrcSimulation } from './simulation.ts';
import { touchTriggers } from './triggers.ts';
import { airMove, groundFriction, walkMove } from './walk.ts';
import { swim, waterJumpMove } from './water.ts';

export function playCommand(sim: GoldSrcSimulation): void {
  const { player, input } = sim;
  const { hasTriggers } = sim.world;
  player.landingSpeed = 0;
  for (let part = 0; part < sim.parts; part++) {
    const fallSpeed = player.onGround ? 0 : -player.velocity.z;
    if (sim.carried || hasTriggers) renewBaseVelocity(sim);
    frame(sim);
    if (hasTriggers) touchTriggers(sim);
    if (player.onGround && fallSpeed > player.landingSpeed) player.landingSpeed = fallSpeed;
    player.jumpHeld = input.jump;
    player.duckHeld = input.duck;
  }
}

export function frame(sim: GoldSrcSimulation): void {
  const { player, input } = sim;
  readMoveKeys(sim);
  runTimers(sim);
  reclassify(sim);
  sim.onStage?.('classify');
  const ladder = touchedLadder(sim);
  duck(sim);
  sim.onStage?.('duck');
  const climbs = ladder !== undefined && grabLadder(sim, ladder);
  if (input.use) brakeForUse(sim);

  if (climbs) climb(sim);
  else if (player.waterJumpTimer !== 0) waterJumpMove(sim);
  else if (player.waterLevel >= 2) swim(sim);
  else walkOrFall(sim, input.jump && ladder === undefined);
}

function walkOrFall(sim: GoldSrcSimulation, wantsJump: boolean): void {
  const { player, settings, dt } = sim;
  const { velocity } = player;
  if (sim.carried) liftByPush(sim);
  halfGravity(velocity, settings, dt);
  sim.onStage?.('gravity');
  if (wantsJump) jump(sim);
  sim.onStage?.('jump');
  if (player.onGround) groundFriction(sim);
  sim.onStage?.('friction');
  if (player.onGround) walkMove(sim);
  else airMove(sim);
  sim.onStage?.('move');
  classify(sim);
  if (sim.carried) removeBaseVelocity(sim);
  limitVelocity(velocity, settings.maxVelocity);
  sim.onStage?.('classify');
  if (player.onGround) velocity.z = 0;
  else if (player.waterLevel < 2) halfGravity(velocity, settings, dt);
  sim.onStage?.('gravity');
}

function readMoveKeys(sim: GoldSrcSimulation): void {
  const { input, settings } = sim;
  const slowedByUse = input.use && sim.game.useSlows && !settings.oldUse && sim.player.onGround;
  sim.maxSpeed = slowedByUse ? settings.maxSpeed / 3 : settings.maxSpeed;
  sim.keyScale = slowedByUse ? keyScale(input, sim.maxSpeed) : sim.usualKeyScale;
}

function runTimers({ player, msec }: GoldSrcSimulation): void {
  if (player.duckTimer > 0) player.duckTimer = Math.max(0, player.duckTimer - msec);
  if (player.stamina > 0) player.stamina = Math.max(0, player.stamina - msec);
}

/** Before 2023 the use key cut the velocity itself, on every frame. */
function brakeForUse({ game, settings, player }: GoldSrcSimulation): void {
  if (game.useSlows && settings.oldUse && player.onGround) player.velocity.scale(0.3);
}

function climb(sim: GoldSrcSimulation): void {
  measureWater(sim);
  sim.classified = false;
  if (sim.carried) addBaseVelocity(sim);
  slide(sim, GOLDSRC_SLIDE, false);
  if (sim.carried) removeBaseVelocity(sim);
  sim.onStage?.('move');
}

import { ease } from '../../mechanics/ease.ts';
import { Vector } from '../../vector.ts';
import { classify } from './classify.ts';
import { DUCK_DROP, DUCK_MSEC, DUCK_SLOWDOWN, DUCK_TIMER_START } from './facts.ts';
import { STANDING_HULL } from './hulls.ts';
import type { GoldSrcSimulation } from './simulation.ts';

const HIGHEST_LIFT = 36;

const target = new Vector();

export function duck(sim: GoldSrcSimulation): void {
  const { player, input, game } = sim;
  const slowed = player.ducked || (game.slowsInDuck && (input.duck || player.inDuck));
  if (slowed) sim.keyScale *= DUCK_SLOWDOWN;
  if (input.duck) holdDuck(sim);
  else if (player.inDuck || player.ducked) releaseDuck(sim);
}

/** On the ground only the camera moves for the first 0.4 s. In the air the duck is instant. */
function holdDuck(sim: GoldSrcSimulation): void {
  const { player } = sim;
  if (!player.duckHeld && !player.ducked) {
    player.inDuck = true;
    player.duckTimer = DUCK_TIMER_START;
  }
  if (!player.inDuck) return;
  const elapsed = DUCK_TIMER_START - player.duckTimer;
  if (elapsed >= DUCK_MSEC || !player.onGround) finishDuck(sim);
  else lowerEye(sim, elapsed / DUCK_MSEC);
}

/** The hull shrinks about its centre, so on the ground the origin must drop to keep the feet down. */
function finishDuck(sim: GoldSrcSimulation): void {
  const { player } = sim;
  player.ducked = true;
  player.inDuck = false;
  player.viewZ = sim.game.body.ducked.eye;
  if (!player.onGround) return;
  player.origin.z -= DUCK_DROP;
  liftOutOfSlope(sim);
  classify(sim);
}

/** A compiled map's slopes lie at different heights for the two hulls, so the drop can end inside one. */
function liftOutOfSlope({ world, hull, player }: GoldSrcSimulation): void {
  for (let lift = 0; lift <= HIGHEST_LIFT; lift++) {
    if (!world.fits(hull, target.above(player.origin, lift))) continue;
    player.origin.copy(target);
    return;
  }
}

function lowerEye({ player, game }: GoldSrcSimulation, progress: number): void {
  const { standing, ducked } = game.body;
  player.viewZ = standing.eye + (ducked.eye - DUCK_DROP - standing.eye) * ease(progress);
}

/** On the ground the origin rises 18 units, even if the hull never shrank: that is the ducktap. */
function releaseDuck(sim: GoldSrcSimulation): void {
  const { player } = sim;
  target.above(player.origin, player.onGround ? DUCK_DROP : 0);
  if (!sim.world.fits(STANDING_HULL, target)) return;
  player.origin.copy(target);
  player.ducked = false;
  player.inDuck = false;
  player.duckTimer = 0;
  player.viewZ = sim.game.body.standing.eye;
  classify(sim);
}

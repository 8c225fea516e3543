import { type SlideRule, slide } from '../../mechanics/slide.ts';
import { groundMove, moveHigh } from '../../mechanics/step.ts';
import type { BaseSimulation } from '../../simulation.ts';
import { Vector } from '../../vector.ts';
import { SOURCE_SLIDE } from '../source/clip.ts';
import { push } from '../source/walk.ts';
import type { Tf2Simulation } from './mechanics.ts';

/** The backward limit spares a player who is no faster than this. */
const FREE_BACK_SPEED = 100;

const start = new Vector();
const startVelocity = new Vector();

/** One tick on the ground takes away all extra speed, so there is no prestrafe. */
export function walkMove(sim: Tf2Simulation): void {
  const { player, rules } = sim;
  push(sim, groundAcceleration(sim), rules.maxSpeed);
  player.velocity.shorten(rules.maxSpeed);
  limitBackSpeed(sim);
  sim.onStage?.('accelerate');
  groundMove(sim, SOURCE_SLIDE, rules.stepHeight, stepHighFirst);
}

/** A wish too weak to beat friction gets just the acceleration that does. */
function groundAcceleration({ player, wish, keyScale, rules }: Tf2Simulation): number {
  const wishspeed = wish.strength * keyScale;
  const weak = wishspeed > 0 && wishspeed < (100 * rules.friction) / rules.accelerate;
  if (!weak) return rules.accelerate;
  return 1 + (Math.max(player.velocity.length(), rules.stopSpeed) * rules.friction) / wishspeed;
}

function limitBackSpeed({ player: { velocity }, view, settings }: Tf2Simulation): void {
  const excess = -velocity.dot(view.heading) - settings.backSpeedShare * settings.maxSpeed;
  if (excess > 0 && velocity.length() > FREE_BACK_SPEED) velocity.addScaled(view.heading, excess);
}

/**
 * TF2 keeps the move made a step higher, unless it comes down on a steep plane or gets nowhere. No distances are
 * compared.
 */
function stepHighFirst(sim: BaseSimulation, rule: SlideRule, stepHeight: number): void {
  const { origin, velocity } = sim.player;
  start.copy(origin);
  startVelocity.copy(velocity);
  const down = moveHigh(sim, rule, stepHeight);
  const steep = down.fraction < 1 && !down.hitFloor();
  const moved = origin.x !== start.x || origin.y !== start.y || origin.z !== start.z;
  if (moved && !steep) return;
  origin.copy(start);
  velocity.copy(startVelocity);
  slide(sim, rule, false);
}

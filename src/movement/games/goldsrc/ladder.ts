import { type Point, Vector } from '../../vector.ts';
import { INNER_POINT } from '../../world/hull.ts';
import type { Ladder } from '../../world/world.ts';
import { DUCK_SLOWDOWN } from './facts.ts';
import { INNER_DUCKED_HULL, INNER_STANDING_HULL } from './hulls.ts';
import type { GoldSrcSimulation } from './simulation.ts';

const CLIMB_SPEED = 200;
const JUMP_OFF_SPEED = 270;

const point = new Vector();
const upFace = new Vector();

export function touchedLadder({ world, player }: GoldSrcSimulation): Ladder | undefined {
  if (!world.hasLadders) return undefined;
  return world.ladderAt(player.ducked ? INNER_DUCKED_HULL : INNER_STANDING_HULL, player.origin);
}

/** A ladder replaces the velocity on every frame. Returns whether the player is still holding on. */
export function grabLadder(sim: GoldSrcSimulation, ladder: Ladder): boolean {
  const { origin, velocity } = sim.player;
  const normal = ladder.normalFrom(origin);
  if (!normal) return true;
  if (sim.input.jump) velocity.copy(normal).scale(JUMP_OFF_SPEED);
  else climbVelocity(sim, normal);
  sim.onStage?.('ladder');
  return !sim.input.jump;
}

/** Motion into the ladder turns into motion up it. Two keys add up, and nothing limits their sum. */
function climbVelocity({ world, hull, player, input, view, maxSpeed }: GoldSrcSimulation, normal: Point): void {
  const { origin, velocity } = player;
  const speed = Math.min(CLIMB_SPEED, maxSpeed) * (player.ducked ? DUCK_SLOWDOWN : 1);
  velocity.copy(view.forward).scale(Math.sign(input.forward) * speed);
  velocity.addScaled(view.right, Math.sign(input.side) * speed);
  const away = velocity.dot(normal);
  upFace.cross(normal, point.set(-normal.y, normal.x, 0)).normalize();
  velocity.addScaled(normal, -away).addScaled(upFace, -away);
  const stepsOff = away > 0 && !world.fits(INNER_POINT, point.above(origin, hull.bottom - 1));
  if (stepsOff) velocity.addScaled(normal, CLIMB_SPEED);
}

import type { Missile } from '../../missile.ts';
import { type Point, Vector } from '../../vector.ts';
import { Bounds } from '../../world/bounds.ts';
import { POINT } from '../../world/hull.ts';
import type { World } from '../../world/world.ts';
import { WEAPONS } from './facts.ts';
import type { Quake3Simulation } from './simulation.ts';
import { truncate } from './snap.ts';

const QUAD_FACTOR = 3;
const MAX_KNOCKBACK = 200;
/** A blast must be able to see one of these points, given from the centre of the player's box. */
const SIGHTS = [
  [0, 0],
  [15, 15],
  [15, -15],
  [-15, 15],
  [-15, -15],
] as const;

const body = new Bounds();
const point = new Vector();

/** The push comes from the full splash. Only the damage is halved for one's own weapon. */
export function blast(sim: Quake3Simulation, missile: Missile): void {
  const { player, settings } = sim;
  const centre = missile.position;
  const { splash, radius } = WEAPONS[missile.weapon];
  point.copy(player.origin);
  body.around(sim.hull, sim.teleported ? point : truncate(point));
  const distance = point.set(gap(0, centre.x), gap(1, centre.y), gap(2, centre.z)).length();
  if (distance >= radius || !seesBody(sim.world, centre)) return;
  const points = Math.trunc(splash * (settings.quad ? QUAD_FACTOR : 1) * (1 - distance / radius));
  if (points > 0) knockBack(sim, missile, Math.min(points, MAX_KNOCKBACK));
  missile.damage = Math.max(1, Math.floor(points / 2));
  player.damage += missile.damage;
}

/** Pushes towards a point 24 units above the origin, so that a blast on the floor lifts. */
function knockBack({ player, settings }: Quake3Simulation, { position, push }: Missile, strength: number): void {
  push.above(player.origin, 24).addScaled(position, -1).normalize();
  player.velocity.addScaled(push.scale((strength * settings.knockback) / 200), 1);
  if (player.timer !== 0) return;
  player.timer = Math.max(50, Math.min(200, 2 * strength));
  player.knocked = true;
}

/** How far a coordinate lies outside the player's box, once that is grown by one unit. */
function gap(axis: number, coordinate: number): number {
  return Math.max(0, body.min(axis) - 1 - coordinate, coordinate - body.max(axis) - 1);
}

function seesBody(world: World, centre: Point): boolean {
  return SIGHTS.some(([x, y]) => {
    point.set(body.centre(0) + x, body.centre(1) + y, body.centre(2));
    return world.trace(POINT, centre, point).fraction === 1;
  });
}

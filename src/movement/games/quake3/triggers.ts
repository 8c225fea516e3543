import { RADIANS_PER_DEGREE } from '../../input.ts';
import { Vector } from '../../vector.ts';
import type { Trigger } from '../../world/world.ts';
import { TELEPORT_SPEED } from './facts.ts';
import type { Quake3Simulation } from './simulation.ts';

const target = new Vector();
const centre = new Vector();

export function touchTriggers(sim: Quake3Simulation): void {
  sim.teleported = false;
  if (!sim.world.hasTriggers) return;
  for (const trigger of sim.world.triggersAt(sim.hull, sim.player.origin)) {
    if (!trigger.brush.target) continue;
    target.read(trigger.brush.target);
    if (trigger.kind === 'jumppad') launch(sim, trigger);
    else teleport(sim, trigger);
  }
}

/** The arc is aimed from the pad's centre, wherever the player touches it, and peaks at the target. */
function launch({ player, settings }: Quake3Simulation, pad: Trigger): void {
  const { x, y, z } = target.addScaled(pad.centre(centre), -1);
  const time = Math.sqrt((2 * z) / settings.gravity);
  if (time > 0 && time < Infinity) player.velocity.set(x / time, y / time, settings.gravity * time);
}

function teleport(sim: Quake3Simulation, teleporter: Trigger): void {
  const { player } = sim;
  const yaw = (teleporter.brush.yaw ?? 0) * RADIANS_PER_DEGREE;
  player.origin.above(target, 1);
  player.velocity.set(Math.cos(yaw), Math.sin(yaw), 0).scale(TELEPORT_SPEED);
  player.timer = 160;
  player.knocked = true;
  sim.teleported = true;
  sim.testedHull = undefined;
}

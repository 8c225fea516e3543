import { Missile } from '../../missile.ts';
import type { Weapon } from '../../run.ts';
import { Vector } from '../../vector.ts';
import { blast } from './blast.ts';
import { WEAPONS } from './facts.ts';
import { coast, moveMissile } from './missile.ts';
import type { Quake3Simulation } from './simulation.ts';
import { truncate } from './snap.ts';

/** A missile's path is dated this much before the shot, so its first move is longer. */
const HEAD_START_MSEC = 50;
/** Grenades ignore the `gravity` setting. */
const GRENADE_GRAVITY = 800;

const aim = new Vector();

export function pullTrigger(sim: Quake3Simulation): void {
  const { player, input } = sim;
  if (player.refire > 0) player.refire -= sim.msec;
  if (player.refire > 0) return;
  player.refire = input.fire ? player.refire + WEAPONS[input.fire].intervalMsec : 0;
  if (input.fire) sim.shotsDue++;
}

/** The player's own velocity is not added to the missile's. */
export function shoot(sim: Quake3Simulation, weapon: Weapon): void {
  const { player, view } = sim;
  const { thrown, speed, fuseMsec } = WEAPONS[weapon];
  const missile = new Missile();
  const muzzle = truncate(missile.muzzle.copy(player.origin));
  truncate(muzzle.above(muzzle, player.viewZ).addScaled(view.forward, 14));
  aim.above(view.forward, thrown ? 0.2 : 0);
  if (thrown) aim.normalize();
  truncate(missile.velocity.copy(aim).scale(speed));
  missile.weapon = weapon;
  missile.gravity = thrown ? GRENADE_GRAVITY : 0;
  missile.position.copy(missile.base.copy(muzzle));
  missile.baseTime = lastTick(sim) - HEAD_START_MSEC;
  missile.deadline = lastTick(sim) + fuseMsec;
  sim.missiles = [...sim.missiles, missile];
}

function lastTick({ player, settings }: Quake3Simulation): number {
  return player.clock - (player.clock % settings.serverMsec);
}

/** Missiles move on the server's ticks, not on the player's frames. */
export function runServer(sim: Quake3Simulation): void {
  const { serverMsec } = sim.settings;
  const first = lastTick(sim) + serverMsec;
  const end = sim.player.clock + sim.input.msec;
  if (first > end) return;
  const last = end - (end % serverMsec);
  const ticking = sim.missiles.filter((missile) => !coast(sim, missile, last));
  for (let now = first; now <= last && ticking.length > 0; now += serverMsec) {
    for (const missile of ticking) {
      if (missile.exploded) continue;
      moveMissile(sim, missile, now);
      if (missile.exploded) blast(sim, missile);
    }
  }
}

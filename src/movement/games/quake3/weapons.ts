import { Vector } from '../../vector.ts';
import { blast } from './blast.ts';
import { WEAPONS, type WeaponFacts } from './facts.ts';
import { coast, Missile, moveMissile } from './missile.ts';
import type { Quake3Simulation } from './simulation.ts';
import { truncate } from './snap.ts';

/** A missile's path is dated this much before the shot, so its first move is longer. */
const HEAD_START_MSEC = 50;

const aim = new Vector();

export function pullTrigger(sim: Quake3Simulation): void {
  const { player, input } = sim;
  if (player.refire > 0) player.refire -= sim.msec;
  if (player.refire > 0) return;
  player.refire = input.fire ? player.refire + WEAPONS[input.fire].intervalMsec : 0;
  if (input.fire) sim.shotsDue++;
}

/** The player's own velocity is not added to the missile's. */
export function shoot({ player, view }: Quake3Simulation, weapon: WeaponFacts): void {
  const missile = new Missile(weapon);
  const muzzle = truncate(missile.base.copy(player.origin));
  truncate(muzzle.above(muzzle, player.viewZ).addScaled(view.forward, 14));
  aim.above(view.forward, weapon.thrown ? 0.2 : 0);
  if (weapon.thrown) aim.normalize();
  truncate(missile.velocity.copy(aim).scale(weapon.speed));
  missile.position.copy(muzzle);
  missile.baseTime = player.serverClock - HEAD_START_MSEC;
  missile.deadline = player.serverClock + weapon.fuseMsec;
  player.missiles = [...player.missiles, missile];
}

/** Missiles move on the server's ticks, not on the player's frames. */
export function runServer(sim: Quake3Simulation): void {
  const { player, settings } = sim;
  player.clock += sim.input.msec;
  if (player.clock - player.serverClock < settings.serverMsec) return;
  const lastTick = player.clock - ((player.clock - player.serverClock) % settings.serverMsec);
  if (player.missiles.length > 0) runMissiles(sim, lastTick);
  player.serverClock = lastTick;
}

function runMissiles(sim: Quake3Simulation, lastTick: number): void {
  const { player, settings } = sim;
  const ticking = player.missiles.filter((missile) => !coast(sim, missile, lastTick));
  while (ticking.length > 0 && player.serverClock < lastTick) {
    player.serverClock += settings.serverMsec;
    for (const missile of ticking) {
      if (missile.exploded) continue;
      moveMissile(sim, missile);
      if (missile.exploded) blast(sim, missile.position, missile.weapon);
    }
  }
  player.missiles = player.missiles.filter(({ exploded }) => !exploded);
}

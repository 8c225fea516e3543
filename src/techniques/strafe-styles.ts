import type { Keys } from '../movement/facts.ts';
import type { Simulation } from '../movement/game.ts';
import { type Buttons, type Hands, pushAt } from './hands.ts';
import { hopping, type JumpKey, leapingFirst, timedJumps } from './hop.ts';
import { bestAngle, nextPush } from './push.ts';
import type { Pilot } from './strafe.ts';

export interface StrafeStyle {
  /** The keys held while pushing to each side. */
  left: Keys;
  right: Keys;
  /** How many hops pass between changes of side. */
  hops: number;
}

/** Quake III's named styles. All push at the best angle, so they differ in where the view has to point. */
export const STRAFE_STYLES = {
  'single-beat': { left: 'diagonal', right: 'diagonal', hops: 1 },
  'double-beat': { left: 'diagonal', right: 'diagonal', hops: 2 },
  'half-beat': { left: 'diagonal', right: 'side', hops: 1 },
  inverted: { left: 'side', right: 'side', hops: 1 },
} as const satisfies Record<string, StrafeStyle>;

/** Quake III cuts the view to steps of this many degrees. Aiming at the nearest gives any keys the same wish. */
const VIEW_STEP = 360 / 65536;

/** Hops and strafes in a style, to the left first. A style of half a hop changes side at the apex too. */
export function styledHopper(
  { game, msec }: Omit<Hands, 'keys'>,
  style: StrafeStyle,
  jumpKey: JumpKey = leapingFirst(timedJumps()),
): Pilot {
  const airAngles: Partial<Record<Keys, number>> = {};
  const keysUsed = new Set([style.left, style.right]);
  let [halfHops, lastRise] = [0, 0];
  return hopping(jumpKey, (sim, buttons) => {
    const { onGround, velocity } = sim.player;
    if (halfHops % 2 === 1 ? onGround : lastRise > 0 && velocity.z <= 0) halfHops++;
    lastRise = velocity.z;
    const side = Math.floor(halfHops / 2 / style.hops) % 2 === 0 ? 1 : -1;
    const keys = side === 1 ? style.left : style.right;
    const angleFor = (held: Keys, from: Simulation, pressed: Buttons = {}): number =>
      bestAngle(nextPush({ game, msec, keys: held }, from, pressed));
    if (!onGround) {
      // On its first frame Quake III has not found the floor, and the player would walk on it but for the jump.
      const flying = buttons?.jump ? sim.copy() : sim;
      if (buttons?.jump) flying.step({ msec, ...buttons });
      for (const held of keysUsed) airAngles[held] = angleFor(held, flying, { ...buttons, jump: false });
    }
    // Pressing jump moves Quake III's best angle for one frame. No hand follows that, so the aim from the air is kept.
    const kept = !onGround || buttons?.jump ? airAngles[keys] : undefined;
    const command = pushAt({ game, msec, keys }, sim, side, kept ?? angleFor(keys, sim, buttons), buttons);
    command.yaw = Math.round((command.yaw ?? 0) / VIEW_STEP) * VIEW_STEP;
    return command;
  });
}

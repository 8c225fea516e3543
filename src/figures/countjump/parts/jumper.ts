import { DEGREE } from '../../../drawing/geometry.ts';
import type { Keys } from '../../../movement/facts.ts';
import type { Game } from '../../../movement/game.ts';
import type { Setup } from '../../../movement/run.ts';
import type { Frame } from '../../../recording/frame.ts';
import { Recorder } from '../../../recording/recorder.ts';
import { type Hands, headingOf, holdKeys, pushAt, type Side } from '../../../techniques/hands.ts';
import { angleWithShadow, bestAngle, nextPush, speedAfter } from '../../../techniques/push.ts';
import type { Pilot, Steering } from '../../../techniques/strafe.ts';

/** KZ in CS 1.6 is played at 100 frames a second. */
export const MSEC = 10;
export const LONGEST_FLIGHT = 300;

export interface StrafeLimits {
  /** The most that the path bends in one frame, in degrees. */
  turn?: number;
  /** Strafing stops adding speed here, though the turn goes on. */
  aim?: number;
}

/** The moves that this article's techniques are strung from. Landings are on a floor at z = 0. */
export class Jumper extends Recorder {
  readonly msec: number;

  constructor(game: Game, setup: Setup, msec = MSEC) {
    super(game, setup);
    this.msec = msec;
  }

  hands(keys: Keys): Hands {
    return { game: this.recording.game, msec: this.msec, keys };
  }

  /** Holds no movement key, and leaves the mouse where it is. */
  readonly coasting: Pilot = (sim, buttons) => ({
    msec: this.msec,
    yaw: this.last.command.yaw ?? headingOf(sim),
    ...buttons,
  });

  /** Strafes at the best angle that the limits allow, on every frame. */
  idealStrafer(steering: Steering, { turn = 45, aim = Infinity }: StrafeLimits = {}): Pilot {
    const hands = this.hands('side');
    return (sim, buttons) => {
      const push = nextPush(hands, sim, buttons);
      const { speed, size } = push;
      const gaining = bestAngle({ ...push, size: Math.min(size, speed * Math.tan(turn * DEGREE)) });
      const holding = angleWithShadow((aim ** 2 - speed ** 2 - size ** 2) / (2 * size), speed);
      const overshoots = speed + size > aim && speedAfter(push, gaining) > aim;
      return pushAt(hands, sim, steering(sim), overshoots ? holding : gaining, buttons);
    };
  }

  /** Runs round the gentlest curve that holds a speed. Where the ground allows no prestrafe, it runs straight. */
  prestrafer(target: number, side: Side): Pilot {
    const hands = this.hands('diagonal');
    if (hands.game.ground.clamped) return (sim) => holdKeys(this.hands('forward'), side, headingOf(sim));
    return (sim) => {
      const push = nextPush(hands, sim);
      const shadow = Math.sqrt(Math.max(0, push.speed ** 2 + push.limit ** 2 - target ** 2));
      return pushAt(hands, sim, side, Math.min(bestAngle(push), angleWithShadow(shadow, push.speed)));
    };
  }

  run(frames: number, pilot: Pilot): Frame {
    return this.play(frames, () => pilot(this.simulation));
  }

  /** Flies down to the floor's ground layer. With `tuck`, ducks on the frame that would have landed. */
  fall(pilot: Pilot, tuck = false): Frame {
    const seconds = this.msec / 1000;
    const { game, settings } = this.simulation;
    const sag = (settings.gravity * seconds ** 2) / 2;
    const landsNext = ({ onGround, feet, vz }: Frame): boolean =>
      !onGround && vz < 0 && feet + vz * seconds - sag <= game.ground.reach;
    return this.play(
      LONGEST_FLIGHT,
      (last) => pilot(this.simulation, { duck: tuck && (last.ducked || landsNext(last)) }),
      ({ feet, vz }) => vz <= 0 && feet <= game.ground.reach,
    );
  }

  /** One notch of the wheel, and the flight that follows it. */
  tap(ground: Pilot, air: Pilot, tuck = false): Frame {
    this.step(ground(this.simulation, { duck: true }));
    return this.fall(air, tuck);
  }

  jump(pilot: Pilot): Frame {
    return this.step(pilot(this.simulation, { jump: true }));
  }
}

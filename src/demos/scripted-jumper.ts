import { headingOf, KEY_ANGLES, type Side } from '../techniques/hands.ts';
import { DemoRecorder, type Hands } from './demo-recorder.ts';

/** How a scripted jump is flown, mistakes included. */
export interface Flying {
  strafes: number;
  /** The mouse's speed in the middle of a strafe, in degrees a second. */
  rate: number;
  /** The frame from which duck is held. */
  duckAt?: number;
  /** Changes the hands on some frames. */
  fumble?(hands: Hands, frame: number): Hands;
}

const MSEC = 10;
const KEY = 250;
const PRESTRAFE_ANGLE = 27;
const FLIGHT_FRAMES = 75;
const LONGEST_FLIGHT = 300;

/** A KZ player at 100 fps, with a mouse that sweeps as a hand does. */
export class ScriptedJumper extends DemoRecorder {
  private yaw = 0;

  private hold(frames: number, keys: Partial<Hands>, rate = 0): this {
    for (let frame = 0; frame < frames; frame++) {
      this.yaw += (rate * MSEC) / 1000;
      this.step({ msec: MSEC, yaw: this.yaw, pitch: 8, ...keys });
    }
    return this;
  }

  wait(frames: number): this {
    return this.hold(frames, {});
  }

  /** Runs straight, and then turns left with W and A down, which is a prestrafe. */
  runUp(turningFrames: number): this {
    this.hold(70, { forward: KEY });
    for (let frame = 0; frame < turningFrames; frame++) {
      this.yaw = headingOf(this.sim) + PRESTRAFE_ANGLE - KEY_ANGLES.diagonal;
      this.hold(1, { forward: 176, side: -176 });
    }
    return this;
  }

  /** One notch of the wheel, and a strafe to one side until the landing. */
  ducktap(side: Side, rate: number): this {
    this.hold(1, { duck: true });
    this.yaw = headingOf(this.sim);
    do this.hold(1, { side: -side * KEY }, side * rate);
    while (!this.sim.player.onGround);
    return this;
  }

  jump({ strafes, rate, duckAt = Infinity, fumble = (hands) => hands }: Flying): this {
    this.yaw = headingOf(this.sim);
    for (let frame = 0; frame === 0 || (!this.sim.player.onGround && frame < LONGEST_FLIGHT); frame++) {
      const wave = Math.sin((Math.PI * strafes * (frame + 0.5)) / FLIGHT_FRAMES);
      const side = Math.sign(wave);
      // A ducked player's push is weak, so the hand slows down.
      this.yaw += (wave * rate * (frame < duckAt ? 1 : 0.4) * MSEC) / 1000;
      const keys = { side: -side * KEY, jump: frame === 0, duck: frame >= duckAt };
      this.step(fumble({ msec: MSEC, yaw: this.yaw, pitch: 8, ...keys }, frame));
    }
    return this;
  }
}

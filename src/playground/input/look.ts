import { clamp, mix } from '../../drawing/geometry.ts';
import { DEGREES_PER_COUNT } from '../../my-game/my-game.ts';
import { wrapAngle } from '../../techniques/hands.ts';

const STEEPEST_PITCH = 89;

export interface Angles {
  yaw: number;
  pitch: number;
}

/** Rounds an angle to a step that is finer than any mouse's, and short to write in a link. */
function rounded(degrees: number): number {
  return Math.round(degrees * 1000) / 1000 + 0;
}

/** The view. The camera follows the mouse at once; game frames share out each display frame's movement. */
export class Look implements Angles {
  yaw = 0;
  pitch = 0;
  private shown: Angles = { yaw: 0, pitch: 0 };

  move(right: number, down: number, sensitivity: number): void {
    this.yaw -= right * sensitivity * DEGREES_PER_COUNT;
    this.pitch = clamp(this.pitch + down * sensitivity * DEGREES_PER_COUNT, -STEEPEST_PITCH, STEEPEST_PITCH);
  }

  /** The angles a share of the way through the display frame. */
  at(share: number): Angles {
    const { shown } = this;
    return {
      yaw: rounded(wrapAngle(mix(shown.yaw, this.yaw, share))),
      pitch: rounded(mix(shown.pitch, this.pitch, share)),
    };
  }

  endDisplayFrame(): void {
    this.shown = { yaw: this.yaw, pitch: this.pitch };
  }

  face(yaw: number, pitch = 0): void {
    this.yaw = yaw;
    this.pitch = pitch;
    this.endDisplayFrame();
  }
}

import type { Command, Weapon } from './run.ts';
import { Vector } from './vector.ts';

export const RADIANS_PER_DEGREE = Math.PI / 180;

/** The directions of a player's view, all of length 1. */
export class View {
  /** Where the crosshair points. */
  readonly forward = new Vector().set(1, 0, 0);
  /** The same, level with the ground. */
  readonly heading = new Vector().set(1, 0, 0);
  readonly right = new Vector().set(0, -1, 0);
  private yaw = 0;
  private pitch = 0;

  look(yaw: number, pitch: number): void {
    if (yaw === this.yaw && pitch === this.pitch) return;
    const { forward, heading, right } = this;
    this.yaw = yaw;
    this.pitch = pitch;
    heading.set(Math.cos(yaw * RADIANS_PER_DEGREE), Math.sin(yaw * RADIANS_PER_DEGREE), 0);
    right.set(heading.y, -heading.x, 0);
    forward.copy(heading);
    if (pitch === 0) return;
    forward.scale(Math.cos(pitch * RADIANS_PER_DEGREE));
    forward.z = -Math.sin(pitch * RADIANS_PER_DEGREE);
  }
}

/** A command with every field filled in. Commands come in many shapes, which makes them slow to read on each frame. */
export class Input {
  msec = 0;
  yaw = 0;
  pitch = 0;
  forward = 0;
  side = 0;
  up = 0;
  jump = false;
  duck = false;
  use = false;
  walk = false;
  aim = false;
  fire: Weapon | false = false;

  read(command: Command): void {
    this.msec = command.msec;
    this.yaw = command.yaw ?? 0;
    this.pitch = command.pitch ?? 0;
    this.forward = command.forward ?? 0;
    this.side = command.side ?? 0;
    this.up = command.up ?? 0;
    this.jump = command.jump ?? false;
    this.duck = command.duck ?? false;
    this.use = command.use ?? false;
    this.walk = command.walk ?? false;
    this.aim = command.aim ?? false;
    this.fire = command.fire ?? false;
  }
}

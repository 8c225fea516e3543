import type { Command, Weapon } from './run.ts';
import { Vector } from './vector.ts';

export const RADIANS_PER_DEGREE = Math.PI / 180;

/** The directions of a player's view, all of length 1. */
export class View {
  /** Where the crosshair points. */
  readonly forward = new Vector();
  /** The way that the player faces, level with the ground. */
  readonly heading = new Vector();
  readonly right = new Vector();
  private yaw = NaN;
  private pitch = NaN;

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

// Numbers on the hot path start as NaN and not 0, so that V8 lays them out for fractions from the first object on.

/** A command with every field filled in. Commands come in many shapes, which makes them slow to read on each frame. */
export class Input {
  frames = 1;
  msec = NaN;
  yaw = NaN;
  pitch = NaN;
  forward = NaN;
  side = NaN;
  up = NaN;
  jump = false;
  duck = false;
  use = false;
  walk = false;
  sprint = false;
  aim = false;
  fire: Weapon | false = false;

  /** Visits only the fields that are there: asking an object of unknown shape for the others is the slow part. */
  read(command: Command): void {
    this.frames = 1;
    this.yaw = this.pitch = this.forward = this.side = this.up = 0;
    this.jump = this.duck = this.use = this.walk = this.sprint = this.aim = this.fire = false;
    for (const name in command) {
      if (name === 'msec') this.msec = command.msec;
      else if (name === 'yaw') this.yaw = command.yaw ?? 0;
      else if (name === 'frames') this.frames = command.frames ?? 1;
      else if (name === 'forward') this.forward = command.forward ?? 0;
      else if (name === 'side') this.side = command.side ?? 0;
      else if (name === 'jump') this.jump = command.jump ?? false;
      else if (name === 'duck') this.duck = command.duck ?? false;
      else if (name === 'pitch') this.pitch = command.pitch ?? 0;
      else if (name === 'up') this.up = command.up ?? 0;
      else if (name === 'use') this.use = command.use ?? false;
      else if (name === 'walk') this.walk = command.walk ?? false;
      else if (name === 'sprint') this.sprint = command.sprint ?? false;
      else if (name === 'aim') this.aim = command.aim ?? false;
      else if (name === 'fire') this.fire = command.fire ?? false;
    }
  }
}

import type { AnySetup, Simulation } from '../../movement/game.ts';
import type { Brush, Command, Start } from '../../movement/run.ts';
import { headingOf, wishYawOf, wrapAngle } from '../../techniques/hands.ts';
import type { Motion } from '../../techniques/jump-stats.ts';
import type { Pilot } from '../../techniques/strafe.ts';
import { type Demo, type DemoFrame, feetOf, headingAt } from '../demo.ts';
import { landingFloorOf, motionOf } from '../jumps/distance.ts';
import type { JumpReplay } from '../jumps/jump-replay.ts';
import type { Jump } from '../jumps/jumps.ts';

/** One thing to do differently. Whatever it leaves out stays as it was recorded. */
export interface Change {
  start?: Start;
  /** Gives the command for a frame of the replay, counted from 0, in place of the recorded one. */
  play?(recorded: Command, frame: number, sim: Simulation): Command;
}

export interface Outcome {
  /** How far the origin had gone when the feet came down to the floor. */
  distance: number;
  speed: number;
  /** The commands that were played, up to the landing. */
  commands: Command[];
}

/** A changed jump is followed for this long after the real one landed. */
const LONGEST_EXTRA_MSEC = 800;
const MOST_EXTRA_FRAMES = 400;
/** The game snaps a player down onto a near floor, so the true landing can be this much later than its frame's end. */
const LONGEST_SNAP_SECONDS = 0.02;

function motionIn({ player: { origin, velocity } }: Simulation): Motion {
  return { x: origin.x, y: origin.y, z: origin.z, vx: velocity.x, vy: velocity.y, vz: velocity.z };
}

/** A landing falls on a whole frame, which would swamp a small gain, so that frame's line is followed to the floor. */
function travelOf(start: Motion, last: Motion, landing: Motion, drop: number, seconds: number): number {
  const falling = last.vz < 0 && drop > 0;
  const share = falling ? Math.min(drop / -last.vz, seconds + LONGEST_SNAP_SECONDS) / seconds : 1;
  return Math.hypot(last.x + share * (landing.x - last.x) - start.x, last.y + share * (landing.y - last.y) - start.y);
}

/** Plays one jump again and again on the core, each time with one thing changed. */
export class WhatIf {
  readonly demo: Demo;
  readonly jump: Jump;
  readonly replay: JumpReplay;
  /** The recorded frames that the replay plays, and the last one on the ground. */
  readonly frames: readonly DemoFrame[];
  readonly ground: DemoFrame;
  private readonly atStart: Simulation;
  private readonly floor: number;

  constructor(demo: Demo, jump: Jump, replay: JumpReplay) {
    this.demo = demo;
    this.jump = jump;
    this.replay = replay;
    this.frames = jump.frames.slice(1 + replay.skipped);
    this.ground = jump.frames[0];
    this.atStart = demo.game.start(this.setupFrom(replay.setup.start));
    this.floor = landingFloorOf(demo, jump.flight);
  }

  /** The recorded state from which a frame of the replay is played. */
  frameBefore(frame: number): DemoFrame {
    return this.jump.frames[Math.min(this.jump.frames.length - 1, this.replay.skipped + frame)] as DemoFrame;
  }

  /** The angle from the velocity to the keys' push on a recorded frame, if they pushed. Left is positive. */
  angleOn(frame: number): number | undefined {
    const command = this.replay.run.commands[frame];
    const wish = command && wishYawOf(command);
    return wish === undefined ? undefined : wrapAngle(wish - headingAt(this.frameBefore(frame)));
  }

  /** A recorded command, turned with the velocity so that it gains as it did. A `flip` of −1 mirrors it. */
  atRecordedAngle(recorded: Command, frame: number, sim: Simulation, flip = 1): Command {
    const view = wrapAngle((recorded.yaw ?? 0) - headingAt(this.frameBefore(frame)));
    return { ...recorded, yaw: headingOf(sim) + flip * view, side: flip * (recorded.side ?? 0) };
  }

  /** The usual length of a frame in this jump. */
  get msec(): number {
    const lengths = this.frames.map(({ msec }) => msec).sort((a, b) => a - b);
    return lengths[lengths.length >> 1] as number;
  }

  /**
   * A jump that touched nothing is flown from a foothold over empty space, so that the floor which the real one happened
   * to reach does not decide how far another can go. One that met a wall is flown in its map.
   */
  setupFrom(start: Start): AnySetup {
    const { setup } = this.replay;
    if ('trace' in setup.world) return { ...setup, start };
    const [x, y] = start.origin;
    const top = feetOf(this.demo.game, this.ground) - this.demo.game.restGap;
    const foothold: Brush = {
      box: [
        [x - 1, y - 1, top - 1],
        [x + 1, y + 1, top],
      ],
    };
    return { ...setup, start, world: [foothold] };
  }

  /** Flies until the feet last come down to the height of the real landing. There is no outcome if they never do. */
  fly({ start, play }: Change = {}): Outcome | undefined {
    const { game } = this.demo;
    const recorded = this.replay.run.commands;
    const sim = start ? game.start(this.setupFrom(start)) : this.atStart.copy();
    // A flight that outlasts the recording goes on with the move keys up, so that no gain comes from invented strafes.
    const coasting = { ...(recorded.at(-1) as Command), forward: 0, side: 0, jump: false };
    const frames = recorded.length + Math.min(MOST_EXTRA_FRAMES, LONGEST_EXTRA_MSEC / coasting.msec);
    const commands: Command[] = [];
    let outcome: Outcome | undefined;
    let [last, wasAbove] = [motionIn(sim), false];
    for (let frame = 0; frame < frames; frame++) {
      const usual = recorded[frame] ?? coasting;
      const command = play?.(usual, frame, sim) ?? usual;
      commands.push(command);
      sim.step(command);
      const [now, { onGround }] = [motionIn(sim), sim.player];
      const height = now.z + sim.hull.bottom - this.floor;
      if (onGround ? Math.abs(height) <= game.ground.reach : wasAbove && height < 0) {
        const distance = travelOf(motionOf(this.ground), last, now, last.z - now.z + height, command.msec / 1000);
        outcome = { distance, speed: Math.hypot(last.vx, last.vy), commands: [...commands] };
      }
      // Feet that have sunk into a gap can still be pulled up by a duck.
      if (onGround || (now.vz < 0 && height < -game.duck.airLift)) break;
      [last, wasAbove] = [now, height >= 0];
    }
    return outcome;
  }

  /** Hands the mouse and the move keys to a scripted player. Jump and duck stay as they were recorded. */
  flownBy(pilot: Pilot): Change {
    return {
      play: ({ msec, pitch = 0, jump = false, duck = false }, _, sim) => ({
        ...pilot(sim, { jump, duck }),
        msec,
        pitch,
      }),
    };
  }

  /** The recorded take-off at another speed. There is none if a plugin set the speed, or the player stood still. */
  atSpeed(speed: number, state: Start['state'] = {}): Change | undefined {
    const { start } = this.replay.setup;
    const [vx, vy, vz] = this.ground.velocity;
    const scale = speed / Math.hypot(vx, vy);
    if (this.replay.skipped > 0 || !Number.isFinite(scale)) return undefined;
    return { start: { ...start, velocity: [vx * scale, vy * scale, vz], state: { ...start.state, ...state } } };
  }
}

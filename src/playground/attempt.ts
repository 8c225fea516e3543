import type { Game, Simulation } from '../movement/game.ts';
import type { Command, Run, Setup } from '../movement/run.ts';
import type { World } from '../movement/world/world.ts';
import type { MyGame } from '../my-game/my-game.ts';
import type { Frame } from '../recording/frame.ts';
import { Recorder } from '../recording/recorder.ts';
import type { Recording } from '../recording/recording.ts';
import { Coach } from './coach/coach.ts';
import { recentRun, shortened } from './recent-run.ts';

/**
 * How often old frames are dropped. That replays the whole recording, which must stay short enough for a display frame.
 */
const FRAMES_BETWEEN_FORGETTING = 3000;
/** A move this long in one frame can only be a teleport. */
const TELEPORT_DISTANCE = 128;

export function isTeleport(from: Frame, to: Frame): boolean {
  return Math.hypot(to.x - from.x, to.y - from.y, to.z - from.z) > TELEPORT_DISTANCE;
}

export function isMoving({ speed, vz, ducked, inDuck }: Frame): boolean {
  return speed > 0 || vz > 0 || ducked || inDuck;
}

/** Everything since the player last appeared: the game, its recent frames and the coach's view of them. */
export class Attempt {
  readonly mine: MyGame;
  readonly game: Game;
  readonly msec: number;
  readonly coach: Coach;
  /** Frames played, and frames played since the first that moved. */
  played = 0;
  moved = 0;
  private recorder: Recorder;

  constructor(mine: MyGame, setup: Setup, map?: World) {
    this.mine = mine;
    this.game = mine.game;
    this.msec = mine.msec;
    this.coach = new Coach(mine);
    this.recorder = new Recorder(mine.game, setup, map);
  }

  get simulation(): Simulation {
    return this.recorder.simulation;
  }

  get recording(): Recording {
    return this.recorder.recording;
  }

  get last(): Frame {
    return this.recorder.last;
  }

  step(command: Command): void {
    this.coach.before(this.simulation, command);
    this.recorder.step(command);
    this.coach.after(this.simulation, this.recording);
    if (this.moved > 0 || isMoving(this.last)) this.moved++;
    if (++this.played % FRAMES_BETWEEN_FORGETTING === 0) this.recorder = shortened(this.recorder);
  }

  recentRun(): Run {
    return recentRun(this.recording);
  }

  /** The same place and velocity in another game, unless that game's hull does not fit there. */
  carriedInto(mine: MyGame, setup: Setup): Attempt | undefined {
    const { game } = mine;
    const { x, y, feet, vx, vy, vz, ducked } = this.last;
    const stance = ducked ? game.body.ducked : game.body.standing;
    const z = feet - this.game.restGap + game.restGap - stance.bottom;
    const start = { origin: [x, y, z], velocity: [vx, vy, vz], ducked } as const;
    const attempt = new Attempt(mine, { ...setup, start }, this.recording.map);
    const { solids, hull } = attempt.simulation;
    return solids.fits(hull, { x, y, z }) ? attempt : undefined;
  }
}

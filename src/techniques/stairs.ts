import type { Player, Simulation } from '../movement/game.ts';
import type { GoldSrcGame } from '../movement/games/goldsrc/facts.ts';
import { AIR_SPEED_CAP } from '../movement/games/goldsrc/facts.ts';
import type { Brush, Command, Setup } from '../movement/run.ts';
import type { Frame } from '../recording/frame.ts';
import { Recorder } from '../recording/recorder.ts';
import type { Recording } from '../recording/recording.ts';
import { block, FAR, FLOOR, resting } from './course.ts';

/** Step n has its edge at x = n × tread and its top at z = n × rise. The floor is step 0, and the last never ends. */
export interface Staircase {
  tread: number;
  rise: number;
  steps: number;
}

/** A run at a staircase, with a ducktap at every landing. */
export interface Approach extends Staircase {
  game: GoldSrcGame;
  msec: number;
  speed: number;
  /** Raises the game's top speed to `speed`, so that the keys can give back what friction takes. */
  steady: boolean;
}

export function stairWorld({ tread, rise, steps }: Staircase): Brush[] {
  const layer = (below: number): Brush => block([(below + 1) * tread, FAR], [below * rise, (below + 1) * rise]);
  return [FLOOR, ...Array.from({ length: steps }, (_, below) => layer(below))];
}

/** The step under the hull's leading face. */
export function stepAt({ tread, steps }: Staircase, toes: number): number {
  return Math.max(0, Math.min(steps, Math.floor(toes / tread)));
}

/** Where to start so that, one frame on, the leading face is at x = `offset` for the first lift. */
function startX({ game, speed, msec }: Approach, offset: number): number {
  return offset - game.body.halfWidth - (speed * msec) / 1000;
}

function setupOf(approach: Approach, offset: number): Setup {
  const { game, speed, steady } = approach;
  return {
    settings: steady ? { maxSpeed: speed } : {},
    world: stairWorld(approach),
    start: resting(game, { x: startX(approach, offset), speed }),
  };
}

/** Holds the ordinary forward key, unless a raised top speed needs a stronger one. */
function running({ game, msec, speed, steady }: Approach, duck: boolean): Command {
  const forward = steady ? Math.max(game.keyMove, speed) : game.keyMove;
  return duck ? { msec, forward, duck } : { msec, forward };
}

/** Taps its way up a staircase. A method that plays frames returns false once a riser has stopped the player. */
export class Climber {
  private readonly approach: Approach;
  private readonly simulation: Simulation;
  private readonly recorder: Recorder | undefined;

  constructor(
    approach: Approach,
    simulation: Simulation = approach.game.start(setupOf(approach, 0)),
    recorder?: Recorder,
  ) {
    this.approach = approach;
    this.simulation = simulation;
    this.recorder = recorder;
  }

  get player(): Player {
    return this.simulation.player;
  }

  /** The number of the step that the player stands on. It is meaningful only on the ground. */
  get step(): number {
    const { game, rise } = this.approach;
    const { origin, ducked } = this.player;
    return Math.round((origin.z + (ducked ? game.body.ducked : game.body.standing).bottom) / rise);
  }

  get offset(): number {
    return this.player.origin.x + this.approach.game.body.halfWidth - this.step * this.approach.tread;
  }

  get arrived(): boolean {
    return this.step === this.approach.steps;
  }

  copy(): Climber {
    return new Climber(this.approach, this.simulation.copy());
  }

  /** A copy of a climber that has not moved yet, placed for another offset. It saves building the world again. */
  from(offset: number): Climber {
    const climber = this.copy();
    climber.player.origin.x = startX(this.approach, offset);
    return climber;
  }

  /** The ground frame that comes before a lift. */
  press(): boolean {
    return this.play(true);
  }

  /** From one lift to the moment before the next: let go, fly, stand up if ducked, and press again. */
  tap(airDuck: boolean): boolean {
    let clean = this.play(false);
    while (clean && !this.player.onGround) {
      if (!this.recorder && this.player.ducked === airDuck) this.coast();
      clean = this.play(airDuck);
    }
    if (!clean || this.arrived) return clean;
    return (!this.player.ducked || this.play(false)) && (this.arrived || this.press());
  }

  private play(duck: boolean): boolean {
    (this.recorder ?? this.simulation).step(running(this.approach, duck));
    return this.player.velocity.x > 0;
  }

  /** Skips the frames of free fall that end well clear of the stairs, where the core would find nothing in the way. */
  private coast(): void {
    const { approach, player } = this;
    const { origin, velocity } = player;
    if (velocity.x < AIR_SPEED_CAP) return;
    const { body, ground } = approach.game;
    const dt = approach.msec / 1000;
    const pull = this.simulation.settings.gravity * dt;
    const clearance = ground.reach + MARGIN - (player.ducked ? body.ducked : body.standing).bottom;
    for (;;) {
      const x = origin.x + velocity.x * dt;
      const z = origin.z + (velocity.z - pull / 2) * dt;
      if (z < stepAt(approach, x + body.halfWidth + MARGIN) * approach.rise + clearance) return;
      origin.x = x;
      origin.z = z;
      velocity.z -= pull;
    }
  }
}

/** A safety margin, wider than the gap that the game keeps between a hull and a solid. */
const MARGIN = 0.1;

/** The kinds of tap. A `last` tap reaches the top, where no riser is left to measure against. */
export type TapKind = 'constant' | 'leading' | 'trailing' | 'colliding' | 'last';

/** Two offsets this close count as the same. */
const SAME_OFFSET = 0.05;

export function kindOfDrift(drift: number): TapKind {
  if (Math.abs(drift) < SAME_OFFSET) return 'constant';
  return drift > 0 ? 'leading' : 'trailing';
}

export interface Tap {
  kind: TapKind;
  airDuck: boolean;
  /** The frame of the press, and the step and offset at its end, from where the lift starts. */
  press: Frame;
  step: number;
  offset: number;
  /** The frame that lands, or that a riser stops. */
  end: Frame;
  /** How much the speed and the offset have changed by the next lift. */
  gained: number;
  drift: number;
}

export interface Climb {
  recording: Recording;
  taps: Tap[];
  /** The frame on which a riser stopped the player. The climb ends there. */
  crash: Frame | undefined;
}

/** Plays every frame of a climb. `airDuck` says whether the tap with this number, from 0, ducks again in the air. */
export function climb(approach: Approach, offset: number, airDuck: (tap: number) => boolean): Climb {
  const recorder = new Recorder(approach.game, setupOf(approach, offset));
  const { recording } = recorder;
  const climber = new Climber(approach, recorder.simulation, recorder);
  const taps: Tap[] = [];
  let clean = climber.press();
  if (clean && climber.arrived) {
    // The first frame walks up the only step, so duck need not go down at all.
    const walker = new Recorder(approach.game, setupOf(approach, offset));
    walker.step(running(approach, false));
    return { recording: walker.recording, taps, crash: undefined };
  }
  while (clean && !climber.arrived) {
    const before = { press: recorder.last, step: climber.step, offset: climber.offset };
    clean = climber.tap(airDuck(taps.length));
    const played = recording.frames.slice(before.press.index + 1);
    const end = (clean && played.find(({ onGround }) => onGround)) || recorder.last;
    const [gained, drift] = clean ? [climber.step - before.step, climber.offset - before.offset] : [0, 0];
    const kind = clean ? (climber.arrived ? 'last' : kindOfDrift(drift)) : 'colliding';
    taps.push({ ...before, kind, airDuck: played.some(({ ducked }) => ducked), end, gained, drift });
  }
  return { recording, taps, crash: clean ? undefined : recorder.last };
}

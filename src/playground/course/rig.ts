import { framesIn } from '../../figures/common-params.ts';
import type { Game, Simulation } from '../../movement/game.ts';
import type { Command, Setup } from '../../movement/run.ts';
import type { MyGame } from '../../my-game/my-game.ts';
import type { Frame } from '../../recording/frame.ts';
import { Recorder } from '../../recording/recorder.ts';
import { type Hands, headingOf, type Side, wrapAngle } from '../../techniques/hands.ts';
import { bestStrafer, type Pilot } from '../../techniques/strafe.ts';

type Until = (last: Frame) => boolean;
type Held = Partial<Command>;

/** The longest that one stage of a demonstration may last, in seconds. */
const LONGEST_STAGE_SECONDS = 16;
/** How far ahead a strafer aims to rejoin its line. */
const LOOK_AHEAD = 320;

export const landed: Until = ({ onGround }) => onGround;
export const airborne: Until = ({ onGround }) => !onGround;

/** Holds the sprint key too, in a game that has one. */
export function sprinting({ buttons }: Game): Held {
  return buttons.includes('sprint') ? { sprint: true } : {};
}

export function past(x: number): Until {
  return (last) => last.x >= x;
}

/** What a demonstration is written with: a scripted player in a lane, whose every command is recorded. */
export class Rig extends Recorder {
  readonly mine: MyGame;
  readonly game: Game;
  readonly msec: number;
  /** The y of the lane's middle. */
  readonly lane: number;

  constructor(mine: MyGame, setup: Setup, lane: number) {
    super(mine.game, setup);
    this.mine = mine;
    this.game = mine.game;
    this.msec = mine.msec;
    this.lane = lane;
  }

  /** Runs straight down the lane. */
  run(until: Until, held: Held = {}): void {
    this.fly(() => ({ msec: this.msec, forward: this.game.keyMove, ...held }), until);
  }

  wait(seconds: number, held: Held = {}): void {
    this.play(framesIn(seconds, this.msec), { msec: this.msec, ...held });
  }

  fly(pilot: Pilot, until: Until): void {
    this.play(framesIn(LONGEST_STAGE_SECONDS, this.msec), () => pilot(this.simulation), until);
  }

  /** Strafes at the best angle along a line of the lane, changing side `sway` degrees off course. */
  strafer(sway: number, line = 0, keys: Hands['keys'] = this.game.air.strafeKeys): Pilot {
    let side: Side = 1;
    return bestStrafer({ game: this.game, msec: this.msec, keys }, (sim: Simulation) => {
      const bearing = (Math.atan2(this.lane + line - sim.player.origin.y, LOOK_AHEAD) * 180) / Math.PI;
      if (side * wrapAngle(headingOf(sim) - bearing) >= sway) side = -side as Side;
      return side;
    });
  }
}

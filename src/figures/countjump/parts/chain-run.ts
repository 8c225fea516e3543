import type { Point } from '../../../drawing/geometry.ts';
import type { Game } from '../../../movement/game.ts';
import { boundary } from '../../../recording/halving.ts';
import type { Recording } from '../../../recording/recording.ts';
import { FLOOR, resting } from '../../../techniques/course.ts';
import { swaying } from '../../../techniques/strafe.ts';
import { Jumper } from './jumper.ts';

export const STYLES = { plain: 'Plain', standup: 'Stand-up' } as const;
export type Style = keyof typeof STYLES;

export interface Chain {
  game: Game;
  /** Frames wasted on each landing. */
  late: number;
  turn: number;
  airaccelerate: number;
  ground: boolean;
}

export const SECONDS = 8;
const SWAY = 20;

/** Taps from a landing at `speed`, until `done`. */
function tapping(chain: Chain, style: Style, speed: number, done: (jumper: Jumper) => boolean): Jumper {
  const { game, late, turn, airaccelerate, ground } = chain;
  const start = resting(game, { speed, ducked: style === 'standup' });
  const jumper = new Jumper(game, { settings: { airAccelerate: airaccelerate }, world: [FLOOR], start });
  const steering = swaying(SWAY);
  const [air, floor] = [
    jumper.idealStrafer(steering, { turn }),
    ground ? jumper.idealStrafer(steering) : jumper.coasting,
  ];
  do {
    jumper.run(late + Number(jumper.last.ducked), floor);
    jumper.tap(floor, air, style === 'standup');
  } while (!done(jumper));
  return jumper;
}

export function groundstrafe(chain: Chain, style: Style): Recording {
  return tapping(chain, style, chain.game.defaults.maxSpeed, ({ last }) => last.time >= SECONDS).recording;
}

/** The landing speed that one more tap gives back unchanged. */
export function levelOf(chain: Chain, style: Style): number {
  return boundary((speed) => tapping(chain, style, speed, () => true).last.speed > speed, 0, 800, 0.005);
}

/** A whole chain as the chart needs it: its speed where each flight starts and ends. */
export function outlineOf({ frames }: Recording): Point[] {
  const turns = frames.filter(({ index, onGround, ducked }) => {
    const next = frames[index + 1];
    return onGround || !next || next.ducked !== ducked;
  });
  return turns.map(({ time, speed }) => [time, speed]);
}

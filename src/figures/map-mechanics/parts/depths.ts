import type { Game } from '../../../movement/game.ts';
import type { Brush } from '../../../movement/run.ts';
import { lastThat } from '../../../recording/halving.ts';
import { Recorder } from '../../../recording/recorder.ts';
import { columnOf } from '../../../recording/recording.ts';
import { block, FAR, FLOOR, resting } from '../../../techniques/course.ts';
import { framesIn } from '../../common-params.ts';
import { remembered } from './remembered.ts';

/** How long a swim lasts, in seconds. Every game reaches its speed in that time. */
export const SWIM_TIME = 1.2;

/** Liquid over the whole floor. With no depth it lies hidden inside the floor. */
export function flood(depth: number, kind: 'water' | 'slime' | 'lava' = 'water'): Brush {
  return { ...block([-FAR, FAR], [-8, depth]), kind };
}

export interface Band {
  /** The least depth of water, to a tenth of a unit, that puts a standing player at this level. */
  from: number;
  speed: number;
}

function wade(game: Game, depth: number, seconds: number): Recorder {
  const msec = game.frame.usualMsec;
  const recorder = new Recorder(game, { world: [FLOOR, flood(depth)], start: resting(game) });
  recorder.step({ msec });
  recorder.play(framesIn(seconds, msec), { msec, forward: game.keyMove });
  return recorder;
}

function shallowest(game: Game, level: number): number {
  const tooShallow = (tenths: number): boolean => {
    const { recording, last } = wade(game, tenths / 10, 0);
    return columnOf(recording, last, 'waterLevel') < level;
  };
  return (lastThat(tooShallow, 0, 999) + 1) / 10;
}

/** Where each of the four levels begins and how fast it lets you go. */
export const bandsOf = remembered((game: Game): Band[] =>
  [0, 1, 2, 3].map((level) => {
    const from = level && shallowest(game, level);
    return { from, speed: wade(game, level && from + 4, SWIM_TIME).last.speed };
  }),
);

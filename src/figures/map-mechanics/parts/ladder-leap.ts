import type { Game } from '../../../movement/game.ts';
import { BodyRecorder, type Rules } from '../../../techniques/body-recorder.ts';
import { resting } from '../../../techniques/course.ts';
import { columnOf, type Frame, type Take } from '../../../techniques/take.ts';
import { atLadder, LADDER, LADDER_WORLD } from './climb.ts';

/** Both games run at Washoi's tick, so that their frames line up. */
const MSEC = 8;
const FRAMES = 90;
const LEAD = 4;
const BACKING = 24;

export type Leap = 'onto' | 'off' | 'back';

export interface LadderLeap {
  take: Take;
  /** The first frame on which the ladder acts or, for a player already on it, that of the jump. */
  turn: Frame;
  /** Ticks between leaving the ladder and being caught again, in Washoi. */
  free: number;
  bounced: boolean;
  rise: number;
}

function touches({ x }: Frame, { body }: Take): boolean {
  return x + body.halfWidth > LADDER.box[0][0];
}

/** Jump is held for `hold` frames. Backing off uses no jump: back until clear of the ladder, then forward. */
export function leap(game: Game, rules: Rules, kind: Leap, hold: number): LadderLeap {
  const running = { world: LADDER_WORLD, start: resting(game, { x: -110, speed: 280 }) };
  const recorder = new BodyRecorder(game, kind === 'onto' ? running : atLadder(game, kind === 'off' ? 30 : 124), rules);
  const { take } = recorder;
  let clear = false;
  recorder.play(FRAMES, (last) => {
    const jump = last.index >= LEAD && last.index < LEAD + hold;
    clear ||= !touches(last, take);
    if (kind === 'back') {
      const returning = clear && !columnOf(take, last, 'onLadder');
      return { msec: MSEC, forward: game.keyMove * (clear ? Number(returning) : -Number(last.index < BACKING)) };
    }
    return { msec: MSEC, jump, forward: kind === 'onto' && last.index < LEAD ? game.keyMove : 0 };
  });
  const { frames } = take;
  const turning = kind === 'onto' ? frames.findIndex((frame) => touches(frame, take)) + 1 : LEAD + 1;
  const turn = frames[turning] as Frame;
  const after = frames.slice(turning);
  return {
    take,
    turn,
    free: after.filter((frame) => !columnOf(take, frame, 'onLadder')).length,
    bounced: after.some(({ vx }) => vx < -200),
    rise: Math.max(...after.map(({ z }) => z)) - (frames[turning - 1] as Frame).z,
  };
}

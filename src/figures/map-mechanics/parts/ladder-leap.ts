import { greatest } from 'd3-array';
import type { Game } from '../../../movement/game.ts';
import { BodyRecorder, type Rules } from '../../../techniques/body-recorder.ts';
import { resting } from '../../../techniques/course.ts';
import { columnOf, type Frame, frameAt, type Take } from '../../../techniques/take.ts';
import { atLadder, LADDER, LADDER_WORLD } from './climb.ts';

/** Both games run at Washoi's tick, so that their frames line up. */
const MSEC = 8;
const FRAMES = 90;
const LEAD = 4;
const BACKING = 24;
/** Faster than this away from the ladder, the player was thrown. */
const THROWN = 200;

type Leap = 'onto' | 'off' | 'back';

export interface Shot {
  frame: Frame;
  caption: string;
}

export interface LadderLeap {
  take: Take;
  /** The first frame on which the ladder acts or, for a player already on it, that of the jump. */
  turn: Frame;
  /** Ticks between leaving the ladder and being caught again, in Washoi. */
  free: number;
  bounced: boolean;
  rise: number;
  /** The move in three pictures. */
  story: Shot[];
}

export function touches({ x }: Frame, { body }: Take): boolean {
  return x + body.halfWidth > LADDER.box[0][0];
}

/** Picks the frames that tell what happened, and says what each shows. */
function storyOf(kind: Leap, take: Take, turn: Frame): Shot[] {
  const shot = (index: number, caption: string): Shot => ({ frame: frameAt(take, index), caption });
  const after = take.frames.slice(turn.index);
  const thrown = after.find(({ vx }) => vx < -THROWN);
  const free = after.filter((frame) => take.run.game === 'washoi' && !columnOf(take, frame, 'onLadder'));
  const [left, last] = [free[0]?.index ?? 0, free.at(-1)?.index ?? 0];
  const holding = shot(0, 'holds on');
  const released = frameAt(take, turn.index - 1).command.jump
    ? 'lets go of jump\njust in time'
    : 'arrives with\njump let go';
  if (kind === 'onto')
    return [
      shot(turn.index - 12, 'jumps at it'),
      shot(turn.index - 1, turn.command.jump ? 'arrives with\njump down' : released),
      shot(turn.index + 11, thrown ? 'is thrown off' : 'holds on'),
    ];
  if (kind === 'back')
    return free.length === 0
      ? [holding, shot(BACKING, 'back only\nclimbs down'), shot(FRAMES, 'still holds on')]
      : [holding, shot(left + 12, 'backs off\nand falls'), shot(last + 8, 'is caught\nlower down')];
  if (thrown)
    return [
      holding,
      shot(thrown.index, take.run.game === 'washoi' ? 'starts a\nwall jump' : 'presses jump'),
      shot(thrown.index + 14, 'is thrown off'),
    ];
  const apex = greatest(after, ({ z }) => z) ?? turn;
  return [holding, shot(apex.index - 12, 'hops\nstraight up'), shot(last + 16, 'is caught\nagain')];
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
    bounced: after.some(({ vx }) => vx < -THROWN),
    story: storyOf(kind, take, turn),
    rise: Math.max(...after.map(({ z }) => z)) - (frames[turning - 1] as Frame).z,
  };
}

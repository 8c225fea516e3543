import { greatest } from 'd3-array';
import type { Game } from '../../../movement/game.ts';
import type { Rules } from '../../../movement/games/washoi/facts.ts';
import type { Frame } from '../../../recording/frame.ts';
import { columnOf, frameAt, type Recording } from '../../../recording/recording.ts';
import { resting } from '../../../techniques/course.ts';
import { atLadder, LADDER, LADDER_WORLD } from './climb.ts';
import { recorderUnder } from './rules.ts';

/** Both games run at Washoi's tick, so that their frames line up. */
const MSEC = 8;
const FRAMES = 90;
const LEAD = 4;
const BACKING = 24;
/** A player who leaves the ladder faster than this was thrown off it. */
const THROWN_SPEED = 200;

type Leap = 'onto' | 'off' | 'back';

export interface Still {
  frame: Frame;
  caption: string;
}

export interface LadderLeap {
  recording: Recording;
  /** The first frame on which the ladder acts or, for a player already on it, that of the jump. */
  turn: Frame;
  /** Ticks between leaving the ladder and being caught again, in Washoi. */
  free: number;
  bounced: boolean;
  rise: number;
  /** The move in three pictures. */
  story: Still[];
}

export function touches({ x }: Frame, { body }: Recording): boolean {
  return x + body.halfWidth > LADDER.box[0][0];
}

/**
 * Whether the player is on the ladder. It is undefined in a game that keeps no such state, and only tests for contact.
 */
export function isOnLadder(recording: Recording, frame: Frame): boolean | undefined {
  return recording.game.columns.includes('onLadder') ? columnOf(recording, frame, 'onLadder') > 0 : undefined;
}

/** Picks the frames that tell what happened, and says what each shows. */
function storyOf(kind: Leap, recording: Recording, turn: Frame, free: Frame[]): Still[] {
  const still = (index: number, caption: string): Still => ({ frame: frameAt(recording, index), caption });
  const after = recording.frames.slice(turn.index);
  const thrown = after.find(({ vx }) => vx < -THROWN_SPEED);
  const [left, last] = [free[0]?.index ?? 0, free.at(-1)?.index ?? 0];
  const holding = still(0, 'holds on');
  const released = frameAt(recording, turn.index - 1).command.jump
    ? 'lets go of jump\njust in time'
    : 'arrives with\njump let go';
  if (kind === 'onto')
    return [
      still(turn.index - 12, 'jumps at it'),
      still(turn.index - 1, turn.command.jump ? 'arrives with\njump held' : released),
      still(turn.index + 11, thrown ? 'is thrown off' : 'holds on'),
    ];
  if (kind === 'back')
    return free.length === 0
      ? [holding, still(BACKING, 'back only\nclimbs down'), still(FRAMES, 'still holds on')]
      : [holding, still(left + 12, 'backs off\nand falls'), still(last + 8, 'is caught\nlower down')];
  if (thrown)
    return [
      holding,
      still(thrown.index, recording.game.columns.includes('wallCharging') ? 'starts a\nwall jump' : 'presses jump'),
      still(thrown.index + 14, 'is thrown off'),
    ];
  const apex = greatest(after, ({ z }) => z) ?? turn;
  return [holding, still(apex.index - 12, 'hops\nstraight up'), still(last + 16, 'is caught\nagain')];
}

/** Jump is held for `hold` frames. Backing off uses no jump: back until clear of the ladder, then forward. */
export function leap(game: Game, rules: Rules, kind: Leap, hold: number): LadderLeap {
  const running = { world: LADDER_WORLD, start: resting(game, { x: -110, speed: 280 }) };
  const recorder = recorderUnder(rules, game, kind === 'onto' ? running : atLadder(game, kind === 'off' ? 30 : 124));
  const { recording } = recorder;
  let clear = false;
  recorder.play(FRAMES, (last) => {
    const jump = last.index >= LEAD && last.index < LEAD + hold;
    clear ||= !touches(last, recording);
    if (kind === 'back') {
      const returning = clear && !isOnLadder(recording, last);
      return { msec: MSEC, forward: game.keyMove * (clear ? Number(returning) : -Number(last.index < BACKING)) };
    }
    return { msec: MSEC, jump, forward: kind === 'onto' && last.index < LEAD ? game.keyMove : 0 };
  });
  const { frames } = recording;
  const turning = kind === 'onto' ? frames.findIndex((frame) => touches(frame, recording)) + 1 : LEAD + 1;
  const turn = frames[turning] as Frame;
  const after = frames.slice(turning);
  const free = after.filter((frame) => isOnLadder(recording, frame) === false);
  return {
    recording,
    turn,
    free: free.length,
    bounced: after.some(({ vx }) => vx < -THROWN_SPEED),
    story: storyOf(kind, recording, turn, free),
    rise: Math.max(...after.map(({ z }) => z)) - (frames[turning - 1] as Frame).z,
  };
}

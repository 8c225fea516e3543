import { pairs, sum } from 'd3-array';
import type { Tone } from '../../../drawing/palette.ts';
import type { Keys } from '../../../movement/facts.ts';
import { washoi } from '../../../movement/games/index.ts';
import { TICK_MSEC } from '../../../movement/games/washoi/facts.ts';
import type { Settings } from '../../../movement/run.ts';
import { headingAt } from '../../../recording/frame.ts';
import { Recorder } from '../../../recording/recorder.ts';
import { frameAt, type Recording } from '../../../recording/recording.ts';
import { FLOOR, resting } from '../../../techniques/course.ts';
import { pushAt, wishYawOf, wrapAngle } from '../../../techniques/hands.ts';
import { bestAngle, nextPush } from '../../../techniques/push.ts';

export const TICKS = 1000 / TICK_MSEC;
/** Forward alone has no best angle, so its view leads the path by this much. */
const FORWARD_LEAD = 10;
export const STYLES: Record<Keys, { name: string; tone: Tone }> = {
  side: { name: 'side key', tone: 'ducked' },
  diagonal: { name: 'diagonal', tone: 'gain' },
  forward: { name: 'forward', tone: 'standing' },
};

/** From the velocity to the push, on the tick that led to frame `index`. */
export function angleOn(recording: Recording, index: number): number {
  return wrapAngle((wishYawOf(frameAt(recording, index).command) ?? 0) - headingAt(frameAt(recording, index - 1)));
}

export interface AirFlight {
  keys: Keys;
  recording: Recording;
  /** Degrees turned in all, and the speed at the end. */
  turn: number;
  speed: number;
}

/** One second of a left turn, high above the floor. */
export function fly(keys: Keys, speed: number, extra: number, settings: Settings): AirFlight {
  const recorder = new Recorder(washoi, { settings, world: [FLOOR], start: resting(washoi, { floor: 1000, speed }) });
  const { simulation, recording } = recorder;
  const end = recorder.play(TICKS, () => {
    const angle =
      keys === 'forward' ? FORWARD_LEAD : bestAngle(nextPush({ game: washoi, msec: TICK_MSEC, keys }, simulation));
    return pushAt({ game: washoi, msec: TICK_MSEC, keys }, simulation, 1, angle + extra);
  });
  const turn = sum(pairs(recording.frames, (from, to) => wrapAngle(headingAt(to) - headingAt(from))));
  return { keys, recording, turn, speed: end.speed };
}

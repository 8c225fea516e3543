import { pairs, sum } from 'd3-array';
import type { Tone } from '../../../drawing/palette.ts';
import { TICK_MSEC } from '../../../movement/games/washoi/facts.ts';
import { washoi } from '../../../movement/games/washoi/index.ts';
import type { Settings } from '../../../movement/run.ts';
import { FLOOR, resting } from '../../../techniques/course.ts';
import { bestAngle, type Keys, nextPush } from '../../../techniques/push.ts';
import { Recorder } from '../../../techniques/recorder.ts';
import { pushAt, wishYawOf, wrapAngle } from '../../../techniques/strafe.ts';
import { frameAt, headingAt, type Take } from '../../../techniques/take.ts';

export const TICKS = 1000 / TICK_MSEC;
/** Forward alone has no best angle, so its view leads the path by this much. */
const FORWARD_LEAD = 10;
export const STYLES: Record<Keys, { name: string; tone: Tone }> = {
  side: { name: 'side key', tone: 'ducked' },
  diagonal: { name: 'diagonal', tone: 'gain' },
  forward: { name: 'forward', tone: 'standing' },
};

/** From the velocity to the push, on the tick that led to frame `index`. */
export function angleOn(take: Take, index: number): number {
  return wrapAngle((wishYawOf(frameAt(take, index).command) ?? 0) - headingAt(frameAt(take, index - 1)));
}

export interface AirFlight {
  keys: Keys;
  take: Take;
  /** Degrees turned in all, and the speed at the end. */
  turn: number;
  speed: number;
}

/** One second of a left turn, high above the floor. */
export function fly(keys: Keys, speed: number, extra: number, settings: Settings): AirFlight {
  const recorder = new Recorder(washoi, { settings, world: [FLOOR], start: resting(washoi, { floor: 1000, speed }) });
  const { simulation, take } = recorder;
  const end = recorder.play(TICKS, () => {
    const angle = keys === 'forward' ? FORWARD_LEAD : bestAngle(nextPush(washoi, simulation, TICK_MSEC, keys));
    return pushAt({ game: washoi, msec: TICK_MSEC, keys }, simulation, 1, angle + extra);
  });
  const turn = sum(pairs(take.frames, (from, to) => wrapAngle(headingAt(to) - headingAt(from))));
  return { keys, take, turn, speed: end.speed };
}

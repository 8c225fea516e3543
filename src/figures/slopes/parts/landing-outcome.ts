import type { Point } from '../../../drawing/geometry.ts';
import { cs16, csgo, halfLife, hl2, source, tf2 } from '../../../movement/games/index.ts';
import type { Frame } from '../../../recording/frame.ts';
import { Recorder } from '../../../recording/recorder.ts';
import type { Recording } from '../../../recording/recording.ts';
import { frameAt } from '../../../recording/recording.ts';
import { frameLength, framesIn, UNSPLIT_FRAMES } from '../../common-params.ts';
import { byGame, gameSwitch, slider } from '../../params.ts';
import type { Fall } from './landing-run.ts';
import {
  DROP_LIMITS,
  DROP_STEP,
  DROPS,
  dropsAround,
  fallSetup,
  LONGEST_FALL,
  landingGain,
  speedLimits,
} from './landing-run.ts';

const HOP_SECONDS = 0.6;

export const NEVER_STRIKES = 'No drop near this one strikes: each frame’s step is too short to cross the ground layer.';

export const LANDING_PARAMS = {
  drop: slider({
    label: 'Drop',
    unit: 'u',
    min: DROPS[0],
    max: DROPS[1],
    limits: DROP_LIMITS,
    step: DROP_STEP,
    default: byGame({ hl2: 69 }, 67),
  }),
  msec: frameLength({ limits: UNSPLIT_FRAMES, min: 4, inSettings: false }),
  slope: slider({
    label: 'Slope',
    unit: '°',
    min: 5,
    max: 35,
    limits: [1, 45],
    step: 0.5,
    default: 26.5,
    inSettings: true,
  }),
  speed: slider({
    label: 'Speed',
    unit: 'u/s',
    min: 100,
    max: 400,
    limits: speedLimits,
    step: 10,
    default: 300,
    inSettings: true,
  }),
  game: gameSwitch(source, halfLife, cs16, csgo, hl2, tf2),
};

/** Drops that strike at the frame lengths where the default does not. */
export const STRIKING_DROPS = { 8: { drop: 68 }, 7.8125: { drop: 68 } };

export interface Landing {
  recording: Recording;
  landing: Frame;
  /** Where the landing frame's move would have taken the rear corner with no ramp in the way. */
  aim: Point;
  drop: number;
  struck: boolean;
  fallSpeed: number;
}

interface LandingOutcome extends Landing {
  focus: number;
  drops: number[];
  gains: number[];
  results: { struck: boolean } & Record<'before' | 'after' | 'gain' | 'fallSpeed' | 'odds', number>;
}

/** Falls onto the ramp and hops off it. */
export function land(fall: Fall): Landing {
  const { game, drop, speed, msec } = fall;
  const recorder = new Recorder(game, fallSetup(fall));
  const landing = recorder.play(LONGEST_FALL, { msec }, ({ onGround }) => onGround);
  recorder.play(framesIn(HOP_SECONDS, msec), { msec, jump: true });
  const last = frameAt(recorder.recording, landing.index - 1);
  const fallSpeed = (game.defaults.gravity * msec) / 2000 - last.vz;
  const aim: Point = [last.x - game.body.halfWidth + (speed * msec) / 1000, last.feet - (fallSpeed * msec) / 1000];
  const struck = Math.abs(landing.speed - speed) > 0.01;
  return { recording: recorder.recording, landing, aim, drop, struck, fallSpeed };
}

/** A landing among its neighbours. `swept` holds the gain from each drop on the slider. */
export function landAndHop(fall: Fall, swept: number[]): LandingOutcome {
  const drops = dropsAround(fall.drop);
  const gains = drops[0] === DROPS[0] ? swept : drops.map((drop) => landingGain({ ...fall, drop }));
  const landed = land(fall);
  const { landing, struck, fallSpeed } = landed;
  const gain = struck ? landing.speed - fall.speed : 0;
  const odds = (100 * gains.filter((each) => each > 0).length) / gains.length;
  const results = { struck, before: fall.speed, after: landing.speed, gain, fallSpeed, odds };
  return { ...landed, focus: landing.index, drops, gains, results };
}

import type { Game } from '../../../movement/game.ts';
import { cpm, vq3 } from '../../../movement/games/index.ts';
import { GROUND_REACH } from '../../../movement/games/quake3/facts.ts';
import type { Frame } from '../../../recording/frame.ts';
import { Recorder } from '../../../recording/recorder.ts';
import type { Recording } from '../../../recording/recording.ts';
import { framesIn, speedSlider } from '../../common-params.ts';
import type { Values } from '../../params.ts';
import { gameSwitch } from '../../params.ts';
import { dropSlider, highestShown, LONGEST_FALL, LOWEST_DROP, offLedge } from './falls.ts';
import type { Run } from './luck.ts';
import { type Descent, fallenBy, frameRates, luckyRuns } from './luck.ts';

const HIGHEST = 340;
const LENGTHS = [16, 12, 8, 4, 3];
/** A rebound must be faster than this to count as an overbounce, since any collision gives back a little speed. */
const BOUNCING = 100;

export const BOUNCE_PARAMS = {
  drop: dropSlider({ min: LOWEST_DROP, max: HIGHEST, default: 255 }),
  drift: speedSlider({ label: 'Sideways drift', min: 0, max: 60, limits: [0, 2000], step: 10, default: 0 }),
  fps: { ...frameRates(LENGTHS, 8), inSettings: true },
  game: gameSwitch(vq3, cpm),
};

/** Drops that bounce at the frame lengths where the default does not. */
export const BOUNCING_DROPS = { 4: { drop: 250 }, 3: { drop: 256 } };

interface Bounce {
  recording: Recording;
  /** The frame that finds the ground, and the one after it. */
  landing: Frame;
  next: Frame;
  /** The whole speed on that next frame. */
  launch: number;
  bounces: boolean;
  descent: Descent;
  runs: Run[];
}

/** The fall from the ledge, against the ground layer. */
export function descentOf(game: Game, drop: number, msec: number): Descent {
  const highest = highestShown(drop, HIGHEST);
  const feet = fallenBy(game, offLedge(game, { drop }), { msec }, highest).map(
    (fallen) => drop + game.restGap - fallen,
  );
  return { drop, highest, feet, window: [game.restGap, game.restGap + GROUND_REACH] };
}

/** Falls from the ledge, and follows any rebound to its top. */
export function tryOverbounce({ game, drop, drift, fps: msec }: Values<typeof BOUNCE_PARAMS>): Bounce {
  const setup = offLedge(game, { drop, speed: drift });
  const recorder = new Recorder(game, setup);
  const landing = recorder.play(LONGEST_FALL, { msec }, ({ onGround }) => onGround);
  const next = recorder.step({ msec });
  const launch = Math.hypot(next.speed, next.vz);
  const bounces = landing.vz < -BOUNCING;
  if (next.vz > BOUNCING) recorder.play(LONGEST_FALL, { msec }, ({ vz }) => vz <= 0);
  else recorder.play(framesIn(0.4, msec), { msec });
  const { recording } = recorder;
  const descent = descentOf(game, drop, msec);
  const runs = luckyRuns(descent);
  return { recording, landing, next, launch, bounces, descent, runs };
}

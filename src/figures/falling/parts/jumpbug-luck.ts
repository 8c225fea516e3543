import type { Game } from '../../../movement/game.ts';
import { cs16, csgo, halfLife, hl2, tf2 } from '../../../movement/games/index.ts';
import type { Frame } from '../../../recording/frame.ts';
import { Recorder } from '../../../recording/recorder.ts';
import type { Recording } from '../../../recording/recording.ts';
import { jumpbugger } from '../../../techniques/fall-bugs.ts';
import { byGame, type Choice, choice, gameSwitch, type Values } from '../../params.ts';
import { dropSlider, highestShown, LOWEST_DROP } from './falls.ts';
import { duckedDrop, gapUnducked, LUCKY_DROP, stayingDucked } from './jumpbug-run.ts';
import { type Descent, fallenBy, frameRates } from './luck.ts';

const HIGHEST = 480;
/** The pilot looks ahead on every frame, so it takes over only this many before the floor. */
const WATCHED_FRAMES = 12;

export function countsTicks({ frame }: Game): boolean {
  return frame.rateName === 'tick';
}

const tick: Choice<number> = {
  kind: 'choice',
  label: 'Ticks a second',
  options: [15.625, 15, 7.8125].map((msec) => {
    const rate = `${Math.floor(1000 / msec)}`;
    return { key: rate, label: rate, value: msec };
  }),
  default: byGame({ csgo: '64' }, '66'),
  follows: 'msec',
  appliesTo: countsTicks,
};

export const LEDGE_PARAMS = {
  drop: dropSlider({ min: LOWEST_DROP, max: HIGHEST, default: LUCKY_DROP }),
  fps: { ...frameRates([20, 10, 8, 4, 2], 10), appliesTo: (game: Game) => !countsTicks(game) },
  tick,
  start: choice({ label: 'Start', options: { rest: 'From rest', walk: 'Walking off' }, inSettings: true }),
  game: gameSwitch(halfLife, cs16, csgo, hl2, tf2),
};

interface PerfectAttempt {
  recording: Recording;
  msec: number;
  lastChance: Frame;
  descent: Descent;
  works: boolean;
}

/** Where letting go of duck would put the feet on each frame of the fall, against the ground layer. */
export function descentOf({ game, drop, start }: Values<typeof LEDGE_PARAMS>, msec: number): Descent {
  const setup = duckedDrop(game, drop, start === 'walk');
  const highest = highestShown(drop, HIGHEST);
  const top = gapUnducked(game, new Recorder(game, setup).last);
  const feet = fallenBy(game, setup, { msec, duck: true }, highest).map((fallen) => top - fallen);
  return { drop, highest, feet, window: [0, game.ground.reach] };
}

/** The fall of a player who never mistimes a jumpbug. */
export function perfectAttempt(values: Values<typeof LEDGE_PARAMS>): PerfectAttempt {
  const { game, drop, fps, tick, start } = values;
  const msec = countsTicks(game) ? tick : fps;
  const setup = duckedDrop(game, drop, start === 'walk');
  const { frames, lastChance } = stayingDucked(game, setup, msec);
  const recorder = new Recorder(game, setup);
  const pilot = jumpbugger(msec);
  recorder.play(lastChance.index - WATCHED_FRAMES, { msec, duck: true });
  const last = recorder.play(
    frames.length,
    () => pilot(recorder.simulation),
    ({ onGround, vz, feet }) => feet < drop && (onGround || vz > 0),
  );
  return { recording: recorder.recording, msec, lastChance, descent: descentOf(values, msec), works: !last.onGround };
}

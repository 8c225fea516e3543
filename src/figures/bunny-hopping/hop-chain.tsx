import { fixed } from '../../drawing/format.ts';
import { Recorder } from '../../recording/recorder.ts';
import { frameAt } from '../../recording/recording.ts';
import { hopping } from '../../techniques/hop.ts';
import { bestAngle, nextPush, speedAfter } from '../../techniques/push.ts';
import { bestStrafer, swaying, withSync } from '../../techniques/strafe.ts';
import { anyGame } from '../any-game.ts';
import { frameLength, framesIn, UNSPLIT_FRAMES } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { byGame, slider } from '../params.ts';
import { runSpeedOn, SERVER_SETUP } from '../server-setup.ts';
import { comparisonTable } from '../table.ts';
import { ChainScene } from './parts/chain-scene.tsx';
import { airAcceleration, airSettings, hasQuakeAir, openFloor } from './parts/games.ts';
import { fastestTakeOff, hopsLateBy } from './parts/jumps.ts';
import { landingsOf, overbounces } from './parts/landings.ts';

const SECONDS = 4.6;
/** The length of the track, which a perfect hopper all but covers in that time. */
const trackLength = byGame({ cs16: 1400, csgo: 1400, hl2: 1400, tf2: 1400, vq3: 3400, cpm: 3400, washoi: 3000 }, 2060);

/** Numbers from 0 to 1 that never bunch, so that the frames without a strafe are spread evenly. */
function evenlySpread(): () => number {
  let drawn = 0;
  return () => (drawn++ * (Math.sqrt(5) - 1) * 0.5) % 1;
}

export default defineFigure({
  title: 'Strafing gains the speed, and hopping keeps it',
  caption: 'Green is the speed gained in each hop, and red is what a landing loses. The track is squeezed to fit.',
  params: {
    late: slider({
      label: 'Each jump late by',
      unit: 'frames',
      min: 0,
      max: 12,
      step: 1,
      whole: true,
      default: 0,
      tone: 'loss',
    }),
    sync: slider({ label: 'Frames strafed', unit: '%', min: 0, max: 100, step: 5, default: 100, tone: 'wish' }),
    game: anyGame('source'),
    sway: slider({
      label: 'Swing to each side',
      unit: '°',
      min: 5,
      max: 80,
      step: 5,
      default: (game) => (hasQuakeAir(game) ? 50 : 10),
      inSettings: true,
    }),
    airAccelerate: airAcceleration(),
    msec: frameLength({ min: 6, max: 16, limits: UNSPLIT_FRAMES }),
    server: SERVER_SETUP,
  },
  notCs2: true,
  height: { wide: 340, narrow: 300 },

  compute({ game, late, sync, sway, airAccelerate, msec, server }) {
    const [start, frames, keys] = [runSpeedOn(game, server), framesIn(SECONDS, msec), game.air.strafeKeys];
    const setup = openFloor(game, start, airSettings(game, airAccelerate, server));
    const [hopper, runner] = [new Recorder(game, setup), new Recorder(game, setup)];
    const push = nextPush({ game, msec, keys }, hopper.simulation, { jump: true });
    const squareGain = speedAfter(push, bestAngle(push)) ** 2 - start ** 2;
    const strafer = withSync(bestStrafer({ game, msec, keys }, swaying(sway)), sync / 100, evenlySpread());
    const pilot = hopping(hopsLateBy(late), strafer);
    const { speed, x } = hopper.play(frames, () => pilot(hopper.simulation));
    runner.play(frames, { msec, forward: game.keyMove });

    const landings = landingsOf(hopper.recording);
    const speedAt = (hop: number): number => landings[hop - 1]?.touch.speed ?? 0;
    let verdict = `Every landing hands its speed on to the next hop: ${fixed(speed / start, 1)} times running speed.`;
    if (speed < start + 1) verdict = 'At this frame rate the game rounds each push away, so there is nothing to keep.';
    if (sync === 0) verdict = 'With no strafing, a perfect hop keeps its speed but adds none.';
    if (late > 0) verdict = 'Each late jump hands speed back to the floor, and more the faster you go.';
    if (late > 0 && landings.some(({ touch }) => overbounces(touch)))
      verdict = 'At this frame rate a late jump meets an overbounce, which turns the fall into speed.';
    const cap = fastestTakeOff(game, msec, setup.settings);
    if (landings.some(({ jump }) => jump && frameAt(hopper.recording, jump.index - 1).speed > cap))
      verdict = `${game.name} cuts any ${game.jump.boost ? 'forward ' : ''}jump above ${fixed(cap)} u/s, however good the timing.`;
    return {
      recording: hopper.recording,
      running: runner.recording,
      landings,
      focus: frames,
      results: {
        start,
        speed,
        lead: x - runner.last.x,
        first: speedAt(1),
        fifth: speedAt(5),
        firstGain: speedAt(1) - start,
        fifthGain: speedAt(5) - speedAt(4),
        squareGain,
        predicted: Math.sqrt(start ** 2 + squareGain * frames),
      },
      headline: { label: `after ${SECONDS} s`, value: `${fixed(speed)} u/s`, tone: 'velocity', verdict },
    };
  },

  draw({ recording, running, landings }, { box, now }, { game }) {
    // The scale holds still unless a setting would carry the player out of the picture.
    const length = Math.max(trackLength(game), ...[recording, running].map((each) => frameAt(each, Infinity).x));
    return <ChainScene {...{ recording, running, landings, length, box, now }} />;
  },

  table: ({ recording, running }) => comparisonTable({ hopping: recording, running }),
});

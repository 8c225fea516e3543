import { fixed } from '../../drawing/format.ts';
import { Recorder } from '../../recording/recorder.ts';
import { frameAt } from '../../recording/recording.ts';
import { hopping, leapingFirst, timedJumps } from '../../techniques/hop.ts';
import { bestAngle, nextPush, speedAfter } from '../../techniques/push.ts';
import { bestStrafer, swaying, withSync } from '../../techniques/strafe.ts';
import { anyGame } from '../any-game.ts';
import { frameLength, framesIn, UNSPLIT_FRAMES } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { slider } from '../params.ts';
import { comparisonTable } from '../table.ts';
import { ChainScene } from './parts/chain-scene.tsx';
import { hasQuakeAir, openFloor } from './parts/games.ts';
import { landingsOf, overbounces } from './parts/landings.ts';

const SECONDS = 4.6;

/** Numbers from 0 to 1 that never bunch, so that the frames without a strafe are spread evenly. */
function evenlySpread(): () => number {
  let drawn = 0;
  return () => (drawn++ * (Math.sqrt(5) - 1) * 0.5) % 1;
}

export default defineFigure({
  title: 'Strafing gains the speed, and hopping keeps it',
  caption:
    'The track is squeezed to fit, and the dashed line is level with the runner. Below is the hopper’s speed, in u/s at each landing.',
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
      tucked: true,
    }),
    msec: frameLength({ min: 6, max: 16, limits: UNSPLIT_FRAMES }),
  },
  height: { wide: 405, narrow: 345 },

  compute({ game, late, sync, sway, msec }) {
    const [start, frames, keys] = [game.ground.runSpeed, framesIn(SECONDS, msec), game.air.strafeKeys];
    const [hopper, runner] = [new Recorder(game, openFloor(game, start)), new Recorder(game, openFloor(game, start))];
    const push = nextPush({ game, msec, keys }, hopper.simulation, { jump: true });
    const squareGain = speedAfter(push, bestAngle(push)) ** 2 - start ** 2;
    const strafer = withSync(bestStrafer({ game, msec, keys }, swaying(sway)), sync / 100, evenlySpread());
    const pilot = hopping(leapingFirst(timedJumps(late)), strafer);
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
    if (landings.some(({ jump }) => jump && jump.speed < 0.85 * frameAt(hopper.recording, jump.index - 1).speed))
      verdict = `${game.name} cuts your speed when you jump too fast, however good the timing.`;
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

  draw({ recording, running, landings }, layout, { game }) {
    // The scales hold still unless a tucked setting would carry the player out of the picture.
    const length = Math.max(hasQuakeAir(game) ? 2060 : 3400, frameAt(recording, Infinity).x);
    const fastest = Math.max(hasQuakeAir(game) ? 720 : 1050, ...recording.frames.map(({ speed }) => speed));
    return (
      <ChainScene
        recording={recording}
        running={running}
        landings={landings}
        length={length}
        fastest={fastest}
        {...layout}
      />
    );
  },

  table: ({ recording, running }) => comparisonTable({ hopping: recording, running }),
});

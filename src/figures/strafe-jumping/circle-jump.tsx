import { fixed } from '../../drawing/format.ts';
import { splitRows } from '../../drawing/geometry.ts';
import type { Game } from '../../movement/game.ts';
import { cpm, vq3 } from '../../movement/games/index.ts';
import { headingAt } from '../../recording/frame.ts';
import { frameAt, type Recording } from '../../recording/recording.ts';
import { type CircleJump, circleJumper } from '../../techniques/circle-jump.ts';
import { wishYawOf, wrapAngle } from '../../techniques/hands.ts';
import { framesIn } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { byGame, choice, gameSwitch, slider } from '../params.ts';
import { comparisonTable } from '../table.ts';
import { HeadStart } from './parts/head-start.tsx';
import { MSEC, moving, playHops, turnOf } from './parts/runs.ts';
import { Swing } from './parts/swing.tsx';

/** The player sets off in whichever direction makes them jump along this one. */
const TAKE_OFF_HEADING = -12;

function jump(game: Game, plan: CircleJump): Recording {
  const runUp = (bearing: number): { heading: number; fly(): Recording } => {
    const recorder = moving(game, 0);
    const pilot = circleJumper({ game, msec: MSEC, keys: 'diagonal' }, { ...plan, bearing });
    const heading = headingAt(recorder.play(plan.groundFrames, () => pilot(recorder.simulation)));
    return { heading, fly: () => playHops(recorder, pilot, 1) };
  };
  return runUp(TAKE_OFF_HEADING - runUp(0).heading).fly();
}

export default defineFigure({
  title: 'A turn on the ground gives the first jump a head start',
  caption: 'The run-up from above, holding W and A. After the jump, the player strafes at the best angle.',
  params: {
    rate: slider({
      label: 'Mouse speed',
      unit: '°/s',
      min: 0,
      max: 700,
      limits: [0, 2000],
      appliesTo: (_, { turn }) => turn === 'steady',
      step: 10,
      default: byGame({ cpm: 470 }, 340),
      tone: 'wish',
    }),
    time: slider({
      label: 'Jump after',
      unit: 's',
      min: 0.16,
      max: 0.8,
      limits: [0.16, 2],
      step: 0.008,
      default: 0.48,
      tone: 'gain',
    }),
    game: gameSwitch(vq3, cpm),
    turn: choice({ label: 'Turn', options: { steady: 'Steady mouse', best: 'Best angle' }, inSettings: true }),
  },
  height: { wide: 390, narrow: 450 },

  compute({ game, rate, time, turn }) {
    const groundFrames = framesIn(time, MSEC);
    const recording = jump(game, { groundFrames, rate: turn === 'steady' ? rate : undefined });
    const straight = jump(game, { groundFrames, rate: 0 });
    const [takeOff, landing] = [frameAt(recording, groundFrames), frameAt(recording, Infinity)];
    const yaws = recording.frames.slice(1, groundFrames + 1).map(({ command }) => command.yaw ?? 0);
    const swing = turnOf(yaws);
    const plain = frameAt(straight, groundFrames).speed;
    const straightLanding = frameAt(straight, Infinity).speed;
    const success = takeOff.speed > Math.max(plain, game.defaults.maxSpeed) + 2 && landing.speed > straightLanding + 1;
    // A turn that is too fast leaves the velocity behind, until the push points more across it than along it.
    const outrun = recording.frames
      .slice(1, groundFrames + 1)
      .some((frame) => Math.abs(wrapAngle((wishYawOf(frame.command) ?? 0) - headingAt(frame))) > 45);
    const failure = outrun ? 'Too fast a turn: friction outruns the push' : 'Too little turn to beat a plain run';
    return {
      recording,
      straight,
      takeOff,
      focus: groundFrames,
      results: {
        takeOff: takeOff.speed,
        landing: landing.speed,
        straightLanding,
        swing,
      },
      headline: {
        label: 'speed on landing',
        value: `${fixed(landing.speed)} u/s`,
        tone: 'velocity',
        success,
        verdict: success
          ? `After a turn of ${fixed(swing)}° the player jumps at ${fixed(takeOff.speed)} u/s, and gains the rest in the air.`
          : `${failure}, and the player jumps at ${fixed(takeOff.speed)} u/s.`,
      },
    };
  },

  draw({ recording, straight, takeOff }, { box, now }) {
    const [floor, bars] = splitRows(box, -98);
    return (
      <>
        <Swing box={floor} recording={recording} takeOff={takeOff} now={now} />
        <HeadStart box={bars} recording={recording} straight={straight} takeOff={takeOff.index} now={now} />
      </>
    );
  },

  table: ({ recording, straight }) => comparisonTable({ 'circle jump': recording, 'straight run-up': straight }),
});

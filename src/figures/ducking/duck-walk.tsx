import { brief } from '../../drawing/format.ts';
import { withTimeline } from '../../drawing/side-scene.tsx';
import { keyStrip, Timeline } from '../../drawing/timeline.tsx';
import { Recorder } from '../../recording/recorder.ts';
import { FLOOR, resting, settingsFor } from '../../techniques/course.ts';
import { anyGame } from '../any-game.ts';
import { frameLength, framesIn, speedSlider } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { NO_PARKOUR } from '../jumping/parts/no-parkour.ts';
import { SpeedLane } from './parts/speed-lane.tsx';

const [LEAD, DURATION] = [0.3, 1.4];
const STRIPS = [keyStrip('duck')];

export default defineFigure({
  title: 'Ducked, you keep only a fraction of your speed',
  caption:
    'The player holds forward throughout, and time runs to the right. Arrows and bars show speed. Gold marks a duck that has begun but not finished.',
  params: {
    speed: speedSlider({
      label: 'Running speed',
      min: 150,
      max: 400,
      limits: [100, 400],
      step: 5,
      default: (game) => game.ground.runSpeed,
      follows: 'maxSpeed',
    }),
    game: anyGame(),
    msec: frameLength(),
  },
  height: { wide: 310, narrow: 255 },

  compute({ game, speed, msec }) {
    const recorder = new Recorder(game, {
      settings: settingsFor(game, { maxSpeed: speed, runSpeed: speed, ...NO_PARKOUR }),
      world: [FLOOR],
      start: resting(game, { speed }),
    });
    const running = { msec, forward: game.keyMove };
    const before = recorder.play(framesIn(LEAD, msec), running);
    const after = recorder.play(framesIn(DURATION - LEAD, msec), { ...running, duck: true });
    const share = (100 * after.speed) / before.speed;
    const aside = 'slideMinSpeed' in game.defaults ? ' The slide is switched off here.' : '';
    return {
      recording: recorder.recording,
      focus: framesIn(0.85 * DURATION, msec),
      results: { running: before.speed, ducked: after.speed, share },
      headline: {
        label: 'speed when ducked',
        value: `${brief(after.speed, 0)} u/s`,
        tone: 'velocity',
        verdict: `Ducking leaves ${brief(share, 0)}% of a run of ${brief(before.speed, 0)} u/s.${aside}`,
      },
    };
  },

  draw({ recording }, { box, now }, { game, speed }) {
    const [stage, strips] = withTimeline(box, STRIPS.length);
    return (
      <>
        <SpeedLane box={stage} recording={recording} now={now} fastest={Math.max(speed, game.ground.runSpeed)} />
        <Timeline box={strips} recording={recording} now={now} strips={STRIPS} />
      </>
    );
  },
});

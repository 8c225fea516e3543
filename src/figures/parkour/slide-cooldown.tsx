import { count, fixed } from '../../drawing/format.ts';
import { splitRows } from '../../drawing/geometry.ts';
import { withTimeline } from '../../drawing/side-scene.tsx';
import { KEYS_STRIP, Timeline } from '../../drawing/timeline.tsx';
import { sideView } from '../../drawing/view.ts';
import { washoi } from '../../movement/games/index.ts';
import { frameAt } from '../../recording/recording.ts';
import { washoiRules } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { slider } from '../params.ts';
import { Lane, slideStrip } from './parts/slide-race.tsx';
import { isSliding, slideRun } from './parts/slide-run.ts';
import { SpeedProfile } from './parts/speed-profile.tsx';

/** By this many frames after the press, a crouch has plainly lost its speed. */
const FRAMES_TO_SLOW = 30;

export default defineFigure({
  title: 'Duck again too soon, and you only crouch',
  caption: 'One slide, then a second press of duck, which you can drag along the player’s speed.',
  games: [washoi],
  params: {
    again: slider({
      label: 'Duck again after',
      unit: 'frames',
      min: 170,
      max: 350,
      step: 1,
      whole: true,
      default: 240,
      tone: 'ducked',
    }),
    rules: washoiRules(),
  },
  height: { wide: 340, narrow: 320 },

  compute({ again, rules }) {
    const run = slideRun({ speed: washoi.ground.runSpeed, exit: 'ride', again }, rules);
    const { recording, entry, retry, rested } = run;
    const slides = isSliding(recording, retry);
    const { index, speed } = frameAt(recording, retry.index + FRAMES_TO_SLOW);
    return {
      recording,
      run,
      focus: index,
      results: { slides, speed, earliest: rested + 1 - entry.index },
      headline: {
        label: `${FRAMES_TO_SLOW} frames later`,
        value: `${fixed(speed)} u/s`,
        success: slides,
        verdict: slides
          ? 'The cooldown is over, so you slide again.'
          : `${count(rested + 1 - retry.index, 'frame')} too soon: you crouch, and friction takes your speed.`,
      },
    };
  },

  draw({ recording, run }, { box, now }) {
    const [stage, strips] = withTimeline(box, 2);
    const [scene, profile] = splitRows(stage, -100);
    const view = sideView(scene, { across: [-70, 3000], up: [-8, 80], follow: frameAt(recording, now).x - 30 });
    const moments = [0, 24, 48, 72].map((earlier) => run.retry.index - 1 - earlier).filter((index) => index < now);
    return (
      <>
        <Lane view={view} recording={recording} now={now} moments={moments} detailed />
        <SpeedProfile box={profile} run={run} now={now} />
        <Timeline box={strips} recording={recording} now={now} strips={[KEYS_STRIP, slideStrip(run)]} />
      </>
    );
  },
});

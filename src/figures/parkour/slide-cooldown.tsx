import { count, fixed } from '../../drawing/format.ts';
import { washoi } from '../../movement/games/index.ts';
import { frameAt } from '../../recording/recording.ts';
import { washoiRules } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { slider } from '../params.ts';
import { CooldownTrack } from './parts/cooldown-track.tsx';
import { isSliding, slideRun } from './parts/slide-run.ts';

/** By this many frames after the press, a crouch has plainly lost its speed. */
const FRAMES_TO_SLOW = 30;

export default defineFigure({
  title: 'Duck again too soon, and you only crouch',
  caption: 'Time runs to the right: one slide, its cooldown, and a second press of duck that you can drag.',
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
  height: { wide: 260, narrow: 200 },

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

  draw: ({ run }, { box, now }) => <CooldownTrack box={box} run={run} now={now} />,
});

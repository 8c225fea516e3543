import { brief } from '../../drawing/format.ts';
import { cs16 } from '../../movement/games/index.ts';
import { frameLength, UNSPLIT_FRAMES } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { frameTable } from '../table.ts';
import { jumpTwice, PAUSE, staminaOn, TwoJumpsScene } from './parts/two-jumps.tsx';
import type { Band } from './parts/value-band.tsx';

export default defineFigure({
  title: 'In CS 1.6, a jump is lower until a timer runs out',
  caption: 'Each jump restarts the timer. Dots mark the feet, and the dashed arc repeats the first jump.',
  params: { pause: { ...PAUSE, default: 0 }, msec: frameLength({ min: 2, limits: UNSPLIT_FRAMES }) },
  games: [cs16],
  height: { wide: 375, narrow: 282 },

  compute({ pause, msec }) {
    const jumps = jumpTwice(cs16, msec, pause);
    const { recording, first, second, ready } = jumps;
    // The timer loses the jump's own frame before the kick is worked out.
    const left = Math.max(0, staminaOn(recording, ready) - msec);
    const height = second.feet - cs16.restGap;
    return {
      ...jumps,
      focus: second.index,
      results: { height, left },
      headline: {
        label: 'second jump',
        value: `${brief(height, 1)} u`,
        tone: 'wish',
        verdict:
          left > 0
            ? `With ${brief(left, 0)} ms left at take-off, the second jump is ${brief(first.feet - second.feet, 1)} u lower.`
            : 'The timer has run out, so the second jump is as high as the first.',
      },
    };
  },

  table: ({ recording }) => frameTable(recording, { stamina: (frame) => staminaOn(recording, frame) }),

  draw(jumps, { box, now }) {
    const band: Band = {
      name: 'stamina timer',
      unit: 'ms',
      tone: 'wish',
      most: cs16.jumpStamina,
      valueOn: (frame) => staminaOn(jumps.recording, frame),
      named: { frame: jumps.ready, text: `${brief(jumps.results.left, 0)} ms left` },
    };
    return <TwoJumpsScene box={box} jumps={jumps} band={band} now={now} />;
  },
});

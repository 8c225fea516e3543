import { brief } from '../../drawing/format.ts';
import { STAMINA_COST } from '../../movement/games/goldsrc/facts.ts';
import { cs16, halfLife } from '../../movement/games/index.ts';
import type { Frame } from '../../recording/frame.ts';
import { frameAt } from '../../recording/recording.ts';
import { frameLength, UNSPLIT_FRAMES } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { gameSwitch } from '../params.ts';
import { frameTable } from '../table.ts';
import { jumpTwice, PAUSE, SPEED, staminaOn, TwoJumpsScene } from './parts/two-jumps.tsx';
import type { Band } from './parts/value-band.tsx';

export default defineFigure({
  title: 'In CS 1.6, one jump spoils the next',
  caption: 'The player holds forward throughout. Dots mark the feet, and the dashed arc repeats the first jump.',
  params: {
    pause: PAUSE,
    msec: frameLength({ min: 2, limits: UNSPLIT_FRAMES, inSettings: false }),
    game: gameSwitch(cs16, halfLife),
  },
  height: { wide: 375, narrow: 282 },

  compute({ game, pause, msec }) {
    const jumps = jumpTwice(game, msec, pause);
    const { recording, second, landed, ready, slowest } = jumps;
    const timer = staminaOn(recording, frameAt(recording, 1));
    const factorAfter = (frame: Frame): number => 1 - STAMINA_COST * Math.max(0, staminaOn(recording, frame) - msec);
    const height = second.feet - game.restGap;
    const outcome = `The second jump leaves at ${brief(ready.speed, 0)} u/s and rises ${brief(height, 1)} u`;
    return {
      ...jumps,
      focus: second.index,
      results: {
        height,
        speed: ready.speed,
        slowest: slowest.speed,
        timer: timer / 1000,
        timerFrames: Math.ceil(timer / msec),
        landingFactor: factorAfter(landed),
        jumpFactor: factorAfter(ready),
      },
      headline: {
        label: 'speed kept',
        value: `${brief((100 * ready.speed) / SPEED, 0)}%`,
        tone: 'velocity',
        verdict:
          factorAfter(ready) < 1
            ? `${outcome}.`
            : `${outcome}: ${timer > 0 ? 'the timer has run out' : `${game.name} has no stamina`}.`,
      },
    };
  },

  table: ({ recording }) => frameTable(recording, { stamina: (frame) => staminaOn(recording, frame) }),

  draw(jumps, { box, now }) {
    const { landed, slowest } = jumps;
    const band: Band = {
      name: 'speed',
      unit: 'u/s',
      tone: 'velocity',
      most: landed.speed,
      valueOn: ({ speed }) => speed,
      low: slowest.speed < landed.speed - 1 ? slowest : undefined,
    };
    return <TwoJumpsScene box={box} jumps={jumps} band={band} now={now} />;
  },
});

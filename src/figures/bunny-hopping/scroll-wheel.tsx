import { count, fixed } from '../../drawing/format.ts';
import { pointIn, shifted, splitRows } from '../../drawing/geometry.ts';
import { MARGIN } from '../../drawing/headline.tsx';
import { Label } from '../../drawing/label.tsx';
import { Dots } from '../../drawing/shapes.tsx';
import { frameAt } from '../../recording/recording.ts';
import { frameLength, UNSPLIT_FRAMES } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { slider } from '../params.ts';
import { landingsOf } from './parts/landings.ts';
import { NotchRows } from './parts/notch-rows.tsx';
import { LANDINGS, wheelGames, wheelHops } from './parts/wheel-run.ts';

export default defineFigure({
  title: 'With a mouse wheel, luck decides which hops are perfect',
  caption: 'Each row is one landing, and each cell is a frame. Faint dots are wasted notches. Nobody strafes.',
  params: {
    rate: slider({
      label: 'Wheel speed',
      unit: 'notches/s',
      min: 5,
      max: 100,
      limits: [1, 1000],
      step: 5,
      default: 30,
      tone: 'wish',
    }),
    seed: slider({ label: 'Attempt', unit: '', min: 1, max: 50, step: 1, whole: true, default: 1 }),
    game: wheelGames(),
    msec: frameLength({ min: 7, max: 16, limits: UNSPLIT_FRAMES }),
  },
  notCs2: true,
  height: { wide: 340, narrow: 320 },

  compute({ game, rate, seed, msec }) {
    const recording = wheelHops(game, msec, rate, seed);
    const landings = landingsOf(recording).slice(0, LANDINGS);
    const perfect = landings.filter(({ late }) => late === 0).length;
    const [start, { speed }] = [frameAt(recording, 0), frameAt(recording, Infinity)];

    let verdict = `${count(landings.length - perfect, 'late hop')} took the speed from ${fixed(start.speed)} to ${fixed(speed)} u/s.`;
    if (perfect === landings.length) verdict = 'A lucky streak: a fresh notch fell on the right frame every time.';
    if (rate * msec > 500) verdict = `Neighbouring notches merge into one press. ${verdict}`;
    if (rate * msec >= 1000) verdict = 'A notch on every frame is the same as holding the key, so you never jump.';
    return {
      recording,
      landings,
      focus: (landings.at(-1)?.touch.index ?? 0) + 1,
      results: { perfect, speed },
      headline: { label: 'perfect hops', value: `${perfect} of ${landings.length}`, tone: 'gain', verdict },
    };
  },

  draw({ recording, landings }, { box, now }) {
    const [key, rows] = splitRows(box, 24);
    const dot = shifted(pointIn(key, 0, 0.5), MARGIN + 6, 0);
    return (
      <>
        <Dots points={[dot]} tone="wish" size={14} />
        <Label text="the wheel notch that makes you jump" at={dot} side="right" gap={12} tone="wish" />
        <NotchRows box={rows} recording={recording} landings={landings} now={now} />
      </>
    );
  },
});

import { fixed } from '../../drawing/format.ts';
import { sideView } from '../../drawing/view.ts';
import { vq3 } from '../../movement/games/index.ts';
import { apexOf } from '../../recording/frame.ts';
import { frameAt } from '../../recording/recording.ts';
import { defineFigure } from '../define.ts';
import { slider } from '../params.ts';
import { AimHandle, CloseUp } from './parts/blast.tsx';
import { flyToLanding, planOf, STOCK } from './parts/rocket-run.ts';
import { heightOf, shotsOf } from './parts/shots.ts';

export default defineFigure({
  title: 'The push points from the blast through your head',
  caption: 'The frame of the blast, for a player who jumps and fires together. Drag the aim.',
  games: [vq3],
  params: { pitch: slider({ label: 'Aim below level', unit: '°', min: 30, max: 89, step: 1, default: 60 }) },
  height: { wide: 340, narrow: 320 },

  compute({ pitch }) {
    const plan = planOf({ ...STOCK, pitch }, 0);
    const { recording } = flyToLanding(plan);
    const shots = shotsOf(recording);
    const { push: [across, up] = [0, 0], frame = frameAt(recording, plan.jumpOn) } = shots[0]?.blast ?? {};
    const height = heightOf(apexOf(recording.frames));
    return {
      recording,
      shots,
      frame,
      results: { height, up, back: -across },
      headline: {
        label: 'height it will reach',
        value: `${fixed(height)} u`,
        verdict: `The blast adds ${fixed(up)} u/s upward, and ${fixed(Math.abs(across))} backward.`,
      },
    };
  },

  draw({ recording, shots, frame }, { box }) {
    const view = sideView(box, { across: [-55, 105], up: [-14, 130] });
    return (
      <>
        <CloseUp {...{ view, recording, shots }} now={frame.index} title="the blast" missile="rocket" pixels={0.25} />
        <AimHandle view={view} frame={frame} units={34} />
      </>
    );
  },
});

import { brief } from '../../drawing/format.ts';
import { panels } from '../../drawing/panels.tsx';
import { washoi } from '../../movement/games/index.ts';
import { isTelefragged } from '../../movement/games/washoi/triggers.ts';
import { defineFigure } from '../define.ts';
import { slider } from '../params.ts';
import { dive } from './parts/dive.ts';
import { ExitFromAbove, ExitScene, WIDTH } from './parts/exit-views.tsx';

export default defineFigure({
  title: 'Whoever overlaps the exit is telefragged',
  caption: 'Drag the bystander in either view. If their centre is inside the red square, the two boxes overlap.',
  games: [washoi],
  params: {
    ahead: slider({ label: 'Bystander ahead', unit: 'u', min: -48, max: 48, step: 1, default: 26 }),
    aside: slider({ label: 'Bystander to the left', unit: 'u', min: -36, max: 36, step: 1, default: 14 }),
  },
  height: { wide: 310, narrow: 470 },

  compute({ ahead, aside }) {
    const { recording, arrival } = dive(washoi, 40);
    const killed = isTelefragged(arrival, { x: arrival.x + ahead, y: arrival.y + aside, z: arrival.z });
    const gap = Math.max(Math.abs(ahead), Math.abs(aside)) - WIDTH;
    const distance = Math.hypot(ahead, aside);
    return {
      recording,
      arrival,
      results: { killed, distance, reach: WIDTH },
      headline: {
        label: 'centre to centre',
        value: `${brief(distance, 1)} u`,
        success: !killed,
        verdict: killed
          ? `Telefragged: the boxes overlap by ${brief(-gap)} u, and armour is no help.`
          : `Safe: the boxes ${gap > 0 ? `are ${brief(gap)} u apart` : 'only touch'}.`,
      },
    };
  },

  draw({ recording, arrival, results: { killed } }, { box }, { ahead, aside }) {
    const [scene, plan] = panels(box, [{ weight: 1.2, stacked: 1.35 }, 1]);
    const bystander = { ahead, aside, killed };
    return (
      <>
        <ExitScene box={scene} recording={recording} arrival={arrival} {...bystander} />
        <ExitFromAbove box={plan} {...bystander} />
      </>
    );
  },
});

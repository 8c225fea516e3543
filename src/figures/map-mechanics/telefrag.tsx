import { brief } from '../../drawing/format.ts';
import { washoi } from '../../movement/games/index.ts';
import { isTelefragged } from '../../movement/games/washoi/triggers.ts';
import { defineFigure } from '../define.ts';
import { slider } from '../params.ts';
import { dive } from './parts/dive.ts';
import { ExitScene, WIDTH } from './parts/exit-scene.tsx';

export default defineFigure({
  title: 'Whoever overlaps the exit is telefragged',
  caption: 'Drag the bystander. If their centre is inside the red square, the two boxes overlap.',
  games: [washoi],
  params: {
    ahead: slider({ label: 'Bystander ahead', unit: 'u', min: -48, max: 48, step: 1, default: 26 }),
    aside: slider({ label: 'Bystander to the left', unit: 'u', min: -36, max: 36, step: 1, default: 14 }),
  },
  height: { wide: 380, narrow: 270 },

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
        label: killed ? 'the boxes overlap by' : 'gap between the boxes',
        value: `${brief(Math.abs(gap))} u`,
        success: !killed,
        verdict: killed
          ? 'Telefragged: any overlap kills, and armour is no help.'
          : `Safe: the boxes ${gap > 0 ? 'are apart' : 'only touch'}.`,
      },
    };
  },

  draw({ recording, arrival, results: { killed } }, { box }, { ahead, aside }) {
    return <ExitScene {...{ box, recording, arrival, ahead, aside, killed }} />;
  },
});

import { BodyAbove, FloorGrid } from '../../drawing/above.tsx';
import { Dimension } from '../../drawing/arrow.tsx';
import { brief } from '../../drawing/format.ts';
import { boxAround, pointIn } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { Clip, Rect } from '../../drawing/shapes.tsx';
import { topView } from '../../drawing/view.ts';
import { isTelefragged, washoi } from '../../movement/games/washoi/index.ts';
import { defineFigure } from '../define.ts';
import { slider } from '../params.ts';
import { dive } from './parts/dive.ts';

const WIDTH = 2 * washoi.body.halfWidth;

export default defineFigure({
  title: 'Whoever overlaps the exit is telefragged',
  caption: 'The exit from above. Drag the bystander: if their centre is inside the red square, the two boxes overlap.',
  games: [washoi],
  params: {
    ahead: slider({ label: 'Bystander ahead', unit: 'u', min: -48, max: 48, step: 1, default: 26 }),
    aside: slider({ label: 'Bystander to the left', unit: 'u', min: -36, max: 36, step: 1, default: 14 }),
  },
  height: { wide: 300, narrow: 270 },

  compute({ ahead, aside }) {
    const { take, arrival } = dive(washoi, 40);
    const killed = isTelefragged(arrival, { x: arrival.x + ahead, y: arrival.y + aside, z: arrival.z });
    const gap = Math.max(Math.abs(ahead), Math.abs(aside)) - WIDTH;
    const distance = Math.hypot(ahead, aside);
    return {
      take,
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

  draw({ results: { killed } }, { box }, { ahead, aside }) {
    const view = topView(box, { across: [-66, 66], up: [-54, 54] });
    const size = WIDTH * view.scale;
    const [exit, bystander] = [view.at(0, 0), view.at(ahead, aside)];
    const zone = boxAround(exit, 2 * size);
    const tone = killed ? 'loss' : 'gain';
    return (
      <>
        <Clip box={box}>
          <FloorGrid view={view} />
          <Rect box={zone} tone="loss" opacity={0.13} />
          <BodyAbove at={exit} size={size} yaw={0} tone="ducked" />
          <BodyAbove at={bystander} size={size} yaw={0} tone={tone} />
        </Clip>
        <Label text="you, arriving" at={view.at(0, -WIDTH / 2)} side="below" tone="ducked" />
        <Label text={killed ? 'killed' : 'safe'} at={view.at(ahead, aside + WIDTH / 2)} tone={tone} />
        <Label text="telefrag zone" at={pointIn(zone, 0, 0)} side="below-right" tone="loss" />
        <Dimension from={view.at(-WIDTH, -WIDTH - 3)} to={view.at(0, -WIDTH - 3)} text={`${WIDTH} u`} side="below" />
        <Handle
          at={bystander}
          label="Bystander"
          tone={tone}
          across="ahead"
          up="aside"
          valuesAt={(point) => ({ ahead: view.worldAt(point)[0], aside: view.worldAt(point)[1] })}
        />
      </>
    );
  },
});

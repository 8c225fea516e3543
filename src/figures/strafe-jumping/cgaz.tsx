import { range } from 'd3-array';
import { signed } from '../../drawing/format.ts';
import { type Point, pointIn, splitRows } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import { Area, Clip, Dots, Line, Marker } from '../../drawing/shapes.tsx';
import { KEY_ANGLES } from '../../techniques/hands.ts';
import { defineFigure } from '../define.ts';
import { AIM_PARAMS, aimOf } from './parts/aim.ts';
import { bandsOf } from './parts/bands.ts';
import { HALF_FIELD, Screen, screenX } from './parts/screen.tsx';

export default defineFigure({
  title: 'Aim just inside the green',
  caption: 'The CGaz bar on your screen, and under it what each aim gains in one frame, before rounding.',
  params: AIM_PARAMS,
  height: { wide: 350, narrow: 300 },

  compute: aimOf,

  draw({ zone, samples, formula, results }, { box }, { look, keys }) {
    const [screen, chart] = splitRows(box, 0.6 * box.height, 4);
    const [bands, keyAngle] = [bandsOf(zone), KEY_ANGLES[keys]];
    // The scale holds still until the marker would leave the chart.
    const [top, bottom] = [Math.max(3.08, 1.2 * results.bestGain), Math.min(-1.08, 1.2 * results.gain - 0.3)];
    const at = (yaw: number, gain: number): Point => [
      screenX(screen, yaw - look),
      chart.y + (chart.height * (top - gain)) / (top - bottom),
    ];
    const corners = bands.map(({ from }) => from - keyAngle);
    const yaws = [...range(look - HALF_FIELD, look + HALF_FIELD + 1), ...corners].sort((a, b) => a - b);
    const curve = yaws.map((yaw) => at(yaw, formula(yaw + keyAngle)));
    return (
      <>
        <Screen box={screen} look={look} keyAngle={keyAngle} bands={bands} />
        <Clip box={chart}>
          <Area
            points={[
              at(look - HALF_FIELD, 0),
              ...yaws.map((yaw) => at(yaw, Math.max(0, formula(yaw + keyAngle)))),
              at(look + HALF_FIELD, 0),
            ]}
            tone="gain"
          />
          <Line points={[at(look - HALF_FIELD, 0), at(look + HALF_FIELD, 0)]} opacity={0.4} />
          <Line points={curve} tone="muted" width={1.25} />
          <Dots points={samples.map(({ yaw, gain }) => at(yaw, gain))} size={3.5} />
          <Line points={[at(look, bottom), at(look, top)]} tone="ink" dashed />
          <Marker at={at(look, results.gain)} tone="wish" size={9} />
        </Clip>
        <Label
          text={'speed gained\nby aiming there'}
          at={pointIn(chart, 0, 0)}
          side="below-right"
          gap={8}
          face="plain"
        />
        <Label
          text={`you: ${signed(results.gain, 2)}`}
          at={at(look, results.gain)}
          side="above-left"
          gap={6}
          tone="wish"
        />
        {Math.abs(results.bestLook - look) < HALF_FIELD && (
          <Label
            text={`peak: ${signed(results.bestGain, 2)}`}
            at={at(results.bestLook, results.bestGain)}
            side="right"
            gap={8}
            tone="gain"
          />
        )}
      </>
    );
  },

  table: ({ samples, formula }, { keys }) => ({
    columns: ['view', 'wish', 'simulated gain', 'formula'],
    rows: samples.map(({ yaw, gain }) => [yaw, yaw + KEY_ANGLES[keys], gain, formula(yaw + KEY_ANGLES[keys])]),
  }),
});

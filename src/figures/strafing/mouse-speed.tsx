import { range, ticks } from 'd3-array';
import { AXES_ROOM, Axes, chartIn } from '../../drawing/chart.tsx';
import { brief, fixed } from '../../drawing/format.ts';
import { inset, mix, type Point, type Range } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { MARGIN } from '../../drawing/headline.tsx';
import { Label } from '../../drawing/label.tsx';
import { Headings, panels } from '../../drawing/panels.tsx';
import { Clip, Line } from '../../drawing/shapes.tsx';
import { centimetresFor } from '../../my-game/my-game.ts';
import { anyGame } from '../any-game.ts';
import { defineFigure } from '../define.ts';
import { SERVER_SETUP } from '../server-setup.ts';
import { accelerationSlider, airFrameLength, airSpeed, hasWideLimit, mouseSliders } from './parts/air.ts';
import { centimetres, Mat } from './parts/mat.tsx';
import { bestPush, FADED, steadyRate } from './parts/one-push.ts';

const STRAFE_SECONDS = 0.25;
const CURVE_POINTS = 32;
/** The mat's width in centimetres, doubled as often as a longer sweep needs. */
const MAT = 16;

export default defineFigure({
  title: 'The faster you go, the slower your mouse should move',
  caption: 'Drag the blue handle to your speed. This assumes raw input, and the usual m_yaw of 0.022.',
  params: {
    speed: airSpeed({ inSettings: true }),
    ...mouseSliders({ sensitivity: 2, dpi: 800 }, false),
    game: anyGame('source'),
    acceleration: accelerationSlider(),
    msec: airFrameLength({ min: 4 }),
    server: SERVER_SETUP,
  },
  height: { wide: 250, narrow: 385 },

  compute({ speed, sensitivity, dpi, ...air }) {
    const { recording, rate: fullRate, angle, law } = bestPush(air, speed);
    const rate = steadyRate(air, speed);
    const cmAt = (degrees: number): number => centimetresFor(degrees, { sensitivity, dpi });
    const cmPerSecond = cmAt(rate);
    const speeds: Range = [Math.min(200, speed), Math.max(1000, speed)];
    // Up to its limit VQ3 gains most with no turning at all, so its curve starts there.
    const slowest = Math.max(speeds[0], law.limit);
    // The points crowd at the slow end, where the curve bends.
    const curve = range(CURVE_POINTS + 1)
      .map((step) => mix(slowest, speeds[1], (step / CURVE_POINTS) ** 2))
      .map((each): Point => [each, steadyRate(air, each)]);
    let verdict = `At ${brief(speed)} u/s, turn ${fixed(rate)}° a second.`;
    const weak = rate < 0.99 * fullRate;
    if (weak)
      verdict = `At ${brief(speed)} u/s, turn ${fixed(rate)}° a second at most, for the weak push near the jump’s top.`;
    if (angle === 0) verdict = 'You are under the limit, so push straight ahead and keep the mouse still.';
    if (air.game.frame.roundsVelocity && law.size < 0.5)
      verdict = 'No turn gains: Quake III rounds so small a push to nothing.';
    if (law.size === 0) verdict = FADED;
    return {
      recording,
      speeds,
      curve,
      cmAt,
      results: { speed, rate, cmPerSecond, sweep: cmPerSecond * STRAFE_SECONDS, sensitivity, dpi },
      headline: {
        label: weak ? 'mouse speed, at most' : 'best mouse speed',
        value: `${centimetres(cmPerSecond)}/s`,
        tone: 'wish',
        verdict,
      },
    };
  },

  draw({ speeds, curve, cmAt, results: { rate, sweep } }, { box }, { speed, game, sensitivity, dpi }) {
    const width = MAT * 2 ** Math.max(0, Math.ceil(Math.log2((1.3 * sweep) / MAT)));
    const [mat, plot] = panels(box, [{ weight: 1.1, heading: 'One strafe, a quarter of a second long' }, 1]);
    const top = Math.max(hasWideLimit(game) ? 200 : 1.15 * (curve[0]?.[1] ?? 0), 1.15 * rate, 10);
    const chart = chartIn(inset(plot, { ...AXES_ROOM, right: 22 }), speeds, [0, top]);
    const point = chart.at(speed, rate);
    const valuesAt = (to: Point): { speed: number } => ({ speed: chart.worldAt(to)[0] });
    return (
      <>
        <Headings of={[mat]} />
        <Mat
          box={inset(mat, { left: MARGIN, right: MARGIN, bottom: 6 })}
          mouse={{ sensitivity, dpi }}
          degrees={rate * STRAFE_SECONDS}
          widest={width / cmAt(1)}
        />
        <Axes
          chart={chart}
          across={{ name: 'your speed, u/s', ticks: ticks(...speeds, 4) }}
          up={{ name: 'best turn, degrees a second' }}
        />
        <Clip box={chart.box}>
          <Line points={curve.map((each) => chart.at(...each))} tone="wish" width={2.5} />
        </Clip>
        <Label
          text={`${fixed(rate)}°/s = ${centimetres(cmAt(rate))}/s`}
          at={point}
          side="above-right"
          gap={10}
          tone="wish"
          face="number"
          size={14}
        />
        <Handle at={point} label="Speed" tone="velocity" across="speed" area={chart.box} valuesAt={valuesAt} />
      </>
    );
  },

  table: ({ curve, cmAt }) => ({
    columns: ['speed', 'degrees a second', 'cm a second'],
    rows: curve.map(([speed, rate]) => [speed, rate, cmAt(rate)]),
  }),
});

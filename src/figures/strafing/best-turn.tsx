import { AXES_ROOM, Axes, chartIn } from '../../drawing/chart.tsx';
import { fixed, signed } from '../../drawing/format.ts';
import { clamp, inset, type Point } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { Area, Clip, Line, Marker } from '../../drawing/shapes.tsx';
import { anyGame } from '../any-game.ts';
import { defineFigure } from '../define.ts';
import { SERVER_SETUP } from '../server-setup.ts';
import { accelerationSlider, airFrameLength, airSpeed } from './parts/air.ts';
import { peakOf, rateSlider, steadyTurn, sweepRates } from './parts/steady-turn.ts';

export default defineFigure({
  title: 'A faster turn gains more, up to a peak, and then it brakes',
  caption: 'Each point of the curve is one whole jump, with the mouse at a steady speed.',
  params: {
    rate: rateSlider(),
    acceleration: accelerationSlider({ inSettings: false }),
    speed: airSpeed({ label: 'Take-off speed', inSettings: true }),
    game: anyGame('source'),
    msec: airFrameLength({ min: 4 }),
    server: SERVER_SETUP,
  },
  height: { wide: 270, narrow: 270 },

  sweep: {
    uses: ['speed', 'game', 'acceleration', 'msec', 'server'],
    run: ({ speed, ...air }) => sweepRates(air, speed, 'same'),
  },

  compute: ({ rate, speed, ...air }, curve) => ({ ...steadyTurn(air, speed, rate, 'same', peakOf(curve)), curve }),

  draw({ jump, ideal, curve, results }, { box }, { rate }) {
    const [peak, [fastest]] = [peakOf(curve), curve.at(-1) as Point];
    const top = Math.max(1, 1.3 * ideal.gain, 1.3 * peak[1]);
    const chart = chartIn(inset(box, { ...AXES_ROOM, right: 22 }), [0, fastest], [-0.7 * top, top]);
    const filled = (keep: (gain: number) => number): Point[] => [
      ...curve.map(([x, gain]) => chart.at(x, keep(gain))),
      chart.at(fastest, 0),
      chart.at(0, 0),
    ];
    const [shownRate, shownGain] = [clamp(rate, ...chart.across), clamp(jump.gain, ...chart.up)];
    const grip = chart.at(shownRate, shownGain);
    const braking = curve.find(([x, gain]) => x > peak[0] && gain < 0);
    const valuesAt = (point: Point): { rate: number } => ({ rate: chart.worldAt(point)[0] });
    return (
      <>
        <Axes
          chart={chart}
          across={{ name: 'mouse speed, degrees a second' }}
          up={{ name: 'speed gained in the jump, u/s' }}
        />
        <Clip box={chart.box}>
          <Area points={filled((gain) => Math.max(0, gain))} tone="gain" opacity={0.25} />
          <Area points={filled((gain) => Math.min(0, gain))} tone="loss" opacity={0.25} />
          <Line points={curve.map((point) => chart.at(...point))} tone="ink" width={1.75} />
        </Clip>
        {peak[1] > 0 && (
          <>
            <Marker at={chart.at(...peak)} tone="gain" size={9} />
            <Label
              text={`best: ${signed(peak[1])} at ${results['bestRate']}°/s`}
              at={chart.at(...peak)}
              side="above-right"
              gap={10}
              tone="gain"
              size={14}
            />
          </>
        )}
        {braking && (
          <Label
            text={`from ${fixed(10 * Math.round(braking[0] / 10))}°/s\nyou lose speed`}
            at={chart.at(braking[0], 0)}
            side={braking[0] < 0.6 * fastest ? 'above-right' : 'below-left'}
            gap={8}
            tone="loss"
          />
        )}
        <Label
          text={shownRate === rate && shownGain === jump.gain ? 'this turn' : 'off the chart'}
          at={grip}
          side={shownGain > 0 ? 'below' : 'above'}
          gap={16}
          tone="wish"
        />
        <Handle at={grip} label="Mouse speed" tone="wish" across="rate" area={chart.box} valuesAt={valuesAt} />
      </>
    );
  },

  table: ({ curve }) => ({ columns: ['degrees a second', 'speed gained'], rows: curve.map((point) => [...point]) }),
});

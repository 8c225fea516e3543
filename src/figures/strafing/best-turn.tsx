import { AXES_ROOM, Axes, chartIn } from '../../drawing/chart.tsx';
import { fixed, signed } from '../../drawing/format.ts';
import { clamp, inset, type Point } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { anyGame } from '../any-game.ts';
import { defineFigure } from '../define.ts';
import { SERVER_SETUP } from '../server-setup.ts';
import { accelerationSlider, airFrameLength, airSpeed } from './parts/air.ts';
import { GainCurve } from './parts/gain-curve.tsx';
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
        <GainCurve chart={chart} curve={curve} peak={peak} best={`${signed(peak[1])} at ${results['bestRate']}°/s`} />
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

import { range } from 'd3-array';
import { AXES_ROOM, Axes, chartIn } from '../../drawing/chart.tsx';
import { brief } from '../../drawing/format.ts';
import { clamp, inset, mix, type Point, type Range } from '../../drawing/geometry.ts';
import { DragArea } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { panels } from '../../drawing/panels.tsx';
import { Line, Marker } from '../../drawing/shapes.tsx';
import { bestTenth, gainZone, speedByFormula } from '../../techniques/push.ts';
import { anyGame } from '../any-game.ts';
import { defineFigure } from '../define.ts';
import { SERVER_SETUP, topSpeedOn } from '../server-setup.ts';
import { accelerationSlider, airFrameLength, airSpeed, angleSlider, hasWideLimit, zoomAt } from './parts/air.ts';
import { Dial } from './parts/dial.tsx';
import { GainCurve } from './parts/gain-curve.tsx';
import { heldJump } from './parts/jump.ts';
import { bestPush, FADED, gainReadout, gainsAt, isBest, onePush, toneOfGain } from './parts/one-push.ts';

const SAMPLES = 60;
const ZONES = { muted: 'is in the dead zone', gain: 'gains', loss: 'brakes' };

/** The angles round a right angle: widened to hold the edge of the dead zone, or narrowed for a great speed. */
function windowFor(speed: number, edge: number): Range {
  const half = 12 * zoomAt(speed);
  return [Math.max(0, 90 - Math.max(half, 1.15 * (90 - edge))), 90 + half];
}

export default defineFigure({
  title: 'Only a thin slice of directions gains speed',
  caption: 'The chart magnifies the marked arc. Each of its points is one frame, with the push at that angle.',
  params: {
    angle: angleSlider({ step: 0.1, default: (game) => (hasWideLimit(game) ? 50 : 87) }),
    speed: airSpeed({
      default: (game, server) => (hasWideLimit(game) ? 400 : Math.max(200, topSpeedOn(game, server))),
    }),
    game: anyGame('source'),
    acceleration: accelerationSlider(),
    msec: airFrameLength(),
    server: SERVER_SETUP,
  },
  height: { wide: 310, narrow: 470 },

  compute({ angle, speed, ...air }) {
    const [push, best] = [onePush(air, speed, angle), bestPush(air, speed)];
    const zone = gainZone(push.law);
    const window: Range = hasWideLimit(air.game) ? [0, 120] : windowFor(speed, zone.from);
    const gainAt = gainsAt(air, speed);
    // The curve has corners at the ends of the zone and at its peak.
    const angles = range(SAMPLES + 1).map((step) => mix(...window, step / SAMPLES));
    const samples = [...new Set([...angles, zone.from, zone.best, zone.to])]
      .sort((a, b) => a - b)
      .map((each): Point => [each, gainAt(each)]);
    const landing = heldJump(air, speed, angle).landing.speed;
    const effect = isBest(push) ? 'is the best' : ZONES[toneOfGain(push.gain)];
    const verdict = `A push at ${brief(angle)}° ${effect}. A whole jump of them ends at ${brief(landing, 0)} u/s.`;
    return {
      recording: push.recording,
      push,
      best,
      window,
      samples,
      results: {
        speed,
        gain: push.gain,
        after: speed + push.gain,
        size: push.law.size,
        limit: push.law.limit,
        edge: zone.from,
        braking: zone.to,
        best: best.angle,
        bestGain: best.gain,
        landing,
      },
      headline: { ...gainReadout(air.game, push.gain), verdict: push.law.size === 0 ? FADED : verdict },
    };
  },

  draw({ push, best, window, samples, results }, { box }, { speed }) {
    const [dial, plot] = panels(box, [{ weight: 0.85, stacked: 1.2 }, 1]);
    const top = Math.max(2.5 * zoomAt(speed), best.gain * 1.25);
    const chart = chartIn(inset(plot, AXES_ROOM), window, [-0.6 * top, top]);
    const shown = clamp(push.angle, ...window);
    const cursor = chart.at(shown, clamp(push.gain, ...chart.up));
    const edge = chart.at(results.edge, 0);
    return (
      <>
        <Dial box={dial} push={push} window={window} />
        <Axes
          chart={chart}
          across={{ name: 'angle from the velocity', unit: '°' }}
          up={{ name: 'speed gained in one frame, u/s' }}
        />
        <GainCurve
          chart={chart}
          curve={samples}
          peak={[best.angle, best.gain]}
          best={`${brief(bestTenth(push.law), 1)}°`}
        />
        {results.edge > window[0] && (
          <>
            <Marker at={edge} size={9} />
            <Label text={`edge: ${brief(results.edge, 1)}°\ngains nothing`} at={edge} side="below" gap={9} tone="ink" />
          </>
        )}
        {shown === push.angle && (
          <>
            <Line points={[chart.at(shown, 0), cursor]} tone="wish" width={1.5} />
            <Marker at={cursor} tone="wish" size={10} />
          </>
        )}
        <DragArea box={chart.box} cursor="ew-resize" valuesAt={(point) => ({ angle: chart.worldAt(point)[0] })} />
      </>
    );
  },

  table: ({ push: { law }, samples }) => ({
    columns: ['angle', 'simulated gain', 'formula'],
    rows: samples.map(([angle, gain]) => [angle, gain, speedByFormula(law, angle) - law.speed]),
  }),
});

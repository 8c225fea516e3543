import { AXES_ROOM, Axes, chartIn } from '../../drawing/chart.tsx';
import { brief } from '../../drawing/format.ts';
import { clamp, inset, pointIn, type Range } from '../../drawing/geometry.ts';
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
import { GainCurve, sampleGains, windowFor } from './parts/gain-curve.tsx';
import { heldJump } from './parts/jump.ts';
import { bestPush, gainReadout, onePush, verdictOn } from './parts/one-push.ts';

export default defineFigure({
  title: 'Only a thin slice of directions gains speed',
  caption: 'The chart magnifies the marked arc. Its dots are simulated frames, and its line is the formula.',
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
    const window: Range = hasWideLimit(air.game) ? [0, 120] : windowFor(push.law, [78, 102]);
    return {
      recording: push.recording,
      push,
      best,
      window,
      samples: sampleGains(air, speed, window),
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
        landing: heldJump(air, speed, angle).landing.speed,
      },
      headline: { ...gainReadout(air.game, push.gain), verdict: verdictOn(push) },
    };
  },

  draw({ push, best, window, samples, results }, { box }, { speed }) {
    const [dial, plot] = panels(box, [{ weight: 0.85, stacked: 1.2 }, 1]);
    const top = Math.max(2.5 * zoomAt(speed), best.gain * 1.25);
    const chart = chartIn(inset(plot, AXES_ROOM), window, [-0.6 * top, top]);
    const shown = clamp(push.angle, ...window);
    const cursor = chart.at(shown, clamp(push.gain, ...chart.up));
    const peak = chart.at(best.angle, best.gain);
    const edge = chart.at(results.edge, 0);
    return (
      <>
        <Dial box={dial} push={push} window={window} />
        <Label
          text={`a whole jump\nat this angle\nends at ${brief(results.landing, 0)}`}
          at={pointIn(dial, 0.68, 0.8)}
          side="right"
          gap={8}
          tone="velocity"
          crowded="fixed"
        />
        <Axes
          chart={chart}
          across={{ name: 'angle from the velocity', unit: '°' }}
          up={{ name: 'speed gained in one frame, u/s' }}
        />
        <GainCurve chart={chart} law={push.law} samples={samples} />
        {best.gain > 0 && (
          <>
            <Marker at={peak} tone="gain" size={9} />
            <Label text={`best: ${brief(bestTenth(push.law), 1)}°`} at={peak} side="above-right" tone="gain" />
          </>
        )}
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

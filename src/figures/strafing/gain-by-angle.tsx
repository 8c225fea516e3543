import type { VNode } from 'preact';
import { arc, BodyAbove, towards } from '../../drawing/above.tsx';
import { Arrow } from '../../drawing/arrow.tsx';
import { AXES_ROOM, Axes, chartIn } from '../../drawing/chart.tsx';
import { brief } from '../../drawing/format.ts';
import {
  type Box,
  clamp,
  inset,
  type Point,
  pointIn,
  type Range,
  shifted,
  splitColumns,
  splitRows,
} from '../../drawing/geometry.ts';
import { DragArea, Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { Area, Line, Marker } from '../../drawing/shapes.tsx';
import { frameAt } from '../../recording/recording.ts';
import { bestTenth, gainZone, speedByFormula } from '../../techniques/push.ts';
import { anyGame } from '../any-game.ts';
import { defineFigure } from '../define.ts';
import { accelerationSlider, airFrameLength, airSpeed, angleSlider, hasWideLimit, zoomAt } from './parts/air.ts';
import { GainCurve, sampleGains, windowFor } from './parts/gain-curve.tsx';
import { heldJump } from './parts/jump.ts';
import { bestPush, gainReadout, type OnePush, onePush, verdictOn } from './parts/one-push.ts';
import { angleTo } from './parts/wish-stand.ts';

/** The velocity points up the page, so that the dial has no left and right to contradict the chart's. */
const UP = 90;

/** The player from above, with every direction to their left coloured by what a push that way does. */
function Dial({ box, push: { law, angle, recording }, window }: { box: Box; push: OnePush; window: Range }): VNode {
  const radius = box.height / 2 - 14;
  const centre = shifted(pointIn(box, 0.6, 0.5), 0, 5);
  const { from: edge, to: braking } = gainZone(law);
  const sector = (from: number, to: number): Point[] => [centre, ...arc(centre, radius, UP + from, UP + to)];
  const at = (yaw: number, pixels: number): Point => towards(centre, UP + yaw, pixels);
  const nose = at(0, radius + 12);
  return (
    <>
      <Area points={sector(0, edge)} opacity={0.16} />
      <Area points={sector(edge, braking)} tone="gain" opacity={0.5} />
      <Area points={sector(braking, 180)} tone="loss" opacity={0.16} />
      <Line points={arc(centre, radius + 6, UP + window[0], UP + window[1])} tone="ink" width={1.5} />
      <BodyAbove at={centre} size={38} yaw={UP + (frameAt(recording, 1).command.yaw ?? 0)} />
      <Arrow from={centre} to={nose} tone="velocity" width={3.5} />
      <Arrow from={centre} to={at(angle, radius * 0.78 - 12)} tone="wish" />
      <Label text="velocity" at={nose} side="below-right" gap={7} tone="velocity" />
      {edge > 15 && <Label text={'dead\nzone'} at={at(edge / 2, radius * 0.7)} side="centre" bare />}
      <Label text="braking" at={at(braking / 2 + 90, radius * 0.65)} side="centre" tone="loss" bare />
      <Label text="gain" at={at((edge + braking) / 2, radius + 8)} side="left" tone="gain" />
      <Handle
        at={at(angle, radius * 0.78)}
        label="Wish direction"
        tone="wish"
        across="angle"
        valuesAt={(point) => ({ angle: angleTo(centre, point, UP) })}
      />
    </>
  );
}

export default defineFigure({
  title: 'Only a thin slice of directions gains speed',
  caption: 'The chart magnifies the marked arc. Its dots are simulated frames, and its line is the formula.',
  params: {
    angle: angleSlider({ step: 0.1, default: (game) => (hasWideLimit(game) ? 50 : 87) }),
    speed: airSpeed({ default: (game) => (hasWideLimit(game) ? 400 : game.defaults.maxSpeed) }),
    game: anyGame('source'),
    acceleration: accelerationSlider(),
    msec: airFrameLength(),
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

  draw({ push, best, window, samples, results }, { box, narrow }, { speed }) {
    const [dial, plot] = narrow ? splitRows(box, 255) : splitColumns(box, 350);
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
          text={`a whole jump\nat this angle:\n${brief(results.speed)} to ${brief(results.landing, 0)} u/s`}
          at={pointIn(dial, 0.6, 0.8)}
          side="right"
          gap={12}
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

import { range } from 'd3-array';
import type { VNode } from 'preact';
import { Arrow } from '../../../drawing/arrow.tsx';
import { chartIn } from '../../../drawing/chart.tsx';
import { brief, signed } from '../../../drawing/format.ts';
import { type Box, inset, type Point } from '../../../drawing/geometry.ts';
import { Label } from '../../../drawing/label.tsx';
import { Lines, Marker } from '../../../drawing/shapes.tsx';

interface RulerProps {
  box: Box;
  frame: number;
  /** The upward speed before the frame, after its gravity, and at its end. */
  before: number;
  pulled: number;
  after: number;
}

/** One frame's change of upward speed, on a ruler marked in whole numbers. */
export function RoundingRuler({ box, frame, before, pulled, after }: RulerProps): VNode {
  const span = Math.max(4, Math.ceil(before - pulled) + 2);
  const high = Math.ceil(before) + 1;
  const chart = chartIn(inset(box, { left: 28, right: 28 }), [high - span - 1, high], [0, 1]);
  const at = (speed: number, rise = 0): Point => [chart.at(speed, 0)[0], box.y + box.height - 24 - rise];
  const wholes = range(high - span - 1, high + 1);
  const rounding = after - pulled;
  const tone = rounding > 0 ? 'gain' : 'loss';
  const ticks = wholes.map((speed) => [at(speed, 4), at(speed, -4)]);
  return (
    <>
      <Label
        text={`Upward speed during frame ${frame}, in u/s`}
        at={[box.x + 14, box.y + 16]}
        side="right"
        gap={0}
        face="plain"
        crowded="fixed"
        bare
      />
      <Lines lines={[...ticks, [at(chart.across[0]), at(high)]]} />
      <Lines lines={[before, pulled].map((speed) => [at(speed), at(speed, 26)])} tone="wish" opacity={0.5} />
      <Arrow from={at(before, 26)} to={at(pulled, 26)} tone="wish" />
      <Label text={`gravity ${signed(pulled - before, 2)}`} at={at((before + pulled) / 2, 26)} tone="wish" />
      {Math.abs(rounding) > 0.005 && (
        <>
          <Arrow from={at(pulled, 12)} to={at(after, 12)} tone={tone} width={3.5} />
          <Label
            text={`rounding ${signed(rounding, 2)}`}
            at={at(Math.max(pulled, after), 13)}
            side="right"
            tone={tone}
            crowded="fixed"
          />
        </>
      )}
      <Marker at={at(before)} tone="muted" />
      <Marker at={at(after)} size={9} />
      <Label text={brief(after)} at={at(after, -3)} side="below" face="number" tone="ink" crowded="fixed" bare />
      {wholes.map((speed) => (
        <Label text={brief(speed)} at={at(speed, -3)} side="below" face="number" crowded="hide" bare />
      ))}
    </>
  );
}

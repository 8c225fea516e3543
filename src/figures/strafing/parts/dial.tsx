import type { VNode } from 'preact';
import { arc, BodyAbove, towards } from '../../../drawing/above.tsx';
import { Arrow } from '../../../drawing/arrow.tsx';
import { type Box, type Point, pointIn, type Range, shifted } from '../../../drawing/geometry.ts';
import { Handle } from '../../../drawing/handle.tsx';
import { Label } from '../../../drawing/label.tsx';
import { Area, Line } from '../../../drawing/shapes.tsx';
import { frameAt } from '../../../recording/recording.ts';
import { gainZone } from '../../../techniques/push.ts';
import type { OnePush } from './one-push.ts';
import { angleTo } from './wish-stand.ts';

/** The velocity points up the page, so that the dial has no left and right to contradict the chart's. */
const UP = 90;

interface DialProps {
  box: Box;
  push: OnePush;
  /** The angles that a chart beside it magnifies. */
  window: Range;
}

/** The player from above, with every direction to their left coloured by what a push that way does. */
export function Dial({ box, push: { law, angle, recording }, window }: DialProps): VNode {
  const radius = box.height / 2 - 14;
  const centre = shifted(pointIn(box, 0.5, 0.5), radius / 2, 5);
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
      {braking < 170 && (
        <Label text="braking" at={at(braking / 2 + 90, radius * 0.65)} side="centre" tone="loss" bare />
      )}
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

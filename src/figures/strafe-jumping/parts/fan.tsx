import type { VNode } from 'preact';
import { arc, BodyAbove, KeyPad, towards } from '../../../drawing/above.tsx';
import { type Box, DEGREE, type Point, pointIn, shifted } from '../../../drawing/geometry.ts';
import { Handle } from '../../../drawing/handle.tsx';
import { Label } from '../../../drawing/label.tsx';
import { Area, Clip } from '../../../drawing/shapes.tsx';
import type { Command } from '../../../movement/run.ts';
import type { Band } from './bands.ts';
import { Ray } from './ray.tsx';

/** The bands from above, round a player who is travelling up the picture. */
export function Fan({
  box,
  bands,
  command,
  keyAngle,
}: {
  box: Box;
  bands: Band[];
  command: Command;
  keyAngle: number;
}): VNode {
  const radius = Math.min(box.width / 2 - 50, (box.height - 42) / 2);
  const centre = shifted(pointIn(box, 0.5, 0), 0, radius + 34);
  const look = 90 + (command.yaw ?? 0);
  const lookAt = ([x, y]: Point): number => Math.atan2(centre[0] - x, centre[1] - y) / DEGREE;
  const ring = ({ from, to }: Band, inner: number): Point[] => [
    ...arc(centre, radius, 90 + from, 90 + to),
    ...arc(centre, inner, 90 + to, 90 + from),
  ];
  return (
    <>
      <Clip box={box}>
        {bands.map((band) => (
          <>
            <Area points={ring(band, 0)} tone={band.tone} opacity={0.1} />
            <Area points={ring(band, radius - 10)} tone={band.tone} opacity={1} />
          </>
        ))}
      </Clip>
      <BodyAbove at={centre} size={radius * 0.3} yaw={look} />
      <Ray from={centre} yaw={90} length={radius + 8} tone="velocity" text="velocity" />
      <Ray from={centre} yaw={look + keyAngle} length={radius + 8} tone="wish" text={'wish\n(keys)'} />
      <Ray from={centre} yaw={look} length={radius * 0.68} tone="standing" text="view" side="left" gap={13} sight />
      {bands
        .filter(({ name, from }) => from < 0 && name !== 'part')
        .map(({ name, tone, from, to }) => (
          <Label
            text={name}
            at={towards(centre, 90 + Math.max(from / 2 + Math.min(0, to) / 2, -108), radius * 0.68)}
            side="centre"
            tone={tone}
            crowded="hide"
            bare
          />
        ))}
      <KeyPad at={shifted(pointIn(box, 0, 0), 46, 26)} command={command} />
      <Handle
        at={towards(centre, look, radius * 0.68)}
        label="View"
        tone="standing"
        up="look"
        valuesAt={(point) => ({ look: lookAt(point) })}
      />
    </>
  );
}

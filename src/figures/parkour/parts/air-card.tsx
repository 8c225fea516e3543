import type { VNode } from 'preact';
import { arc, KeyPad, towards } from '../../../drawing/above.tsx';
import { Arrow } from '../../../drawing/arrow.tsx';
import { fixed } from '../../../drawing/format.ts';
import { type Box, pointIn, shifted } from '../../../drawing/geometry.ts';
import { Label } from '../../../drawing/label.tsx';
import { Line } from '../../../drawing/shapes.tsx';
import type { Keys } from '../../../techniques/push.ts';
import { frameAt, type Take } from '../../../techniques/take.ts';

import { angleOn, STYLES } from './air-run.ts';

/** One player's keys, the angle between their velocity and their push, and their speed. */
export function Card({
  box,
  keys,
  take,
  turn,
  now,
}: {
  box: Box;
  keys: Keys;
  take: Take;
  turn: number;
  now: number;
}): VNode {
  const { name, tone } = STYLES[keys];
  const tick = Math.max(1, now);
  const angle = angleOn(take, tick);
  const left = shifted(pointIn(box, 0, 0.5), 92, 0);
  const pivot = shifted(pointIn(box, 1, 0.5), -104, 20);
  const text = { side: 'right', gap: 0, tone, crowded: 'fixed', bare: true } as const;
  return (
    <>
      <Line points={[pointIn(box, 0, 1), pointIn(box, 1, 1)]} tone="line" />
      <KeyPad at={shifted(left, -46, 0)} command={frameAt(take, tick).command} tone={tone} />
      <Label text={name} at={shifted(left, 0, -21)} {...text} />
      <Label text={`${fixed(frameAt(take, now).speed)} u/s`} at={left} face="number" size={17} {...text} />
      <Label text={`turns ${fixed(turn)}° in all`} at={shifted(left, 0, 21)} face="plain" {...text} tone="muted" />
      <Line points={arc(pivot, 22, 0, angle)} tone="wish" />
      <Arrow from={pivot} to={shifted(pivot, 84, 0)} tone="velocity" />
      <Arrow from={pivot} to={towards(pivot, angle, 42)} tone="wish" />
      <Label text={`push ${fixed(angle)}°`} at={shifted(pivot, 36, -28)} {...text} tone="wish" />
    </>
  );
}

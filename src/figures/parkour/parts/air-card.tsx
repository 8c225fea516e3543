import type { VNode } from 'preact';
import { KeyPad } from '../../../drawing/above.tsx';
import { fixed } from '../../../drawing/format.ts';
import { type Box, pointIn, shifted } from '../../../drawing/geometry.ts';
import { KeepClear, Label } from '../../../drawing/label.tsx';
import { frameAt } from '../../../recording/recording.ts';
import { type AirFlight, angleOn, STYLES } from './air-run.ts';

/** One player's keys, speed and turn, and the angle between their velocity and their push. */
export function Card({
  box,
  flight: { keys, recording, turn },
  now,
}: {
  box: Box;
  flight: AirFlight;
  now: number;
}): VNode {
  const { name, tone } = STYLES[keys];
  const tick = Math.max(1, now);
  const angle = angleOn(recording, tick);
  const left = shifted(pointIn(box, 0, 0.5), 86, 0);
  const text = { side: 'right', gap: 0, tone, crowded: 'fixed', bare: true } as const;
  return (
    <>
      <KeepClear box={box} />
      <KeyPad at={shifted(left, -44, 0)} command={frameAt(recording, tick).command} tone={tone} />
      <Label text={name} at={shifted(left, 0, -19)} {...text} />
      <Label text={`${fixed(frameAt(recording, now).speed)} u/s`} at={left} face="number" size={17} {...text} />
      <Label
        text={`turns ${fixed(turn)}°, pushing ${fixed(angle)}° aside`}
        at={shifted(left, 0, 19)}
        face="plain"
        {...text}
        tone="muted"
      />
    </>
  );
}

import type { VNode } from 'preact';
import { KeyPad } from '../../../drawing/above.tsx';
import { Arrow } from '../../../drawing/arrow.tsx';
import { fixed } from '../../../drawing/format.ts';
import { type Box, between, inset, pointIn, shifted } from '../../../drawing/geometry.ts';
import { Label } from '../../../drawing/label.tsx';
import { HullOutline } from '../../../drawing/magnifier.tsx';
import { mannequin } from '../../../drawing/mannequin.ts';
import { Clip, Line, Marker, Rect } from '../../../drawing/shapes.tsx';
import { Terrain } from '../../../drawing/terrain.tsx';
import { topView } from '../../../drawing/view.ts';
import { type Frame, frameAt, type Take } from '../../../techniques/take.ts';
import { ramp } from './inclines.ts';

/** What one frame added to the velocity, in u/s. */
export interface Nudges {
  gravity: number;
  /** The keys' push, across the ramp and towards it. */
  key: number;
}

/** The length in pixels of gravity's arrow, which sets the scale of the others. */
const GRAVITY_PIXELS = 27;

interface SurfSectionProps {
  box: Box;
  take: Take;
  frame: Frame;
  nudges: Nudges;
  slope: number;
}

/** The ramp end on, with one frame's three changes of velocity laid tip to tail. */
export function SurfSection({ box, take, frame, nudges, slope }: SurfSectionProps): VNode {
  const view = topView(inset(box, { top: 20 }), { across: [-150, 24], up: [-44, 80] });
  const before = frameAt(take, frame.index - 1);
  const pixels = Math.min(GRAVITY_PIXELS / nudges.gravity, 100 / Math.max(1, nudges.key));
  const start = view.at(-122, 42);
  const fallen = shifted(start, 0, nudges.gravity * pixels);
  const pushed = shifted(fallen, nudges.key * pixels, 0);
  const end = shifted(start, (frame.vy - before.vy) * pixels, (before.vz - frame.vz) * pixels);
  const { halfWidth } = take.body;
  const centred = { ...frame, x: -halfWidth, feet: 0, top: frame.top - frame.feet };
  return (
    <>
      <Rect box={view.box} tone="paper" radius={4} />
      <Clip box={view.box}>
        <Terrain view={view} world={[ramp(slope)]} />
        <HullOutline view={view} take={take} frame={centred} />
        {mannequin(take, frame).map(({ joints, radius }) => (
          <Line
            points={joints.map(([, left, up]) => view.at(left - halfWidth, up))}
            tone="standing"
            width={2 * radius * view.scale}
            opacity={0.55}
          />
        ))}
        {!frame.onGround && (
          <>
            <Arrow from={start} to={fallen} tone="ink" />
            <Arrow from={fallen} to={pushed} tone="wish" />
            <Arrow from={pushed} to={end} tone="gain" />
            <Marker at={start} size={5} />
            <Label text={`gravity ${fixed(nudges.gravity)}`} at={start} gap={8} tone="ink" />
            <Label text={`key ${fixed(nudges.key)}`} at={between(fallen, pushed)} side="below" tone="wish" />
            <Label text="ramp" at={between(pushed, end, 0.4)} side="above-right" gap={6} tone="gain" />
          </>
        )}
      </Clip>
      <Label
        text="one frame, seen from the front"
        at={pointIn(view.box, 0.5, 0)}
        gap={2}
        face="plain"
        crowded="fixed"
      />
      {frame.onGround && <Label text="on the ground" at={start} side="right" tone="loss" />}
      <KeyPad at={shifted(pointIn(view.box, 0, 1), 42, -28)} command={frame.command} />
    </>
  );
}

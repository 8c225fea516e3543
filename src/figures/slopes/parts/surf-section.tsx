import type { VNode } from 'preact';
import { KeyPad } from '../../../drawing/above.tsx';
import { Arrow } from '../../../drawing/arrow.tsx';
import { brief } from '../../../drawing/format.ts';
import { type Box, between, inset, pointIn, shifted } from '../../../drawing/geometry.ts';
import { KeepClear, Label } from '../../../drawing/label.tsx';
import { Clip, Marker, Rect } from '../../../drawing/shapes.tsx';
import { Terrain } from '../../../drawing/terrain.tsx';
import { topView } from '../../../drawing/view.ts';
import { ramp } from '../../../techniques/course.ts';
import { type Moment, type NudgedMoment, type Nudges, nudgeChain, Surfer } from './surfer.tsx';

/** In pixels. */
const SMALLEST_GAP = 6;

function NudgeArrows(props: NudgedMoment): VNode {
  const { nudges, start } = props;
  const { fallen, pushed, end } = nudgeChain(props);
  const open = Math.hypot(end[0] - start[0], end[1] - start[1]) > SMALLEST_GAP;
  const rising = open && end[1] < start[1];
  const slight = nudges.key < nudges.gravity / 2;
  return (
    <>
      <Arrow from={start} to={fallen} tone="ink" />
      <Arrow from={fallen} to={pushed} tone="wish" />
      <Arrow from={pushed} to={end} tone="gain" />
      {open && <Arrow from={start} to={end} tone="velocity" width={3} />}
      <Marker at={start} size={5} />
      <Label
        text={`gravity${rising || slight ? '\n' : ' '}${brief(nudges.gravity, 1)}`}
        at={rising || slight ? between(start, fallen) : start}
        side={rising ? 'left' : slight ? 'right' : 'above'}
        gap={7}
        tone="ink"
      />
      {open && (
        <Label
          text="change"
          at={between(start, end, rising || slight ? 0.7 : 1)}
          side="above-left"
          gap={2}
          tone="velocity"
        />
      )}
      <Label
        text={`key ${brief(nudges.key, 1)}`}
        at={slight ? pushed : between(fallen, pushed)}
        side={slight ? 'right' : 'below'}
        gap={6}
        tone="wish"
      />
      <Label
        text="ramp"
        at={between(pushed, end, slight ? 1 : 0.55)}
        side={slight ? 'left' : 'above-right'}
        tone="gain"
      />
    </>
  );
}

const [GRAVITY_PIXELS, KEY_PIXELS] = [27, 80];
/** The same for a ride in which the keys add little, where gravity's arrow can have the room. */
const UNAIDED_PIXELS = [66, 40] as const;

interface SurfSectionProps extends Moment {
  box: Box;
  nudges: Nudges;
  slope: number;
  unaided: boolean;
}

/** A small panel: the ramp end on, the frame's arrows and the keys held. */
export function SurfSection({ box, recording, frame, nudges, slope, unaided }: SurfSectionProps): VNode {
  const view = topView(inset(box, { top: 20 }), { across: [-156, 24], up: [-44, 80] });
  const start = unaided ? view.at(-86, 70) : view.at(-108, 38);
  const [down, across] = unaided ? UNAIDED_PIXELS : [GRAVITY_PIXELS, KEY_PIXELS];
  const scale = Math.min(down / nudges.gravity, across / Math.max(1, nudges.key));
  const centred = {
    ...frame,
    y: -recording.body.halfWidth,
    feet: 0,
    top: frame.top - frame.feet,
    eye: frame.eye - frame.feet,
  };
  return (
    <>
      <Rect box={inset(box, { left: -1, right: -1, bottom: -1 })} tone="line" radius={5} />
      <Rect box={inset(box, { top: 1 })} tone="paper" radius={4} />
      <KeepClear box={{ ...box, height: 20 }} />
      <Clip box={view.box}>
        <Terrain view={view} world={[ramp(slope)]} />
        <Surfer view={view} recording={recording} frame={centred} />
        {!frame.onGround && <NudgeArrows {...{ recording, frame, nudges, start, scale }} />}
      </Clip>
      <Label
        text="one frame, seen from the front"
        at={pointIn(view.box, 0.5, 0)}
        gap={2}
        face="plain"
        crowded="fixed"
      />
      {frame.onGround && <Label text="on the ground" at={start} side="centre" tone="loss" />}
      <KeyPad at={shifted(pointIn(view.box, 0, 1), 42, -28)} command={frame.command} />
    </>
  );
}

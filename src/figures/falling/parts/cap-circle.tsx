import type { VNode } from 'preact';
import { arc } from '../../../drawing/above.tsx';
import { Arrow } from '../../../drawing/arrow.tsx';
import { apart, brief } from '../../../drawing/format.ts';
import type { Box, Point } from '../../../drawing/geometry.ts';
import { Handle } from '../../../drawing/handle.tsx';
import { Label } from '../../../drawing/label.tsx';
import { Area, Line, Marker } from '../../../drawing/shapes.tsx';

/** The picture draws back for a fall or a run that is faster than these. */
const [FASTEST_FALL, FASTEST_RUN] = [904, 560];

interface CapCircleProps {
  box: Box;
  speed: number;
  fall: number;
  /** What the frame adds to the fall before the jump looks at it. */
  halfGravity: number;
  kept: number;
  limit: number;
  cutTo: number;
}

/** The velocity from the side against the cap, which is a circle because it measures the whole arrow. */
export function CapCircle({ box, speed, fall, halfGravity, kept, limit, cutTo }: CapCircleProps): VNode {
  const scale = box.height / Math.max(FASTEST_FALL, fall + halfGravity, (speed * FASTEST_FALL) / FASTEST_RUN);
  const at = (along: number, down: number): Point => [box.x + along * scale, box.y + down * scale];
  const origin = at(0, 0);
  const down = fall + halfGravity;
  const [tip, cut] = [at(speed, down), at(kept, (down * kept) / speed)];
  const capped = kept < speed - 1e-6;
  const quarter = (radius: number): Point[] => arc(origin, radius * scale, -90, 0);
  return (
    <>
      <Area points={[origin, ...quarter(limit)]} tone="gain" opacity={0.1} />
      <Line points={quarter(limit)} tone="loss" width={1.5} />
      <Line points={quarter(cutTo)} dashed />
      <Line points={[tip, at(speed, 0)]} tone="velocity" dashed opacity={0.6} />
      <Line points={[cut, at(kept, 0)]} tone="velocity" dashed />
      <Arrow from={origin} to={tip} tone="velocity" opacity={capped ? 0.4 : 1} />
      {capped && <Line points={[at(kept, 0), at(speed, 0)]} tone="loss" width={4} />}
      {capped && <Arrow from={origin} to={cut} tone="velocity" width={3} />}
      <Line points={[origin, at(kept, 0)]} tone="velocity" width={4} />
      <Marker at={origin} />
      <Label text="kept" at={at(kept / 2, 0)} tone="velocity" />
      {capped && <Label text="lost" at={at((kept + speed) / 2, 0)} tone="loss" />}
      <Label
        text={`cap ${brief(limit)}`}
        at={at(limit * 0.94, Math.max(limit * 0.34, 14 / scale))}
        side="right"
        gap={8}
        tone="loss"
      />
      <Label text={`cut to\n${brief(cutTo)}`} at={at(0, cutTo)} side="left" gap={5} face="plain" bare />
      <Label
        text={`${apart(Math.hypot(speed, down), limit)} u/s`}
        at={tip}
        side="right"
        gap={24}
        tone="velocity"
        face="number"
      />
      <Handle
        at={[tip[0] + 3, tip[1] + 7]}
        label="Velocity at the jumpbug"
        tone="velocity"
        across="speed"
        up="fall"
        valuesAt={([x, y]) => ({ speed: (x - 3 - box.x) / scale, fall: (y - 7 - box.y) / scale - halfGravity })}
      />
    </>
  );
}

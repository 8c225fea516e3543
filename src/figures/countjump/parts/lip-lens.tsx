import type { VNode } from 'preact';
import { type Box, boxBetween, type Point } from '../../../drawing/geometry.ts';
import { HullOutline } from '../../../drawing/hull-outline.tsx';
import { KeepOff, Label } from '../../../drawing/label.tsx';
import { Magnifier } from '../../../drawing/magnifier.tsx';
import { Dots, Marker, Rect } from '../../../drawing/shapes.tsx';
import { Terrain } from '../../../drawing/terrain.tsx';
import type { View } from '../../../drawing/view.ts';
import { closeUp } from '../../../drawing/view.ts';
import { GROUND_REACH } from '../../../movement/games/goldsrc/facts.ts';
import type { Frame } from '../../../recording/frame.ts';
import type { Recording } from '../../../recording/recording.ts';

interface LipLensProps {
  box: Box;
  of: View;
  recording: Recording;
  /** The edge to be got over, in the world. */
  lip: Point;
  /** The frame that decides it. */
  frame: Frame;
  /** Units from the top of the lens to its bottom. */
  span: number;
  /** The x in its middle, if not the lip's. */
  centre?: number;
  made: boolean;
  label: string;
}

/** A ledge's edge, enlarged, with a dot for the hull's front lower corner on each frame. */
export function LipLens({
  box,
  of,
  recording,
  lip: [x, z],
  frame,
  span,
  centre = x,
  made,
  label,
}: LipLensProps): VNode {
  const lens = closeUp(box, [centre, z + span / 8], span);
  const toeOf = (each: Frame): Point => lens.at(each.x + recording.body.halfWidth, each.feet);
  const near = recording.frames.filter(
    (each) => each.index < frame.index && each.ducked === frame.ducked && Math.abs(each.feet - z) < span,
  );
  const tone = made ? 'gain' : 'loss';
  const layer = boxBetween(lens.at(x, z), lens.at(lens.across[1], z + GROUND_REACH));
  return (
    <Magnifier of={of} lens={lens} label={label}>
      <Terrain view={lens} world={recording.run.world} />
      <Rect box={layer} tone="gain" opacity={0.22} />
      <HullOutline view={lens} recording={recording} frame={frame} />
      <Dots points={near.map(toeOf)} size={4} />
      <Marker at={toeOf(frame)} tone={tone} />
      <KeepOff lines={[[toeOf(frame), [toeOf(frame)[0], box.y]]]} />
      <Label
        text="ground layer"
        at={[box.x + box.width - 3, layer.y]}
        side="above-left"
        gap={1}
        tone="gain"
        face="plain"
        crowded="hide"
      />
    </Magnifier>
  );
}

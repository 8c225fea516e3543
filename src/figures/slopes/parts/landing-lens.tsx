import type { VNode } from 'preact';
import { Arrow } from '../../../drawing/arrow.tsx';
import { brief } from '../../../drawing/format.ts';
import { between, clamp, contains, DEGREE, type Point } from '../../../drawing/geometry.ts';
import { SlopeLayer } from '../../../drawing/ground-layer.tsx';
import { HullOutline } from '../../../drawing/hull-outline.tsx';
import { Label } from '../../../drawing/label.tsx';
import { Magnifier } from '../../../drawing/magnifier.tsx';
import { Dots, Line, Marker } from '../../../drawing/shapes.tsx';
import { Terrain } from '../../../drawing/terrain.tsx';
import type { View } from '../../../drawing/view.ts';
import type { Frame } from '../../../recording/frame.ts';
import { frameAt, type Recording } from '../../../recording/recording.ts';

const LABEL_WIDTH = 74;

interface LandingLensProps {
  view: View;
  lens: View;
  recording: Recording;
  landing: Frame;
  /** Where the landing frame's move would have taken the rear corner with no ramp in the way. */
  aim: Point;
  struck: boolean;
  slope: number;
  now: number;
}

/** The last steps of the hull's rear corner, enlarged: does one end in the ground layer, or cross it? */
export function LandingLens({ view, lens, recording, landing, aim, struck, slope, now }: LandingLensProps): VNode {
  const corner = ({ x, feet }: Frame): Point => [x - recording.body.halfWidth, feet];
  const gap = ([x, z]: Point): number => z + x * Math.tan(slope * DEGREE);
  const last = corner(frameAt(recording, landing.index - 1));
  const steps = recording.frames
    .slice(Math.max(0, landing.index - 16), landing.index)
    .map((at) => lens.at(...corner(at)));
  const stop = lens.at(...(struck ? between(last, aim, gap(last) / (gap(last) - gap(aim))) : aim));
  const end = struck ? lens.at(...corner(landing)) : stop;
  // A fast slide ends outside the lens, and its label must not follow it.
  const { x, y, width, height } = lens.box;
  const named: Point = [clamp(end[0], x, x + width - LABEL_WIDTH), clamp(end[1], y, y + height)];
  const edge = lens.across[0] * 0.3;
  return (
    <>
      <Magnifier of={view} lens={lens} detached={!contains(view.box, view.at(0, 0))} label="the heel, frame by frame">
        <Terrain view={lens} world={recording.run.world} />
        <SlopeLayer view={lens} slope={-slope} depth={recording.game.ground.reach} isFloor />
        {Math.abs(now - landing.index) < 3 && (
          <HullOutline view={lens} recording={recording} frame={frameAt(recording, now)} />
        )}
        <Line points={steps} tone="velocity" width={1.5} opacity={0.5} />
        <Arrow from={lens.at(...last)} to={stop} tone="velocity" />
        {struck && <Line points={[stop, lens.at(...aim)]} tone="velocity" width={1.5} dashed />}
        {struck && <Arrow from={stop} to={end} tone="gain" width={3} />}
        <Dots points={steps} size={7} />
        <Marker at={end} tone={struck ? 'gain' : 'loss'} size={struck ? 9 : 5} />
      </Magnifier>
      <Label
        text={struck ? 'strikes,\nand slides' : `stops\n${brief(gap(aim), 1)} u up`}
        at={struck ? named : end}
        side="above-right"
        gap={8}
        tone={struck ? 'gain' : 'loss'}
      />
      <Label
        text="↑ ground layer"
        at={lens.at(edge, -edge * Math.tan(slope * DEGREE))}
        side="below"
        gap={34}
        tone="gain"
        bare
      />
    </>
  );
}

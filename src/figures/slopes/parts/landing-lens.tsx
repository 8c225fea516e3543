import type { VNode } from 'preact';
import { Arrow } from '../../../drawing/arrow.tsx';
import { brief } from '../../../drawing/format.ts';
import { type Box, between, DEGREE, type Point, pointIn } from '../../../drawing/geometry.ts';
import { SlopeLayer } from '../../../drawing/ground-layer.tsx';
import { Label } from '../../../drawing/label.tsx';
import { Clip, Dots, Line, Marker, Rect } from '../../../drawing/shapes.tsx';
import { Terrain } from '../../../drawing/terrain.tsx';
import { pinnedView } from '../../../drawing/view.ts';
import type { Frame } from '../../../recording/frame.ts';
import { frameAt } from '../../../recording/recording.ts';
import { Boot } from '../../falling/parts/boot.tsx';
import type { Landing } from './landing-outcome.ts';

/** The last steps of the hull's rear corner, enlarged: does one end in the ground layer, or cross it? */
export function LandingLens({ box, fall, slope }: { box: Box; fall: Landing; slope: number }): VNode {
  const { recording, landing, aim, struck } = fall;
  const corner = ({ x, feet }: Frame): Point => [x - recording.body.halfWidth, feet];
  const gap = ([x, z]: Point): number => z + x * Math.tan(slope * DEGREE);
  const last = corner(frameAt(recording, landing.index - 1));
  const end = struck ? between(last, aim, gap(last) / (gap(last) - gap(aim))) : aim;
  const lens = pinnedView(box, box.height / 11, [end[0], end[1] - gap(end)], pointIn(box, 0.4, 0.7));
  const steps = recording.frames
    .slice(Math.max(0, landing.index - 16), landing.index)
    .map((at) => lens.at(...corner(at)));
  const [heel, tone] = [lens.at(...end), struck ? 'gain' : 'loss'] as const;
  return (
    <Clip box={box}>
      <Rect box={box} opacity={0.6} />
      <Terrain view={lens} world={recording.run.world} />
      <SlopeLayer view={lens} slope={-slope} depth={recording.game.ground.reach} isFloor />
      <Boot heel={heel} size={0.65} tone={tone} />
      <Line points={steps} tone="velocity" width={1.5} opacity={0.5} />
      <Arrow from={lens.at(...last)} to={heel} tone="velocity" />
      <Dots points={steps} size={7} />
      <Marker at={heel} tone={tone} size={5} />
      <Label
        text={struck ? 'hits the ramp' : `stops ${brief(gap(aim), 1)} u short`}
        at={pointIn(box, 1, 0)}
        side="below-left"
        gap={4}
        tone={tone}
        crowded="fixed"
      />
      <Label text="↑ ground layer" at={pointIn(box, 0.5, 1)} side="above-left" gap={0} tone="gain" face="plain" bare />
    </Clip>
  );
}

import type { VNode } from 'preact';
import { Arrow, Dimension } from '../../../drawing/arrow.tsx';
import { apart } from '../../../drawing/format.ts';
import { between, DEGREE, type Point, shifted } from '../../../drawing/geometry.ts';
import { SlopeLayer } from '../../../drawing/ground-layer.tsx';
import { Label } from '../../../drawing/label.tsx';
import { Marker } from '../../../drawing/shapes.tsx';
import { Terrain } from '../../../drawing/terrain.tsx';
import type { View } from '../../../drawing/view.ts';
import { GROUND_REACH } from '../../../movement/games/goldsrc/facts.ts';
import { FLOOR_NORMAL } from '../../../movement/world/trace.ts';
import { stageNamed } from '../../../recording/stages.ts';
import { Boot } from './boot.tsx';
import type { Duckbug } from './duckbug-run.ts';

interface SlopeCloseUpProps {
  lens: View;
  duckbug: Duckbug;
  slope: number;
  gap: number;
}

/** The hull's rear corner through the frame that lets go of duck: down into the layer, on to the slope, then level. */
export function SlopeCloseUp({ lens, duckbug, slope, gap }: SlopeCloseUpProps): VNode {
  const {
    recorder: { recording },
    stages,
    grounded,
    clearance,
    works,
  } = duckbug;
  const [stood, moved] = [stageNamed(stages, 'duck'), stageNamed(stages, 'move')];
  const along = moved.x - recording.body.halfWidth;
  const [start, end] = [lens.at(0, stood.feet), lens.at(along, moved.feet)];
  const surface = (x: number, lift = 0): Point => lens.at(x, lift - x * Math.tan(slope * DEGREE));
  const layerX = Math.min(
    lens.across[1] - 70 / lens.scale,
    (1 - lens.up[0] - 34 / lens.scale) / Math.tan(slope * DEGREE),
  );
  const isFloor = Math.cos(slope * DEGREE) >= FLOOR_NORMAL;
  const roomy = end[0] < lens.box.x + lens.box.width - 56;
  const tone = works ? 'gain' : 'loss';
  return (
    <>
      <Terrain view={lens} world={recording.run.world} />
      <SlopeLayer view={lens} slope={-slope} depth={GROUND_REACH} isFloor={isFloor} />
      <Boot heel={end} />
      <Arrow from={lens.at(0, lens.up[1])} to={lens.at(0, gap)} tone="ducked" />
      {grounded && <Arrow from={lens.at(0, gap)} to={start} tone="wish" width={2} />}
      <Arrow from={start} to={end} tone="velocity" />
      <Marker at={end} tone={tone} size={5} />
      {grounded && along < lens.across[1] && (
        <Dimension
          from={end}
          to={surface(along)}
          text={`${apart(clearance, GROUND_REACH, 2)} u`}
          side={`${clearance < 1 ? 'below-' : ''}${roomy ? 'right' : 'left'}`}
          tone={tone}
        />
      )}
      <Label text={'1. let go\nof duck'} at={lens.at(0, lens.up[1])} side="below-left" gap={8} tone="ducked" />
      {grounded && (
        <Label
          text={'3. one\nlevel step'}
          at={shifted(start, 8, 0)}
          side={end[0] - start[0] > 76 ? 'above-right' : 'below-left'}
          gap={6}
          tone="velocity"
        />
      )}
      {isFloor && (
        <Label
          text={'counts as\nground'}
          at={surface(layerX, 1)}
          side="centre"
          tone="gain"
          face="plain"
          crowded="hide"
        />
      )}
      {grounded && (
        <Label text={'2. the fall\nis erased'} at={between(lens.at(0, gap), start)} side="left" gap={8} tone="wish" />
      )}
    </>
  );
}

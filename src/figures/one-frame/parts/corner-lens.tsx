import type { VNode } from 'preact';
import { Arrow, Dimension } from '../../../drawing/arrow.tsx';
import { brief } from '../../../drawing/format.ts';
import { SlopeLayer, type Surface } from '../../../drawing/ground-layer.tsx';
import { Handle } from '../../../drawing/handle.tsx';
import { HullOutline } from '../../../drawing/hull-outline.tsx';
import { Label } from '../../../drawing/label.tsx';
import { Magnifier } from '../../../drawing/magnifier.tsx';
import { Line } from '../../../drawing/shapes.tsx';
import { Terrain } from '../../../drawing/terrain.tsx';
import type { View } from '../../../drawing/view.ts';
import { frameAt, type Recording } from '../../../recording/recording.ts';

interface CornerLensProps {
  view: View;
  lens: View;
  recording: Recording;
  layer: Surface;
  /** How far the ground test moved the player down. */
  pull: number;
}

/** The gap between the hull and the slope, enlarged, with a grip to change it. */
export function CornerLens({ view, lens, recording, layer, pull }: CornerLensProps): VNode {
  const before = frameAt(recording, 0);
  const height = before.feet;
  const gaugeX = -lens.across[1] * 0.45;
  return (
    <>
      <Magnifier of={view} lens={lens} label="the hull’s nearest corner">
        <Terrain view={lens} world={recording.run.world} />
        <SlopeLayer view={lens} {...layer} />
        <HullOutline view={lens} recording={recording} frame={before} />
        <Dimension from={lens.at(0, 0)} to={lens.at(0, height)} text={`${brief(height)} u`} />
        {pull > 0.2 && (
          <>
            <Line
              points={[lens.at(lens.across[0], height - pull), lens.at(0, height - pull)]}
              tone="wish"
              width={1.5}
              dashed
            />
            <Arrow from={lens.at(gaugeX, height)} to={lens.at(gaugeX, height - pull)} tone="wish" />
            <Label text={'pulled\ndown'} at={lens.at(gaugeX, height)} tone="wish" />
          </>
        )}
      </Magnifier>
      <Label
        text={layer.isFloor ? `↑ ground layer,\n${brief(layer.depth, 3)} u thick` : 'too steep for\na ground layer'}
        at={lens.at(0, -0.1)}
        side="below-right"
        gap={4}
        tone={layer.isFloor ? 'gain' : 'loss'}
        bare
      />
      <Handle
        at={lens.at(0, height + 0.6)}
        label="Gap under the hull"
        up="height"
        valuesAt={(at) => ({ height: lens.worldAt(at)[1] - 0.6 })}
      />
    </>
  );
}

import type { VNode } from 'preact';
import { Dimension } from '../../../drawing/arrow.tsx';
import { brief } from '../../../drawing/format.ts';
import { type Box, DEGREE, pointIn } from '../../../drawing/geometry.ts';
import { Label } from '../../../drawing/label.tsx';
import { closeUp } from '../../../drawing/magnifier.tsx';
import { Player } from '../../../drawing/player.tsx';
import { Line, Marker, Rect } from '../../../drawing/shapes.tsx';
import { SideScene } from '../../../drawing/side-scene.tsx';
import { CHEST } from '../../../movement/games/washoi/find-ledge.ts';
import { washoi } from '../../../movement/games/washoi/index.ts';
import type { Frame, Take } from '../../../techniques/take.ts';

const { standing } = washoi.body;

interface RaysProps {
  box: Box;
  take: Take;
  frame: Frame;
  height: number;
  caught: boolean;
}

/** The deciding tick, enlarged, with the two rays that go straight along the view. */
export function LedgeRays({ box, take, frame, height, caught }: RaysProps): VNode {
  const view = closeUp(box, [frame.x + 16, frame.feet + 34], 104);
  const reach = frame.x + washoi.defaults.ledgeReach * Math.cos((frame.command.yaw ?? 0) * DEGREE);
  const rays = [
    { name: 'chest', z: frame.z + CHEST, wantsWall: true },
    { name: 'head', z: frame.z + standing.top, wantsWall: false },
  ];
  const lip = Math.min(height, view.up[1]);
  return (
    <>
      <Rect box={box} opacity={0.5} />
      <SideScene view={view} take={take}>
        <Player view={view} take={take} frame={frame} />
        {rays.map(({ name, z, wantsWall }) => {
          const hits = z <= height && reach >= 0;
          const excused = caught && hits && !wantsWall;
          const tone = hits === wantsWall || excused ? 'gain' : 'loss';
          const finding = excused ? 'wall, but one\nray gets far enough\nto count as clear' : 'wall';
          const end = view.at(hits ? 0 : reach, z);
          return (
            <>
              <Line points={[view.at(frame.x, z), end]} tone={tone} width={3} />
              <Marker at={end} tone={tone} />
              <Label text={`${name}: ${hits ? finding : 'clear'}`} at={end} side="right" gap={8} tone={tone} />
            </>
          );
        })}
      </SideScene>
      <Dimension
        from={view.at(frame.x - 21, frame.feet)}
        to={view.at(frame.x - 21, lip)}
        text={`lip\n${brief(height - frame.feet, 1)}`}
        side="left"
      />
      <Label
        text={`frame ${frame.index}: ${caught ? 'the grab' : 'the best chance'}`}
        at={pointIn(box, 0, 1)}
        side="above-right"
        gap={6}
        face="plain"
      />
    </>
  );
}

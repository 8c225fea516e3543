import type { VNode } from 'preact';
import { PlayerAbove } from '../../../drawing/above.tsx';
import type { Box, Point } from '../../../drawing/geometry.ts';
import { Label } from '../../../drawing/label.tsx';
import type { Tone } from '../../../drawing/palette.ts';
import { Clip, Line, Marker, Rect } from '../../../drawing/shapes.tsx';
import { Terrain } from '../../../drawing/terrain.tsx';
import type { View } from '../../../drawing/view.ts';
import { topView } from '../../../drawing/view.ts';
import type { Triple } from '../../../movement/run.ts';
import type { Frame } from '../../../recording/frame.ts';
import { frameAt, type Recording } from '../../../recording/recording.ts';
import { decidingFeeler, type Feeler, type Ray } from './ledge-feelers.ts';

const LEVELS = ['head', 'chest'] as const;
type Level = (typeof LEVELS)[number];

/** A grab needs wall at the chest, and none at the head. */
function toneOf(feeler: Feeler, level: Level): Tone {
  return (level === 'head' ? feeler.headIsClear : feeler.chest.fraction < 1) ? 'gain' : 'loss';
}

function findingOf({ chest, head, headIsClear }: Feeler, level: Level): string {
  if (level === 'chest') return chest.fraction < 1 ? 'wall' : 'no wall';
  if (!head) return 'not tested';
  return headIsClear ? 'clear' : 'wall';
}

function drawRay({ from, end, goal, fraction }: Ray, at: (point: Triple) => Point, tone: Tone, width: number): VNode {
  return (
    <>
      <Line points={[at(end), at(goal)]} tone={tone} dashed />
      <Line points={[at(from), at(end)]} tone={tone} width={width} />
      {fraction < 1 && <Marker at={at(end)} tone={tone} size={2 * width + 2} />}
    </>
  );
}

/** The two rays that decide, in the side view. */
export function RaysFromSide({ view, feelers, ledge }: { view: View; feelers: Feeler[]; ledge: number }): VNode {
  const feeler = decidingFeeler(feelers);
  const at = ([x, , z]: Triple): Point => view.at(x, z);
  return (
    <>
      {LEVELS.map((level) => {
        const ray = feeler?.[level];
        if (!feeler || !ray) return null;
        const tone = toneOf(feeler, level);
        const onLip = Math.abs(ledge - ray.from[2]) < 6;
        return (
          <>
            {drawRay(ray, at, tone, 3.5)}
            <Label
              text={`${level}: ${findingOf(feeler, level)}`}
              at={view.at(ray.goal[0], onLip ? Math.max(ledge, ray.goal[2]) : ray.goal[2])}
              side={onLip ? 'above-right' : 'right'}
              gap={onLip ? 3 : 7}
              tone={tone}
              size={14}
              bare
            />
          </>
        );
      })}
    </>
  );
}

interface FanProps {
  box: Box;
  recording: Recording;
  /** The frame on which the rays were cast. */
  frame: Frame;
  feelers: Feeler[];
  now: number;
}

/** The rays at head height, from above. */
export function RaysFromAbove({ box, recording, frame, feelers, now }: FanProps): VNode {
  const view = topView(box, { across: [frame.x - 22, frame.x + 76], up: [frame.y - 42, frame.y + 42] });
  const at = ([x, y]: Triple): Point => view.at(x, y);
  const clear = feelers.findLast(({ headIsClear }) => headIsClear)?.head;
  const blocked = feelers.find(({ head, headIsClear }) => head && !headIsClear)?.head;
  const beside = { side: 'right', gap: 8, bare: true } as const;
  return (
    <>
      <Clip box={box}>
        <Rect box={box} opacity={0.55} />
        <Terrain view={view} world={recording.run.world.slice(1)} from="above" />
        <PlayerAbove view={view} recording={recording} frame={frameAt(recording, now)} ghost />
        {feelers.map((feeler) => feeler.head && drawRay(feeler.head, at, toneOf(feeler, 'head'), 3))}
      </Clip>
      {blocked && <Label text={'stopped early:\n“a wall, no grab”'} at={at(blocked.goal)} tone="loss" {...beside} />}
      {clear && <Label text={'almost full length:\n“no wall, so grab”'} at={at(clear.goal)} tone="gain" {...beside} />}
    </>
  );
}

import type { VNode } from 'preact';
import { PlayerAbove } from '../../../drawing/above.tsx';
import { fixed } from '../../../drawing/format.ts';
import { type Box, boxBetween, type Point, pointIn } from '../../../drawing/geometry.ts';
import { Label } from '../../../drawing/label.tsx';
import type { Tone } from '../../../drawing/palette.ts';
import { Clip, Line, Marker, Rect } from '../../../drawing/shapes.tsx';
import { Terrain } from '../../../drawing/terrain.tsx';
import type { View } from '../../../drawing/view.ts';
import { closeUp } from '../../../drawing/view.ts';
import type { Triple } from '../../../movement/run.ts';
import type { Frame } from '../../../recording/frame.ts';
import type { Recording } from '../../../recording/recording.ts';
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
  if (!headIsClear) return 'wall';
  return head.fraction < 1 ? `${fixed(100 * head.fraction)}% is clear` : 'clear';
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
  frame: Frame;
  feelers: Feeler[];
  level: Level;
  ledge: number;
}

/** Every ray cast at one height, from above, in a slice through the world at that height. */
export function RaysFromAbove({ box, recording, frame, feelers, level, ledge }: FanProps): VNode {
  const view = closeUp(box, [frame.x + 12, frame.y + 4], 74);
  const at = ([x, y]: Triple): Point => view.at(x, y);
  const deciding = decidingFeeler(feelers);
  const ray = deciding?.[level];
  const solid = !!ray && ray.from[2] <= ledge;
  const top = boxBetween(view.at(0, view.up[0]), view.at(Math.max(0, view.across[1]), view.up[1]));
  return (
    <>
      <Rect box={box} opacity={0.55} />
      <Clip box={box}>
        {solid ? (
          <Terrain view={view} world={recording.run.world.slice(1)} from="above" />
        ) : (
          <Rect box={top} tone="solid" opacity={0.3} />
        )}
        <PlayerAbove view={view} recording={recording} frame={frame} ghost />
        {feelers.map((feeler) => {
          const each = feeler[level];
          const missed = level === 'chest' && feeler !== deciding && feeler.chest.fraction === 1;
          return each && drawRay(each, at, missed ? 'muted' : toneOf(feeler, level), feeler === deciding ? 3.5 : 1.5);
        })}
      </Clip>
      {deciding && ray && (
        <Label
          text={findingOf(deciding, level)}
          at={at(ray.goal)}
          side="right"
          tone={toneOf(deciding, level)}
          size={14}
        />
      )}
      <Label
        text={`${level}, from above${ray ? '' : ':\nnot tested'}`}
        at={pointIn(box, 0, 0)}
        side="below-right"
        gap={4}
        face="plain"
        crowded="fixed"
        bare
      />
    </>
  );
}

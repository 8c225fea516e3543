import type { VNode } from 'preact';
import { type Box, boxBetween, clamp, type Point, polyline } from './geometry.ts';
import { alignmentOf, type LabelRequest, type Obstacle, type PlacedLabel, placeLabels } from './label-layout.ts';
import { HALO_WIDTH, type TextLine, useLettering } from './lettering.tsx';
import { colour } from './palette.ts';
import { useRegistry } from './registry.ts';
import { LINE_HEIGHT, TEXT_SIZE } from './text.ts';

/** Names the thing at a point. Labels are placed together, last, so that none leaves the picture or covers another. */
export function Label(request: LabelRequest): null {
  useRegistry().labels.push(request);
  return null;
}

/** Marks something that labels must not cover. */
export function KeepClear({ box }: { box: Box }): null {
  useRegistry().obstacles.push(box);
  return null;
}

/** Marks lines that labels must not cross. */
export function KeepOff({ lines }: { lines: readonly (readonly Point[])[] }): null {
  const { obstacles } = useRegistry();
  for (const line of lines) {
    for (const [index, to] of line.entries()) {
      const from = line[index - 1];
      if (from) obstacles.push({ ...boxBetween(from, to), diagonal: [to[0] - from[0], to[1] - from[1]] });
    }
  }
  return null;
}

const LEADER_FROM = 16;
const BASELINE = 1.03;

function leader({ request, box }: PlacedLabel): VNode {
  const [x, y] = request.at;
  const edge = [clamp(x, box.x, box.x + box.width), clamp(y, box.y, box.y + box.height)] as const;
  return <path d={polyline([request.at, edge])} stroke={colour(request.tone ?? 'muted')} stroke-width="0.75" />;
}

function linesOf({ request, box }: PlacedLabel): TextLine[] {
  const { text, tone = 'muted', face = 'bold', size = TEXT_SIZE, bare } = request;
  const align = alignmentOf(request);
  const x = box.x + box.width * align;
  return text.split('\n').map((line, row) => {
    return { text: line, x, y: box.y + size * (row * LINE_HEIGHT + BASELINE), align, face, size, tone, bare };
  });
}

export function LabelLayer({ labels, obstacles, bounds }: LabelLayerProps): VNode {
  const letter = useLettering();
  const placed = placeLabels(labels, obstacles, bounds);
  return (
    <g pointer-events="none">
      <g opacity="0.6">{placed.filter(({ moved }) => moved > LEADER_FROM).map(leader)}</g>
      <g stroke={colour('card')} stroke-width={HALO_WIDTH} stroke-opacity="0.85" paint-order="stroke">
        {placed.flatMap(linesOf).map(letter)}
      </g>
    </g>
  );
}

interface LabelLayerProps {
  labels: LabelRequest[];
  obstacles: Obstacle[];
  bounds: Box;
}

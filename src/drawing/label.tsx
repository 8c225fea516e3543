import type { VNode } from 'preact';
import { type Box, clamp, polyline, px } from './geometry.ts';
import { alignmentOf, type LabelRequest, type PlacedLabel, placeLabels } from './label-layout.ts';
import { colour } from './palette.ts';
import { useSheet } from './sheet.ts';
import { FACES, fontFamily, LINE_HEIGHT, TEXT_SIZE } from './text.ts';

/** Names the thing at a point. Labels are placed together, last, so that none leaves the picture or covers another. */
export function Label(request: LabelRequest): null {
  useSheet().labels.push(request);
  return null;
}

/** Marks something that labels must not cover. */
export function KeepClear({ box }: { box: Box }): null {
  useSheet().obstacles.push(box);
  return null;
}

const LEADER_FROM = 16;
const BASELINE = 1.03;
const ANCHORS = ['end', 'middle', 'start'] as const;

function leader({ request, box }: PlacedLabel): VNode {
  const [x, y] = request.at;
  const edge = [clamp(x, box.x, box.x + box.width), clamp(y, box.y, box.y + box.height)] as const;
  return <path d={polyline([request.at, edge])} stroke={colour(request.tone ?? 'muted')} stroke-width="0.75" />;
}

function lines({ request, box }: PlacedLabel): VNode[] {
  const { text, tone = 'muted', face = 'bold', size = TEXT_SIZE, bare } = request;
  const alignment = alignmentOf(request);
  return text.split('\n').map((line, row) => (
    <text
      x={px(box.x + (box.width * (1 - alignment)) / 2)}
      y={px(box.y + size * (row * LINE_HEIGHT + BASELINE))}
      text-anchor={ANCHORS[alignment + 1]}
      fill={colour(tone)}
      stroke={bare ? 'none' : undefined}
      font-family={face === 'number' ? fontFamily(face) : undefined}
      font-weight={FACES[face].weight}
      font-size={size === TEXT_SIZE ? undefined : size}
    >
      {line}
    </text>
  ));
}

export function LabelLayer({ labels, obstacles, bounds }: LabelLayerProps): VNode {
  const placed = placeLabels(labels, obstacles, bounds);
  return (
    <g pointer-events="none">
      <g opacity="0.6">{placed.filter(({ moved }) => moved > LEADER_FROM).map(leader)}</g>
      <g stroke={colour('card')} stroke-width="3" stroke-opacity="0.85" paint-order="stroke">
        {placed.flatMap(lines)}
      </g>
    </g>
  );
}

interface LabelLayerProps {
  labels: LabelRequest[];
  obstacles: Box[];
  bounds: Box;
}

import { extent } from 'd3-array';
import type { VNode } from 'preact';
import { fixed } from '../../../drawing/format.ts';
import type { Box, Point } from '../../../drawing/geometry.ts';
import { MARGIN } from '../../../drawing/headline.tsx';
import { Label } from '../../../drawing/label.tsx';
import { Line, Marker } from '../../../drawing/shapes.tsx';
import { timeAxis } from '../../../drawing/timeline.tsx';
import { STYLE_NAMES, type StyleRun } from './style-run.ts';

/** The box always spans at least this many units from side to side. */
const LEAST_WIDTH = 44;
/** Paths that stay within this many units of each other count as one. */
const SAME_PATH = 2;

/** How far two runs stray to each side, lined up with a timeline below. */
export function StylePaths({ box, runs, now }: { box: Box; runs: readonly [StyleRun, StyleRun]; now: number }): VNode {
  const [usual, other] = runs;
  const xOf = timeAxis(box, usual.strays.length - 1);
  const [low = 0, high = 0] = extent([...usual.strays, ...other.strays]);
  const scale = (box.height - 26) / Math.max(LEAST_WIDTH, high - low);
  const at = (stray: number, index: number): Point => [
    xOf(index),
    box.y + box.height / 2 + 9 - (stray - (low + high) / 2) * scale,
  ];
  const same = usual.strays.every((stray, index) => Math.abs(stray - (other.strays[index] ?? stray)) < SAME_PATH);
  const name = { gap: 0, crowded: 'fixed', bare: true } as const;
  const widthOf = ({ style, width }: StyleRun): string => `${STYLE_NAMES[style]}: ${fixed(width)} u wide`;
  return (
    <>
      <Line points={usual.strays.map(at)} tone="standing" width={7} opacity={0.25} />
      <Line points={other.strays.map(at)} tone="velocity" width={2} />
      {runs.map(({ strays }) => (
        <Marker at={at(strays[now] ?? 0, now)} tone={strays === other.strays ? 'velocity' : 'standing'} size={8} />
      ))}
      <Label text="path" at={[box.x + MARGIN, box.y + box.height / 2 + 9]} side="right" face="plain" {...name} />
      <Label
        text={same ? `Both take the same path, ${fixed(usual.width)} u wide` : widthOf(usual)}
        at={[box.x + MARGIN, box.y]}
        side="below-right"
        tone="standing"
        {...name}
      />
      {!same && (
        <Label
          text={widthOf(other)}
          at={[box.x + box.width - MARGIN, box.y]}
          side="below-left"
          tone="velocity"
          {...name}
        />
      )}
    </>
  );
}

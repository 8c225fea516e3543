import { extent } from 'd3-array';
import type { VNode } from 'preact';
import { BodyAbove } from '../../drawing/above.tsx';
import { Dimension } from '../../drawing/arrow.tsx';
import { fixed } from '../../drawing/format.ts';
import { inset, type Point } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import { Line, Rect } from '../../drawing/shapes.tsx';
import { vq3 } from '../../movement/games/index.ts';
import { frameAt } from '../../recording/recording.ts';
import { defineFigure } from '../define.ts';
import { comparisonTable } from '../table.ts';
import { flightSpeed } from './parts/runs.ts';
import { HOPS, STYLE_NAMES, type StyleRun, styleRun } from './parts/style-run.ts';

/** Each lane's share of the picture's width, from the narrowest style to the widest. */
const LANES = [
  { style: 'twice', swaps: '', from: 0, to: 0.27 },
  { style: 'single-beat', swaps: 'every hop', from: 0.27, to: 0.55 },
  { style: 'double-beat', swaps: 'every second hop', from: 0.55, to: 1 },
] as const;
/** The widest lane has room for a path of at least this many units, so that the scale holds still. */
const LEAST_ROOM = 150;

export default defineFigure({
  title: 'Swap sides less often, and you need more room',
  caption: `${HOPS} hops from above, travelling up the page. Widths are to scale, and the length is squeezed. CPM takes the same paths.`,
  params: {
    speed: flightSpeed({ label: 'Starting speed', default: 500, max: 1200 }),
  },
  games: [vq3],
  height: { wide: 380, narrow: 380 },

  compute({ speed }) {
    const runs = LANES.map(({ style }) => styleRun(vq3, style, speed));
    const [twice, single, double] = runs as [StyleRun, StyleRun, StyleRun];
    const [slowest = 0, fastest = 0] = extent(runs, ({ recording }) => frameAt(recording, Infinity).speed);
    return {
      recording: double.recording,
      runs,
      focus: Math.round(0.75 * double.strays.length),
      results: { twice: twice.width, single: single.width, double: double.width, slowest, fastest },
      headline: {
        label: 'double-beat’s width',
        value: `${fixed(double.width)} u`,
        verdict: `All three end between ${fixed(slowest)} and ${fixed(fastest)} u/s.`,
      },
    };
  },

  draw({ recording, runs }, { box, now }) {
    const floor = inset(box, { top: 42, bottom: 26 });
    const hull = 2 * recording.body.halfWidth;
    const scale = (0.42 * box.width) / (Math.max(LEAST_ROOM, ...runs.map(({ width }) => width)) + hull);
    const length = Math.max(...runs.map((run) => frameAt(run.recording, Infinity).x));
    const track = inset(floor, { top: (hull * scale) / 2, bottom: (hull * scale) / 2 });

    function lane({ style, recording: run, strays, width }: StyleRun, index: number): VNode {
      const { swaps = '', from = 0, to = 1 } = LANES[index] ?? {};
      const middle = box.x + (box.width * (from + to)) / 2;
      const [, leftmost = 0] = extent(strays);
      const at = (stray: number, frame: number): Point => [
        middle + (leftmost - width / 2 - stray) * scale,
        track.y + track.height * (1 - frameAt(run, frame).x / length),
      ];
      const current = frameAt(run, Math.max(1, now));
      const [half, room, foot] = [(width * scale) / 2, (width + hull) * scale, floor.y + floor.height + 4];
      return (
        <>
          <Rect box={{ ...floor, x: middle - room / 2, width: room }} tone="muted" opacity={0.14} radius={4} />
          <Line points={strays.map(at)} tone="velocity" width={2.5} />
          <BodyAbove
            at={at(strays[current.index] ?? 0, current.index)}
            size={hull * scale}
            yaw={90 + (current.command.yaw ?? 0)}
          />
          <Label text={STYLE_NAMES[style]} at={[middle, floor.y - 17]} tone="ink" crowded="fixed" />
          {swaps && (
            <Label
              text={`swap ${swaps}`}
              short={swaps}
              room={box.width * (to - from)}
              at={[middle, floor.y]}
              face="plain"
              crowded="fixed"
            />
          )}
          <Dimension from={[middle - half, foot]} to={[middle + half, foot]} text={`${fixed(width)} u`} side="below" />
        </>
      );
    }

    return runs.map(lane);
  },

  table: ({ runs }) =>
    comparisonTable(Object.fromEntries(runs.map(({ style, recording }) => [STYLE_NAMES[style], recording]))),
});

import { range } from 'd3-array';
import type { VNode } from 'preact';
import { Dimension } from '../../../drawing/arrow.tsx';
import { brief } from '../../../drawing/format.ts';
import { boxBetween, clamp, type Point, type Range } from '../../../drawing/geometry.ts';
import { DragArea } from '../../../drawing/handle.tsx';
import { Label } from '../../../drawing/label.tsx';
import { Dots, Line, Lines, Rect } from '../../../drawing/shapes.tsx';
import type { View } from '../../../drawing/view.ts';
import { LOWEST_DROP } from './falls.ts';
import type { Descent } from './luck.ts';

const COLUMN = 46;
/** The height under the floor that holds the columns' names. */
const FOOTER_HEIGHT = 22;

/** The floor and the window above it, across a close-up. */
export function FloorWindow({ lens, window }: { lens: View; window: Range }): VNode {
  const [left, right] = lens.across;
  return (
    <>
      <Rect box={boxBetween(lens.at(left, lens.up[0]), lens.at(right, 0))} tone="solid" />
      <Rect box={boxBetween(lens.at(left, window[0]), lens.at(right, window[1]))} tone="gain" opacity={0.35} />
      <Line points={[lens.at(left, 0), lens.at(right, 0)]} />
    </>
  );
}

/** Where the page of `size` items that holds `index` starts. The last page is drawn back, so that it is full. */
function pageStart(index: number, size: number, items: number): number {
  return clamp(index - (index % size), 0, Math.max(0, items - size));
}

interface LastFramesProps {
  lens: View;
  /** Where the columns start, in pixels from the close-up's left side. */
  indent: number;
  descent: Descent;
}

/** The same fall from neighbouring ledges, side by side, with a dot for the feet on each frame. */
export function LastFrames({ lens, indent, descent: { drop, highest, feet, window } }: LastFramesProps): VNode {
  const { box } = lens;
  const [left, bottom] = [box.x + indent, box.y + box.height - FOOTER_HEIGHT];
  const count = Math.floor((box.width - indent) / COLUMN);
  const pitch = (box.width - indent - 4) / count;
  const first = LOWEST_DROP + pageStart(Math.round(drop) - LOWEST_DROP, count, highest - LOWEST_DROP + 1);
  const yOf = (height: number): number => lens.at(0, height)[1];

  const near = feet.filter((height) => height < lens.up[1] + count && height > lens.up[0] - count);

  const columns = range(count).map((place) => {
    const chosen = first + place === Math.round(drop);
    const ledge = chosen ? drop : first + place;
    const x = left + (place + 0.5) * pitch;
    const heights = near.map((height) => height + ledge - drop);
    const inSight = heights.filter((height) => height < lens.up[1] && yOf(height) < bottom - 4);
    const dots = (from: number, to: number): Point[] =>
      inSight.filter((height) => height > from && height <= to).map((height) => [x, yOf(height)]);
    const [above, inside, past] = [dots(window[1], Infinity), dots(...window), dots(-Infinity, window[0])];
    return { chosen, ledge, x, above, inside, past: inside.length > 0 ? [] : past.slice(0, 1) };
  });

  const threads = columns.map(({ x, inside, past }): Point[] => [[x, box.y], inside[0] ?? past[0] ?? [x, bottom - 4]]);
  const chosen = columns.find((column) => column.chosen);
  const tone = chosen?.inside.length ? 'gain' : 'loss';
  const [earlier, later] = [...(chosen?.above ?? []), ...(chosen?.inside ?? [])].slice(-2);
  const stride = earlier && later ? later[1] - earlier[1] : Infinity;
  const size = clamp(0.7 * stride, 1.5, 6);
  return (
    <>
      {chosen && <Rect box={{ ...box, x: chosen.x - pitch / 2, width: pitch }} tone={tone} opacity={0.13} />}
      <Lines lines={threads} opacity={0.25} />
      <Dots points={columns.flatMap(({ above }) => above)} tone="standing" size={size} opacity={0.5} />
      <Dots points={chosen?.above ?? []} size={size} />
      <Dots points={columns.flatMap(({ past }) => past)} tone="loss" size={6} />
      <Dots points={columns.flatMap(({ inside }) => inside.slice(0, 1))} tone="gain" size={11} />
      {earlier && later && stride > 20 && count > 2 && (
        <Dimension
          from={earlier}
          to={later}
          text="one frame"
          side={later[0] > left + (count * pitch) / 2 ? 'left' : 'right'}
        />
      )}
      {columns.map(({ ledge, x, inside, chosen }) => (
        <Label
          text={`${brief(ledge)} u`}
          at={[x, bottom + FOOTER_HEIGHT / 2 - 1]}
          side="centre"
          size={11}
          face={inside.length > 0 || chosen ? 'bold' : 'plain'}
          tone={inside.length > 0 ? 'gain' : chosen ? 'loss' : 'muted'}
          crowded={chosen ? 'fixed' : 'hide'}
          bare
        />
      ))}
      <DragArea
        box={{ ...box, x: left, width: count * pitch }}
        cursor="ew-resize"
        valuesAt={([x]) => ({ drop: first + (x - left) / pitch - 0.5 })}
      />
    </>
  );
}

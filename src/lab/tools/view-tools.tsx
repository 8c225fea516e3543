import type { VNode } from 'preact';
import { brief } from '../../drawing/format.ts';
import { between, boxBetween, clamp, contains, type Point } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import type { Changes } from '../../drawing/registry.ts';
import { Clip, Line } from '../../drawing/shapes.tsx';
import type { View } from '../../drawing/view.ts';
import type { Brush, Triple } from '../../movement/run.ts';
import { type Bounds, sizeOf, tidy } from '../bounds.ts';
import { pieceAt, pieceBounds } from '../edit/brushes.ts';
import { useEditor } from '../editor.ts';
import type { Plane } from '../picture/framing.ts';
import { PANS } from '../picture/look.ts';
import { feetOf, withDials } from './dials.ts';
import { Surface } from './surface.tsx';

/** Drags move in steps of a power of two units, at least this many pixels long, as in a map editor. */
const GRID_PIXELS = 4;

interface ViewToolsProps {
  view: View;
  plane: Plane;
  /** The run's brushes as they stand on the frame on show, and those of them that the view draws. */
  world: readonly Brush[];
  drawn: Brush[];
}

/** What a flat view adds in the editor: dragging brushes, the start or the view itself, and the handles for them. */
export function ViewTools({ view, plane, world, drawn }: ViewToolsProps): VNode | null {
  const editor = useEditor();
  if (!editor) return null;
  const { run, piece, tab, look, edit, select, set } = editor;
  const [across, up] = plane;
  const where = up === 1 ? 'from above' : across === 0 ? 'from the side' : 'from the front';
  const grid = 2 ** Math.max(0, Math.ceil(Math.log2(GRID_PIXELS / view.scale)));
  const at = (point: Triple): Point => view.at(point[across], point[up]);

  /** Moves the named place as far as the pointer has moved. An axis that has not moved a whole step keeps its exact value. */
  function dragged(name: string, value: Triple, from: Point, to: Point): Changes {
    const moves = [to[0] - from[0], from[1] - to[1]].map((pixels) => pixels / view.scale);
    const moved = (old: number, by = 0): number =>
      Math.abs(by) < grid / 2 ? old : Math.round((old + by) / grid) * grid;
    return { [`${name}${across}`]: moved(value[across], moves[0]), [`${name}${up}`]: moved(value[up], moves[1]) };
  }

  /** A brush that runs off both sides of the view is its backdrop, and dragging it shifts the view. */
  function grab(start: Point): (point: Point) => void {
    const hit = drawn.findLast(
      ({ box }) =>
        contains(boxBetween(at(box[0]), at(box[1])), start, 2) && sizeOf(box)[across] * view.scale < view.box.width,
    );
    if (!hit) {
      return (point) =>
        set({
          [PANS[across]]: look[PANS[across]] + (start[0] - point[0]) / view.scale,
          [PANS[up]]: look[PANS[up]] + (point[1] - start[1]) / view.scale,
        });
    }
    const grabbed = pieceAt(run.world, world.indexOf(hit));
    const [corner] = pieceBounds(run.world, grabbed);
    select({ brush: grabbed.index, tab: 'world' });
    return (point) =>
      point === start || edit((base) => withDials(base, grabbed, dragged('corner', corner, start, point)));
  }

  function handle(name: string, label: string, value: Triple, point: Point): VNode | false {
    const dials = { across: `${name}${across}`, up: `${name}${up}` };
    const valuesAt = (to: Point): Changes => dragged(name, value, point, to);
    return (
      contains(view.box, point, 8) && (
        <Handle at={point} label={`${label}, ${where}`} tone="wish" valuesAt={valuesAt} {...dials} />
      )
    );
  }

  function selection(bounds: Bounds): VNode {
    const { x, y, width, height } = view.box;
    const near = ([px, py]: Point): Point => [clamp(px, x - 4, x + width + 4), clamp(py, y - 4, y + height + 4)];
    const [low, high, size] = [near(at(bounds[0])), near(at(bounds[1])), sizeOf(bounds)];
    const top = between([low[0], high[1]], high);
    const text = `${brief(tidy(size[across]))} × ${brief(size[up])} u`;
    return (
      <g pointer-events="none">
        <Clip box={view.box}>
          <Line points={[low, [low[0], high[1]], high, [high[0], low[1]], low]} tone="wish" width={1.5} />
        </Clip>
        {contains(view.box, top) && <Label text={text} at={top} tone="wish" face="number" />}
        {handle('corner', 'Move the brush', bounds[0], at(bounds[0]))}
        {handle('size', 'Resize the brush', size, at(bounds[1]))}
      </g>
    );
  }

  return (
    <>
      <Surface box={view.box} name={where} cursor="move" grab={grab} />
      {tab === 'world' && piece && selection(pieceBounds(run.world, piece))}
      {tab === 'start' && handle('feet', 'Move the start', feetOf(run), at(feetOf(run)))}
    </>
  );
}

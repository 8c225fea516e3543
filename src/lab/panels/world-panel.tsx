import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Brush } from '../../movement/run.ts';
import { frameAt } from '../../recording/recording.ts';
import { type Bounds, meets } from '../bounds.ts';
import { brushesOf, pieceAt } from '../edit/brushes.ts';
import { ramp, stairs } from '../edit/shapes.ts';
import type { Editor } from '../editor.ts';
import { labelOf } from '../picture/words.ts';
import { Button, Group, Menu, NumberField } from './fields.tsx';
import { PieceFields } from './piece-fields.tsx';

/** Each shape that can be added has a size, and a function that fills a box of that size with brushes. */
const SHAPES: Record<string, [length: number, width: number, height: number, fill: (box: Bounds) => Brush[]]> = {
  Box: [64, 128, 32, (box) => [{ box }]],
  Ramp: [128, 128, 64, (box) => [ramp(box)]],
  Stairs: [128, 128, 64, (box) => stairs(box, 4)],
  'Surf ramp': [512, 128, 160, (box) => [ramp(box, 1)]],
};

const GRID = 16;
const FURTHEST = 320;
/** In a larger world, brushes are picked by their number. */
const MOST_LISTED = 200;

function listOf(world: readonly Brush[]): [string, string][] {
  const list: [string, string][] = [];
  for (let index = 0; index < world.length; ) {
    const piece = pieceAt(world, index);
    const [{ kind, cut, box }] = brushesOf(world, piece) as [Brush];
    const isFloor = box[1][0] - box[0][0] > 2048 && box[1][1] - box[0][1] > 2048;
    const shape = piece.count > 1 ? 'stairs' : cut?.length ? 'ramp' : isFloor ? 'floor' : 'box';
    list.push([String(index), `${index + 1}. ${labelOf(kind && kind !== 'solid' ? kind : shape)}`]);
    index += piece.count;
  }
  return list;
}

export function WorldPanel({ editor }: { editor: Editor }): VNode {
  const { run, recording, now, piece, edit, select } = editor;
  const { world } = run;
  const list = useMemo(() => (world.length > MOST_LISTED ? undefined : listOf(world)), [world]);

  /** A new shape goes in the first free place ahead of the player, at the height that they last stood at. */
  function add([length, width, height, fill]: (typeof SHAPES)[string]): void {
    const { x, y } = frameAt(recording, now);
    let stood = now;
    while (stood > 0 && !frameAt(recording, stood).onGround) stood--;
    const [left, middle] = [Math.ceil((x + 2 * GRID) / GRID) * GRID + 0, Math.round(y / GRID) * GRID];
    const floor = Math.round(frameAt(recording, stood).feet) + 0;
    const boxFrom = (start: number): Bounds => [
      [start, middle - width / 2, floor],
      [start + length, middle + width / 2, floor + height],
    ];
    let box = boxFrom(left);
    for (const { box: other } of world.toSorted((a, b) => a.box[0][0] - b.box[0][0])) {
      if (meets(other, box) && other[1][0] < left + FURTHEST) box = boxFrom(other[1][0] + GRID);
    }
    edit((old) => ({ ...old, world: [...old.world, ...fill(box)] }));
    select({ brush: world.length });
  }

  return (
    <>
      <Group name="Add ahead of the player" columns={4}>
        {Object.entries(SHAPES).map(([name, shape]) => (
          <Button label={name} name={`Add ${name.toLowerCase()}`} onClick={() => add(shape)} />
        ))}
      </Group>
      {list ? (
        <Menu
          label="Selected brush"
          options={list}
          value={piece && String(piece.index)}
          onSet={(index) => select({ brush: Number(index) })}
        />
      ) : (
        <NumberField
          label="Selected brush"
          value={piece ? piece.index + 1 : 0}
          whole={[1, world.length]}
          onSet={(number) => select({ brush: number - 1 })}
        />
      )}
      {piece ? (
        <PieceFields editor={editor} piece={piece} />
      ) : (
        <p>Pick a brush here or in a flat view, where it can also be dragged.</p>
      )}
    </>
  );
}

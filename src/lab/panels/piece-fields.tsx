import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { DEGREE } from '../../drawing/geometry.ts';
import { MAX_BRUSHES } from '../../movement/check/limits.ts';
import { RunError } from '../../movement/index.ts';
import type { Brush, Triple } from '../../movement/run.ts';
import { parseJson } from '../../runs/parse-json.ts';
import { sizeOf } from '../bounds.ts';
import { brushesOf, type Piece, pieceBounds, replacePiece, reshape, turned, withKind } from '../edit/brushes.ts';
import { withSteps } from '../edit/shapes.ts';
import type { Editor } from '../editor.ts';
import { labelOf } from '../picture/words.ts';
import { dialsAt, withDials } from '../tools/dials.ts';
import { Button, Group, Menu, NumberField, TripleField } from './fields.tsx';

const COPY_GAP = 32;

/** The brushes as a run file has them, for every field that has no control of its own. */
function AsText({ brushes, onSet }: { brushes: Brush[]; onSet(text: string): void }): VNode {
  const text = brushes.map((brush) => JSON.stringify(brush)).join(',\n');
  const [draft, setDraft] = useState<{ typed: string; over: string }>();
  // What was typed stays until it has been accepted, so that a mistake can be put right.
  const typed = draft?.over === text ? draft.typed : undefined;
  return (
    <label class="field">
      <span>As in the run file, for cuts, targets and travel</span>
      <textarea
        rows={4}
        spellcheck={false}
        value={typed ?? text}
        data-draft={typed}
        onInput={({ currentTarget }) => setDraft({ typed: currentTarget.value, over: text })}
        onChange={({ currentTarget }) => onSet(currentTarget.value)}
      />
    </label>
  );
}

export function PieceFields({
  editor: { run, recording, edit, select },
  piece,
}: {
  editor: Editor;
  piece: Piece;
}): VNode {
  const brushes = brushesOf(run.world, piece);
  const [{ kind = 'solid', cut = [], velocity }] = brushes as [Brush];
  const bounds = pieceBounds(run.world, piece);
  const size = sizeOf(bounds);
  const replace = (next: () => Brush[]): void =>
    edit((old) => ({ ...old, world: replacePiece(old.world, piece, next()) }));
  const setPlace = (name: string, place: Triple): void => edit((old) => withDials(old, piece, dialsAt(name, place)));
  const [plane] = cut;
  const gradient = plane && cut.length === 1 && plane[2] > 0 ? Math.hypot(plane[0], plane[1]) / plane[2] : 0;

  /** The slope is set by changing the height. */
  function setSlope(degrees: number): void {
    edit((old) => {
      if (degrees <= 0 || degrees >= 90) throw new RunError('A slope is between 0 and 90 degrees.');
      return withDials(old, piece, { size2: (size[2] * Math.tan(degrees * DEGREE)) / gradient });
    });
  }

  function copy(): void {
    const ahead = ([x, y, z]: Triple): Triple => [x + size[0] + COPY_GAP, y, z];
    edit((old) => ({
      ...old,
      world: [...old.world, ...reshape(brushes, bounds, [ahead(bounds[0]), ahead(bounds[1])])],
    }));
    select({ brush: run.world.length });
  }

  function remove(): void {
    replace(() => []);
    select({ brush: undefined });
  }

  return (
    <>
      <TripleField name="Lowest corner" value={bounds[0]} onSet={(corner) => setPlace('corner', corner)} />
      <TripleField name="Size" value={size} onSet={(typed) => setPlace('size', typed)} />
      {velocity && (
        <TripleField
          name="Push, u/s"
          value={velocity}
          onSet={(push) => replace(() => brushes.map((brush) => ({ ...brush, velocity: push })))}
        />
      )}
      <Group name="Shape">
        <div class="twice">
          <Menu
            label="Kind"
            options={recording.game.brushes.map((each) => [each, labelOf(each)])}
            value={kind}
            onSet={(next) => replace(() => brushes.map((brush) => withKind(brush, next)))}
          />
        </div>
        <div>
          {piece.count > 1 && (
            <NumberField
              label="Steps"
              value={piece.count}
              whole={[2, MAX_BRUSHES]}
              onSet={(steps) => replace(() => withSteps(brushes, steps))}
            />
          )}
          {gradient > 0 && (
            <NumberField label="Slope, °" value={Number((Math.atan(gradient) / DEGREE).toFixed(6))} onSet={setSlope} />
          )}
        </div>
        <Button label="Turn 90°" onClick={() => replace(() => turned(brushes))} />
        <Button label="Duplicate" onClick={copy} />
        <Button label="Delete" onClick={remove} />
      </Group>
      <AsText brushes={brushes} onSet={(text) => replace(() => parseJson(`[${text}\n]`, 'The brush') as Brush[])} />
    </>
  );
}

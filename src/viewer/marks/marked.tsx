import type { VNode } from 'preact';
import { type Box, type Point, splitRows } from '../../drawing/geometry.ts';
import { LabelLayer } from '../../drawing/label.tsx';
import { placeLabels } from '../../drawing/label-layout.ts';
import type { Shape } from '../../drawing/picture.tsx';
import { useRegistry } from '../../drawing/registry.ts';
import type { Figure } from '../../figures/define.ts';
import { type Evaluation, sceneBox } from '../../figures/evaluate.tsx';
import type { Marks } from '../links/figure-state.ts';
import type { Ghost } from './ghost.ts';
import {
  Apart,
  GhostPaths,
  GhostScene,
  isOverlaid,
  overlaysOn,
  Rows,
  rowsHeight,
  rowsOf,
  SCALE_LINE,
} from './ghost-layer.tsx';
import { landmarksOn } from './landmarks.tsx';
import { crowdOf, type LaidNote, layNotes, listHeight, NoteList, NoteTags } from './notes-layer.tsx';
import { type Note, readWords, type Words } from './words.ts';

/** A figure with what a writer has added. It plays and exports through the same parts as one without. */
export interface Marked extends Evaluation {
  marked?: Words & { plain: Evaluation; ghost: Evaluation | undefined };
}

/** What one layout adds under the scene, from top to bottom. */
interface Additions {
  shape: Shape;
  rows: ReturnType<typeof rowsOf>;
  notes: LaidNote[];
  heights: { rows: number; ghostScene: number; list: number };
  offsets: Map<Note, Point>;
}

function additionsFor(plain: Evaluation, words: Words, ghost: Ghost | undefined, shape: Shape): Additions {
  const rows = ghost ? rowsOf(plain, ghost, shape) : [];
  const notes = layNotes(words.notes, shape);
  const heights = {
    rows: ghost ? rowsHeight(rows) : 0,
    ghostScene: ghost && !isOverlaid(ghost) ? SCALE_LINE + ghost.evaluation.figure.height[shape] : 0,
    list: listHeight(notes),
  };
  return { shape, rows, notes, heights, offsets: new Map() };
}

interface LayersProps {
  plain: Evaluation;
  ghost: Ghost | undefined;
  additions: Additions;
  box: Box;
  now: number;
}

/** This renders after the scene, and so finds in the registry all that the scene has drawn. */
function Layers({ plain, ghost, additions: { shape, rows, notes, heights, offsets }, box, now }: LayersProps): VNode {
  const registry = useRegistry();
  const scene = sceneBox(plain, shape);
  const landmarks = landmarksOn(registry, scene, plain.outcome.recording);
  // The scene's labels are drawn here, so that they keep to the scene and lie under the notes.
  const labels = registry.labels.splice(0);
  const overlays = ghost ? overlaysOn(landmarks, ghost, shape) : [];
  const [, under] = splitRows(box, scene.height);
  const [upper, list] = splitRows(under, heights.rows + heights.ghostScene);
  const crowd = (): ReturnType<typeof crowdOf> =>
    crowdOf(
      landmarks,
      placeLabels(labels, registry.obstacles, scene),
      registry.obstacles,
      overlays.flatMap(({ points }) => points),
    );
  return (
    <Apart>
      {ghost && <GhostPaths overlays={overlays} ghost={ghost} live={plain} now={now} />}
      <LabelLayer labels={labels} obstacles={registry.obstacles} bounds={scene} />
      {ghost && <Rows rows={rows} box={upper} overlaid={overlays.length > 0} />}
      {ghost && !isOverlaid(ghost) && (
        <GhostScene ghost={ghost} live={plain} now={now} shape={shape} top={upper.y + heights.rows} />
      )}
      {notes.length > 0 && <NoteList notes={notes} box={list} />}
      <NoteTags notes={notes} landmarks={landmarks} crowd={crowd} offsets={offsets} />
    </Apart>
  );
}

/** `ghost` is the one that `marks` names, once it has been worked out. */
export function withMarks(plain: Evaluation, marks: Marks | undefined, ghost?: Ghost): Marked {
  if (!marks) return plain;
  const words = readWords(marks);
  const [wide, narrow] = [additionsFor(plain, words, ghost, 'wide'), additionsFor(plain, words, ghost, 'narrow')];
  const heightWith = ({ shape, heights }: Additions): number =>
    plain.figure.height[shape] + heights.rows + heights.ghostScene + heights.list;
  const figure: Figure = {
    ...plain.figure,
    height: { wide: heightWith(wide), narrow: heightWith(narrow) },
    draw(outcome, layout, values) {
      const additions = layout.narrow ? narrow : wide;
      return (
        <>
          <g>{plain.figure.draw(outcome, { ...layout, box: sceneBox(plain, additions.shape) }, values)}</g>
          <Layers plain={plain} ghost={ghost} additions={additions} box={layout.box} now={layout.now} />
        </>
      );
    },
  };
  return { ...plain, figure, marked: { ...words, plain, ghost: ghost?.evaluation } };
}

import type { VNode } from 'preact';
import { Arrow } from '../../drawing/arrow.tsx';
import {
  type Box,
  between,
  boxAround,
  clamp,
  contains,
  DEGREE,
  inset,
  type Point,
  pointIn,
} from '../../drawing/geometry.ts';
import { MARGIN } from '../../drawing/headline.tsx';
import type { Obstacle, PlacedLabel } from '../../drawing/label-layout.ts';
import { colour } from '../../drawing/palette.ts';
import { SHAPES, type Shape } from '../../drawing/picture.tsx';
import { Line, Marker, Rect } from '../../drawing/shapes.tsx';
import { Text } from '../export/text.tsx';
import { type Landmarks, nearestIn, type Target, targetOf } from './landmarks.tsx';
import type { Note } from './words.ts';
import { wordsWidth, wrapWords } from './wrap-words.ts';

const SIZE = 13;
const LINE = 17;
/** A narrow scene has little free room, so only a few words are written in it. */
const BUBBLES = { wide: { width: 150, lines: 2 }, narrow: { width: 100, lines: 1 } };
const PADDING = 7;
const BADGE = 19;
const HEADING = 26;
const INDENT = BADGE + 7;

/** A short note is written at its arrow. Any other is listed under the scene, and its arrow carries its number. */
export interface LaidNote extends Note {
  lines: string[];
  number: number | undefined;
}

export function layNotes(notes: Note[], shape: Shape): LaidNote[] {
  const [bubble, { width }] = [BUBBLES[shape], SHAPES[shape]];
  let listed = 0;
  return notes.map((note) => {
    const short = wrapWords(note.text, bubble.width, 'bold', SIZE);
    if (note.pin && short.length <= bubble.lines) return { ...note, lines: short, number: undefined };
    return { ...note, lines: wrapWords(note.text, width - 2 * MARGIN - INDENT, 'plain', SIZE), number: ++listed };
  });
}

function rowHeight({ lines, number }: LaidNote): number {
  return number ? lines.length * LINE + 6 : 0;
}

export function listHeight(notes: LaidNote[]): number {
  return notes.length > 0 ? notes.reduce((sum, note) => sum + rowHeight(note), HEADING + 6) : 0;
}

function Badge({ at: [x, y], number }: { at: Point; number: number }): VNode {
  return (
    <>
      <Marker at={[x, y]} tone="pen" size={BADGE} />
      <Text text={String(number)} x={x} y={y + 4.3} align={0.5} face="bold" tone="card" />
    </>
  );
}

/** The band under the scene. It is there for any note, since its heading says whose words the coloured ones are. */
export function NoteList({ notes, box }: { notes: LaidNote[]; box: Box }): VNode {
  let bottom = box.y + HEADING + 4;
  return (
    <g data-notes>
      <Rect box={inset(box, { top: 4, left: 6, right: 6, bottom: 2 })} tone="pen" opacity={0.08} radius={8} />
      <Text text="Notes in this colour are the writer’s, not Wishdir’s" x={MARGIN} y={box.y + 21} tone="muted" />
      {notes.map((note) => {
        const top = bottom;
        bottom += rowHeight(note);
        return (
          note.number && (
            <>
              <Badge at={[MARGIN + BADGE / 2, top + 8]} number={note.number} />
              {note.lines.map((text, row) => (
                <Text text={text} x={MARGIN + INDENT} y={top + 13 + row * LINE} size={SIZE} tone="pen" />
              ))}
            </>
          )
        );
      })}
    </g>
  );
}

function tagAround(centre: Point, { lines, number }: LaidNote, bounds: Box): Box {
  const text = Math.max(...lines.map((line) => wordsWidth(line, 'bold', SIZE)));
  const box = number ? boxAround(centre, BADGE) : boxAround(centre, text + 2 * PADDING, lines.length * LINE + 7);
  const x = clamp(box.x, 3, bounds.width - box.width - 3);
  return { ...box, x, y: clamp(box.y, 2, bounds.height - box.height - 2) };
}

function areaShared(a: Box, b: Box): number {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  return Math.max(0, across) * Math.max(0, Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y));
}

/** What a tag should not hide: boxes, each with the cost of covering one pixel of it. */
export type Crowd = { box: Box; cost: number }[];

const MOST_DOTS = 120;

export function crowdOf({ trails }: Landmarks, labels: PlacedLabel[], obstacles: Obstacle[], more: Point[]): Crowd {
  const dots = [...trails.map(({ frames, at }) => frames.map(at)), more].flatMap((points) =>
    points.filter((_, index) => index % Math.ceil(points.length / MOST_DOTS) === 0),
  );
  return [
    ...labels.map(({ box }) => ({ box, cost: 4 })),
    ...obstacles.map((box) => ({ box, cost: box.diagonal ? 0.3 : 1 })),
    ...dots.map((dot) => ({ box: boxAround(dot, 8), cost: 1 })),
  ];
}

const DIRECTIONS = Array.from({ length: 16 }, (_, step) => (step * 22.5 + 45) * DEGREE);
const ARROW_LENGTHS = [26, 44, 68, 100];

/** The tag's place that hides least, with the shortest arrow that can still be seen. */
function freeTag(note: LaidNote, target: Target, bounds: Box, crowd: Crowd): Box {
  const [x, y] = pointIn(target, 0.5, 0.5);
  const { width, height } = tagAround([x, y], note, bounds);
  const tags = ARROW_LENGTHS.flatMap((length) =>
    DIRECTIONS.map((angle) => {
      const [across, up] = [length + (width + target.width) / 2, length + (height + target.height) / 2];
      return tagAround([x + Math.cos(angle) * across, y - Math.sin(angle) * up], note, bounds);
    }),
  );
  let [best, lowest] = [tags[0] as Box, Infinity];
  for (const tag of tags) {
    const [tail, tip] = arrowBetween(tag, target);
    const length = Math.hypot(tail[0] - tip[0], tail[1] - tip[1]);
    const shaft = [0.2, 0.4, 0.6].map((share) => boxAround(between(tail, tip, share), 4));
    let total = length < 18 ? 1e6 : 2 * length;
    // This runs on every step of a slider, so a place is given up as soon as it is worse than the best.
    for (const { box, cost } of crowd) {
      if (total >= lowest) break;
      total += cost * areaShared(tag, box);
      for (const part of shaft) total += cost * areaShared(part, box);
    }
    if (total < lowest) [best, lowest] = [tag, total];
  }
  return best;
}

function arrowBetween(tag: Box, target: Target): [tail: Point, tip: Point] {
  const tip = nearestIn(target, pointIn(tag, 0.5, 0.5));
  return [nearestIn(inset(tag, { top: 4, right: 4, bottom: 4, left: 4 }), tip), tip];
}

interface TagsProps {
  notes: LaidNote[];
  landmarks: Landmarks;
  crowd(): Crowd;
  /** Each tag's offset from its target. It is chosen once, so that a tag does not hop about while the figure plays. */
  offsets: Map<Note, Point>;
}

/** The notes' arrows, each from its short text or its number. */
export function NoteTags({ notes, landmarks, crowd, offsets }: TagsProps): VNode {
  const { box } = landmarks;
  const targets = notes.map(({ pin }) => targetOf(pin, landmarks));
  const taken: Crowd = targets.flatMap(
    (target): Crowd => (target ? [{ box: boxAround(pointIn(target, 0.5, 0.5), 24), cost: 8 }] : []),
  );
  let parked = 0;

  const tagged = notes.flatMap((note, index) => {
    const target = targets[index];
    if (!target && note.number) return [];
    // A short note is in no list, so while its target is out of sight it waits in the corner.
    const [x, y] = target ? pointIn(target, 0.5, 0.5) : [0, 22 + 44 * parked++];
    if (target && !offsets.has(note)) {
      const otherPanels = [...landmarks.panels.values()].filter((panel) => !contains(panel.box, [x, y]));
      const avoided = [...crowd(), ...taken, ...otherPanels.map((panel) => ({ box: panel.box, cost: 0.5 }))];
      const [tagX, tagY] = pointIn(freeTag(note, target, box, avoided), 0.5, 0.5);
      offsets.set(note, [tagX - x, tagY - y]);
    }
    const [right, down] = (target && offsets.get(note)) ?? [0, 0];
    const tag = tagAround([x + right, y + down], note, box);
    taken.push({ box: inset(tag, { top: -3, right: -3, bottom: -3, left: -3 }), cost: 20 });
    return { note, tag, arrow: target && arrowBetween(tag, target) };
  });

  return (
    <g data-note-tags pointer-events="none">
      {tagged.map(
        ({ arrow }) =>
          arrow && (
            <>
              <Line points={[arrow[0], between(...arrow, 0.8)]} tone="card" width={4.5} opacity={0.8} />
              <Arrow from={arrow[0]} to={arrow[1]} tone="pen" width={2} />
            </>
          ),
      )}
      {tagged.map(({ note: { lines, number }, tag }) =>
        number ? (
          <Badge at={pointIn(tag, 0.5, 0.5)} number={number} />
        ) : (
          <>
            <g stroke={colour('pen')} stroke-width="1.25">
              <Rect box={tag} tone="card" radius={7} />
            </g>
            {lines.map((text, row) => (
              <Text
                text={text}
                x={tag.x + tag.width / 2}
                y={tag.y + 16.5 + row * LINE}
                align={0.5}
                face="bold"
                size={SIZE}
                tone="pen"
              />
            ))}
          </>
        ),
      )}
    </g>
  );
}

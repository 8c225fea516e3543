import type { VNode } from 'preact';
import type { Box, Point } from '../../../drawing/geometry.ts';
import { DragArea } from '../../../drawing/handle.tsx';
import { Label } from '../../../drawing/label.tsx';
import { Dots, Line, Marker } from '../../../drawing/shapes.tsx';
import type { Stage } from '../../../recording/stages.ts';
import { titleOf } from './stage-words.ts';

export const MOST_STAGES = 9;
/** The narrowest row in which all the names fit on one side of the line. */
const ONE_SIDED = 600;
const [NAMES_HEIGHT, LINE_HEIGHT] = [34, 24];

export function listHeight({ width }: Box): number {
  return LINE_HEIGHT + NAMES_HEIGHT * (width < ONE_SIDED ? 2 : 1);
}

interface StageListProps {
  box: Box;
  stages: Stage[];
  /** The first and last of the stages on show. */
  first: number;
  last: number;
}

/** The stages as stops on a line. Pressing a stop shows that stage. */
export function StageList({ box, stages, first, last }: StageListProps): VNode {
  const pitch = box.width / stages.length;
  const stopOf = (place: number): Point => [
    box.x + (place + 0.5) * pitch,
    box.y + box.height - NAMES_HEIGHT - LINE_HEIGHT / 2,
  ];
  const stops = stages.map((_, place) => stopOf(place));
  return (
    <>
      <Line points={stops} tone="line" width={3} />
      <Line points={stops.slice(0, last + 1)} tone="wish" width={3} />
      <Dots points={stops} tone="muted" size={7} />
      <Dots points={stops.slice(0, last + 1)} tone="wish" size={9} />
      <Marker at={stopOf(last)} tone="wish" size={17} />
      {stages.map((stage, place) => {
        const current = place >= first && place <= last;
        return (
          <Label
            text={titleOf(stage, stages).replace(/ (?=\w+$)/, '\n')}
            at={stopOf(place)}
            side={box.width < ONE_SIDED && place % 2 ? 'above' : 'below'}
            gap={10}
            tone={current ? 'wish' : 'muted'}
            face={current ? 'bold' : 'plain'}
            crowded="fixed"
            bare
          />
        );
      })}
      <DragArea box={box} cursor="pointer" valuesAt={([x]) => ({ stage: Math.floor((x - box.x) / pitch) })} />
    </>
  );
}

import type { VNode } from 'preact';
import { Arrow } from '../../../drawing/arrow.tsx';
import { type Box, boxAround, inset, pointIn, shifted } from '../../../drawing/geometry.ts';
import { Label } from '../../../drawing/label.tsx';
import { Rect } from '../../../drawing/shapes.tsx';
import type { Stage } from '../../../recording/stages.ts';
import { stageNamed } from '../../../recording/stages.ts';

export const ANSWERS_HEIGHT = 54;
const SUMMARY_WIDTH = 230;

interface AnswersProps {
  box: Box;
  /** The stages of the frame that decides the trick. */
  stages: readonly Stage[];
  /** The words for what happens in the middle of that frame. */
  middle: string;
  works: boolean;
}

/** What the game believes at the start, middle and end of one frame. Fall damage compares only the outer two. */
export function Answers({ box, stages, middle, works }: AnswersProps): VNode {
  const [first, last] = [stages[0] as Stage, stages.at(-1) as Stage];
  const lands = !first.onGround && last.onGround;
  const failure = first.onGround
    ? 'already landed'
    : lands
      ? 'from air to ground: a landing'
      : 'the fall is not stopped';
  const moments = [
    { name: `frame ${first.index + 1} starts`, onGround: first.onGround },
    { name: middle, onGround: stageNamed(stages, 'duck').onGround },
    { name: 'it ends', onGround: last.onGround },
  ];
  const hasSummary = box.width > 2 * SUMMARY_WIDTH;
  const row = inset(box, { left: 8, right: hasSummary ? SUMMARY_WIDTH : 8 });
  const width = 0.65 * (row.width / moments.length);
  const centre = (place: number) => shifted(pointIn(row, (place + 0.5) / 3, 0), 0, 37);
  const pinned = { crowded: 'fixed', bare: true } as const;
  return (
    <>
      {moments.map(({ name, onGround }, place) => (
        <>
          <Label text={name} at={centre(place)} gap={13} face="plain" {...pinned} />
          <Rect box={boxAround(centre(place), width, 22)} tone={onGround ? 'gain' : 'line'} radius={11} />
          <Label
            text={onGround ? 'ground' : 'air'}
            at={centre(place)}
            side="centre"
            tone={onGround ? 'card' : 'ink'}
            {...pinned}
          />
          {place > 0 && (
            <Arrow
              from={shifted(centre(place - 1), width / 2 + 7, 0)}
              to={shifted(centre(place), -width / 2 - 7, 0)}
              tone="muted"
              width={1.25}
            />
          )}
        </>
      ))}
      {hasSummary && (
        <Label
          text={works ? 'air at both ends: no landing' : failure}
          at={shifted(centre(2), width / 2, 0)}
          side="right"
          gap={30}
          tone={works ? 'gain' : 'loss'}
          {...pinned}
        />
      )}
    </>
  );
}

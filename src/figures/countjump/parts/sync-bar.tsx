import type { VNode } from 'preact';
import { count } from '../../../drawing/format.ts';
import { type Box, boxBetween, type Point, pointIn, shifted, splitRows } from '../../../drawing/geometry.ts';
import { Label } from '../../../drawing/label.tsx';
import { Boxes, Marker, Rect } from '../../../drawing/shapes.tsx';
import { strafingOf } from '../../../techniques/jump-stats.ts';
import type { BlockJump } from './block-jump.ts';
import { gainsOf } from './longjump-run.ts';

/** The keys of a flight, over a green or red cell for each of its frames. */
export function SyncBar({ box, jump, now }: { box: Box; jump: BlockJump; now: number }): VNode {
  const { recording, flight } = jump;
  const [keys, bar] = splitRows(box, 20, 4);
  const gains = gainsOf(jump);
  const gained = gains.filter(Boolean).length;
  const at = (row: Box, frame: number, down: number): Point => pointIn(row, frame / gains.length, down);
  const span = (row: Box, from: number, to: number): Box => boxBetween(at(row, from, 0), at(row, to - 0.2, 1));
  const cells = (wanted: boolean): Box[] =>
    gains.flatMap((gain, frame) => (gain === wanted ? span(bar, frame, frame + 1) : []));
  const playing = now - flight.takeOff.index;
  const total = { gap: 0, size: 14, room: 0.65 * box.width, crowded: 'fixed' } as const;
  return (
    <>
      {strafingOf(recording, flight).strafes.map(({ key, first, frames }) => {
        const held = span(keys, first, Math.min(first + frames, gains.length));
        return (
          <>
            <Rect box={held} tone="wish" opacity={0.15} radius={4} />
            <Label text={key} at={pointIn(held, 0.5, 0.5)} side="centre" tone="wish" crowded="hide" bare />
          </>
        );
      })}
      <Boxes boxes={cells(true)} tone="gain" />
      {/* The red cells hang lower, so that colour is not the only cue. */}
      <Boxes boxes={cells(false).map((cell) => ({ ...cell, y: cell.y + 8 }))} tone="loss" />
      {playing in gains && <Marker at={at(bar, playing + 0.4, 0)} />}
      <Label
        text={`${count(gained, 'frame')} gained speed`}
        short={`${gained} gained`}
        at={shifted(pointIn(bar, 0, 1), 0, 22)}
        side="right"
        tone="gain"
        {...total}
      />
      <Label
        text={`${gains.length - gained} did not`}
        at={shifted(pointIn(bar, 1, 1), 0, 22)}
        side="left"
        tone="loss"
        {...total}
      />
    </>
  );
}

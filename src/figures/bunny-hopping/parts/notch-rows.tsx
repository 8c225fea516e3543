import type { VNode } from 'preact';
import { type Box, boxAround, inset, type Point, rectanglePath } from '../../../drawing/geometry.ts';
import { DragArea } from '../../../drawing/handle.tsx';
import { Label } from '../../../drawing/label.tsx';
import { colour, type Tone } from '../../../drawing/palette.ts';
import { Dots, Rect } from '../../../drawing/shapes.tsx';
import type { Recording } from '../../../recording/recording.ts';
import { type Landing, outcomeOf } from './landings.ts';
import { LANDINGS } from './wheel-run.ts';

interface NotchRowsProps {
  box: Box;
  recording: Recording;
  landings: Landing[];
  now: number;
}

/** Frames shown, counted from the one on which a perfect hop jumps. */
const [FIRST, LAST] = [-5, 7];

/** A row of frames for each landing, all lined up on the frame to jump on. */
export function NotchRows({ box, recording, landings, now }: NotchRowsProps): VNode {
  const grid = inset(box, { left: 56, right: 64, top: 26, bottom: 24 });
  const [pitch, row] = [grid.width / (LAST - FIRST + 1), grid.height / LANDINGS];
  const centre = (offset: number, landing: number): Point => [
    grid.x + (offset - FIRST + 0.5) * pitch,
    grid.y + (landing + 0.5) * row,
  ];
  const cells = new Map<Tone, string>();
  const [jumps, wasted]: [Point[], Point[]] = [[], []];
  for (const [landing, { touch, late }] of landings.entries()) {
    for (const { index, command } of recording.frames.slice(touch.index + 1 + FIRST, touch.index + 2 + LAST)) {
      const offset = index - touch.index - 1;
      const waiting = offset >= 0 && offset < late;
      const tone = offset === 0 && late === 0 ? 'gain' : waiting ? 'loss' : 'solid';
      cells.set(tone, (cells.get(tone) ?? '') + rectanglePath(boxAround(centre(offset, landing), pitch - 2, row - 2)));
      if (command.jump) (offset === late ? jumps : wasted).push(centre(offset, landing));
    }
  }
  const latest = landings.findLastIndex(({ touch }) => touch.index <= now);
  const text = { side: 'right', gap: 0, crowded: 'fixed', bare: true } as const;
  const under = { side: 'below', face: 'plain', crowded: 'fixed', bare: true } as const;
  const due = centre(0, (LANDINGS - 1) / 2);
  return (
    <>
      {landings.length < LANDINGS && <Rect box={inset(grid, { top: landings.length * row })} opacity={0.5} />}
      {[...cells].map(([tone, path]) => (
        <path d={path} fill={colour(tone)} opacity={tone === 'solid' ? 0.4 : 0.45} />
      ))}
      <rect {...boxAround(due, pitch, grid.height + 4)} rx="3" stroke={colour('gain')} stroke-width="1.5" />
      <Dots points={wasted} tone="wish" size={7} opacity={0.35} />
      <Dots points={jumps} tone="wish" size={Math.min(17, 0.8 * pitch)} />
      <Label text="the frame to jump on" at={[due[0], grid.y - 2]} gap={2} tone="gain" />
      {landings.map((each, landing) => {
        const { late } = each;
        const [x, y] = centre(LAST + 0.5, landing);
        return (
          <>
            <Label
              text={`hop ${landing + 1}`}
              at={[grid.x - 5, y]}
              {...text}
              side="left"
              face={landing === latest ? 'bold' : 'plain'}
              tone={landing === latest ? 'ink' : 'muted'}
            />
            <Label
              text={outcomeOf(each)}
              at={[x + 6, y]}
              {...text}
              face={late > 0 ? 'plain' : 'bold'}
              tone={late > 0 ? 'loss' : 'gain'}
            />
          </>
        );
      })}
      <Label
        text="still in the air"
        short="in the air"
        room={-FIRST * pitch}
        at={centre(-3, LANDINGS - 0.5)}
        {...under}
      />
      <Label
        text="red: waiting on the ground, with friction"
        short="red: friction"
        room={LAST * pitch}
        at={centre(3.5, LANDINGS - 0.5)}
        {...under}
        tone="loss"
      />
      <DragArea
        box={grid}
        cursor="pointer"
        valuesAt={([x, y]) => ({
          frame: (landings[Math.floor((y - grid.y) / row)]?.touch.index ?? now) + 0.5 + FIRST + (x - grid.x) / pitch,
        })}
      />
    </>
  );
}

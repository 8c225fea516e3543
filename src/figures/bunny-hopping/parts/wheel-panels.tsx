import type { VNode } from 'preact';
import { towards } from '../../../drawing/above.tsx';
import { AXES_ROOM, Axes, chartIn } from '../../../drawing/chart.tsx';
import { fixed } from '../../../drawing/format.ts';
import { type Box, boxAround, inset, type Point, px, rectanglePath, shifted } from '../../../drawing/geometry.ts';
import { DragArea, Handle } from '../../../drawing/handle.tsx';
import { KeepClear, Label } from '../../../drawing/label.tsx';
import { colour, type Tone } from '../../../drawing/palette.ts';
import { Area, Dots, Line, Rect } from '../../../drawing/shapes.tsx';
import { wheelOdds } from '../../../techniques/hop.ts';
import type { Take } from '../../../techniques/take.ts';
import type { Landing } from './landings.ts';
import { LANDINGS } from './wheel-run.ts';

const [NOTCHES, RADIUS] = [24, 24];

/** A mouse wheel from the side, after turning by `turned` notches. Its switch lights while jump is down. */
export function Wheel({ at, turned, down }: { at: Point; turned: number; down: boolean }): VNode {
  const teeth = Array.from({ length: 2 * NOTCHES }, (_, corner) =>
    towards(at, ((corner / 2 - turned) * 360) / NOTCHES, RADIUS - (corner % 2) * 3.5),
  );
  const key = boxAround(shifted(at, 0, RADIUS + 14), 52, 18);
  return (
    <>
      <Rect box={boxAround(shifted(at, 0, 10), 64, 80)} tone="card" radius={8} opacity={0.9} />
      <Area points={teeth} tone="standing" opacity={0.85} />
      <circle cx={px(at[0])} cy={px(at[1])} r={RADIUS - 9} fill={colour('card')} opacity="0.75" />
      <Line points={[at, towards(at, (-turned * 360) / NOTCHES, RADIUS - 11)]} tone="standing" width={3} />
      <Rect box={key} tone={down ? 'wish' : 'wash'} radius={4} />
      <Label
        text="+jump"
        at={shifted(at, 0, RADIUS + 14)}
        side="centre"
        tone={down ? 'card' : 'muted'}
        crowded="fixed"
        bare
      />
      <KeepClear box={boxAround(at, 2 * RADIUS)} />
    </>
  );
}

interface NotchRowsProps {
  box: Box;
  take: Take;
  landings: Landing[];
  now: number;
}

/** Frames shown, counted from the one on which a perfect hop jumps. */
const [FIRST, LAST] = [-5, 7];

/** A row of frames for each landing, all lined up on the frame to jump on. */
export function NotchRows({ box, take, landings, now }: NotchRowsProps): VNode {
  const grid = inset(box, { left: 36, right: 96, top: 24, bottom: 6 });
  const [pitch, row] = [grid.width / (LAST - FIRST + 1), grid.height / LANDINGS];
  const centre = (offset: number, landing: number): Point => [
    grid.x + (offset - FIRST + 0.5) * pitch,
    grid.y + (landing + 0.5) * row,
  ];
  const cells = new Map<Tone, string>();
  const notches: Point[] = [];
  for (const [landing, { touch, late }] of landings.entries()) {
    for (const { index, command } of take.frames.slice(touch.index + 1 + FIRST, touch.index + 2 + LAST)) {
      const offset = index - touch.index - 1;
      const tone = offset === 0 && late === 0 ? 'gain' : offset >= 0 && offset < late ? 'loss' : 'solid';
      cells.set(tone, (cells.get(tone) ?? '') + rectanglePath(boxAround(centre(offset, landing), pitch - 2, row - 2)));
      if (command.jump) notches.push(centre(offset, landing));
    }
  }
  const latest = landings.findLastIndex(({ touch }) => touch.index <= now);
  const text = { side: 'right', gap: 0, crowded: 'fixed', bare: true } as const;
  const due = centre(0, (LANDINGS - 1) / 2);
  return (
    <>
      {landings.length < LANDINGS && <Rect box={inset(grid, { top: landings.length * row })} opacity={0.5} />}
      {[...cells].map(([tone, path]) => (
        <path d={path} fill={colour(tone)} opacity={tone === 'solid' ? 0.4 : 0.45} />
      ))}
      <rect {...boxAround(due, pitch, grid.height + 4)} rx="3" stroke={colour('gain')} stroke-width="1.5" />
      <Dots points={notches} tone="wish" size={8} />
      <Label text="the frame to jump on" at={[due[0], grid.y - 2]} gap={2} tone="gain" />
      {landings.map(({ jump, late }, landing) => {
        const [x, y] = centre(LAST + 0.5, landing);
        const outcome = jump ? (late > 0 ? `${late} late` : 'perfect') : 'no jump';
        return (
          <>
            <Label
              text={`${landing + 1}`}
              at={[grid.x - 5, y]}
              {...text}
              side="left"
              face="number"
              tone={landing === latest ? 'ink' : 'muted'}
            />
            {landing === latest && <Dots points={[[grid.x - 25, y]]} size={6} />}
            <Label
              text={outcome}
              at={[x + 6, y]}
              {...text}
              face={late > 0 ? 'plain' : 'bold'}
              tone={late > 0 ? 'loss' : 'gain'}
            />
            {jump && <Label text={fixed(jump.speed)} at={[x + 58, y]} {...text} face="number" tone="velocity" />}
          </>
        );
      })}
      <Label text="u/s" at={[grid.x + grid.width + 58, grid.y - 12]} {...text} face="number" tone="velocity" />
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

interface OddsChartProps {
  box: Box;
  /** Pairs of a rate and the share of perfect hops that was counted at it. */
  counted: [number, number][];
  rate: number;
  msec: number;
  fastest: number;
}

export function OddsChart({ box, counted, rate, msec, fastest }: OddsChartProps): VNode {
  const chart = chartIn(inset(box, AXES_ROOM), [0, fastest], [0, 100]);
  const oddsAt = (each: number): Point => chart.at(each, 100 * wheelOdds(each, msec));
  const corners = [0, 500 / msec, 1000 / msec, fastest].map((each) => oddsAt(Math.min(each, fastest)));
  return (
    <>
      <Axes
        chart={chart}
        across={{ name: 'notches a second' }}
        up={{ name: 'perfect hops', unit: '%', ticks: [0, 50, 100] }}
      />
      <Line points={[chart.at(0, 100), chart.at(fastest, 100)]} tone="gain" width={2} />
      <Label text="autohop" at={chart.at(fastest, 100)} side="below-left" gap={2} tone="gain" />
      <Line points={corners} tone="wish" />
      <Dots points={counted.map(([each, share]) => chart.at(each, 100 * share))} tone="wish" size={5} opacity={0.7} />
      <Label text="wheel" at={corners[1] as Point} gap={8} tone="wish" />
      <Handle
        at={oddsAt(rate)}
        label="Speed of the wheel"
        tone="wish"
        across="rate"
        valuesAt={(point) => ({ rate: chart.worldAt(point)[0] })}
      />
    </>
  );
}

import type { VNode } from 'preact';
import { chartIn } from '../../../drawing/chart.tsx';
import { fixed, signed } from '../../../drawing/format.ts';
import { type Box, boxAround, boxBetween, inset, splitRows } from '../../../drawing/geometry.ts';
import { Handle } from '../../../drawing/handle.tsx';
import { Label } from '../../../drawing/label.tsx';
import { Clip, Line, Rect } from '../../../drawing/shapes.tsx';
import { GROUND_REACH } from '../../../movement/games/goldsrc/facts.ts';
import { stanceOf, type Take } from '../../../techniques/take.ts';
import { lossOn, ON_TIME } from './landing-run.ts';

const [BEFORE, AFTER] = [5, 7];

/** The bottom of the hull at the end of each frame round the landing, over the wheel's notches and friction's bill. */
export function FilmStrip({ box, take, now, timing }: { box: Box; take: Take; now: number; timing: number }): VNode {
  const [film] = splitRows(inset(box, { top: 22 }), -78);
  const chart = chartIn(film, [ON_TIME - BEFORE - 0.5, ON_TIME + AFTER + 0.5], [-4, 39]);
  const [left, right] = chart.across;
  const pitch = film.width / (right - left);
  const base = film.y + film.height;
  const [onTimeX] = chart.at(ON_TIME, 0);
  const pinned = { side: 'centre', crowded: 'fixed', bare: true } as const;
  const frames = take.frames.slice(ON_TIME - BEFORE, ON_TIME + AFTER + 1);
  return (
    <>
      <Label
        text="the feet, frame by frame"
        at={[box.x, box.y + 10]}
        side="right"
        gap={0}
        face="plain"
        crowded="fixed"
      />
      <Rect box={boxBetween(chart.at(left, 0), chart.at(right, -4))} tone="solid" />
      <Rect box={boxBetween(chart.at(left, 0), chart.at(right, GROUND_REACH))} tone="gain" opacity={0.25} />
      <Line points={[chart.at(left, 0), chart.at(right, 0)]} />
      <Clip box={film}>
        {frames.map((frame) => {
          const [from, to] = [chart.at(frame.index - 0.42, frame.feet), chart.at(frame.index + 0.42, frame.feet)];
          const tone = stanceOf(frame);
          return (
            <>
              <Rect
                box={boxBetween(from, [to[0], film.y - 400])}
                tone={tone}
                opacity={frame.index === now ? 0.5 : 0.18}
              />
              <Line points={[from, to]} tone={tone} width={3} />
            </>
          );
        })}
      </Clip>
      {frames.map((frame) => {
        const [x] = chart.at(frame.index, 0);
        const loss = lossOn(take, frame);
        const { duck } = frame.command;
        return (
          <>
            {loss > 0.01 && (
              <Label text={fixed(-loss)} at={[x, chart.at(0, -2)[1]]} face="number" size={11} tone="loss" {...pinned} />
            )}
            <Rect box={boxAround([x, base + 14], pitch - 2, 18)} tone={duck ? 'ink' : 'wash'} radius={3} />
            <Label
              text={signed(frame.index - ON_TIME)}
              at={[x, base + 14]}
              face="number"
              size={11}
              tone={duck ? 'card' : 'muted'}
              {...pinned}
            />
          </>
        );
      })}
      <Line
        points={[
          [onTimeX - pitch / 2, base + 26],
          [onTimeX + pitch / 2, base + 26],
        ]}
        tone="gain"
        width={3}
      />
      <Label text="on time" at={[onTimeX, base + 36]} tone="gain" {...pinned} />
      <Label text="early" at={[box.x, base + 36]} {...pinned} side="right" gap={0} face="plain" />
      <Label text="late" at={[box.x + box.width, base + 36]} {...pinned} side="left" gap={0} face="plain" />
      <Label text="↑ ground layer" at={chart.at(left, -2)} {...pinned} side="right" gap={4} tone="gain" face="plain" />
      <Line
        points={[
          [film.x + pitch / 2, base + 60],
          [film.x + film.width - pitch / 2, base + 60],
        ]}
        tone="line"
        width={3}
      />
      <Handle
        at={[onTimeX + timing * pitch, base + 60]}
        label="Moment of the scroll"
        across="timing"
        valuesAt={(point) => ({ timing: chart.worldAt(point)[0] - ON_TIME })}
      />
    </>
  );
}

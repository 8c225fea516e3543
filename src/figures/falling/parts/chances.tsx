import type { VNode } from 'preact';
import { Arrow } from '../../../drawing/arrow.tsx';
import { chartIn } from '../../../drawing/chart.tsx';
import { apart } from '../../../drawing/format.ts';
import { type Box, boxBetween, inset, rectanglePath } from '../../../drawing/geometry.ts';
import { Handle } from '../../../drawing/handle.tsx';
import { Label } from '../../../drawing/label.tsx';
import { colour } from '../../../drawing/palette.ts';
import { Clip, Line, Rect } from '../../../drawing/shapes.tsx';
import { textWidth } from '../../../drawing/text.ts';
import type { Game } from '../../../movement/game.ts';
import type { Frame } from '../../../recording/frame.ts';
import { gapUnducked } from './jumpbug-run.ts';

export const SPREAD = 2;
/** The heights in sight, for a fall of up to `STRIDE` units a frame. A faster one draws the view back. */
const [LOW, HEADROOM, STRIDE] = [-11, 23, 12];

interface ChancesProps {
  box: Box;
  game: Game;
  /** The frames of a fall that stays ducked, and the last of them with room to stand. */
  frames: readonly Frame[];
  lastChance: Frame;
  timing: number;
}

/** The foot of the ducked hull as each of five frames begins, and how far down letting go would put the feet. */
export function Chances({ box, game, frames, lastChance, timing }: ChancesProps): VNode {
  const zoom = Math.max(1, ((frames[lastChance.index - 1] ?? lastChance).feet - lastChance.feet) / STRIDE);
  const { reach } = game.ground;
  const up = [LOW * zoom, (HEADROOM + game.duck.airLift) * zoom] as const;
  const chart = chartIn(inset(box, { top: 20 }), [-SPREAD - 0.5, SPREAD + 0.5], up);
  const band = (from: number, to: number): Box => boxBetween(chart.at(-SPREAD - 0.5, from), chart.at(SPREAD + 0.5, to));
  const columnWidth = box.width / (2 * SPREAD + 1);
  const timingAt = ([x, y]: readonly [number, number]) => ({ timing: chart.worldAt([x, y])[0] });
  const pinned = { crowded: 'fixed', bare: true } as const;

  function column(offset: number): VNode | null {
    const frame = frames[lastChance.index + offset];
    if (!frame || frame.onGround) {
      return (
        <Label text="landed" at={chart.at(offset, reach)} gap={3} tone="loss" face="plain" size={11} {...pinned} />
      );
    }
    const gap = gapUnducked(game, frame);
    const chosen = offset === timing;
    const tone = gap <= 0 ? 'loss' : gap <= reach ? 'gain' : 'standing';
    const text = gap <= 0 ? 'no\nroom' : `${apart(gap, gap < 1 ? 0 : reach, 1)} u`;
    const hull = boxBetween(chart.at(offset - 0.36, frame.feet), chart.at(offset + 0.36, up[1] + 30 * zoom));
    return (
      <>
        <g opacity={chosen ? 1 : 0.5}>
          <path
            d={rectanglePath(hull)}
            stroke={colour('ducked')}
            stroke-width="1.5"
            fill={colour('ducked')}
            fill-opacity="0.16"
          />
          <Arrow
            from={chart.at(offset, frame.feet)}
            to={chart.at(offset, Math.max(gap, 0))}
            tone={tone}
            width={chosen ? 3 : 1.5}
          />
          {gap > 0 && (
            <Line points={[chart.at(offset - 0.36, gap), chart.at(offset + 0.36, gap)]} tone={tone} width={2} />
          )}
        </g>
        <Label
          text={text}
          at={chart.at(offset, gap < 7.5 * zoom ? 0 : gap)}
          side="below"
          gap={3}
          tone={tone}
          {...pinned}
        />
      </>
    );
  }

  const offsets = Array.from({ length: 2 * SPREAD + 1 }, (_, place) => place - SPREAD);
  return (
    <>
      <Clip box={chart.box}>
        <Rect box={band(up[0], 0)} tone="solid" />
        <Rect box={band(0, reach)} tone="gain" opacity={0.35} />
        <Rect
          box={boxBetween(chart.at(timing - 0.5, up[0]), chart.at(timing + 0.5, up[1]))}
          tone="wish"
          opacity={0.09}
        />
        {offsets.map(column)}
      </Clip>
      <path d={rectanglePath(chart.box)} stroke={colour('muted')} />
      {offsets.map((offset) => (
        <Label
          text={`frame ${lastChance.index + offset + 1}`}
          short={`${lastChance.index + offset + 1}`}
          room={columnWidth}
          at={chart.at(offset, up[1])}
          gap={2}
          face={offset === timing ? 'bold' : 'plain'}
          tone={offset === timing ? 'wish' : 'muted'}
          {...pinned}
        />
      ))}
      <Label
        text="↑ ground layer"
        short={'↑ ground\nlayer'}
        room={1.8 * columnWidth}
        at={chart.at(-SPREAD - 0.5, 0)}
        side="below-right"
        tone="gain"
        bare
        crowded="hide"
      />
      {columnWidth > textWidth('ducked hull', 'plain') && (
        <Label
          text="ducked hull"
          at={chart.at(0, up[1] - 4 * zoom)}
          side="centre"
          tone="ducked"
          face="plain"
          bare
          crowded="hide"
        />
      )}
      <Handle
        at={chart.at(timing, up[0])}
        label="Frame of the attempt"
        tone="wish"
        across="timing"
        area={chart.box}
        valuesAt={timingAt}
      />
    </>
  );
}

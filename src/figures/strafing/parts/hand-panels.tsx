import type { VNode } from 'preact';
import { chartIn } from '../../../drawing/chart.tsx';
import { type Box, boxBetween, clamp, inset, pointIn, shifted, splitColumns } from '../../../drawing/geometry.ts';
import { KeepClear, Label } from '../../../drawing/label.tsx';
import { colour } from '../../../drawing/palette.ts';
import { useRegistry } from '../../../drawing/registry.ts';
import { Boxes, Line, Rect } from '../../../drawing/shapes.tsx';
import type { Recording } from '../../../recording/recording.ts';
import { gainOn } from './jump.ts';
import { Mouse } from './mouse.tsx';
import { toneOfGain } from './one-push.ts';
import type { Stroke } from './strokes.ts';
import { type Attempt, useHands } from './use-hands.ts';

interface TurnBarsProps {
  box: Box;
  recording: Recording;
  strokes: readonly Stroke[];
  /** The best turn on each frame, in degrees. */
  ideal: readonly number[];
  now: number;
}

/** A bar for how far the mouse moved on each frame, from the bottom up, between lines at the best turn. */
export function TurnBars({ box, recording, strokes, ideal, now }: TurnBarsProps): VNode {
  const widest = 2 * (ideal[0] || 1);
  const chart = chartIn(inset(box, { top: 22, bottom: 22 }), [widest, -widest], [0, ideal.length]);
  const bars: Record<'gain' | 'muted' | 'loss', Box[]> = { gain: [], muted: [], loss: [] };
  for (const frame of recording.frames.slice(1, now + 1)) {
    const turn = clamp(strokes[frame.index - 1]?.turn ?? 0, -widest, widest);
    const bar = boxBetween(chart.at(0, frame.index - 0.85), chart.at(turn, frame.index - 0.1));
    bars[toneOfGain(gainOn(recording, frame))].push(inset(bar, { left: -1, right: -1 }));
  }
  const plain = { face: 'plain', crowded: 'fixed', bare: true } as const;
  return (
    <>
      <Line points={[chart.at(0, 0), chart.at(0, ideal.length)]} opacity={0.4} />
      {(['gain', 'muted', 'loss'] as const).map((tone) => (
        <Boxes boxes={bars[tone]} tone={tone} opacity={0.8} />
      ))}
      {[1, -1].map((side) => (
        <>
          <Line
            points={ideal.map((turn, frame) => chart.at(side * Math.min(turn, widest), frame))}
            tone="ink"
            width={1.25}
            dashed
          />
          <Label text="best" at={chart.at((side * widest) / 2, 0)} side="below" {...plain} tone="ink" />
        </>
      ))}
      <Label text="your mouse speed" at={pointIn(box, 0.5, 0)} side="below" gap={1} {...plain} />
    </>
  );
}

interface PadProps extends Attempt {
  box: Box;
  /** Degrees that the view has turned to the left. */
  turned: number;
  title: string;
  hint: string;
  /** The side move on show, if the keys are the reader's to press. The pad then has an A and a D for the other thumb. */
  side: number | undefined;
}

const KEYS_WIDTH = 108;

/** Where the reader presses to play. */
export function Pad({ box: whole, turned, title, hint, side, ...attempt }: PadProps): VNode {
  const { input } = useRegistry();
  const hands = useHands(attempt);
  const [keys, rest] = splitColumns(whole, KEYS_WIDTH, 4);
  const box = side === undefined ? whole : rest;
  const centre = pointIn(box, 0.5, 0);
  const reach = box.width / 2 - 24;
  const text = { side: 'below', crowded: 'fixed', bare: true } as const;
  return (
    <>
      {side !== undefined &&
        splitColumns(keys, KEYS_WIDTH / 2 - 2, 4).map((key, index) => {
          const held = index ? side > 0 : side < 0;
          return (
            <>
              <Rect box={key} tone="wish" opacity={held ? 1 : 0.1} radius={10} />
              <Label
                {...text}
                text={index ? 'D' : 'A'}
                at={pointIn(key, 0.5, 0.5)}
                side="centre"
                tone={held ? 'card' : 'wish'}
                size={16}
              />
            </>
          );
        })}
      <Rect box={box} tone="wish" opacity={0.1} radius={10} />
      <Line points={[shifted(centre, -reach, 62), shifted(centre, reach, 62)]} tone="wish" opacity={0.4} dashed />
      <Mouse at={shifted(centre, clamp((-turned * reach) / 140, -reach, reach), 62)} size={30} />
      <Label text={title} at={centre} gap={6} tone="wish" size={14} {...text} />
      <Label text={hint} at={centre} gap={25} face="plain" {...text} />
      <KeepClear box={whole} />
      {input && (
        // biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: this role makes screen readers pass keys on
        <g
          class="handle"
          role="application"
          tabindex={0}
          aria-label="Strafing pad. Press Enter, then turn with the left and right arrow keys. A and D are the side keys."
          style="touch-action:auto"
          {...hands.whole}
        >
          <rect {...box} class="halo drag-area" rx="10" fill="transparent" stroke={colour('wish')} {...hands.pad} />
          {side !== undefined && <rect {...keys} fill="transparent" {...hands.keys} />}
        </g>
      )}
    </>
  );
}

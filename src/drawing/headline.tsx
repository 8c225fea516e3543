import type { VNode } from 'preact';
import { type Box, pointIn, shifted } from './geometry.ts';
import { LabelLayer } from './label.tsx';
import type { LabelRequest } from './label-layout.ts';
import { colour, type Tone } from './palette.ts';
import { textWidth, wrap } from './text.ts';

/** The one number that a figure is about, and what happened, in a sentence. */
export interface Headline {
  label: string;
  value: string;
  tone?: Tone;
  /** The verdict has room for about 85 characters. A trick that failed says why. */
  verdict: string;
  /** Whether the trick worked, where there is one. */
  success?: boolean | undefined;
}

export function spoken({ label, value, verdict }: Headline): string {
  return `${verdict} ${label.charAt(0).toUpperCase()}${label.slice(1)}: ${value}.`;
}

export const MARGIN = 14;
const MARK_WIDTH = 22;

function Mark({ success, x, y }: { success: boolean; x: number; y: number }): VNode {
  const sign = success ? `M${x - 3.5} ${y}l2.5 3 4.5-5.5` : `M${x - 3} ${y - 3}l6 6m0-6l-6 6`;
  return (
    <>
      <circle cx={x} cy={y} r="8" fill={colour(success ? 'gain' : 'loss')} />
      <path d={sign} stroke={colour('card')} stroke-width="1.8" />
    </>
  );
}

export function HeadlineBand({ headline, box, narrow }: { headline: Headline; box: Box; narrow: boolean }): VNode {
  const { label, value, tone = 'ink', verdict, success } = headline;
  const [size, valueSize] = narrow ? [12, 18] : [13, 22];
  const left = shifted(pointIn(box, 0, 0), MARGIN + (success === undefined ? 0 : MARK_WIDTH), 4);
  const right = shifted(pointIn(box, 1, 0), -MARGIN, 4);
  const readoutWidth = Math.max(textWidth(label, 'plain'), textWidth(value, 'number', valueSize));
  const text = wrap(verdict, right[0] - left[0] - readoutWidth - 12, 'plain', size).join('\n');
  const common = { gap: 0, crowded: 'fixed', bare: true, face: 'plain' } as const;
  const labels: LabelRequest[] = [
    { ...common, text, at: left, side: 'below-right', size, tone: success === false ? 'loss' : 'ink' },
    { ...common, text: label, at: right, side: 'below-left' },
    { ...common, text: value, at: shifted(right, 0, 16), side: 'below-left', face: 'number', size: valueSize, tone },
  ];
  return (
    <g data-headline>
      {success !== undefined && <Mark success={success} x={box.x + MARGIN + 8} y={box.y + 13} />}
      <LabelLayer labels={labels} obstacles={[]} bounds={box} />
    </g>
  );
}

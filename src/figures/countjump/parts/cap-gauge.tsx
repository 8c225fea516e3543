import type { VNode } from 'preact';
import { Arrow } from '../../../drawing/arrow.tsx';
import { chartIn } from '../../../drawing/chart.tsx';
import { fixed } from '../../../drawing/format.ts';
import { type Box, boxBetween, inset, type Point, type Range, shifted } from '../../../drawing/geometry.ts';
import { Handle } from '../../../drawing/handle.tsx';
import { MARGIN } from '../../../drawing/headline.tsx';
import { Label } from '../../../drawing/label.tsx';
import type { Tone } from '../../../drawing/palette.ts';
import { Line, Rect } from '../../../drawing/shapes.tsx';
import { CAP, CUT_TO } from './block-jump.ts';

const SCALE: Range = [234, 324];
const BAR = 10;

interface CapGaugeProps {
  box: Box;
  speed: number;
  /** The least speed that clears the block. */
  enough: number;
  capped: boolean;
}

/** A scale of speeds at the jump, with the window that clears the block and, past it, the fall back to the cut speed. */
export function CapGauge({ box, speed, enough, capped }: CapGaugeProps): VNode {
  const scale = chartIn(inset(box, { left: MARGIN, right: MARGIN }), SCALE, [0, 1]);
  const at = (value: number): Point => [scale.at(value, 0)[0], box.y + 38];
  const zones: [Range, Tone, string, short?: string][] = [
    [[SCALE[0], enough], 'muted', 'too slow'],
    [[enough, CAP], 'gain', 'clears'],
    [[CAP, SCALE[1]], 'loss', `too fast: ${CAP}+`, `over ${CAP}`],
  ];
  const over = (value: number): Point => shifted(at(value), 0, -22);
  return (
    <>
      {zones.map(([[from, to], tone, text, short]) => (
        <>
          <Rect
            box={boxBetween(shifted(at(from), 1, -BAR / 2), shifted(at(to), -1, BAR / 2))}
            tone={tone}
            opacity={tone === 'muted' ? 0.3 : 0.8}
            radius={3}
          />
          <Label
            text={text}
            short={short}
            room={at(to)[0] - at(from)[0]}
            at={shifted(at((from + to) / 2), 0, 13)}
            side="below"
            gap={0}
            tone={tone}
            crowded="fixed"
          />
        </>
      ))}
      {capped && (
        <>
          <Line points={[at(speed), over(speed), over(CUT_TO)]} tone="loss" width={2.5} />
          <Arrow from={over(CUT_TO)} to={shifted(at(CUT_TO), 0, -BAR / 2)} tone="loss" />
          <Label
            text={fixed(CUT_TO)}
            at={shifted(at(CUT_TO), 0, 13)}
            side="below"
            gap={0}
            tone="loss"
            crowded="fixed"
          />
        </>
      )}
      <Handle
        at={at(speed)}
        label="Speed at the jump"
        tone="velocity"
        across="speed"
        valuesAt={(point) => ({ speed: scale.worldAt(point)[0] })}
      />
    </>
  );
}

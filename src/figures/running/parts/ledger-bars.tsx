import type { VNode } from 'preact';
import { Axes, type Chart, chartIn } from '../../../drawing/chart.tsx';
import { signed } from '../../../drawing/format.ts';
import { type Box, boxBetween, clamp, type Range } from '../../../drawing/geometry.ts';
import { Label } from '../../../drawing/label.tsx';
import { Boxes, Line, Marker } from '../../../drawing/shapes.tsx';
import { frameAt, type Recording } from '../../../recording/recording.ts';
import { type Entry, NO_ENTRY } from './ledger.ts';

interface LedgerProps {
  box: Box;
  recording: Recording;
  entries: readonly Entry[];
  now: number;
  /** The chart's range, in u/s for each 10 ms, so that the bars keep their size at any frame rate. */
  range: Range;
}

/** Frame numbers across, and the change of speed in one frame upward. */
export function ledgerChart(box: Box, recording: Recording, [low, high]: Range): Chart {
  const share = frameAt(recording, Infinity).command.msec / 10;
  return chartIn(box, [-0.5, recording.frames.length - 0.5], [low * share, high * share]);
}

/** A bar up for what the keys added on each frame, and a bar down for what friction took. */
export function Ledger({ box, recording, entries, now, range }: LedgerProps): VNode {
  const duration = frameAt(recording, Infinity).time;
  const chart = ledgerChart(box, recording, range);
  const { up } = chart;
  const half = box.width / recording.frames.length > 2.5 ? 0.35 : 0.52;
  const sides = [
    { tone: 'gain', name: 'keys', side: 'above', of: ({ added }: Entry) => added },
    { tone: 'loss', name: 'friction', side: 'below', of: ({ taken }: Entry) => -taken },
  ] as const;
  return (
    <>
      <Axes chart={chartIn(box, [0, duration], up)} across={{ unit: ' s' }} />
      {sides.map(({ tone, name, side, of }) => {
        const bar = (entry: Entry, frame: number): Box =>
          boxBetween(chart.at(frame - half, 0), chart.at(frame + half, clamp(of(entry), ...up)));
        const value = of(entries[now] ?? NO_ENTRY);
        const tip = chart.at(now, clamp(value, ...up));
        return (
          <>
            <Boxes boxes={entries.map(bar)} tone={tone} opacity={0.6} />
            {Math.abs(value) > 0.005 && (
              <>
                <Marker at={tip} tone={tone} />
                <Label text={`${name} ${signed(value, 1)}`} at={tip} side={`${side}-right`} tone={tone} />
              </>
            )}
          </>
        );
      })}
      <Line points={[chart.at(chart.across[0], 0), chart.at(chart.across[1], 0)]} />
    </>
  );
}

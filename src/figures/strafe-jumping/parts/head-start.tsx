import type { VNode } from 'preact';
import { chartIn } from '../../../drawing/chart.tsx';
import { fixed, signed } from '../../../drawing/format.ts';
import { type Box, boxBetween, inset, pointIn, splitRows } from '../../../drawing/geometry.ts';
import { MARGIN } from '../../../drawing/headline.tsx';
import { Label } from '../../../drawing/label.tsx';
import type { Tone } from '../../../drawing/palette.ts';
import { Marker, Rect } from '../../../drawing/shapes.tsx';
import { textWidth } from '../../../drawing/text.ts';
import { frameAt, type Recording } from '../../../recording/recording.ts';

/** The speed at the end of a bar, in u/s. */
const FASTEST = 640;

interface HeadStartProps {
  box: Box;
  recording: Recording;
  straight: Recording;
  /** The last frame on the ground. */
  takeOff: number;
  now: number;
}

/** Where the speed on landing came from, with the turn and without it. */
export function HeadStart({ box, recording, straight, takeOff, now }: HeadStartProps): VNode {
  const rows = splitRows(inset(box, { left: MARGIN, right: MARGIN, top: 4, bottom: 6 }), box.height / 2 - 5);
  const plain = frameAt(straight, takeOff).speed;

  function bar(row: Box, name: string, run: Recording): VNode {
    const chart = chartIn(inset(row, { top: 22 }), [0, Math.max(FASTEST, frameAt(recording, Infinity).speed)], [0, 1]);
    const [jumped, landed] = [frameAt(run, takeOff).speed, frameAt(run, Infinity).speed];
    const pinned = { crowded: 'fixed', bare: true } as const;

    function piece(from: number, to: number, tone: Tone, cause: string): VNode {
      const area = boxBetween(chart.at(from, 0), chart.at(to, 1));
      // Rounding the ends makes the pieces add up to the total.
      const amount = from > 0 ? signed(Math.round(to) - Math.round(from)) : fixed(to);
      const text = [`${cause} ${amount}`, amount].find((each) => textWidth(each, 'bold') + 4 < area.width);
      return (
        <>
          <Rect box={area} tone={tone} />
          {text && <Label text={text} at={pointIn(area, 0.5, 0.5)} side="centre" tone="card" {...pinned} />}
        </>
      );
    }

    return (
      <>
        <Rect box={chart.box} />
        {piece(0, Math.min(plain, jumped), 'standing', 'run')}
        {jumped > plain && piece(plain, jumped, 'gain', 'turn')}
        {piece(jumped, landed, 'velocity', 'air')}
        <Marker at={chart.at(frameAt(run, now).speed, 0)} size={6} />
        <Label
          text={`${name}: lands at ${fixed(landed)} u/s`}
          at={[row.x, row.y + 12]}
          side="right"
          gap={0}
          tone="ink"
          {...pinned}
        />
      </>
    );
  }

  return (
    <>
      {bar(rows[0], 'This run-up', recording)}
      {bar(rows[1], 'A straight one', straight)}
    </>
  );
}

import type { VNode } from 'preact';
import { fixed } from '../../../drawing/format.ts';
import { type Box, splitColumns, splitRows } from '../../../drawing/geometry.ts';
import { KeepClear, Label } from '../../../drawing/label.tsx';
import type { Tone } from '../../../drawing/palette.ts';
import { type OnePush, toneOfGain } from './one-push.ts';

interface Entry {
  name: string;
  value: number;
  tone: Tone;
}

function entriesOf({ law, shadow, added, gain }: OnePush): Entry[] {
  return [
    { name: 'limit', value: law.limit, tone: 'ink' },
    { name: 'less the shadow', value: shadow, tone: 'velocity' },
    { name: 'leaves room', value: Math.max(0, law.limit - shadow), tone: 'gain' },
    { name: 'biggest push', value: law.size, tone: 'muted' },
    { name: 'push given', value: added, tone: toneOfGain(gain) },
    { name: 'new speed', value: law.speed + gain, tone: 'velocity' },
  ];
}

const ROWS = 3;

/** The frame's arithmetic, in two groups of three lines. */
export function Ledger({ box, push, narrow }: { box: Box; push: OnePush; narrow: boolean }): VNode {
  const groups = narrow ? splitColumns(box, box.width / 2 - 9, 18) : splitRows(box, box.height / 2 - 9, 18);
  return (
    <>
      <KeepClear box={box} />
      {entriesOf(push).map(({ name, value, tone }, index) => {
        const { x, y, width, height } = groups[index < ROWS ? 0 : 1];
        const middle = y + (((index % ROWS) + 0.5) * height) / ROWS;
        const style = { tone, gap: 0, size: narrow ? 12 : 13, crowded: 'fixed', bare: true } as const;
        return (
          <>
            <Label text={name} at={[x, middle]} side="right" face="plain" {...style} />
            <Label
              text={fixed(value, value < 1000 ? 1 : 0)}
              at={[x + width, middle]}
              side="left"
              face="number"
              {...style}
            />
          </>
        );
      })}
    </>
  );
}

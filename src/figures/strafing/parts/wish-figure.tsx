import type { VNode } from 'preact';
import { fixed } from '../../../drawing/format.ts';
import { type Box, inset, splitColumns, splitRows } from '../../../drawing/geometry.ts';
import { MARGIN } from '../../../drawing/headline.tsx';
import { KeepClear, Label } from '../../../drawing/label.tsx';
import type { Tone } from '../../../drawing/palette.ts';
import type { Layout, Results } from '../../define.ts';
import { speedSlider } from './air.ts';
import { type OnePush, toneOfGain } from './one-push.ts';
import { WishDiagram } from './wish-diagram.tsx';
import type { Layer } from './wish-stand.ts';

/** Slow enough for the limit to be seen beside the velocity. */
export const WISH_SPEED = speedSlider({ min: 0, max: 600, step: 5, default: 100 });

export function pushResults({ law, shadow, added, gain, after }: OnePush): Results {
  const { speed, limit, size } = law;
  return {
    speed,
    shadow,
    limit,
    room: Math.max(0, limit - shadow),
    size,
    added,
    gain,
    after: speed + gain,
    onward: after[0],
  };
}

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
function Ledger({ box, push, narrow }: { box: Box; push: OnePush; narrow: boolean }): VNode {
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

export const DIAGRAM_HEIGHT = { wide: 335, narrow: 380 };
export const LEDGER_HEIGHT = { wide: 320, narrow: 450 };

/** The diagram with its arithmetic beside it. */
export function drawWithLedger(push: OnePush, layer: Layer, { box, narrow }: Layout): VNode {
  const [picture, sums] = narrow ? splitRows(box, DIAGRAM_HEIGHT.narrow) : splitColumns(box, -180);
  const room = narrow ? 4 : 70;
  return (
    <>
      <WishDiagram box={picture} push={push} layer={layer} />
      <Ledger box={inset(sums, { left: MARGIN, right: MARGIN, top: room, bottom: room })} push={push} narrow={narrow} />
    </>
  );
}

import type { VNode } from 'preact';
import { brief } from '../../../drawing/format.ts';
import { Handle } from '../../../drawing/handle.tsx';
import { Label } from '../../../drawing/label.tsx';
import { Line } from '../../../drawing/shapes.tsx';
import type { View } from '../../../drawing/view.ts';
import { HIGHEST, LOWEST, type Reach } from './ledge-reach.ts';

/** The track along which the ledge is dragged: green at the heights that this jump catches. */
export function ReachRail({ view, reach, height }: { view: View; reach: Reach; height: number }): VNode {
  const x = view.across[1] - 66 / view.scale;
  const highest = reach.at(-1)?.[1] ?? LOWEST;
  const beside = { side: 'right', gap: 15, bare: true } as const;
  return (
    <>
      <Line points={[view.at(x, LOWEST), view.at(x, HIGHEST)]} tone="loss" width={5} opacity={0.35} />
      {reach.map(([from, to]) => (
        <Line points={[view.at(x, from), view.at(x, to)]} tone="gain" width={5} />
      ))}
      {reach[0] && (
        <Label text={`in reach\nto ${highest}`} at={view.at(x, reach[0][0] + 10)} tone="gain" {...beside} gap={12} />
      )}
      {highest < HIGHEST - 16 && (
        <Label text={'too\nhigh'} at={view.at(x, HIGHEST - 8)} tone="loss" {...beside} gap={12} />
      )}
      <Label text={`${brief(height)} u`} at={view.at(x, height + 5)} face="number" tone="ink" {...beside} />
      <Handle
        at={view.at(x, height)}
        label="Ledge height"
        up="height"
        valuesAt={(point) => ({ height: view.worldAt(point)[1] })}
      />
    </>
  );
}

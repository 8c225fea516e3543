import type { VNode } from 'preact';
import { type Box, inset, splitColumns } from '../../../drawing/geometry.ts';
import type { Recording } from '../../../recording/recording.ts';
import { LedgeScene, ledgeView } from './ledge-scene.tsx';
import type { Descent, Run } from './luck.ts';
import { LuckyList, listHeight } from './lucky-list.tsx';

const LIST_ROWS = 8;
const WIDEST_LIST = 340;

interface LuckyLedgesProps {
  box: Box;
  recording: Recording;
  now: number;
  descent: Descent;
  runs: readonly Run[];
  title: string;
}

/** A cliff with a notch at each height from which a trick works, beside the same heights written out. */
export function LuckyLedges({ box, recording, now, descent, runs, title }: LuckyLedgesProps): VNode {
  const [stage, rest] = splitColumns(box, Math.max(0.34 * box.width, box.width - WIDEST_LIST), 8);
  const view = ledgeView(stage, { highest: descent.highest, behind: stage.width / 2.5 });
  const list = {
    ...inset(rest, { right: 8, top: (box.height - listHeight(LIST_ROWS)) / 2 }),
    height: listHeight(LIST_ROWS),
  };
  return (
    <>
      <LedgeScene view={view} recording={recording} now={now} drop={descent.drop} marks={runs} />
      <LuckyList box={list} title={title} runs={runs} drop={descent.drop} />
    </>
  );
}

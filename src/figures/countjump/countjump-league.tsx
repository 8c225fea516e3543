import { fixed } from '../../drawing/format.ts';
import { inset } from '../../drawing/geometry.ts';
import { cs16 } from '../../movement/games/index.ts';
import { defineFigure } from '../define.ts';
import { blockJump, CAP } from './parts/block-jump.ts';
import { HUMAN } from './parts/jump-pilot.ts';
import { sweepLeague } from './parts/league.ts';
import { League } from './parts/league-table.tsx';
import { APPROACH, blockWidth, DEEP_PIT } from './parts/params.ts';
import { approachOf } from './parts/techniques.ts';

const { aim, prestrafe, ledge, ground } = APPROACH;

export default defineFigure({
  title: 'However you gain the speed, the same cap is waiting',
  caption:
    'Eight ways into the same six strafes. Each bar is the speed at the jump, and a green distance lands the block.',
  params: {
    aim: { ...aim, inSettings: false },
    prestrafe,
    block: blockWidth(265),
    ledge: { ...ledge, appliesTo: () => true },
    deep: DEEP_PIT,
    ground,
  },
  games: [cs16],
  height: { wide: 270, narrow: 250 },
  sweep: { uses: ['aim', 'prestrafe', 'ledge', 'block', 'deep', 'ground'], run: sweepLeague },

  compute({ block, deep, ...plan }, entries) {
    const landed = entries.filter(({ made }) => made).length;
    const cut = entries.filter(({ capped }) => capped).length;
    return {
      recording: blockJump(approachOf('count', plan), HUMAN, { gap: block, deep }).recording,
      entries,
      results: { landed, cut },
      headline: {
        label: `cross a gap of ${fixed(block)} u`,
        value: `${landed} of ${entries.length}`,
        verdict: cut
          ? `The cap cuts ${cut} of them, for a take-off at ${CAP} u/s or more.`
          : `Every take-off stays under the cap of ${CAP} u/s.`,
      },
    };
  },

  draw: ({ entries }, { box }) => <League box={inset(box, { left: 8, right: 10, bottom: 6 })} entries={entries} />,

  table: ({ entries }) => ({
    columns: ['technique', 'take-off', 'distance'],
    rows: entries.map(({ technique, takeOff, distance }) => [technique, takeOff, distance]),
  }),
});

import { count, fixed } from '../../drawing/format.ts';
import { cs16 } from '../../movement/games/index.ts';
import { defineFigure } from '../define.ts';
import { blockJump, CAP } from './parts/block-jump.ts';
import { HUMAN } from './parts/jump-pilot.ts';
import { sweepLeague } from './parts/league.ts';
import { LeagueLanes } from './parts/league-lanes.tsx';
import { APPROACH, blockWidth, DEEP_PIT } from './parts/params.ts';
import { approachOf } from './parts/techniques.ts';

const { aim, prestrafe, ledge, ground } = APPROACH;

export default defineFigure({
  title: 'Fancier ways in barely beat a plain countjump',
  caption: 'A gap from above. Each arrow is a jump with the same six strafes, after a different run-up.',
  params: {
    aim: { ...aim, inSettings: false },
    prestrafe,
    block: blockWidth(265),
    ledge: { ...ledge, appliesTo: () => true },
    deep: DEEP_PIT,
    ground,
  },
  games: [cs16],
  height: { wide: 290, narrow: 280 },
  sweep: { uses: ['aim', 'prestrafe', 'ledge', 'block', 'deep', 'ground'], run: sweepLeague },

  compute({ block, deep, ...plan }, entries) {
    const plain = entries.find(({ technique }) => technique === 'count')?.distance ?? 0;
    const ahead = Math.max(...entries.map(({ distance }) => distance)) - plain;
    const cut = entries.filter(({ capped }) => capped).length;
    return {
      recording: blockJump(approachOf('count', plan), HUMAN, { gap: block, deep }).recording,
      entries,
      results: { ahead, cut },
      headline: {
        label: 'best, over a countjump',
        value: `+${fixed(ahead, 1)} u`,
        verdict: cut
          ? `The cap cuts ${count(cut, 'jump')} for taking off at ${CAP} u/s or more.`
          : `Every take-off has to stay under a cap of ${CAP} u/s.`,
      },
    };
  },

  draw: ({ entries }, { box }, { block }) => <LeagueLanes box={box} entries={entries} gap={block} />,

  table: ({ entries }) => ({
    columns: ['technique', 'take-off', 'distance'],
    rows: entries.map(({ technique, takeOff, distance }) => [technique, takeOff, distance]),
  }),
});

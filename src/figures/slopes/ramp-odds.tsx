import { brief, fixed } from '../../drawing/format.ts';
import { inset, splitRows } from '../../drawing/geometry.ts';
import { defineFigure } from '../define.ts';
import { DropComb } from './parts/drop-comb.tsx';
import { DropScene, dropView } from './parts/drop-scene.tsx';
import { LANDING_PARAMS, landAndHop, NEVER_STRIKES, STRIKING_DROPS } from './parts/landing-outcome.ts';
import { sweepDrops } from './parts/landing-run.ts';

const COMB_HEIGHT = 150;

export default defineFigure({
  title: 'The boost comes and goes with the height of the drop',
  caption:
    'Each green tooth is a range of drops that strike the ramp, and each gap a range that miss. Drag along them.',
  params: LANDING_PARAMS,
  atFrameLength: STRIKING_DROPS,
  height: { wide: 380, narrow: 350 },
  notCs2: true,
  restsOn: ['walls, steps and slopes'],
  sweep: { uses: ['game', 'slope', 'speed', 'msec'], run: sweepDrops },

  compute(fall, swept) {
    const outcome = landAndHop(fall, swept);
    const { struck, odds } = outcome.results;
    const verdict =
      !struck && odds === 0
        ? NEVER_STRIKES
        : `A drop of ${brief(fall.drop)} u ${struck ? 'strikes the ramp' : 'lands without striking the ramp'}.`;
    return { ...outcome, headline: { label: 'drops that strike', value: `${fixed(odds)}%`, success: struck, verdict } };
  },

  table: ({ drops, gains }) => ({
    columns: ['drop', 'speed gained'],
    rows: drops.map((drop, index) => [drop, gains[index] ?? 0]),
  }),

  draw({ recording, drops, gains, results }, { box, now }, fall) {
    const [scene, comb] = splitRows(box, -COMB_HEIGHT, 4);
    return (
      <>
        <DropScene view={dropView(scene, recording, fall)} {...{ recording, now, fall }} />
        <DropComb
          box={inset(comb, { top: 24, left: 44, right: 26, bottom: 26 })}
          {...{ drops, gains }}
          drop={fall.drop}
          gain={results.gain}
        />
      </>
    );
  },
});

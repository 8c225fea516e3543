import { brief, fixed } from '../../drawing/format.ts';
import { inset } from '../../drawing/geometry.ts';
import { panels } from '../../drawing/panels.tsx';
import { frameAt } from '../../recording/recording.ts';
import { defineFigure } from '../define.ts';
import { DropComb } from './parts/drop-comb.tsx';
import { DropScene, dropView } from './parts/drop-scene.tsx';
import { LANDING_PARAMS, landAndHop, NEVER_STRIKES, STRIKING_DROPS } from './parts/landing-outcome.ts';
import { sweepDrops } from './parts/landing-run.ts';

export default defineFigure({
  title: 'The boost comes and goes with the height of the drop',
  caption: 'Green drops strike the ramp, and red ones miss. Drag along them.',
  params: LANDING_PARAMS,
  atFrameLength: STRIKING_DROPS,
  height: { wide: 280, narrow: 400 },
  notCs2: true,
  restsOn: ['walls, steps and slopes'],
  sweep: { uses: ['game', 'slope', 'speed', 'msec'], run: sweepDrops },

  compute(fall, swept) {
    const outcome = landAndHop(fall, swept);
    const { struck, odds } = outcome.results;
    const verdict =
      !struck && odds === 0
        ? NEVER_STRIKES
        : `A drop of ${brief(fall.drop)} u ${struck ? 'hits the ramp, and gets a boost' : 'stops short of the ramp, and gets no boost'}.`;
    return {
      ...outcome,
      headline: { label: 'drops with a boost', value: `${fixed(odds)}%`, success: struck, verdict },
    };
  },

  table: ({ drops, gains }) => ({
    columns: ['drop', 'speed gained'],
    rows: drops.map((drop, index) => [drop, gains[index] ?? 0]),
  }),

  draw({ recording, drops, gains, results }, { box, now }, fall) {
    const [scene, comb] = panels(box, [{ weight: 1, stacked: 1.8 }, 2]);
    const frame = frameAt(recording, now);
    return (
      <>
        <DropScene view={dropView(scene, frame)} {...{ recording, frame }} />
        <DropComb
          box={inset(comb, { top: 24, left: 44, right: 26, bottom: 40 })}
          {...{ drops, gains }}
          drop={fall.drop}
          gain={results.gain}
        />
      </>
    );
  },
});

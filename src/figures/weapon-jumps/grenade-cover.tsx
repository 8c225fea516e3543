import { sideView } from '../../drawing/view.ts';
import { vq3 } from '../../movement/games/index.ts';
import { defineFigure } from '../define.ts';
import { GrenadeCloseUp } from './parts/grenade-close-up.tsx';
import { GRENADE_PARAMS, grenadeRun, verdictOf } from './parts/grenade-run.ts';

export default defineFigure({
  title: 'A low wall hides you from a blast',
  caption: 'The frame of the blast. It looks for you along these lines, and needs one of them to be clear.',
  games: [vq3],
  params: { ...GRENADE_PARAMS, place: { ...GRENADE_PARAMS.place, default: 'wall' } },
  height: { wide: 340, narrow: 320 },

  compute({ early, place }) {
    const run = grenadeRun(place, early);
    const { damage } = run.blast;
    return {
      ...run,
      results: { damage },
      headline: { label: 'damage', value: `${damage}`, tone: 'loss', verdict: verdictOf(run.blast, early) },
    };
  },

  draw(run, { box }, { place }) {
    const left = place === 'over' ? -30 : -80;
    const view = sideView(box, { across: [left, left + 120], up: [-10, 135] });
    return <GrenadeCloseUp view={view} run={run} place={place} shown={run.blast.frame.index} />;
  },
});

import { fixed, signed } from '../../drawing/format.ts';
import { inset } from '../../drawing/geometry.ts';
import { panels } from '../../drawing/panels.tsx';
import { closeUp } from '../../drawing/view.ts';
import { frameAt } from '../../recording/recording.ts';
import { defineFigure } from '../define.ts';
import { DropScene, dropView } from './parts/drop-scene.tsx';
import { LandingLens } from './parts/landing-lens.tsx';
import { LANDING_PARAMS, landAndHop, NEVER_STRIKES, STRIKING_DROPS } from './parts/landing-outcome.ts';
import { sweepDrops } from './parts/landing-run.ts';

export default defineFigure({
  title: 'A ramp boosts you only if you really hit it',
  caption: 'The player falls onto a ramp and hops off. Nudge the drop, and watch the last step in the close-up.',
  params: LANDING_PARAMS,
  atFrameLength: STRIKING_DROPS,
  height: { wide: 310, narrow: 420 },
  notCs2: true,
  restsOn: ['walls, steps and slopes'],
  sweep: { uses: ['game', 'slope', 'speed', 'msec'], run: sweepDrops },

  compute(fall, swept) {
    const { game, speed } = fall;
    const outcome = landAndHop(fall, swept);
    const { recording, landing } = outcome;
    const { struck, gain } = outcome.results;
    const missed =
      outcome.results.odds > 0
        ? 'A frame ends inside the ground layer, so the fall is cancelled without a hit.'
        : NEVER_STRIKES;
    const change = `${fixed(speed)} u/s becomes ${fixed(landing.speed)}`;
    const hop = frameAt(recording, landing.index + 1);
    const cut = !!game.jump.cap && landing.speed > game.jump.cap.above && hop.speed < landing.speed - 1;
    const hit = cut
      ? `The ramp is hit and ${change}, but the hop cuts that to ${fixed(hop.speed)}.`
      : `One step crosses the whole layer and hits the ramp: ${change}.`;
    return {
      ...outcome,
      headline: {
        label: 'speed gained',
        value: `${signed(gain)} u/s`,
        tone: struck ? 'gain' : 'loss',
        success: struck && cut ? undefined : struck,
        verdict: struck ? hit : missed,
      },
    };
  },

  draw({ recording, landing, aim, results }, { box, now }, fall) {
    const [whole, glass] = panels(box, [
      { weight: 5, stacked: 6 },
      { weight: 3, stacked: 5 },
    ]);
    const view = dropView(whole, recording, fall);
    const lens = closeUp(inset(glass, { top: 22, right: 12, left: 12, bottom: 4 }), [0.5, 1.8], 13);
    return (
      <>
        <DropScene {...{ view, recording, now, fall }} />
        <LandingLens {...{ view, lens, recording, landing, aim, now }} slope={fall.slope} struck={results.struck} />
      </>
    );
  },

  table: ({ drops, gains }) => ({
    columns: ['drop', 'speed gained'],
    rows: drops.map((drop, index) => [drop, gains[index] ?? 0]),
  }),
});

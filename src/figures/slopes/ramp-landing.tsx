import { least } from 'd3-array';
import { brief, fixed, signed } from '../../drawing/format.ts';
import { type Box, inset } from '../../drawing/geometry.ts';
import { Headings, panels } from '../../drawing/panels.tsx';
import { closeUp } from '../../drawing/view.ts';
import { frameAt } from '../../recording/recording.ts';
import { defineFigure } from '../define.ts';
import { DropScene, dropView } from './parts/drop-scene.tsx';
import { LandingLens } from './parts/landing-lens.tsx';
import { LANDING_PARAMS, land, landAndHop, NEVER_STRIKES, STRIKING_DROPS } from './parts/landing-outcome.ts';
import { sweepDrops } from './parts/landing-run.ts';

export default defineFigure({
  title: 'A ramp boosts you only if you really hit it',
  caption:
    'Your drop, and the nearest with the other outcome. Nudge the drop, and watch the last step in the close-up.',
  params: LANDING_PARAMS,
  atFrameLength: STRIKING_DROPS,
  height: { wide: 290, narrow: 430 },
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
    const opposite = outcome.drops.filter(
      (drop, index) => Number.isInteger(drop) && (outcome.gains[index] !== 0) !== struck,
    );
    const nearest = least(opposite, (drop) => Math.abs(drop - fall.drop));
    const other = nearest ? [land({ ...fall, drop: nearest })] : [];
    return {
      ...outcome,
      landings: struck ? [...other, outcome] : [outcome, ...other],
      headline: {
        label: 'speed gained',
        value: `${signed(gain)} u/s`,
        tone: struck ? 'gain' : 'loss',
        success: struck && cut ? undefined : struck,
        verdict: struck ? hit : missed,
      },
    };
  },

  draw({ landings, focus }, { box, now }, { slope }) {
    const places = panels(
      box,
      landings.map(({ drop, struck }) => ({
        least: 320,
        heading: `From ${brief(drop)} u: ${struck ? 'hits the ramp' : 'stops short of the ramp, no boost'}`,
      })),
    );
    const scenes = landings.map(({ recording, landing, aim, struck }, place) => {
      const [whole, glass] = panels(places[place] as Box, [{ least: 150 }, { least: 150 }]);
      const frame = frameAt(recording, now - focus + landing.index);
      const view = dropView(whole, frame);
      const lens = closeUp(
        inset(glass, { top: 22, right: 10, bottom: 4 }),
        [0.5, 1.8],
        Math.max(13, (10 * glass.height) / glass.width),
      );
      return (
        <>
          <DropScene {...{ view, recording, frame }} />
          <LandingLens {...{ view, lens, recording, landing, aim, slope, struck }} now={frame.index} />
        </>
      );
    });
    return (
      <>
        <Headings of={places} />
        {scenes}
      </>
    );
  },

  table: ({ drops, gains }) => ({
    columns: ['drop', 'speed gained'],
    rows: drops.map((drop, index) => [drop, gains[index] ?? 0]),
  }),
});

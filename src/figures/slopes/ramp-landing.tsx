import { least } from 'd3-array';
import { brief, fixed, signed } from '../../drawing/format.ts';
import { type Box, inset, splitRows } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import { Headings, panels } from '../../drawing/panels.tsx';
import { Player } from '../../drawing/player.tsx';
import { SideScene } from '../../drawing/side-scene.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView } from '../../drawing/view.ts';
import { frameAt } from '../../recording/recording.ts';
import { defineFigure } from '../define.ts';
import { LandingLens } from './parts/landing-lens.tsx';
import { LANDING_PARAMS, land, landAndHop, NEVER_STRIKES, STRIKING_DROPS } from './parts/landing-outcome.ts';
import { sweepDrops } from './parts/landing-run.ts';

export default defineFigure({
  title: 'A ramp boosts you only if you really hit it',
  caption:
    'Two players fall and hop: one from your drop, and one from the nearest with the other outcome. The close-ups show each heel’s last step.',
  params: LANDING_PARAMS,
  atFrameLength: STRIKING_DROPS,
  height: { wide: 410, narrow: 350 },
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
      focus: recording.frames.length - 1,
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

  draw({ recording, landing, landings }, { box, now }, { slope }) {
    const [stage, below] = splitRows(box, -170, 6);
    const places = panels(
      inset(below, { left: 6, right: 6 }),
      landings.map(({ drop, struck }) => ({
        least: 150,
        heading: `From ${brief(drop)} u: ${struck ? 'boost' : 'no boost'}`,
      })),
    );
    const furthest = Math.max(280, ...landings.map((each) => frameAt(each.recording, Infinity).x));
    // The view pans back up the fall, to keep the player in sight before the landing.
    const { x, top } = frameAt(recording, Math.min(now, landing.index));
    const [back, raised] = [Math.min(0, x + 40), Math.max(0, top - 90)];
    const view = sideView(stage, { across: [back - 70, back + furthest + 44], up: [raised - 30, raised + 130] });
    // Half-Life 2 lifts the feet in a jump, so the path is measured down from the head.
    const tall = landing.top - landing.feet;
    const players = landings.map((fall) => {
      const frame = frameAt(fall.recording, now - landing.index + fall.landing.index);
      const tone = fall.struck ? 'gain' : 'loss';
      return (
        <>
          <Trail
            frames={fall.recording.frames}
            at={(each) => view.at(each.x - recording.body.halfWidth, each.top - tall)}
            now={frame.index}
            tone={({ index }) => (index < fall.landing.index ? 'ink' : tone)}
          />
          <Player view={view} recording={fall.recording} frame={frame} tone={tone} />
          <Label text={`${fixed(frame.speed)} u/s`} at={view.at(frame.x, frame.top)} size={14} tone={tone} />
        </>
      );
    });
    return (
      <>
        <SideScene view={view} recording={recording}>
          {players}
        </SideScene>
        <Headings of={places} />
        {landings.map((fall, place) => (
          <LandingLens box={places[place] as Box} fall={fall} slope={slope} />
        ))}
      </>
    );
  },

  table: ({ drops, gains }) => ({
    columns: ['drop', 'speed gained'],
    rows: drops.map((drop, index) => [drop, gains[index] ?? 0]),
  }),
});

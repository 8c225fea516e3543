import { Dimension } from '../../drawing/arrow.tsx';
import { brief, fixed } from '../../drawing/format.ts';
import { Player } from '../../drawing/player.tsx';
import { Ghosts, SideScene, withTimeline } from '../../drawing/side-scene.tsx';
import { HULL_STRIP, keyStrip, Timeline } from '../../drawing/timeline.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView } from '../../drawing/view.ts';
import { DUCK_DROP } from '../../movement/games/goldsrc/facts.ts';
import { frameAt } from '../../recording/recording.ts';
import { defineFigure } from '../define.ts';
import { boxRace, failureOf, RACE_PARAMS } from './parts/box-race.ts';

const STRIPS = [keyStrip('duck'), HULL_STRIP];

export default defineFigure({
  title: 'A tap and a duck lift your feet twice',
  caption: 'The tap lifts the whole hull, and the duck pulls the feet up. Dots follow the toe.',
  params: RACE_PARAMS,
  height: { wide: 340, narrow: 280 },

  compute(race) {
    const run = boxRace(race);
    const { ducker: recording, arrival, lifted, tucked } = run;
    const failure = failureOf(run);
    return {
      recording,
      lifted,
      tucked,
      focus: arrival.index,
      results: { clean: !failure, feet: arrival.feet },
      headline: {
        label: 'feet at the box',
        value: `${fixed(arrival.feet, 2)} u`,
        success: !failure,
        verdict: failure ?? `The toe gets over a box of ${brief(race.height)} u, with no jump.`,
      },
    };
  },

  draw({ recording, lifted, tucked }, { box, now }, { height }) {
    const [stage, strips] = withTimeline(box, STRIPS.length);
    const current = frameAt(recording, now);
    const view = sideView(stage, {
      across: [-130, Math.max(60, current.x + 40)],
      up: [-8, 108],
      follow: current.x - 12,
    });
    const { halfWidth } = recording.body;
    const liftX = tucked.x - 1.5 * halfWidth;
    return (
      <>
        <SideScene view={view} recording={recording}>
          <Ghosts view={view} recording={recording} frames={[frameAt(recording, 0)]} current={current} />
          {now > lifted.index && <Player view={view} recording={recording} frame={lifted} label="lifted" ghost />}
          <Player view={view} recording={recording} frame={current} />
          <Trail frames={recording.frames} at={({ x, feet }) => view.at(x + halfWidth, feet)} now={now} />
        </SideScene>
        {liftX > view.across[0] + 24 && (
          <>
            <Dimension from={view.at(liftX, 0)} to={view.at(liftX, DUCK_DROP)} text="tap" side="left" tone="in-duck" />
            <Dimension
              from={view.at(liftX, DUCK_DROP)}
              to={view.at(liftX, 2 * DUCK_DROP)}
              text="duck"
              side="left"
              tone="ducked"
            />
            <Dimension from={view.at(12, 0)} to={view.at(12, height)} text={`${brief(height)} u`} />
          </>
        )}
        <Timeline box={strips} recording={recording} now={now} strips={STRIPS} />
      </>
    );
  },
});

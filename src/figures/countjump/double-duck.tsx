import { least } from 'd3-array';
import type { VNode } from 'preact';
import { Dimension } from '../../drawing/arrow.tsx';
import { brief, fixed } from '../../drawing/format.ts';
import { type Box, splitRows } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { MARGIN } from '../../drawing/headline.tsx';
import { Label } from '../../drawing/label.tsx';
import { Player, Velocity } from '../../drawing/player.tsx';
import { Ghosts, SideScene } from '../../drawing/side-scene.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView, type View } from '../../drawing/view.ts';
import { DUCK_DROP } from '../../movement/games/goldsrc/facts.ts';
import { flightsOf } from '../../recording/flights.ts';
import type { Frame } from '../../recording/frame.ts';
import { frameAt, type Recording } from '../../recording/recording.ts';
import { framesIn } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { comparisonTable } from '../table.ts';
import { boxRace, failureOf, RACE_PARAMS } from './parts/box-race.ts';

function slowestOf({ frames }: Recording): number {
  return least(frames, ({ speed }) => speed)?.speed ?? 0;
}

export default defineFigure({
  title: 'A double duck climbs a box without tiring you',
  caption: 'Both players start together and hold W. Dots follow the feet.',
  params: RACE_PARAMS,
  height: { wide: 400, narrow: 300 },

  compute(race) {
    const run = boxRace(race);
    const { ducker: recording, jumper, lifted, tucked, arrival } = run;
    const end = frameAt(recording, Infinity);
    const lead = end.x - frameAt(jumper, Infinity).x;
    const failure = failureOf(run);
    const success = race.game.jump.tires
      ? `On the box at ${brief(arrival.speed, 1)} u/s, while the jumper drops to ${fixed(slowestOf(jumper))}.`
      : `On the box at full speed. ${race.game.name} has no stamina to slow a jumper.`;
    return {
      recording,
      jumper,
      tucked,
      focus: framesIn(1, race.msec),
      results: {
        climbs: end.feet > race.height,
        clean: !failure,
        height: race.height,
        reach: lifted.feet + DUCK_DROP,
        speed: arrival.speed,
        slowest: slowestOf(recording),
        jumperSlowest: slowestOf(jumper),
        lead,
      },
      headline: {
        label: 'lead on the jumper',
        value: `${fixed(lead)} u`,
        success: !failure,
        verdict: failure ?? success,
      },
    };
  },

  draw({ recording, jumper, tucked }, { box, now }, { height, game }) {
    const [upper, lower] = splitRows(box, box.height / 2 - 2, 4);
    const top = game.defaults.maxSpeed;
    const viewOf = (area: Box): View =>
      sideView(area, {
        across: [-0.36 * top - 40, 0.9 * top + 40],
        up: [-6, 122],
        follow: (frameAt(recording, now).x + frameAt(jumper, now).x) / 2 - 4,
      });

    function lane(view: View, run: Recording, name: string, moments: (Frame | undefined)[]): VNode {
      const current = frameAt(run, now);
      return (
        <>
          <SideScene view={view} recording={run}>
            <Ghosts view={view} recording={run} frames={moments} current={current} />
            <Player view={view} recording={run} frame={current} />
            <Trail frames={run.frames} at={({ x, feet }) => view.at(x, feet)} now={now} />
            <Velocity view={view} frame={current} />
          </SideScene>
          <Label
            text={name}
            at={[box.x + MARGIN, view.box.y + 10]}
            side="right"
            gap={0}
            tone="ink"
            size={14}
            crowded="fixed"
          />
        </>
      );
    }

    const view = viewOf(upper);
    const [leap] = flightsOf(jumper);
    return (
      <>
        {lane(view, recording, 'Double duck', [tucked])}
        {lane(viewOf(lower), jumper, 'Jump', [leap?.takeOff, leap?.landing])}
        {view.across[0] < 0 && (
          <>
            <Dimension from={view.at(24, 0)} to={view.at(24, height)} text={`${brief(height)} u`} />
            <Handle
              at={view.at(76, height)}
              label="Top of the box"
              up="height"
              valuesAt={(point) => ({ height: view.worldAt(point)[1] })}
            />
          </>
        )}
      </>
    );
  },

  table: ({ recording, jumper }) => comparisonTable({ 'double duck': recording, jump: jumper }),
});

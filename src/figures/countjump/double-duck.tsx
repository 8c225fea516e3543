import { least } from 'd3-array';
import type { VNode } from 'preact';
import { Dimension } from '../../drawing/arrow.tsx';
import { fixed } from '../../drawing/format.ts';
import { type Box, splitRows } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { MARGIN } from '../../drawing/headline.tsx';
import { KeepOff, Label } from '../../drawing/label.tsx';
import { Player, Velocity } from '../../drawing/player.tsx';
import { Line } from '../../drawing/shapes.tsx';
import { Ghosts, SideScene } from '../../drawing/side-scene.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView, type View } from '../../drawing/view.ts';
import { DUCK_DROP } from '../../movement/games/goldsrc/facts.ts';
import { flightsOf } from '../../recording/flights.ts';
import type { Frame } from '../../recording/frame.ts';
import { frameAt, type Recording } from '../../recording/recording.ts';
import { defineFigure } from '../define.ts';
import { comparisonTable } from '../table.ts';
import { boxRace, failureOf, RACE_PARAMS } from './parts/box-race.ts';

/** A smaller lead, in units, is too short to mark. */
const LEAST_LEAD = 8;

function slowestOf({ frames }: Recording): number {
  return least(frames, ({ speed }) => speed)?.speed ?? 0;
}

export default defineFigure({
  title: 'A double duck keeps your speed, where a jump loses it',
  caption: 'Both players start together and hold W. Dots follow the feet.',
  params: RACE_PARAMS,
  height: { wide: 400, narrow: 250 },

  compute(race) {
    const run = boxRace(race);
    const { ducker: recording, jumper, lifted, tucked, arrival } = run;
    const end = frameAt(recording, Infinity);
    const lead = end.x - frameAt(jumper, Infinity).x;
    const failure = failureOf(run);
    const success = race.game.jump.tires
      ? 'The jumper lands tired, and falls behind.'
      : `${race.game.name} has no stamina to slow a jumper.`;
    return {
      recording,
      jumper,
      tucked,
      focus: recording.last,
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
    const viewOf = (area: Box): View => sideView(area, { across: [-0.36 * top - 24, 0.9 * top + 80], up: [-12, 122] });

    function lane(view: View, run: Recording, name: string, moment: Frame | undefined): VNode {
      const current = frameAt(run, now);
      return (
        <>
          <SideScene view={view} recording={run}>
            <Ghosts view={view} recording={run} frames={[moment]} current={current} />
            <Player view={view} recording={run} frame={current} />
            <Line points={run.frames.map(({ x, feet }) => view.at(x, feet))} opacity={0.6} />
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

    const [view, jumperView] = [viewOf(upper), viewOf(lower)];
    const [ahead, behind] = [frameAt(recording, now), frameAt(jumper, now)];
    const lead = ahead.x - behind.x;
    const mark = jumperView.at(ahead.x, height - 4);
    const plumb = [view.at(ahead.x, ahead.feet), mark];
    return (
      <>
        {lane(view, recording, 'Double duck', tucked)}
        {lane(jumperView, jumper, 'Jump', flightsOf(jumper)[0]?.takeOff)}
        {lead > LEAST_LEAD && (
          <>
            <Line points={plumb} tone="loss" dashed />
            <KeepOff lines={[plumb]} />
            <Dimension
              from={jumperView.at(behind.x, height - 4)}
              to={mark}
              text={`${fixed(lead)} u behind`}
              side="below"
              tone="loss"
            />
          </>
        )}
        <Handle
          at={view.at(32, height)}
          label="Top of the box"
          up="height"
          valuesAt={(point) => ({ height: view.worldAt(point)[1] })}
        />
      </>
    );
  },

  table: ({ recording, jumper }) => comparisonTable({ 'double duck': recording, jump: jumper }),
});

import { Dimension } from '../../drawing/arrow.tsx';
import { Axes, chartIn } from '../../drawing/chart.tsx';
import { brief, fixed } from '../../drawing/format.ts';
import { type Box, clamp, inset, splitColumns, splitRows } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { MARGIN } from '../../drawing/headline.tsx';
import { withTimeline } from '../../drawing/side-scene.tsx';
import { HULL_STRIP, keyStrip, Timeline } from '../../drawing/timeline.tsx';
import { sideView, type View } from '../../drawing/view.ts';
import { DUCK_DROP } from '../../movement/games/goldsrc/facts.ts';
import { cs16, halfLife } from '../../movement/games/index.ts';
import { flightsOf } from '../../recording/flights.ts';
import { frameAt } from '../../recording/recording.ts';
import { frameLength, framesIn } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { gameSwitch, slider } from '../params.ts';
import { comparisonTable } from '../table.ts';
import { boxRace, DURATION } from './parts/box-race.ts';
import { Lane, slowestOf } from './parts/lane.tsx';
import { LipLens } from './parts/lip-lens.tsx';

const STRIPS = [keyStrip('duck'), HULL_STRIP];

export default defineFigure({
  title: 'A double duck climbs a box without tiring you',
  caption:
    'A tap lifts the whole hull, and a duck in the air lifts the feet again. Dots follow the feet. The strips belong to the upper player.',
  params: {
    height: slider({ label: 'Box height', unit: 'u', min: 20, max: 40, limits: [19, 48], step: 1, default: 35 }),
    early: slider({
      label: 'Tap early by',
      unit: 'frames',
      min: -2,
      max: 14,
      limits: [-2, 100],
      step: 1,
      whole: true,
      default: 2,
      tone: 'in-duck',
    }),
    game: gameSwitch(cs16, halfLife),
    msec: frameLength({ min: 4, limits: [1, 50] }),
  },
  height: { wide: 420, narrow: 470 },

  compute(race) {
    const { ducker: recording, jumper, press, arrival } = boxRace(race);
    const end = frameAt(recording, Infinity);
    const [climbs, clean] = [end.feet > race.height, arrival.speed > 0];
    const lead = end.x - frameAt(jumper, Infinity).x;
    const margin = arrival.feet - race.height;
    const tucked = frameAt(recording, press + 2);
    let verdict = `On the box at ${brief(arrival.speed, 1)} u/s, while the jumper drops to ${fixed(slowestOf(jumper).speed)}.`;
    if (slowestOf(jumper).speed > race.game.defaults.maxSpeed - 1)
      verdict = 'On the box at full speed. So is the jumper: Half-Life has no stamina.';
    if (!clean) verdict = `The feet are only ${brief(arrival.feet)} u up when they reach the box.`;
    if (arrival.index < tucked.index)
      verdict = 'Too late: the hull hits the box before the feet are up, and all the speed is lost.';
    return {
      recording,
      jumper,
      arrival,
      tucked,
      margin,
      clean,
      focus: framesIn(1, race.msec),
      results: {
        climbs,
        clean,
        height: race.height,
        reach: frameAt(recording, press + 1).feet + DUCK_DROP,
        speed: arrival.speed,
        slowest: slowestOf(recording).speed,
        jumperSlowest: slowestOf(jumper).speed,
        lead,
      },
      headline: { label: 'lead on the jumper', value: `${fixed(lead)} u`, success: clean, verdict },
    };
  },

  draw({ recording, jumper, arrival, tucked, margin, clean }, { box, narrow, now }, { height, game }) {
    const [stage, strips] = withTimeline(box, STRIPS.length);
    const [lanes, panel] = narrow ? splitRows(stage, 250, 4) : splitColumns(stage, 510, 16);
    const [upper, lower] = splitRows(lanes, lanes.height / 2 - 2, 4);
    const room = inset(panel, { right: MARGIN, left: narrow ? MARGIN : 0 });
    const [lens, plot] = narrow ? splitColumns(room, 140, 4) : splitRows(room, upper.height, 4);
    const top = game.defaults.maxSpeed;
    const chart = chartIn(inset(plot, { top: 24, left: 32, bottom: 20, right: 4 }), [0, DURATION], [0, 1.35 * top]);
    const viewOf = (area: Box): View =>
      sideView(area, {
        across: [-0.36 * top - 40, 0.9 * top],
        up: [-6, 122],
        follow: (frameAt(recording, now).x + frameAt(jumper, now).x) / 2 - 20,
      });
    const view = viewOf(upper);

    const liftX = tucked.x - 24;
    const [leap] = flightsOf(jumper);
    return (
      <>
        <Axes chart={chart} across={{ unit: ' s', ticks: [0, 1] }} up={{ name: 'speed, u/s', ticks: [0, top] }} />
        <Lane
          view={view}
          chart={chart}
          recording={recording}
          now={now}
          name="Double duck"
          tone="ducked"
          moments={[tucked]}
          side="above"
        />
        <Lane
          view={viewOf(lower)}
          chart={chart}
          recording={jumper}
          now={now}
          name="Jump"
          tone="wish"
          moments={[leap?.takeOff, leap?.landing]}
          side="below"
        />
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
        {liftX > view.across[0] + 30 && (
          <>
            <Dimension from={view.at(liftX, 0)} to={view.at(liftX, DUCK_DROP)} text="tap" side="left" tone="in-duck" />
            <Dimension
              from={view.at(liftX, DUCK_DROP)}
              to={view.at(liftX, 2 * DUCK_DROP)}
              text="duck"
              side="left"
              tone="ducked"
            />
          </>
        )}
        <LipLens
          box={inset(lens, { top: 20 })}
          of={view}
          recording={recording}
          lip={[0, height]}
          frame={arrival}
          span={clamp(4.2 * Math.abs(margin), 8, 56)}
          label={`the toe on frame ${arrival.index}`}
          made={clean}
          note={clean ? 'over the lip' : `${brief(-margin)} u too low`}
        />
        <Timeline box={strips} recording={recording} now={now} strips={STRIPS} />
      </>
    );
  },

  table: ({ recording, jumper }) => comparisonTable({ 'double duck': recording, jump: jumper }),
});

import { groups } from 'd3-array';
import { AXES_ROOM, Axes, chartIn } from '../../drawing/chart.tsx';
import { ContourMap } from '../../drawing/contour-map.tsx';
import { brief } from '../../drawing/format.ts';
import { inset, type Point, splitRows } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { Dots } from '../../drawing/shapes.tsx';
import { cs16, halfLife } from '../../movement/games/index.ts';
import { frameAt } from '../../recording/recording.ts';
import { climb as playClimb, type Tap } from '../../techniques/stairs.ts';
import { frameLength } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { gameSwitch } from '../params.ts';
import { Formulas, Key, PAINTS } from './parts/map-panels.tsx';
import { airDuck, offset, rise, speed, steps, tread } from './parts/params.ts';
import { ClimbScene, stairView } from './parts/stair-scene.tsx';
import { styleOf, TAP_TONES, tellingFrame, verdictOn } from './parts/taps.ts';
import { flightTime, LAYERS, MAP_SPEEDS, repeatingSpeed, sweepClimbs, windowEdge } from './parts/windows.ts';

export default defineFigure({
  title: 'Only a few bands of speed reach the top',
  caption:
    'Every point is a climb: press one to see it. Green reaches the top with 2 u/s to spare either way, and narrower escapes are not marked. Pale stripes show what the first tap does.',
  params: {
    speed: speed(274),
    offset: offset(4),
    rise: rise(4, { max: 20 }),
    game: gameSwitch(halfLife, cs16),
    tread: tread(32, { inSettings: true }),
    steps: steps(40, { min: 4, limits: [2, 40], inSettings: true }),
    airDuck: airDuck(false),
    msec: frameLength({ min: 4 }),
  },
  height: { wide: 420, narrow: 460 },

  sweep: {
    uses: ['game', 'tread', 'rise', 'steps', 'airDuck', 'msec'],
    run: (stairs) => sweepClimbs({ ...stairs, steady: true }),
  },

  compute({ offset, ...rest }, regions) {
    const stairs = { ...rest, steady: true };
    const climb = playClimb(stairs, offset, () => stairs.airDuck);
    const mixed = repeatingSpeed(stairs, [1, 2]) ?? 0;
    return {
      recording: climb.recording,
      climb,
      stairs,
      regions,
      focus: tellingFrame(climb),
      results: {
        clean: !climb.crash,
        style: styleOf(climb),
        gains: climb.taps.map(({ gained }) => gained).join(''),
        single: repeatingSpeed(stairs, [1]) ?? 0,
        double: repeatingSpeed(stairs, [2]) ?? 0,
        mixed,
        singleTime: flightTime(stairs, 1) ?? 0,
        doubleTime: flightTime(stairs, 2) ?? 0,
        // The leading tap must leave room for the ground frame too, or that frame walks up a step.
        mixedWindow: (windowEdge(stairs, 1, mixed) ?? 0) - (mixed * stairs.msec) / 1000,
      },
      headline: {
        label: `at ${brief(stairs.speed)} u/s`,
        value: climb.crash ? 'collides' : styleOf(climb),
        tone: climb.crash ? 'loss' : 'gain',
        success: !climb.crash,
        verdict: verdictOn(climb, stairs),
      },
    };
  },

  draw({ recording, climb, stairs, regions }, { box, now }, { offset }) {
    const [scene, below] = splitRows(box, 170, 12);
    const view = stairView(scene, stairs, frameAt(recording, now), [1.2, 1.2]);
    const chart = chartIn(inset(below, { ...AXES_ROOM, top: 58 }), MAP_SPEEDS, [0, stairs.tread]);
    const valuesAt = (point: Point): { speed: number; offset: number } => {
      const [speed, offset] = chart.worldAt(point);
      return { speed, offset };
    };
    const later = climb.taps.slice(1);
    const placeOf = (tap: Tap): Point => chart.at(Math.max(MAP_SPEEDS[0], tap.press.speed), tap.offset);
    return (
      <>
        <ClimbScene view={view} climb={climb} stairs={stairs} now={now} marks="offsets" />
        <Key box={inset(below, { left: 14, top: 2 })} />
        <Label
          text="first offset (u)"
          at={[14, chart.box.y - 30]}
          side="right"
          gap={0}
          face="plain"
          crowded="fixed"
          bare
        />
        <ContourMap
          chart={chart}
          regions={regions}
          paint={(region) => PAINTS[LAYERS[regions.indexOf(region)] ?? 'forgiving']}
        />
        <Axes chart={chart} across={{ name: 'speed (u/s)' }} up={{ ticks: [0, stairs.tread / 2, stairs.tread] }} />
        <Formulas chart={chart} stairs={stairs} />
        <Dots points={later.map(placeOf)} tone="card" size={9} />
        {groups(later, ({ kind }) => TAP_TONES[kind]).map(([tone, taps]) => (
          <Dots points={taps.map(placeOf)} tone={tone} size={6} />
        ))}
        <Handle
          at={chart.at(stairs.speed, offset)}
          label="Speed and first offset"
          across="speed"
          up="offset"
          area={chart.box}
          valuesAt={valuesAt}
        />
      </>
    );
  },

  table: ({ climb }) => ({
    columns: ['frame', 'speed', 'step', 'offset', 'tap', 'steps gained', 'drift'],
    rows: climb.taps.map(({ press, step, offset, kind, gained, drift }) => [
      press.index,
      press.speed,
      step,
      offset,
      kind,
      gained,
      drift,
    ]),
  }),
});

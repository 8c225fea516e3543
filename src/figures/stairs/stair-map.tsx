import type { VNode } from 'preact';
import { AXES_ROOM, Axes, type Chart, chartIn } from '../../drawing/chart.tsx';
import { ContourMap, type RegionPaint } from '../../drawing/contour-map.tsx';
import { brief } from '../../drawing/format.ts';
import { type Box, inset, type Point, splitRows } from '../../drawing/geometry.ts';
import { DragArea, Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { Clip, Line, Marker, Rect } from '../../drawing/shapes.tsx';
import { textWidth } from '../../drawing/text.ts';
import { cs16, halfLife } from '../../movement/games/goldsrc/index.ts';
import { climb as playClimb } from '../../techniques/stairs.ts';
import { frameAt } from '../../techniques/take.ts';
import { frameLength } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { gameSwitch } from '../params.ts';
import { airDuck, offset, offsetOn, rise, speed, steps, tread } from './parts/params.ts';
import { ClimbScene, stairView } from './parts/stair-scene.tsx';
import { styleOf, TAP_TONES, tellingFrame, verdictOn } from './parts/taps.ts';
import {
  flightTime,
  LAYERS,
  type Layer,
  MAP_SPEEDS,
  type MapStairs,
  repeatingSpeed,
  sweepClimbs,
  windowEdge,
} from './parts/windows.ts';

const PAINTS: Record<Layer, RegionPaint> = {
  leading: { tone: 'wish', opacity: 0.16 },
  trailing: { tone: 'velocity', opacity: 0.16 },
  colliding: { tone: 'muted', opacity: 0.04 },
  clean: { tone: 'gain', opacity: 0.8 },
};
const KEY: Record<Layer, string> = {
  clean: 'reaches the top',
  leading: 'leads',
  trailing: 'trails',
  colliding: 'collides',
};
const ROUNDS = { '1 step': [1], '1 and 2': [1, 2], '2 steps': [2], '3 steps': [3] };

function Key({ box }: { box: Box }): VNode {
  let x = box.x;
  const entries = Object.entries(KEY).map(([layer, text]) => {
    const left = x;
    x += textWidth(text, 'plain') + 25;
    const swatch = { x: left, y: box.y, width: 11, height: 11 };
    return (
      <>
        <Rect box={inset(swatch, { top: -1, left: -1, right: -1, bottom: -1 })} tone="line" />
        <Rect box={swatch} tone="card" />
        <Rect box={swatch} {...PAINTS[layer as Layer]} />
        <Label text={text} at={[left + 11, box.y + 5]} side="right" face="plain" crowded="fixed" bare />
      </>
    );
  });
  return <g>{entries}</g>;
}

/** What the formulas predict, over what the core did: the speeds that repeat, and the edges of the windows. */
function Formulas({ chart, stairs }: { chart: Chart; stairs: MapStairs }): VNode {
  const edges = [0, 1, 2, 3].map((gained) =>
    MAP_SPEEDS.flatMap((each): Point[] => {
      const edge = windowEdge(stairs, gained, each);
      return edge === undefined ? [] : [chart.at(each, edge)];
    }),
  );
  return (
    <Clip box={chart.box}>
      {edges.map((edge) => edge.length > 0 && <Line points={edge} tone="loss" width={1.25} dashed />)}
      {Object.entries(ROUNDS).map(([name, gains]) => {
        const repeats = repeatingSpeed(stairs, gains) ?? 0;
        if (repeats < MAP_SPEEDS[0] || repeats > MAP_SPEEDS[1]) return null;
        const top = chart.at(repeats, chart.up[1]);
        return (
          <>
            <Line points={[chart.at(repeats, 0), top]} tone="ink" opacity={0.6} />
            <Label text={name} at={top} gap={2} tone="ink" crowded="hide" bare />
          </>
        );
      })}
    </Clip>
  );
}

export default defineFigure({
  title: 'Only a few bands of speed reach the top',
  caption:
    'Every point is a climb: press one to see it. Pale colours show what the first tap does, and the dots are the offsets of the later ones. Formulas give the upright lines, where taps repeat, and the dashed edges of the windows.',
  params: {
    speed: speed(274),
    offset: offset(4),
    rise: rise(4, { max: 20 }),
    game: gameSwitch(halfLife, cs16),
    tread: tread(32, { tucked: true }),
    steps: steps(40, { min: 4, tucked: true }),
    airDuck: airDuck(false),
    msec: frameLength({ min: 4 }),
  },
  height: { wide: 400, narrow: 430 },

  sweep: {
    uses: ['game', 'tread', 'rise', 'steps', 'airDuck', 'msec'],
    run: (stairs) => sweepClimbs({ ...stairs, steady: true }),
  },

  compute({ offset, ...rest }, regions) {
    const stairs = { ...rest, steady: true };
    const climb = playClimb(stairs, offsetOn(stairs.tread, offset), () => stairs.airDuck);
    const mixed = repeatingSpeed(stairs, [1, 2]) ?? 0;
    return {
      take: climb.take,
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

  draw({ take, climb, stairs, regions }, { box, narrow, now }, { offset }) {
    const [scene, below] = splitRows(box, narrow ? 160 : 180, 12);
    const view = stairView(scene, stairs, frameAt(take, now), narrow ? [1.1, 1.1] : [1.25, 1.25]);
    const chart = chartIn(inset(below, { ...AXES_ROOM, top: narrow ? 58 : 38 }), MAP_SPEEDS, [0, stairs.tread]);
    const valuesAt = (point: Point): { speed: number; offset: number } => {
      const [speed, offset] = chart.worldAt(point);
      return { speed, offset: offsetOn(stairs.tread, offset) };
    };
    return (
      <>
        <ClimbScene view={view} climb={climb} stairs={stairs} now={now} marks="offsets" />
        <Key box={inset(below, { left: narrow ? 14 : box.width - 330, top: 2 })} />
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
          paint={(region) => PAINTS[LAYERS[regions.indexOf(region)] ?? 'clean']}
        />
        <Axes chart={chart} across={{ name: 'speed (u/s)' }} up={{ ticks: [0, stairs.tread / 2, stairs.tread] }} />
        <Formulas chart={chart} stairs={stairs} />
        {climb.taps.slice(1).map(({ offset, kind, press }) => (
          <Marker at={chart.at(Math.max(MAP_SPEEDS[0], press.speed), offset)} tone={TAP_TONES[kind]} size={6} />
        ))}
        <DragArea box={chart.box} valuesAt={valuesAt} />
        <Handle
          at={chart.at(stairs.speed, offsetOn(stairs.tread, offset))}
          label="Speed and first offset"
          across="speed"
          up="offset"
          valuesAt={valuesAt}
        />
      </>
    );
  },
});

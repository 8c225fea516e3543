import { ticks } from 'd3-array';
import { AXES_ROOM, Axes, chartIn } from '../../drawing/chart.tsx';
import { fixed } from '../../drawing/format.ts';
import { clamp, inset, type Point, splitColumns, splitRows } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { Area, Clip, Dots, Line, Marker, Rect } from '../../drawing/shapes.tsx';
import type { Frame } from '../../recording/frame.ts';
import { gainZone } from '../../techniques/push.ts';
import { anyGame } from '../any-game.ts';
import { defineFigure } from '../define.ts';
import { accelerationSlider, airFrameLength, airSpeed, angleSlider, hasWideLimit, topSpeed } from './parts/air.ts';
import { FASTEST, sweepBands } from './parts/gain-bands.ts';
import { heldJump } from './parts/jump.ts';
import { gainReadout, onePush, verdictOn } from './parts/one-push.ts';
import { WishDiagram } from './parts/wish-diagram.tsx';
import { pushResults } from './parts/wish-figure.ts';

export default defineFigure({
  title: 'The faster you go, the narrower the way to more speed',
  caption: 'Press anywhere on the map. Greens step up at 1, 2, 4, 8 and 16 u/s a frame; reds are losses.',
  params: {
    angle: angleSlider({ default: (game) => (hasWideLimit(game) ? 45 : 83) }),
    speed: airSpeed({ min: 0, max: 600, step: 5, default: (game) => (hasWideLimit(game) ? 320 : 100) }),
    game: anyGame('source'),
    acceleration: accelerationSlider(),
    msec: airFrameLength(),
  },
  height: { wide: 350, narrow: 465 },

  sweep: { uses: ['game', 'acceleration', 'msec'], run: sweepBands },

  compute({ angle, speed, ...air }, map) {
    const push = onePush(air, speed, angle);
    const zone = gainZone(push.law);
    const jump = heldJump(air, speed, angle);
    return {
      recording: push.recording,
      push,
      jump,
      map,
      results: {
        ...pushResults(push),
        landing: jump.landing.speed,
        width: zone.to - zone.from,
      },
      headline: { ...gainReadout(air.game, push.gain), verdict: verdictOn(push) },
    };
  },

  draw({ push, jump, map: { bands, ridge, edge } }, { box, narrow }, { angle, speed, game }) {
    const top = clamp(1.2 * speed, FASTEST, topSpeed(game));
    const [plot, side] = narrow ? splitRows(box, 300) : splitColumns(box, 460);
    const frame = narrow ? side : inset(side, { top: AXES_ROOM.top, bottom: AXES_ROOM.bottom, right: 14 });
    const chart = chartIn(inset(plot, { ...AXES_ROOM, right: 20 }), [0, 180], [0, top]);
    const placed = (point: Point): Point => chart.at(...point);
    const onMap = (each: Frame): Point => chart.at(angle, Math.min(each.speed, top));
    const landing = onMap(jump.landing);
    const valuesAt = (point: Point): Record<string, number> => {
      const [angle, speed] = chart.worldAt(point);
      return { angle, speed };
    };
    return (
      <>
        <Rect box={chart.box} />
        <Clip box={chart.box}>
          {bands.map(({ level, outline }) => (
            <Area points={outline.map(placed)} tone={level > 0 ? 'gain' : 'loss'} opacity={level > 0 ? 0.2 : 0.1} />
          ))}
          <Line points={edge.map(placed)} tone="gain" width={1.5} />
          <Line points={ridge.map(placed)} tone="ink" dashed />
        </Clip>
        <Axes
          chart={chart}
          across={{ name: 'angle from the velocity', unit: '°', ticks: [0, 45, 90, 135, 180] }}
          up={{ name: 'speed, u/s', ticks: ticks(0, top, 4) }}
        />
        <Dots points={jump.recording.frames.map(onMap)} tone="velocity" size={3.5} />
        <Marker at={landing} tone="velocity" />
        <Label text="braking" at={chart.at(140, 0.93 * top)} side="centre" tone="ink" bare />
        <Label
          text="best angle"
          at={placed(ridge.findLast(([, row]) => row < 0.8 * top) as Point)}
          side="right"
          gap={12}
          tone="ink"
        />
        <Label
          text={`one jump\nends at ${fixed(jump.landing.speed)}`}
          at={landing}
          side={angle < 45 ? 'above-right' : speed > 500 ? 'left' : 'above-left'}
          gap={9}
          tone="velocity"
        />
        <Label text="dead zone" at={chart.at(24, (speed > 500 ? 0.64 : 0.93) * top)} side="centre" bare />
        <Handle
          at={chart.at(angle, speed)}
          label="Angle and speed"
          tone="wish"
          across="angle"
          up="speed"
          area={chart.box}
          valuesAt={valuesAt}
        />
        <WishDiagram box={frame} push={push} layer="push" small />
        {!narrow && (
          <Label
            text="the frame that you point at"
            at={[frame.x, frame.y - 13]}
            side="right"
            gap={0}
            face="plain"
            crowded="fixed"
            bare
          />
        )}
      </>
    );
  },

  // An outline runs down a band's left side and back up its right.
  table: ({ map }) => ({
    columns: ['gain or loss of at least', 'speed', 'from angle', 'to angle'],
    rows: map.bands.flatMap(({ level, outline }) =>
      outline.slice(outline.length / 2).map(([to, speed], row) => {
        const [from] = outline[outline.length / 2 - 1 - row] as Point;
        return [level, speed, from, to];
      }),
    ),
  }),
});

import { ticks } from 'd3-array';
import { AXES_ROOM, Axes, chartIn } from '../../drawing/chart.tsx';
import { brief } from '../../drawing/format.ts';
import { clamp, inset, type Point } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { Area, Clip, Line, Rect } from '../../drawing/shapes.tsx';
import { rateInWords } from '../../my-game/my-game.ts';
import { gainZone } from '../../techniques/push.ts';
import { anyGame } from '../any-game.ts';
import { defineFigure } from '../define.ts';
import { SERVER_SETUP } from '../server-setup.ts';
import { accelerationSlider, airFrameLength, airSpeed, angleSlider, hasWideLimit, topSpeed } from './parts/air.ts';
import { FASTEST, sweepBands } from './parts/gain-bands.ts';
import { FADED, lawAt, onePush } from './parts/one-push.ts';
import { pushResults } from './parts/wish-figure.ts';

export default defineFigure({
  title: 'The faster you go, the thinner the slice that gains',
  caption:
    'Green angles gain speed, and stronger green gains more. Drag the handle to the right, and the green bar shrinks.',
  params: {
    angle: angleSlider({ default: (game) => (hasWideLimit(game) ? 45 : 83) }),
    speed: airSpeed({ min: 0, max: 600, step: 5, default: (game) => (hasWideLimit(game) ? 320 : 100) }),
    game: anyGame('source'),
    acceleration: accelerationSlider(),
    msec: airFrameLength(),
    server: SERVER_SETUP,
  },
  height: { wide: 320, narrow: 330 },

  sweep: { uses: ['game', 'acceleration', 'msec', 'server'], run: sweepBands },

  compute({ angle, speed, ...air }, bands) {
    const push = onePush(air, speed, angle);
    const zone = gainZone(push.law);
    const width = zone.to - zone.from;
    const slice =
      width < 180 ? `only angles from ${brief(zone.from, 1)}° to ${brief(zone.to, 1)}° gain` : 'every angle gains';
    return {
      recording: push.recording,
      push,
      zone,
      bands,
      results: {
        ...pushResults(push),
        width,
      },
      headline: {
        label: 'the slice',
        value: `${brief(width, width < 10 ? 1 : 0)}° wide`,
        tone: 'gain',
        verdict:
          push.law.size === 0 ? FADED : `At ${brief(speed)} u/s and ${rateInWords(air.game, air.msec)}, ${slice}.`,
      },
    };
  },

  draw({ zone, bands }, { box }, { angle, speed, game }) {
    const top = clamp(1.2 * speed, FASTEST, topSpeed(game));
    const chart = chartIn(inset(box, { ...AXES_ROOM, right: 20 }), [0, top], [0, 180]);
    const column = (from: number, to: number): Point[] => [chart.at(speed, from), chart.at(speed, to)];
    const valuesAt = (point: Point): Record<string, number> => {
      const [speed, angle] = chart.worldAt(point);
      return { angle, speed };
    };
    const middle = gainZone(lawAt({ game }, 0.7 * top));
    return (
      <>
        <Rect box={chart.box} tone="muted" opacity={0.16} />
        <Clip box={chart.box}>
          {bands.map(({ level, outline }) => (
            <Area
              points={outline.map(([angle, speed]) => chart.at(speed, angle))}
              tone={level > 0 ? 'gain' : 'loss'}
              opacity={level > 0 ? 0.3 : 0.14}
            />
          ))}
        </Clip>
        <Axes
          chart={chart}
          across={{ name: 'your speed, u/s', ticks: ticks(0, top, 4) }}
          up={{ name: 'angle of the push', unit: '°', ticks: [0, 45, 90, 135, 180] }}
        />
        <Line points={column(0, 180)} tone="velocity" width={1.5} />
        <Line points={column(zone.from, zone.to)} tone="gain" width={9} />
        <Label text="pushing back: brakes" at={chart.at(top, 160)} side="left" tone="loss" size={14} />
        <Label text="pushing ahead: nothing" at={chart.at(top, 14)} side="left" size={14} />
        <Label text="gains" at={chart.at(0.7 * top, middle.to)} tone="gain" size={14} />
        <Handle
          at={chart.at(speed, angle)}
          label="Angle and speed"
          tone="wish"
          across="speed"
          up="angle"
          area={chart.box}
          valuesAt={valuesAt}
        />
      </>
    );
  },

  // An outline runs down a band's left side and back up its right.
  table: ({ bands }) => ({
    columns: ['gain or loss of at least', 'speed', 'from angle', 'to angle'],
    rows: bands.flatMap(({ level, outline }) =>
      outline.slice(outline.length / 2).map(([to, speed], row) => {
        const [from] = outline[outline.length / 2 - 1 - row] as Point;
        return [level, speed, from, to];
      }),
    ),
  }),
});

import { FloorGrid, PlayerAbove } from '../../drawing/above.tsx';
import { brief } from '../../drawing/format.ts';
import { splitColumns, splitRows } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import { Clip } from '../../drawing/shapes.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { topView } from '../../drawing/view.ts';
import { airFade } from '../../movement/games/washoi/fade.ts';
import { washoi } from '../../movement/games/washoi/index.ts';
import { frameAt } from '../../techniques/take.ts';
import { washoiRules } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { slider } from '../params.ts';
import { comparisonTable } from '../table.ts';

import { Card } from './parts/air-card.tsx';
import { angleOn, fly, headingAt, STYLES, TICKS } from './parts/air-run.ts';

export default defineFigure({
  title: 'In Washoi’s air, your keys choose the law',
  caption: 'One second from above. Both strafers start out pushing at their best angle to the blue velocity.',
  games: [washoi],
  params: {
    speed: slider({
      label: 'Starting speed',
      unit: 'u/s',
      min: 280,
      max: 1000,
      step: 10,
      default: 400,
      tone: 'velocity',
    }),
    extra: slider({
      label: 'Look further into the turn',
      unit: '°',
      min: -10,
      max: 20,
      step: 0.5,
      default: 0,
      tone: 'wish',
    }),
    rules: washoiRules(),
    airAcceleration: slider({
      label: 'Air acceleration',
      unit: '',
      min: 0,
      max: 3,
      step: 0.5,
      default: washoi.defaults.airAcceleration,
      tucked: true,
    }),
    airControl: slider({
      label: 'Air control',
      unit: '°/s',
      min: 0,
      max: 300,
      step: 10,
      default: washoi.defaults.airControl,
      tucked: true,
    }),
  },
  height: { wide: 330, narrow: 450 },

  compute({ speed, extra, ...settings }) {
    const side = fly('side', speed, extra, settings);
    const diagonal = fly('diagonal', speed, extra, settings);
    const forward = fly('forward', speed, extra, settings);
    const flights = [side, diagonal, forward];
    const fastest = flights.reduce((best, flight) => (flight.speed > best.speed ? flight : best));
    const tightest = flights.reduce((best, flight) => (flight.turn > best.turn ? flight : best));
    const winner =
      fastest.speed > speed + 0.5 ? `Most speed: ${STYLES[fastest.keys].name}.` : 'Nobody gains any speed.';
    const results: Record<string, number> = {
      share: 100 * airFade(speed, washoi.defaults),
      limit: washoi.defaults.maxAirSpeed,
    };
    for (const { keys, take, turn, speed: last } of flights) {
      const first = frameAt(take, 1);
      results[keys] = last;
      results[`${keys}Turn`] = turn;
      results[`${keys}Angle`] = angleOn(take, 1);
      results[`${keys}Tick`] = first.speed;
      results[`${keys}Rate`] = headingAt(first) * TICKS;
      results[`${keys}Push`] = Math.hypot(first.vx - speed, first.vy);
    }
    return {
      take: side.take,
      flights,
      focus: TICKS,
      results,
      headline: {
        label: 'fastest',
        value: `${brief(fastest.speed, 0)} u/s`,
        verdict: `${winner} Tightest turn: ${STYLES[tightest.keys].name}.`,
      },
    };
  },

  draw({ flights }, { box, narrow, now }, { speed }) {
    const [map, cards] = narrow ? splitRows(box, -216, 4) : splitColumns(box, -316, 4);
    const reach = 0.9 * speed + 170;
    const view = topView(map, { across: [-0.2 * reach, reach], up: [-0.14 * reach, 0.68 * reach] });
    const height = cards.height / flights.length;
    return (
      <>
        <FloorGrid view={view} />
        <Label text={`start: ${brief(speed)} u/s`} at={view.at(0, 0)} side="below-right" tone="velocity" />
        {flights.map((flight, row) => {
          const { name, tone } = STYLES[flight.keys];
          const frame = frameAt(flight.take, now);
          return (
            <>
              <Clip box={map}>
                <Trail frames={flight.take.frames} at={({ x, y }) => view.at(x, y)} now={now} tone={tone} />
                <PlayerAbove view={view} take={flight.take} frame={frame} tone={tone} />
              </Clip>
              <Label text={name} at={view.at(frame.x, frame.y)} gap={18} tone={tone} />
              <Card box={{ ...cards, y: cards.y + row * height, height }} {...flight} now={now} />
            </>
          );
        })}
      </>
    );
  },

  table: ({ flights }) => comparisonTable(Object.fromEntries(flights.map(({ keys, take }) => [keys, take]))),
});

import { greatest } from 'd3-array';
import { brief } from '../../drawing/format.ts';
import { panels } from '../../drawing/panels.tsx';
import { washoi } from '../../movement/games/index.ts';
import { airFade } from '../../movement/games/washoi/fade.ts';
import { headingAt } from '../../recording/frame.ts';
import { frameAt } from '../../recording/recording.ts';
import { speedSlider, washoiRules } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { slider } from '../params.ts';
import { comparisonTable } from '../table.ts';
import { Card } from './parts/air-card.tsx';
import { AirMap } from './parts/air-map.tsx';
import { angleOn, fly, STYLES, TICKS } from './parts/air-run.ts';

export default defineFigure({
  title: 'The keys that you hold in the air change how you fly',
  caption:
    'One second from above; drag the starting speed. Orange arrows are the push of the keys, which both strafers aim at its best angle.',
  games: [washoi],
  params: {
    speed: speedSlider({
      label: 'Starting speed',
      min: 280,
      max: 1000,
      limits: [100, 3000],
      step: 10,
      default: 400,
      inSettings: true,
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
      limits: [0, 20],
      step: 0.5,
      default: washoi.defaults.airAcceleration,
      follows: 'airAcceleration',
      inSettings: true,
    }),
    airControl: slider({
      label: 'Air control',
      unit: '°/s',
      min: 0,
      max: 300,
      limits: [0, 1000],
      step: 10,
      default: washoi.defaults.airControl,
      follows: 'airControl',
      appliesTo: (_, { rules }) => rules === 'manual',
      inSettings: true,
    }),
  },
  height: { wide: 390, narrow: 480 },

  compute({ speed, extra, ...settings }) {
    const side = fly('side', speed, extra, settings);
    const diagonal = fly('diagonal', speed, extra, settings);
    const forward = fly('forward', speed, extra, settings);
    const flights = [side, diagonal, forward];
    const fastest = greatest(flights, (flight) => flight.speed) ?? side;
    const tightest = greatest(flights, ({ turn }) => turn) ?? side;
    const winner =
      fastest.speed > speed + 0.5 ? `Most speed: ${STYLES[fastest.keys].name}.` : 'Nobody gains any speed.';
    const results: Record<string, number> = {
      share: 100 * airFade(speed, washoi.defaults),
      limit: washoi.defaults.maxAirSpeed,
    };
    for (const { keys, recording, turn, speed: last } of flights) {
      const first = frameAt(recording, 1);
      results[keys] = last;
      results[`${keys}Turn`] = turn;
      results[`${keys}Angle`] = angleOn(recording, 1);
      results[`${keys}Tick`] = first.speed;
      results[`${keys}Rate`] = headingAt(first) * TICKS;
      results[`${keys}Push`] = Math.hypot(first.vx - speed, first.vy);
    }
    return {
      recording: side.recording,
      flights,
      focus: TICKS,
      results,
      headline: {
        label: 'fastest',
        value: `${brief(fastest.speed, 0)} u/s`,
        verdict: `${winner} ${tightest.turn > 0.5 ? `Tightest turn: ${STYLES[tightest.keys].name}.` : 'Nobody turns.'}`,
      },
    };
  },

  draw({ flights }, { box, now }, { speed }) {
    const [map, cards] = panels(box, [
      { weight: 3, stacked: 2.7 },
      { weight: 2, least: 300 },
    ]);
    const height = cards.height / flights.length;
    return (
      <>
        <AirMap box={map} flights={flights} speed={speed} now={now} />
        {flights.map((flight, row) => (
          <Card box={{ ...cards, y: cards.y + row * height, height }} flight={flight} now={now} />
        ))}
      </>
    );
  },

  table: ({ flights }) => comparisonTable(Object.fromEntries(flights.map(({ keys, recording }) => [keys, recording]))),
});

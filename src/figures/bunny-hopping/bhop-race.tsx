import { greatest, least, range } from 'd3-array';
import type { VNode } from 'preact';
import { Axes, chartIn } from '../../drawing/chart.tsx';
import { fixed } from '../../drawing/format.ts';
import { inset, mix, type Point } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { MARGIN } from '../../drawing/headline.tsx';
import { Label } from '../../drawing/label.tsx';
import { Boxes, Dots, Line, Marker } from '../../drawing/shapes.tsx';
import { GAMES, gameById } from '../../movement/games/index.ts';
import { rateInWords } from '../../my-game/my-game.ts';
import { frameAt } from '../../recording/recording.ts';
import { anyGame } from '../any-game.ts';
import { defineFigure } from '../define.ts';
import { slider, toggle } from '../params.ts';
import { LONGEST_RACE, type RaceResult, race, raceResult } from './parts/race-run.ts';

const PLACES = ['1st', '2nd', '3rd'];
/** The pixels of a square of the finish line, and of a picture in which every lane has room for its rate and speed. */
const [CHEQUER, FULL_LABELS_WIDTH] = [5, 500];

function FinishLine({ x, top, bottom }: { x: number; top: number; bottom: number }): VNode {
  const squares = range(top, bottom, CHEQUER).map((y, row) => ({
    x: x - (row % 2) * CHEQUER,
    y,
    width: CHEQUER,
    height: CHEQUER,
  }));
  return <Boxes boxes={squares} tone="ink" opacity={0.16} />;
}

/** The page carries only the landings, so between two of them a racer is drawn moving evenly. */
function distanceAt({ landings, time: end }: RaceResult, finish: number, time: number): number {
  const [from, start] = landings.findLast(([at]) => at <= time) ?? [0, 0];
  const [to, stop] = landings.find(([at]) => at > time) ?? [end, finish];
  return time >= end ? finish : mix(start, stop, (time - from) / (to - from));
}

export default defineFigure({
  title: 'With perfect hops, the game’s rules decide who wins',
  caption: 'Perfect hops from running speed, with a dot at each landing. The chosen game’s lane is blue.',
  params: {
    finish: slider({ label: 'Finish line', unit: 'u', min: 400, max: LONGEST_RACE, step: 100, default: 3600 }),
    caps: toggle({ label: 'Speed caps', default: true }),
    game: anyGame('source'),
  },
  notCs2: true,
  height: { wide: 400, narrow: 410 },

  // The sweep runs the nine games, so that the page loads the mechanics of only the chosen one.
  sweep: {
    uses: ['finish', 'caps'],
    *run({ finish, caps }) {
      const field: RaceResult[] = [];
      for (const game of GAMES) yield field.push(raceResult(game, caps, finish)) / GAMES.length;
      return { field, course: finish };
    },
  },

  compute({ game, caps }, { field, course }) {
    const [winner, last] = [least, greatest].map((pick) => pick(field, ({ time }) => time)) as [RaceResult, RaceResult];
    const winners = field.filter(({ time }) => time === winner.time).map(({ id }) => gameById(id).name);
    // The chosen game's run is the figure's clock, so it goes on until everyone has finished.
    const whole = race(game, caps);
    const recording = whole.upTo(whole.frames.findIndex(({ time }) => time >= last.time));
    const results = field.flatMap(({ id, time, speed }): [string, number][] => [
      [`${id}-time`, time],
      [`${id}-speed`, speed],
    ]);
    return {
      recording,
      field,
      course,
      focus: recording.frames.findIndex(({ time }) => time >= winner.time),
      results: { winner: winners.join(' and '), ...Object.fromEntries(results) },
      headline: {
        label: 'winning time',
        value: `${fixed(winner.time, 2)} s`,
        verdict: `${winners.join(' and ')} ${winners.length > 1 ? 'tie' : 'wins'}, at ${fixed(winner.speed)} u/s. The last arrives ${fixed(last.time - winner.time, 2)} s later.`,
      },
    };
  },

  draw({ recording, field, course }, { box, now }, { finish, game }) {
    const track = inset(box, { left: MARGIN + 4, right: 26, top: 22, bottom: 24 });
    const chart = chartIn(track, [0, LONGEST_RACE], [field.length - 0.7, -0.75]);
    const { time } = frameAt(recording, now);
    const roomy = track.width > FULL_LABELS_WIDTH;

    function lane(racer: RaceResult, row: number): VNode {
      const at = (x: number): Point => chart.at(x, row);
      const racing = gameById(racer.id);
      const x = distanceAt(racer, course, time);
      const place = field.filter((other) => other.time < racer.time).length;
      const tone = racing === game ? 'velocity' : 'standing';
      const result = `${PLACES[place] ?? `${place + 1}th`}, ${fixed(racer.time, 2)} s`;
      const text = { gap: 0, crowded: 'fixed', bare: true } as const;
      const name = racing.jump.boost ? `${racing.name}, backwards` : racing.name;
      return (
        <>
          <Line points={[at(0), at(course)]} tone="solid" width={9} opacity={0.6} />
          <Line points={[at(0), at(x)]} tone={tone} width={9} />
          <Dots points={racer.landings.map(([, landed]) => at(landed))} tone="card" size={4} />
          <Marker at={at(x)} tone={place === 0 ? 'gain' : tone} size={15} />
          <Label
            text={roomy ? `${name} (${rateInWords(racing, racing.frame.usualMsec)})` : name}
            at={chart.at(0, row - 0.42)}
            side="right"
            tone={racing === game ? 'velocity' : 'ink'}
            {...text}
          />
          <Label
            text={roomy ? `${result}, at ${fixed(racer.speed)} u/s` : result}
            at={chart.at(0.87 * LONGEST_RACE, row - 0.42)}
            side="left"
            tone={place === 0 ? 'gain' : 'muted'}
            face={place === 0 ? 'bold' : 'plain'}
            {...text}
          />
        </>
      );
    }

    return (
      <>
        <Axes chart={chart} across={{ unit: ' u', ticks: range(0, LONGEST_RACE + 1, 1000) }} />
        <FinishLine x={chart.at(finish, 0)[0]} top={track.y} bottom={track.y + track.height} />
        {field.toSorted((one, other) => one.time - other.time).map(lane)}
        <Handle
          at={[chart.at(finish, 0)[0], track.y - 6]}
          label="Finish line"
          across="finish"
          valuesAt={(point) => ({ finish: chart.worldAt(point)[0] })}
        />
      </>
    );
  },

  table: ({ field }) => ({
    columns: ['game', 'time', 'speed at the line', 'landings'],
    rows: field.map(({ id, time, speed, landings }) => [gameById(id).name, time, speed, landings.length]),
  }),
});

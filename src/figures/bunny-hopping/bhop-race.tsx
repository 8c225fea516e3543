import { range } from 'd3-array';
import type { VNode } from 'preact';
import { Axes, chartIn } from '../../drawing/chart.tsx';
import { fixed } from '../../drawing/format.ts';
import { inset, type Point } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { MARGIN } from '../../drawing/headline.tsx';
import { Label } from '../../drawing/label.tsx';
import { Player } from '../../drawing/player.tsx';
import { Boxes, Line, Rect } from '../../drawing/shapes.tsx';
import { sideView } from '../../drawing/view.ts';
import { GAMES } from '../../movement/games/index.ts';
import type { Frame } from '../../recording/frame.ts';
import { frameAt, frameByTime } from '../../recording/recording.ts';
import { defineFigure } from '../define.ts';
import { slider, toggle } from '../params.ts';
import { comparisonTable } from '../table.ts';
import { outline } from './parts/landings.ts';
import { type Entry, fieldOf, LONGEST_RACE } from './parts/race-run.ts';

const PLACES = ['1st', '2nd', '3rd'];

const CHEQUER = 5;

/** An entry cut off at the finish line, with the outline of its run over the longest course. */
interface Racer extends Entry {
  whole: Frame[];
}

function finishOf({ recording }: Entry): Frame {
  return frameAt(recording, Infinity);
}

function frameAtTime({ recording }: Entry, time: number): Frame {
  return frameAt(recording, frameByTime(recording, time));
}

function FinishLine({ x, top, bottom }: { x: number; top: number; bottom: number }): VNode {
  const squares = range(top, bottom, CHEQUER).map((y, row) => ({
    x: x - (row % 2) * CHEQUER,
    y,
    width: CHEQUER,
    height: CHEQUER,
  }));
  return <Boxes boxes={squares} tone="ink" opacity={0.22} />;
}

export default defineFigure({
  title: 'The same idea, six sets of rules',
  caption: 'Perfect hops and best-angle strafes, from running speed. The track is squeezed to fit, so hops look short.',
  params: {
    finish: slider({ label: 'Finish line', unit: 'u', min: 400, max: LONGEST_RACE, step: 100, default: 3600 }),
    caps: toggle({ label: 'Speed caps', default: true }),
  },
  games: GAMES,
  height: { wide: 420, narrow: 500 },

  compute({ finish, caps }) {
    const entries = fieldOf(caps).map(({ game, recording }) => ({
      game,
      recording: recording.upTo(recording.frames.findIndex(({ x }) => x >= finish)),
      whole: outline(recording.frames),
    }));
    const ranked = entries.toSorted((a, b) => finishOf(a).time - finishOf(b).time);
    const [winner, last] = [ranked[0], ranked.at(-1)] as [Racer, Racer];
    const { time, speed } = finishOf(winner);
    const winners = entries.filter((entry) => finishOf(entry).time === time).map(({ game }) => game.name);
    const results = entries.flatMap((entry): [string, number][] => [
      [`${entry.game.id}-time`, finishOf(entry).time],
      [`${entry.game.id}-speed`, finishOf(entry).speed],
    ]);
    return {
      recording: last.recording,
      compared: entries.map(({ recording }) => recording),
      entries,
      // Games differ in frame length, so this is the first frame by which the winner has finished.
      focus: last.recording.frames.findIndex((frame) => frame.time >= time),
      results: { winner: winners.join(' and '), ...Object.fromEntries(results) },
      headline: {
        label: 'winning time',
        value: `${fixed(time, 2)} s`,
        verdict: `${winners.join(' and ')} ${winners.length > 1 ? 'tie' : 'wins'}, at ${fixed(speed)} u/s. The last arrives ${fixed(finishOf(last).time - time, 2)} s later.`,
      },
    };
  },

  draw({ recording, entries }, { box, narrow, now }, { finish }) {
    const track = inset(box, { left: narrow ? 22 : 104, right: narrow ? 28 : 30, top: 20, bottom: 24 });
    const course = chartIn(track, [0, LONGEST_RACE], [0, 1]);
    const xOf = (x: number): number => course.at(x, 0)[0];
    const { time } = frameAt(recording, now);
    const height = track.height / entries.length;
    // A phone has no margin for the names, so they go on a thicker floor.
    const floor = narrow ? 17 : 4;

    function lane(entry: Racer, row: number): VNode {
      const area = { ...box, y: track.y + row * height, height };
      const view = sideView(inset(area, { bottom: floor }), { across: [0, 1], up: [0, 124] });
      const [current, end] = [frameAtTime(entry, time), finishOf(entry)];
      const place = entries.filter((other) => finishOf(other).time < end.time).length;
      const feetAt = ({ x, feet }: Frame): Point => [xOf(x), view.at(0, feet)[1]];
      const path = entry.whole;
      const ground = view.at(0, 0)[1];
      const tone = place === 0 ? 'gain' : 'standing';
      const result = `${PLACES[place] ?? `${place + 1}th`}, ${fixed(end.time, 2)} s`;
      const text = { side: 'right', gap: 0, crowded: 'fixed', bare: true } as const;
      return (
        <>
          <Rect box={{ ...box, y: ground, height: floor }} tone="solid" opacity={narrow ? 0.6 : 1} />
          <Line points={path.map(feetAt)} tone={tone} opacity={0.25} />
          <Line
            points={[...path.filter(({ index }) => index < current.index), current].map(feetAt)}
            tone={tone}
            width={1.5}
          />
          <Player
            view={view}
            recording={entry.recording}
            frame={current}
            x={view.worldAt(feetAt(current))[0]}
            tone={tone}
          />
          <Label
            text={entry.game.name}
            at={[MARGIN, narrow ? ground + 8 : ground - 30]}
            tone="ink"
            size={narrow ? 12 : 14}
            {...text}
          />
          <Label
            text={result}
            at={narrow ? [MARGIN + 62, ground + 8] : [MARGIN, ground - 12]}
            tone={tone}
            face="plain"
            {...text}
          />
          <Label
            text={`${fixed(current.speed)} u/s`}
            at={[xOf(current.x), ground - 38]}
            side={xOf(current.x) > Math.max(160, xOf(finish) - 80) ? 'left' : 'right'}
            gap={13}
            tone="velocity"
            face="number"
          />
        </>
      );
    }

    return (
      <>
        <Axes chart={course} across={{ unit: ' u', ticks: range(0, LONGEST_RACE + 1, 1000) }} />
        <FinishLine x={xOf(finish)} top={track.y} bottom={track.y + track.height} />
        {entries.map(lane)}
        <Handle
          at={course.at(finish, 1)}
          label="Finish line"
          across="finish"
          valuesAt={(point) => ({ finish: course.worldAt(point)[0] })}
        />
      </>
    );
  },

  table: ({ entries }) =>
    comparisonTable(Object.fromEntries(entries.map(({ game, recording }) => [game.name, recording]))),
});

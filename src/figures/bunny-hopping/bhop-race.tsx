import { ticks } from 'd3-array';
import type { VNode } from 'preact';
import { Axes, chartIn } from '../../drawing/chart.tsx';
import { fixed } from '../../drawing/format.ts';
import { inset, mix, type Point } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { MARGIN } from '../../drawing/headline.tsx';
import { Label } from '../../drawing/label.tsx';
import { Player } from '../../drawing/player.tsx';
import { Line, Rect } from '../../drawing/shapes.tsx';
import { sideView } from '../../drawing/view.ts';
import { GAMES } from '../../movement/games/index.ts';
import { type Frame, frameAt } from '../../techniques/take.ts';
import { USUAL_MSEC } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { slider, toggle } from '../params.ts';
import { comparisonTable } from '../table.ts';
import { type Entry, fieldOf, LONGEST_RACE, upTo } from './parts/race-run.ts';

const PLACES = ['1st', '2nd', '3rd', '4th', '5th', '6th'];

/** The track zooms in on a short race: the finish line stands this far across it, from halfway to the far end. */
function shareOf(finish: number): number {
  return mix(0.5, 1, finish / LONGEST_RACE);
}

function finishAt(share: number): number {
  return mix(-LONGEST_RACE, LONGEST_RACE, share);
}

function finishOf({ take }: Entry): Frame {
  return frameAt(take, Infinity);
}

function frameAtTime({ game, take }: Entry, time: number): Frame {
  return frameAt(take, Math.round((time * 1000) / USUAL_MSEC[game.id]));
}

export default defineFigure({
  title: 'The same idea, six sets of rules',
  caption: 'Perfect hops and best-angle strafes, from running speed. The track is squeezed to fit, so hops look short.',
  params: {
    finish: slider({ label: 'Finish line', unit: 'u', min: 400, max: LONGEST_RACE, step: 100, default: 3600 }),
    caps: toggle({ label: 'Speed caps', default: true }),
  },
  games: GAMES,
  height: { wide: 420, narrow: 470 },

  compute({ finish, caps }) {
    const entries = fieldOf(caps).map(({ game, take }) => ({ game, take: upTo(take, finish) }));
    const ranked = entries.toSorted((a, b) => finishOf(a).time - finishOf(b).time);
    const [winner, last] = [ranked[0], ranked.at(-1)] as [Entry, Entry];
    const { time, speed } = finishOf(winner);
    const winners = entries.filter((entry) => finishOf(entry).time === time).map(({ game }) => game.name);
    const results = entries.flatMap((entry): [string, number][] => [
      [`${entry.game.id}-time`, finishOf(entry).time],
      [`${entry.game.id}-speed`, finishOf(entry).speed],
    ]);
    return {
      take: last.take,
      entries,
      focus: frameAtTime(last, time).index,
      results: { winner: winners.join(' and '), ...Object.fromEntries(results) },
      headline: {
        label: 'winning time',
        value: `${fixed(time, 2)} s`,
        verdict: `${winners.join(' and ')} ${winners.length > 1 ? 'tie' : 'wins'}, at ${fixed(speed)} u/s. The last arrives ${fixed(finishOf(last).time - time, 2)} s later.`,
      },
    };
  },

  draw({ take, entries }, { box, narrow, now }, { finish }) {
    const track = inset(box, { left: narrow ? 22 : 104, right: narrow ? 24 : 30, top: 14, bottom: 26 });
    const course = chartIn(track, [0, finish / shareOf(finish)], [0, 1]);
    const xOf = (x: number): number => course.at(x, 0)[0];
    const { time } = frameAt(take, now);
    const height = track.height / entries.length;

    function lane(entry: Entry, row: number): VNode {
      const area = { ...box, y: track.y + row * height, height };
      const view = sideView(area, { across: [0, 1], up: [-9, narrow ? 150 : 116] });
      const [current, end] = [frameAtTime(entry, time), finishOf(entry)];
      const place = entries.filter((other) => finishOf(other).time < end.time).length;
      const feetAt = ({ x, feet }: Frame): Point => [xOf(x), view.at(0, feet)[1]];
      const path = entry.take.frames.filter(
        ({ index, onGround }) => onGround || index % 6 === 0 || index === end.index,
      );
      const ground = view.at(0, 0)[1];
      const tone = place === 0 ? 'gain' : 'standing';
      const result = `${PLACES[place]}, ${fixed(end.time, 2)} s`;
      const text = { side: 'right', gap: 0, crowded: 'fixed' } as const;
      return (
        <>
          <Rect box={{ ...box, y: ground, height: 4 }} tone="solid" />
          <Line points={path.map(feetAt)} tone={tone} opacity={0.25} />
          <Line
            points={[...path.filter(({ index }) => index < current.index), current].map(feetAt)}
            tone={tone}
            width={1.5}
          />
          <Player view={view} take={entry.take} frame={current} x={view.worldAt(feetAt(current))[0]} tone={tone} />
          <Label
            text={entry.game.name}
            at={[MARGIN, narrow ? area.y + 10 : ground - 30]}
            tone="ink"
            size={narrow ? 12 : 14}
            {...text}
          />
          <Label
            text={result}
            at={narrow ? [MARGIN + 62, area.y + 10] : [MARGIN, ground - 12]}
            tone={tone}
            face="plain"
            {...text}
          />
          <Label
            text={`${fixed(current.speed)} u/s`}
            at={[xOf(current.x), ground - 38]}
            side={xOf(current.x) > Math.min(box.width, xOf(finish)) - 80 ? 'left' : 'right'}
            gap={13}
            tone="velocity"
            face="number"
          />
        </>
      );
    }

    return (
      <>
        <Axes chart={course} across={{ unit: ' u', ticks: ticks(...course.across, narrow ? 3 : 5) }} />
        <Line points={[course.at(finish, 0), course.at(finish, 1)]} tone="ink" width={1.5} dashed />
        {entries.map(lane)}
        <Handle
          at={course.at(finish, 0)}
          label="Finish line"
          across="finish"
          valuesAt={([x]) => ({ finish: finishAt((x - track.x) / track.width) })}
        />
      </>
    );
  },

  table: ({ entries }) => comparisonTable(Object.fromEntries(entries.map(({ game, take }) => [game.name, take]))),
});

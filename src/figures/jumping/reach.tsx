import type { VNode } from 'preact';
import { brief } from '../../drawing/format.ts';
import { type Box, pointIn, splitRows } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { panels } from '../../drawing/panels.tsx';
import { Player } from '../../drawing/player.tsx';
import { Line } from '../../drawing/shapes.tsx';
import { SideScene } from '../../drawing/side-scene.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView } from '../../drawing/view.ts';
import type { Game } from '../../movement/game.ts';
import { frameAt, type Recording } from '../../recording/recording.ts';
import { anyGame } from '../any-game.ts';
import { frameLength, framesIn, UNSPLIT_FRAMES } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { slider } from '../params.ts';
import { comparisonTable } from '../table.ts';
import { record, tallest } from './parts/attempt.ts';
import { MOVES, type Move, moveAt, PEAK } from './parts/ledge.ts';
import { headroom } from './parts/take-off.ts';

const ORDER = Object.keys(MOVES) as Move[];

const [FLOOR_DEPTH, FOOT] = [6, 22];

interface Lane {
  move: Move;
  recording: Recording;
  made: boolean;
  limit: number;
  /** Whether the game has this move at all. */
  exists: boolean;
}

function* limitsIn(game: Game, msec: number): Generator<number, number[]> {
  const limits: number[] = [];
  for (const move of ORDER) {
    limits.push(tallest((height) => moveAt(game, msec, move, height)));
    yield limits.length / ORDER.length;
  }
  return limits;
}

interface PanelProps {
  lane: Lane;
  box: Box;
  now: number;
  height: number;
  /** How high the panel sees, in game units. */
  ceiling: number;
}

function Panel({ lane, box, now, height, ceiling }: PanelProps): VNode {
  const { move, recording, made, limit } = lane;
  const [stage, foot] = splitRows(box, -FOOT);
  const view = sideView(stage, {
    across: [-90, 50],
    up: [-FLOOR_DEPTH, ceiling],
    follow: 4 - recording.body.halfWidth,
  });
  const current = frameAt(recording, now);
  const tone = made ? 'gain' : 'loss';
  const result = made ? 'makes it' : `${brief(height - limit)} u short`;
  return (
    <>
      <SideScene view={view} recording={recording}>
        <Player view={view} recording={recording} frame={current} />
        <Trail frames={recording.frames} at={({ x, feet }) => view.at(x, feet)} now={now} />
        <Line
          points={[view.at(view.across[0], limit), view.at(view.across[1], limit)]}
          tone={tone}
          width={1.5}
          dashed
        />
        {!made && <Line points={[view.at(0, limit), view.at(0, height)]} tone="loss" width={4} />}
      </SideScene>
      <Label
        text={`${limit} u`}
        at={view.at(view.across[0] + 1, limit)}
        side="above-right"
        gap={2}
        face="number"
        tone={tone}
        bare
      />
      <Label
        text={`${MOVES[move]}: ${result}`}
        at={pointIn(foot, 0.5, 0.5)}
        side="centre"
        tone={tone}
        crowded="fixed"
        bare
      />
      {move === 'walk' && (
        <Handle
          at={view.at(20, height)}
          label="Top of the box"
          up="height"
          valuesAt={(point) => ({ height: view.worldAt(point)[1] })}
        />
      )}
    </>
  );
}

export default defineFigure({
  title: 'Each way up has its own limit',
  caption: 'The players try the same box. Dots mark the feet, and each dashed line is the tallest box for that move.',
  params: {
    height: slider({
      label: 'Height of the box',
      unit: 'u',
      min: 8,
      max: 76,
      limits: [1, 90],
      step: 1,
      whole: true,
      default: 40,
    }),
    game: anyGame(),
    msec: frameLength({ min: 3, limits: UNSPLIT_FRAMES }),
  },
  restsOn: ['walls, steps and slopes'],
  height: { wide: 255, narrow: 420 },
  sweep: { uses: ['game', 'msec'], run: ({ game, msec }) => limitsIn(game, msec) },

  compute({ game, height, msec }, limits) {
    const lanes = ORDER.map(
      (move, index): Lane => ({
        move,
        limit: limits[index] ?? 0,
        exists: move !== 'doubleDuck' || !!game.duck.tapLifts,
        ...record(moveAt(game, msec, move, height)),
      }),
    );
    const { recording } = lanes.reduce((longest, lane) =>
      lane.recording.frames.length > longest.recording.frames.length ? lane : longest,
    );
    const winners = lanes.filter(({ made, exists }) => made && exists).map(({ move }) => MOVES[move].toLowerCase());
    const list = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(winners);
    return {
      recording,
      lanes,
      focus: framesIn(PEAK, msec),
      results: { ...Object.fromEntries(lanes.map(({ move, limit }) => [move, limit])), ways: winners.length },
      headline: {
        label: 'box',
        value: `${height} u`,
        success: winners.length > 0,
        verdict: winners.length > 0 ? `To get onto this box, ${list}.` : 'None of these moves gets onto this box.',
      },
    };
  },

  draw({ lanes }, { box, now }, { game, height }) {
    const shown = lanes.filter(({ exists }) => exists);
    // Most games have no double duck, and their last move then has the second half to itself.
    const boxes = panels(box, [2, { weight: shown.length - 2, stacked: 2 }]).flatMap((half, index) =>
      index && shown.length < ORDER.length ? half : panels(half, [{ least: 0 }, { least: 0 }]),
    );
    return boxes.map((cell, index) => (
      <Panel lane={shown[index] as Lane} box={cell} now={now} height={height} ceiling={headroom(game) + 2} />
    ));
  },

  table: ({ lanes }) =>
    comparisonTable(Object.fromEntries(lanes.map(({ move, recording }) => [MOVES[move], recording]))),
});

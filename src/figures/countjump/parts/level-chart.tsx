import { range } from 'd3-array';
import type { VNode } from 'preact';
import { AXES_ROOM, Axes, chartIn } from '../../../drawing/chart.tsx';
import { fixed } from '../../../drawing/format.ts';
import { type Box, inset, type Point } from '../../../drawing/geometry.ts';
import { DragArea } from '../../../drawing/handle.tsx';
import { Label } from '../../../drawing/label.tsx';
import { Clip, Line, Marker } from '../../../drawing/shapes.tsx';
import type { GoldSrcGame } from '../../../movement/games/goldsrc/facts.ts';
import type { Frame } from '../../../recording/frame.ts';
import { SECONDS } from './chain-run.ts';
import { MSEC } from './jumper.ts';

/** The lines are named in a margin this wide, where no curve can run through them. */
const NAMES_WIDTH = 64;

interface LevelChartProps {
  box: Box;
  game: GoldSrcGame;
  outline: Point[];
  level: number;
  current: Frame;
}

/** The speed over time, closing on its level, against a plain run. */
export function LevelChart({ box, game, outline, level, current }: LevelChartProps): VNode {
  const { maxSpeed } = game.defaults;
  const chart = chartIn(
    inset(box, { ...AXES_ROOM, right: NAMES_WIDTH, bottom: 24 }),
    [0, SECONDS],
    [0, Math.max(1.8 * Math.max(maxSpeed, 300), level)],
  );
  const lineAt = (speed: number): Point[] => [chart.at(0, speed), chart.at(SECONDS, speed)];
  const beside = (speed: number): Point => chart.at(SECONDS, speed);
  return (
    <>
      <Axes chart={chart} across={{ unit: ' s' }} up={{ name: 'speed, u/s', ticks: range(100, chart.up[1], 100) }} />
      <Clip box={chart.box}>
        <Line points={lineAt(maxSpeed)} dashed />
        <Line points={lineAt(level)} tone="velocity" dashed />
        <Line points={outline.map((point) => chart.at(...point))} tone="velocity" width={2} />
      </Clip>
      <Label text={`${fixed(level)} u/s`} at={beside(level)} side="right" tone="velocity" crowded="fixed" />
      <Label text="running" at={beside(maxSpeed)} side="right" face="plain" crowded="hide" />
      <Marker at={chart.at(Math.min(current.time, SECONDS), current.speed)} size={8} />
      <DragArea
        box={chart.box}
        cursor="ew-resize"
        valuesAt={(to) => ({ frame: (chart.worldAt(to)[0] * 1000) / MSEC })}
      />
    </>
  );
}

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
import { type Outline, SECONDS, STYLES, type Style } from './chain-run.ts';
import { MSEC } from './jumper.ts';

/** The levels are named in a margin this wide, where no curve can run through them. */
const NAMES_WIDTH = 92;
/** The least pixels from one level's name down to the next. */
const NAME_PITCH = 17;

interface LevelChartProps {
  box: Box;
  game: GoldSrcGame;
  chains: Outline[];
  style: Style;
  current: Frame;
}

/** Each style's speed over time, closing on its level, against the cap that a jump would meet. */
export function LevelChart({ box, game, chains, style, current }: LevelChartProps): VNode {
  const { maxSpeed } = game.defaults;
  const chart = chartIn(
    inset(box, { ...AXES_ROOM, right: NAMES_WIDTH, bottom: 24 }),
    [0, SECONDS],
    [150, Math.max(1.8 * Math.max(maxSpeed, 300), ...chains.map((chain) => chain.level))],
  );
  const level = (speed: number): Point[] => [chart.at(0, speed), chart.at(SECONDS, speed)];
  const beside = (speed: number): Point => chart.at(SECONDS, Math.max(speed, chart.up[0]));
  const cap = game.capThreshold * maxSpeed;
  // The cap's name stays on its line, and the levels' names make way on their own side of it.
  const nameAt = (speed: number): Point => {
    const away = speed > cap ? -1 : 1;
    const nearer = chains.map((chain) => chain.level).filter((other) => (other - speed) * (other - cap) < 0);
    const [x, y] = beside(speed);
    const least = away * (nearer[0] === undefined ? beside(cap) : nameAt(nearer[0]))[1] + NAME_PITCH;
    return [x, away * Math.max(away * y, least)];
  };
  return (
    <>
      <Axes chart={chart} across={{ unit: ' s' }} up={{ name: 'speed, u/s', ticks: range(200, chart.up[1], 100) }} />
      <Line points={level(cap)} tone="loss" opacity={0.6} />
      {chains.map((chain) => {
        const tone = chain.style === 'plain' ? 'velocity' : 'ducked';
        const chosen = chain.style === style;
        return (
          <>
            <Clip box={chart.box}>
              <Line points={level(chain.level)} tone={tone} dashed />
              <Line
                points={chain.points.map((point) => chart.at(...point))}
                tone={tone}
                width={chosen ? 2 : 1.25}
                opacity={chosen ? 1 : 0.5}
              />
            </Clip>
            <Label
              text={`${STYLES[chain.style].toLowerCase()} ${fixed(chain.level)}`}
              at={nameAt(chain.level)}
              side="right"
              tone={tone}
            />
          </>
        );
      })}
      <Label text="a jump’s cap" at={beside(cap)} side="right" tone="loss" face="plain" crowded="fixed" />
      <Marker at={chart.at(Math.min(current.time, SECONDS), Math.max(current.speed, chart.up[0]))} size={8} />
      <DragArea
        box={chart.box}
        cursor="ew-resize"
        valuesAt={(to) => ({ frame: (chart.worldAt(to)[0] * 1000) / MSEC })}
      />
    </>
  );
}

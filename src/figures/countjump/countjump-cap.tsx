import { Dimension } from '../../drawing/arrow.tsx';
import { AXES_ROOM, Axes, chartIn } from '../../drawing/chart.tsx';
import { brief, fixed } from '../../drawing/format.ts';
import { boxBetween, inset, type Point, splitColumns, splitRows } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { Player, Velocity } from '../../drawing/player.tsx';
import { Line, Rect } from '../../drawing/shapes.tsx';
import { Ghosts, SideScene } from '../../drawing/side-scene.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView } from '../../drawing/view.ts';
import { CS16 } from '../../movement/games/goldsrc/facts.ts';
import { frameAt } from '../../techniques/take.ts';
import { defineFigure } from '../define.ts';
import { slider } from '../params.ts';
import { type BlockJump, blockJump, CAP, HUMAN } from './parts/block-jump.ts';
import { approachOf } from './parts/techniques.ts';

const [SLOWEST, FASTEST] = [280, 315];
const BLOCK = 265;
/** Frames of the approach that are drawn: the earlier ones double back when seen from the side. */
const LAST_TAP = 20;
/** The speeds that the chart is drawn through, with the two on either side of its cliff. */
const SAMPLES = [SLOWEST, 285, 290, 295, 299.97, 299.98, 305, 310, FASTEST];

/** The same for every setting, so flown only once. */
let samples: BlockJump[] | undefined;

function jumpAt(aim: number): BlockJump {
  return blockJump(approachOf('straight', { prestrafe: 277, aim, ledge: 0, ground: false }), HUMAN, BLOCK);
}

export default defineFigure({
  title: 'One hundredth too fast, and the jump is cut',
  caption: 'The end of a double countjump. The green arc is the longest that the cap allows.',
  params: {
    speed: slider({
      label: 'Speed at the jump',
      unit: 'u/s',
      min: SLOWEST,
      max: FASTEST,
      step: 0.5,
      default: 302,
      tone: 'velocity',
    }),
  },
  games: [CS16],
  height: { wide: 250, narrow: 350 },

  compute({ speed }) {
    const jump = jumpAt(speed);
    const { take, edge, stats, made, capped, spare } = jump;
    samples ??= SAMPLES.map(jumpAt);
    const cause = capped
      ? `Over the cap, so ${brief(speed)} u/s is cut to ${fixed(CAP * CS16.capPenalty)}`
      : `All ${brief(speed)} u/s is kept`;
    return {
      take,
      jump,
      samples,
      best: samples.findLast((each) => !each.capped) ?? jump,
      focus: edge.index + 14,
      results: { takeOff: edge.speed, distance: stats.distance, capped, made },
      headline: {
        label: 'distance',
        value: `${fixed(stats.distance, 1)} u`,
        success: made,
        verdict: `${cause}: ${fixed(Math.abs(spare), 1)} u ${made ? 'to spare' : 'short'}.`,
      },
    };
  },

  draw({ take, jump, samples, best }, { box, narrow, now }) {
    const [stage, plot] = narrow ? splitRows(box, 160, 6) : splitColumns(box, 500, 4);
    const current = frameAt(take, now);
    const left = Math.min(-40, current.x - 24);
    const view = sideView(stage, { across: [left, left + 336], up: [-32, 120] });
    const chart = chartIn(inset(plot, AXES_ROOM), [SLOWEST, FASTEST], [220, 280]);
    const plotted = ({ edge, stats }: BlockJump): Point => chart.at(edge.speed, stats.distance);
    const bestFlight = best.take.frames.slice(best.edge.index, best.flight.landing.index + 1);
    const tone = jump.made ? 'gain' : 'loss';
    return (
      <>
        <SideScene view={view} take={take}>
          <Line points={bestFlight.map(({ x, z }) => view.at(x, z))} tone="gain" width={2} opacity={0.4} />
          <Ghosts view={view} take={take} frames={[jump.flight.landing]} current={current} />
          <Player view={view} take={take} frame={current} />
          <Trail frames={take.frames.slice(jump.edge.index - LAST_TAP)} at={({ x, z }) => view.at(x, z)} now={now} />
          <Velocity view={view} frame={current} />
        </SideScene>
        {view.across[1] > BLOCK && (
          <Dimension from={view.at(0, -20)} to={view.at(BLOCK, -20)} text={`${BLOCK} block`} side="above" />
        )}
        <Rect box={boxBetween(chart.at(CAP, chart.up[0]), chart.at(FASTEST, chart.up[1]))} tone="loss" opacity={0.13} />
        <Axes
          chart={chart}
          across={{ name: 'speed at the jump, u/s', ticks: [280, 290, 300, 310] }}
          up={{ name: 'distance, u', ticks: [220, 240, 260, 280] }}
        />
        <Line points={[chart.at(SLOWEST, BLOCK), chart.at(FASTEST, BLOCK)]} dashed />
        <Label text="the block" at={chart.at(SLOWEST, BLOCK)} side="above-right" gap={2} face="plain" />
        <Label text="too fast" at={chart.at((CAP + FASTEST) / 2, 250)} side="centre" tone="loss" bare />
        <Line points={samples.map(plotted)} tone="velocity" width={2} />
        <Handle
          at={plotted(jump)}
          label="Speed at the jump"
          tone={tone}
          across="speed"
          valuesAt={(point) => ({ speed: chart.worldAt(point)[0] })}
        />
      </>
    );
  },
});

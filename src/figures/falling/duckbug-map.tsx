import { range } from 'd3-array';
import { Arrow } from '../../drawing/arrow.tsx';
import { brief } from '../../drawing/format.ts';
import { boxBetween, DEGREE, inset, type Point, pointIn, shifted } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { KeepClear, Label } from '../../drawing/label.tsx';
import { Player } from '../../drawing/player.tsx';
import { Area, Line } from '../../drawing/shapes.tsx';
import { SideScene } from '../../drawing/side-scene.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { pinnedView } from '../../drawing/view.ts';
import { GROUND_REACH } from '../../movement/games/goldsrc/facts.ts';
import { cs16, halfLife } from '../../movement/games/index.ts';
import { FLOOR_NORMAL } from '../../movement/world/trace.ts';
import { duckbugSpeed, windowOdds } from '../../techniques/fall-bugs.ts';
import { defineFigure } from '../define.ts';
import {
  duckbugVerdict,
  FASTEST,
  FRAME,
  fallFor,
  SLOPE,
  SPEED,
  slowestDuckbug,
  tryDuckbug,
} from './parts/duckbug-run.ts';

const GAP = 1.2;
const STEEPEST = Math.acos(FLOOR_NORMAL) / DEGREE;
const SLOPES = [...range(3, STEEPEST, 0.5), STEEPEST - 0.01];

/** The arrows reach as far as this many seconds of travel, at speeds on the slider's track. */
const SECONDS = 0.25;

/** The speed that the Half-Life Physics Reference asks for. */
function simpleSpeed(slope: number, msec: number): number {
  return (1000 * GROUND_REACH) / Math.tan(slope * DEGREE) / msec;
}

export default defineFigure({
  title: 'A duckbug needs the slope to drop away fast enough',
  caption:
    'You walk level while the slope drops away. Drag the dot to set the slope and your speed: the trick works in the purple.',
  params: { slope: { ...SLOPE, default: 30 }, speed: { ...SPEED, default: 450 }, msec: FRAME },
  games: [halfLife, cs16],
  height: { wide: 400, narrow: 330 },
  sweep: {
    uses: ['msec'],
    *run({ msec }) {
      const edge: Point[] = [];
      for (const slope of SLOPES) {
        const slowest = slowestDuckbug(halfLife, slope, msec);
        if (slowest < Infinity) edge.push([Number(slope.toFixed(2)), Math.ceil(10 * slowest) / 10]);
        yield slope / STEEPEST;
      }
      return edge;
    },
  },

  compute({ slope, speed, msec }, edge) {
    const attempt = { game: halfLife, slope, speed, msec, gap: GAP };
    const duckbug = tryDuckbug(attempt);
    const slowest = slowestDuckbug(halfLife, slope, msec);
    const leaves = (length: number): boolean =>
      slope < STEEPEST && speed > duckbugSpeed(slope, length, halfLife.defaults.friction);
    const odds = 100 * windowOdds(fallFor(attempt) - speed * Math.tan(slope * DEGREE), msec);
    const possible = slowest < Infinity;
    return {
      recording: duckbug.recorder.recording,
      duckbug,
      edge,
      results: {
        works: duckbug.works,
        slowest: possible ? slowest : 0,
        simple: slope > 0 ? simpleSpeed(slope, msec) : 0,
        bestMsec: range(FRAME.min, FRAME.max + 1).find(leaves) ?? 0,
        odds,
        steepest: STEEPEST,
      },
      headline: {
        label: 'speed needed',
        value: possible
          ? `${brief(Math.ceil(10 * slowest) / 10, 1)} u/s`
          : slope > 0 && slope < STEEPEST
            ? `over ${FASTEST}`
            : 'none works',
        tone: 'velocity',
        success: duckbug.works,
        verdict: duckbug.works
          ? `At ${brief(speed, 0)} u/s, a ${brief(slope)}° slope is out of reach by the end of the frame.`
          : duckbugVerdict(duckbug, attempt),
      },
    };
  },

  table: ({ edge }) => ({ columns: ['slope', 'speed needed'], rows: edge.map((point) => [...point]) }),

  draw({ recording, duckbug, edge }, { box }, { slope, speed, msec }) {
    const scale = box.height / 200;
    const view = pinnedView(box, scale, [-0.07 * box.width + 4, 78], pointIn(box, 0, 0));
    const seconds = SECONDS * Math.min(1, SPEED.max / speed);
    const dropping = (angle: number, along: number): number => along * Math.tan(angle * DEGREE);
    const onSlope = (angle: number, along: number): Point =>
      view.at(along * seconds, -dropping(angle, along) * seconds);
    const deepest = (-view.up[0] - 16 / scale) / seconds;
    const [heel, tip] = [view.at(0, 0), onSlope(0, speed)];
    const grip = onSlope(slope, Math.min(speed, deepest / (dropping(slope, 1) || 1e-6)));
    const rim = edge.map(([angle, slowest]) => onSlope(angle, slowest));
    const simple = view.at(0, (-seconds * 1000 * GROUND_REACH) / msec);
    const inSight = simple[1] < box.height - 24;
    const tone = duckbug.works ? 'gain' : 'loss';

    function valuesAt(point: Point): { slope: number; speed: number } {
      const [x, z] = view.worldAt(point);
      return { slope: Math.atan2(-z, Math.max(x, 1)) / DEGREE, speed: x / seconds };
    }
    return (
      <>
        <SideScene view={view} recording={recording}>
          <Area points={[...rim, onSlope(STEEPEST, FASTEST)]} tone="ducked" opacity={0.18} />
          <Line points={rim} tone="ducked" width={2} />
          <Trail frames={recording.frames} at={({ x, z }) => view.at(x, z)} />
          <Player view={view} recording={recording} frame={duckbug.after} />
          <Arrow from={heel} to={tip} tone="velocity" width={3.5} />
          <Arrow
            from={tip}
            to={shifted(onSlope(slope, speed), 0, slope * speed > 2000 ? -9 : 0)}
            tone={tone}
            width={3.5}
          />
        </SideScene>
        <Label
          text={`${brief(speed, 0)} u/s`}
          at={tip}
          side={speed < 300 ? 'above-right' : 'above-left'}
          tone="velocity"
          face="number"
        />
        <Label
          text={`the slope drops\naway at ${brief(dropping(slope, speed), 0)} u/s`}
          at={tip}
          side="below-right"
          gap={8}
          tone={tone}
        />
        <Label
          text={`${brief(slope)}°`}
          at={onSlope(slope, 22.5 / seconds)}
          side="below-left"
          tone="ink"
          face="number"
          bare
        />
        <KeepClear box={boxBetween(shifted(tip, -3, 0), shifted(grip, 3, 0))} />
        <Label
          text={inSight ? `fast enough: over ${GROUND_REACH} u in one frame` : 'no speed here is enough'}
          short={inSight ? 'fast enough' : undefined}
          room={box.width / 2}
          at={[Math.min(box.width, onSlope(0, FASTEST)[0]) - 10, inSight ? simple[1] + 4 : box.height - 26]}
          side="below-left"
          tone={inSight ? 'ducked' : 'loss'}
          bare
        />
        <Handle
          at={grip}
          label="Slope and speed"
          tone={tone}
          across="speed"
          up="slope"
          area={inset(box, { top: heel[1], left: heel[0] })}
          valuesAt={valuesAt}
        />
      </>
    );
  },
});

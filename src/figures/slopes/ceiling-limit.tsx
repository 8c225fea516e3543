import { range } from 'd3-array';
import { towards } from '../../drawing/above.tsx';
import { Arrow } from '../../drawing/arrow.tsx';
import { AXES_ROOM, Axes, chartIn } from '../../drawing/chart.tsx';
import { brief, fixed } from '../../drawing/format.ts';
import { DEGREE, inset, type Point, shifted, splitColumns, splitRows } from '../../drawing/geometry.ts';
import { DragArea, Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { Player } from '../../drawing/player.tsx';
import { Area, Clip, Dots, Line, Marker } from '../../drawing/shapes.tsx';
import { SideScene } from '../../drawing/side-scene.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { topView } from '../../drawing/view.ts';
import { cs16, halfLife } from '../../movement/games/goldsrc/index.ts';
import { frameAt } from '../../techniques/take.ts';
import { frameLength } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { slider } from '../params.ts';
import { swimLimit, swimToLimit } from './parts/ceiling-run.ts';

const FRICTION = halfLife.defaults.friction;
const [STEEPEST, FASTEST] = [45, 900];
const SAMPLED = range(2, STEEPEST, 2);
const CURVE = range(0.25, STEEPEST + 0.1, 0.25);
const ARROW_SECONDS = 0.18;

export default defineFigure({
  title: 'The flattest ceiling is not the fastest',
  caption:
    'The speed that holding jump under water settles at. The lines are formulas; each blue dot is a simulated swim.',
  params: {
    slope: slider({ label: 'Ceiling slope', unit: '°', min: 1, max: STEEPEST, step: 0.5, default: 10 }),
    msec: frameLength({ default: 10, whole: true, tucked: false }),
  },
  games: [halfLife, cs16],
  height: { wide: 310, narrow: 430 },

  sweep: {
    uses: ['msec'],
    *run({ msec }) {
      const speeds: number[] = [];
      for (const slope of SAMPLED) {
        speeds.push(Math.round(swimToLimit(halfLife, slope, msec, FRICTION).last.speed));
        yield speeds.length / SAMPLED.length;
      }
      return speeds;
    },
  },

  compute({ slope, msec }, speeds) {
    const { take, last } = swimToLimit(halfLife, slope, msec, FRICTION);
    const ideal = swimLimit(slope, msec, 0);
    const loss = 100 * (1 - last.speed / ideal);
    const best = Math.atan(Math.sqrt((FRICTION * msec) / 1000)) / DEGREE;
    return {
      take,
      speeds,
      results: { speed: last.speed, ideal, loss, best, bestSpeed: swimLimit(best, msec, FRICTION) },
      headline: {
        label: 'speed reached',
        value: `${fixed(last.speed, 1)} u/s`,
        tone: 'velocity',
        verdict: `At ${brief(1000 / msec, 0)} fps, water friction takes ${fixed(loss)}% off the ideal ${fixed(ideal, 1)} u/s.`,
      },
    };
  },

  draw({ take, speeds, results }, { box, narrow }, { slope, msec }) {
    const [scene, plot] = narrow ? splitRows(box, 170, 8) : splitColumns(box, 340, 6);
    const last = frameAt(take, Infinity);
    const view = topView(inset(scene, { top: 4 }), {
      across: [last.x - 70, last.x + 150],
      up: [last.z - 46, last.z + 76],
    });
    const origin = view.at(last.x, last.z);
    const tip = (speed: number): Point =>
      towards(origin, slope, Math.min(146, (speed * ARROW_SECONDS) / Math.cos(slope * DEGREE)) * view.scale);
    const hinge = view.at(last.x - take.body.halfWidth, last.top);
    const chart = chartIn(inset(plot, AXES_ROOM), [0, STEEPEST], [0, FASTEST]);
    const curve = (friction: number): Point[] =>
      CURVE.map((each) => chart.at(each, Math.min(1.1 * FASTEST, swimLimit(each, msec, friction))));
    const [ideal, real] = [curve(0), curve(FRICTION)];
    return (
      <>
        <SideScene view={view} take={take}>
          <Trail frames={take.frames.filter(({ x }) => x > view.across[0])} at={({ x, z }) => view.at(x, z)} />
          <Player view={view} take={take} frame={last} />
          <Arrow from={origin} to={tip(results.ideal)} tone="muted" width={1.5} dashed />
          <Arrow from={origin} to={tip(results.speed)} tone="velocity" width={3.5} />
          <Marker at={origin} />
        </SideScene>
        <Label
          text={`real ${fixed(results.speed)}`}
          at={shifted(tip(results.speed), -14, 6)}
          side="below-right"
          tone="velocity"
        />
        <Label text={`ideal ${fixed(results.ideal)}`} at={shifted(tip(results.ideal), 4, -4)} side="above-left" />
        <Handle
          at={towards(hinge, slope, 50 * view.scale)}
          label="Ceiling slope"
          up="slope"
          valuesAt={([x, y]) => ({ slope: Math.atan2(hinge[1] - y, x - hinge[0]) / DEGREE })}
        />
        <Axes chart={chart} across={{ name: 'ceiling slope', unit: '°' }} up={{ name: 'final forward speed, u/s' }} />
        <Clip box={chart.box}>
          <Area points={[...ideal, ...real.toReversed()]} tone="loss" opacity={0.1} />
          <Line points={ideal} width={1.5} dashed />
          <Line points={real} tone="velocity" width={2} />
          <Line
            points={[chart.at(slope, results.speed), chart.at(slope, Math.min(FASTEST, results.ideal))]}
            tone="loss"
            width={2}
          />
        </Clip>
        <Dots points={SAMPLED.map((each, index) => chart.at(each, speeds[index] ?? 0))} tone="velocity" size={5} />
        <Marker at={chart.at(slope, results.speed)} size={10} />
        <Label text="ideal: no friction" at={chart.at(12.5, 480)} side="right" />
        <Label
          text={`best at ${fixed(results.best, 1)}°`}
          at={chart.at(results.best, results.bestSpeed)}
          side={results.bestSpeed > 300 ? 'above-right' : 'below'}
          gap={results.bestSpeed > 300 ? 6 : 14}
          tone="velocity"
        />
        <DragArea box={chart.box} cursor="ew-resize" valuesAt={(at) => ({ slope: chart.worldAt(at)[0] })} />
      </>
    );
  },
});

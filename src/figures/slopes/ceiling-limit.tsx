import { range } from 'd3-array';
import { yawTo } from '../../drawing/above.tsx';
import { Arrow, Dimension } from '../../drawing/arrow.tsx';
import { brief, fixed } from '../../drawing/format.ts';
import { between, boxAround, boxBetween, DEGREE, type Point } from '../../drawing/geometry.ts';
import { DragArea } from '../../drawing/handle.tsx';
import { KeepClear, Label } from '../../drawing/label.tsx';
import { Player } from '../../drawing/player.tsx';
import { Dots, Line, Lines, Marker } from '../../drawing/shapes.tsx';
import { SideScene } from '../../drawing/side-scene.tsx';
import { topView } from '../../drawing/view.ts';
import { cs16, halfLife } from '../../movement/games/index.ts';
import { frameAt } from '../../recording/recording.ts';
import { frameLength, UNSPLIT_FRAMES } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { fpsOf } from '../frame-rate.ts';
import { slider } from '../params.ts';
import { PADDLE, swimLimit, swimToLimit } from './parts/ceiling-run.ts';
import { SlopeHandle } from './parts/slope-handle.tsx';

const FRICTION = halfLife.defaults.friction;
const STEEPEST = 45;
const SAMPLED = [1, 2, 3, 5, 7, 10, 15, 20, 25, 30, 35, 40, 45];
const CURVE = [...range(0, 8, 0.1), ...range(8, STEEPEST + 0.1, 0.5)];
/** Slopes whose dots are named. */
const NAMED = [2, 45, 30, 20, 5];
/** How far under the arrow's tail its forward part is measured. */
const RULER = 32;

export default defineFigure({
  title: 'The flattest ceiling is not the fastest',
  caption:
    'Holding jump under water, at top speed. The arrow is one second of swimming, and the curve is where its tip would be under every other slope. Each dot is a simulated swim, marked with the forward part of its speed.',
  params: {
    slope: slider({ label: 'Ceiling slope', unit: '°', min: 1, max: STEEPEST, step: 0.5, default: 10 }),
    msec: frameLength({ limits: UNSPLIT_FRAMES, tucked: false }),
  },
  games: [halfLife, cs16],
  height: { wide: 410, narrow: 270 },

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
    const { recording, last } = swimToLimit(halfLife, slope, msec, FRICTION);
    const ideal = swimLimit(slope, msec, 0);
    const loss = 100 * (1 - last.speed / ideal);
    const best = Math.atan(Math.sqrt((FRICTION * msec) / 1000)) / DEGREE;
    return {
      recording,
      speeds,
      results: { speed: last.speed, ideal, loss, best, bestSpeed: swimLimit(best, msec, FRICTION) },
      headline: {
        label: 'forward speed',
        value: `${fixed(last.speed, 1)} u/s`,
        tone: 'velocity',
        verdict: `At ${fpsOf(msec)} fps, water friction takes ${brief(loss, 1)}% off the ideal ${fixed(ideal, 1)} u/s.`,
      },
    };
  },

  draw({ recording, speeds, results }, { box, narrow }, { slope, msec }) {
    const last = frameAt(recording, Infinity);
    const { halfWidth } = recording.body;
    // All is measured from the hull's upper rear corner, which slides along the ceiling.
    const [x, z] = [last.x - halfWidth, last.top];
    const reach = Math.max(results.bestSpeed, 240);
    const view = topView(box, { across: [x - 8, x + reach + 44], up: [z - 78, z + PADDLE + 14] });
    const tipAt = (angle: number, speed: number): Point => view.at(x + speed, z + speed * Math.tan(angle * DEGREE));
    const [hinge, tip, best] = [view.at(x, z), tipAt(slope, results.speed), tipAt(results.best, results.bestSpeed)];
    const rise = results.speed * Math.tan(slope * DEGREE);
    const later = {
      ...last,
      x: last.x + results.speed,
      feet: last.feet + rise,
      top: last.top + rise,
      eye: last.eye + rise,
    };
    const curve = CURVE.map((angle) => tipAt(angle, swimLimit(angle, msec, FRICTION)));
    const swims = SAMPLED.map((angle, index) => ({
      angle,
      speed: speeds[index] ?? 0,
      at: tipAt(angle, speeds[index] ?? 0),
    }));
    const named = NAMED.flatMap((angle) => swims.filter((swim) => swim.angle === angle));
    const ideal = view.at(x, z + PADDLE)[1];
    return (
      <>
        <SideScene view={view} recording={recording}>
          <Lines lines={named.map(({ at }) => [hinge, at])} opacity={0.3} />
          <Line
            points={[
              [0, ideal],
              [box.width, ideal],
            ]}
            width={1.5}
            dashed
          />
          <Line
            points={[
              [best[0], ideal],
              [best[0], box.height],
            ]}
            tone="gain"
            dashed
          />
          <Line points={[tip, view.at(x + results.speed, z - RULER)]} tone="velocity" dashed />
          <Line points={curve} tone="velocity" width={2} opacity={0.6} />
          <Dots points={swims.map(({ at }) => at)} tone="velocity" size={narrow ? 5 : 6} />
          <Player view={view} recording={recording} frame={last} ghost />
          <Player view={view} recording={recording} frame={later} />
          <Arrow from={hinge} to={between(tip, hinge, 9 / Math.max(9, tip[0] - hinge[0]))} tone="velocity" width={4} />
          <Marker at={best} tone="gain" size={9} />
          <KeepClear box={boxBetween(tip, view.at(x + results.speed + 1, z - RULER))} />
          <KeepClear box={boxAround(best, 12)} />
        </SideScene>
        <Label
          text={narrow ? 'with no friction' : 'with no friction, every arrow would reach this line'}
          at={[box.width - 4, ideal]}
          side="above-left"
          gap={2}
          face="plain"
          crowded="fixed"
          bare
        />
        <Label
          text={`fastest: ${fixed(results.best, 1)}°\n${fixed(results.bestSpeed)} u/s`}
          at={[best[0], box.height - 4]}
          side="above-left"
          tone="gain"
          bare
        />
        <Dimension
          from={view.at(x, z - RULER)}
          to={view.at(x + results.speed, z - RULER)}
          text={`${brief(slope)}°: ${fixed(results.speed)} u/s forward`}
          side={results.speed * view.scale < 200 ? 'below-right' : 'below'}
          tone="velocity"
        />
        {named.map(({ angle, speed, at }) => (
          <Label
            text={`${angle}°: ${speed}`}
            at={at}
            side={angle < 10 ? 'below-right' : angle < 40 ? 'above-right' : at[1] - ideal < 10 ? 'above-left' : 'left'}
            gap={angle < 40 ? 2 : 8}
            tone="velocity"
            face="plain"
            crowded="hide"
            bare
          />
        ))}
        <DragArea
          box={boxBetween([hinge[0], 0], [box.width, hinge[1]])}
          valuesAt={(point) => ({ slope: yawTo(hinge, point) })}
        />
        <SlopeHandle
          hinge={hinge}
          slope={slope}
          arm={Math.hypot(results.speed, rise) * view.scale}
          label="Ceiling slope"
          tone="velocity"
        />
      </>
    );
  },

  table: ({ speeds }, { msec }) => ({
    columns: ['slope', 'simulated speed', 'formula'],
    rows: SAMPLED.map((slope, index) => [slope, speeds[index] ?? 0, swimLimit(slope, msec, FRICTION)]),
  }),
});

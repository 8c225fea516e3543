import type { VNode } from 'preact';
import { towards } from '../../drawing/above.tsx';
import { Arrow } from '../../drawing/arrow.tsx';
import { brief, fixed } from '../../drawing/format.ts';
import { type Box, DEGREE, type Point, pointIn, shifted } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import { Headings, panels } from '../../drawing/panels.tsx';
import { Player } from '../../drawing/player.tsx';
import { Area, Clip, Dots, Line, Rect } from '../../drawing/shapes.tsx';
import { pinnedView } from '../../drawing/view.ts';
import { cs16, halfLife } from '../../movement/games/index.ts';
import { frameAt } from '../../recording/recording.ts';
import { frameLength, UNSPLIT_FRAMES } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { fpsOf } from '../frame-rate.ts';
import { slider } from '../params.ts';
import { swimLimit, swimToLimit } from './parts/ceiling-run.ts';
import { SlopeHandle } from './parts/slope-handle.tsx';

const FRICTION = halfLife.defaults.friction;
const STEEPEST = 45;
const SAMPLED = [1, 2, 3, 5, 7, 10, 15, 20, 25, 30, 35, 40, 45];
/** The ceilings of the two other swimmers. */
const RIVALS = [2, STEEPEST] as const;
/** Bubbles behind a swimmer, in units from the top of the hull. */
const BUBBLES: Point[] = [
  [-6, -22],
  [-13, -30],
  [-9, -44],
  [-17, -52],
  [-5, -60],
];

export default defineFigure({
  title: 'Under water, a gently sloping ceiling is the fastest',
  caption: 'Three swimmers at their top speed, each holding jump under a different ceiling. The middle one is yours.',
  params: {
    slope: slider({ label: 'Ceiling slope', unit: '°', min: 1, max: STEEPEST, step: 0.5, default: 10 }),
    msec: frameLength({ limits: UNSPLIT_FRAMES, inSettings: false }),
  },
  games: [halfLife, cs16],
  height: { wide: 330, narrow: 270 },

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
        label: `speed at ${brief(slope)}°`,
        value: `${fixed(last.speed)} u/s`,
        tone: 'velocity',
        verdict: `At ${fpsOf(msec)} fps the very best slope is ${fixed(best, 1)}°, which would give ${fixed(swimLimit(best, msec, FRICTION))} u/s.`,
      },
    };
  },

  draw({ recording, speeds, results }, { box }, { slope }) {
    const last = frameAt(recording, Infinity);
    const tanks = panels(box, [
      { least: 100, heading: `Too flat: ${RIVALS[0]}°` },
      { least: 100, heading: `Yours: ${brief(slope)}°` },
      { least: 100, heading: `Too steep: ${RIVALS[1]}°` },
    ]);

    function swimmer(tank: Box, angle: number, own?: number): VNode {
      const speed = own ?? speeds[SAMPLED.indexOf(angle)] ?? 0;
      // The hull's upper rear corner slides along the ceiling.
      const corner = pointIn(tank, 0.32, 0.24);
      const [x, z] = [last.x - recording.body.halfWidth, last.top];
      const view = pinnedView(tank, tank.height / 140, [x, z], corner);
      const ceiling = [-2, 2].map((way) => towards(corner, angle, way * tank.width));
      const tail = pointIn(tank, 0.06, 0.92);
      const tone = own === undefined ? 'standing' : 'velocity';
      return (
        <>
          <Clip box={tank}>
            <Rect box={tank} tone="velocity" opacity={0.16} />
            <Area points={[...ceiling, pointIn(tank, 2, -2), pointIn(tank, -2, -2)]} tone="solid" opacity={1} />
            <Line points={ceiling} tone="ink" width={1.5} />
            <Dots points={BUBBLES.map(([back, down]) => view.at(x + back, z + down))} tone="card" size={7} />
            <Player view={view} recording={recording} frame={last} tone={tone} />
          </Clip>
          <Arrow
            from={tail}
            to={shifted(tail, (0.88 * tank.width * speed) / Math.max(240, results.bestSpeed), 0)}
            tone={tone}
            width={5}
          />
          <Label text={`${fixed(speed)} u/s`} at={tail} side="above-right" gap={6} size={14} tone={tone} bare />
          {own !== undefined && (
            <SlopeHandle
              hinge={corner}
              slope={slope}
              arm={0.56 * Math.min(tank.width, 150)}
              label="Ceiling slope"
              tone="velocity"
            />
          )}
        </>
      );
    }
    return (
      <>
        <Headings of={tanks} />
        {swimmer(tanks[0], RIVALS[0])}
        {swimmer(tanks[1], slope, results.speed)}
        {swimmer(tanks[2], RIVALS[1])}
      </>
    );
  },

  table: ({ speeds }, { msec }) => ({
    columns: ['slope', 'simulated speed', 'formula'],
    rows: SAMPLED.map((slope, index) => [slope, speeds[index] ?? 0, swimLimit(slope, msec, FRICTION)]),
  }),
});

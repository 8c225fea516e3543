import { range } from 'd3-array';
import type { VNode } from 'preact';
import { yawTo } from '../../drawing/above.tsx';
import { brief, fixed } from '../../drawing/format.ts';
import { boxBetween, DEGREE, type Point } from '../../drawing/geometry.ts';
import { DragArea } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { Player } from '../../drawing/player.tsx';
import { Clip, Line, Marker } from '../../drawing/shapes.tsx';
import { Terrain } from '../../drawing/terrain.tsx';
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
/** The ceilings of the two other swimmers. */
const RIVALS = [
  { angle: 45, fault: 'too steep' },
  { angle: 2, fault: 'too flat' },
];

export default defineFigure({
  title: 'The flattest ceiling is not the fastest',
  caption:
    'Three swimmers, one second after passing the same spot, each holding jump under a different ceiling. Drag the blue one: the curve is everywhere that it can get to.',
  params: {
    slope: slider({ label: 'Ceiling slope', unit: '°', min: 1, max: STEEPEST, step: 0.5, default: 10 }),
    msec: frameLength({ limits: UNSPLIT_FRAMES, inSettings: false }),
  },
  games: [halfLife, cs16],
  height: { wide: 380, narrow: 260 },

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
        verdict: `At ${fpsOf(msec)} fps the fastest ceiling is ${fixed(best, 1)}°, which gives ${fixed(swimLimit(best, msec, FRICTION))} u/s.`,
      },
    };
  },

  draw({ recording, speeds, results }, { box }, { slope, msec }) {
    const last = frameAt(recording, Infinity);
    const { halfWidth } = recording.body;
    // Everything is measured from the hull's upper rear corner, which slides along the ceiling.
    const [x, z] = [last.x - halfWidth, last.top];
    const reach = Math.max(results.bestSpeed, 240);
    const view = topView(box, { across: [x - 8, x + reach + 44], up: [z - 100, z + PADDLE + 14] });
    const tipAt = (angle: number, speed: number): Point => view.at(x + speed, z + speed * Math.tan(angle * DEGREE));
    const [hinge, tip, best] = [view.at(x, z), tipAt(slope, results.speed), tipAt(results.best, results.bestSpeed)];
    const curve = CURVE.map((angle) => tipAt(angle, swimLimit(angle, msec, FRICTION)));
    const water = recording.run.world.filter(({ kind }) => kind === 'water');

    function swimmer(angle: number, speed: number, fault?: string): VNode {
      const rise = speed * Math.tan(angle * DEGREE);
      const later = { ...last, x: last.x + speed, feet: last.feet + rise, top: last.top + rise, eye: last.eye + rise };
      // Only the steepest ceiling has free water above it.
      const above = !!fault && angle === STEEPEST;
      const text = `${brief(angle)}°: ${fixed(speed)} u/s`;
      return (
        <>
          <Line points={[hinge, tipAt(angle, 2 * reach)]} tone={fault ? 'muted' : 'velocity'} width={4} opacity={0.5} />
          <Player view={view} recording={recording} frame={later} tone={fault ? 'muted' : 'velocity'} />
          <Label
            text={fault ? `${fault}\n${text}` : text}
            at={view.at(later.x - halfWidth * Number(above), above ? later.top : later.feet)}
            side={above ? 'left' : 'below'}
            gap={above ? 14 : 4}
            tone={fault ? 'ink' : 'velocity'}
          />
        </>
      );
    }
    return (
      <>
        <Clip box={box}>
          <Terrain view={view} world={water} />
          <Line points={curve} tone="velocity" dashed />
          {RIVALS.filter(({ angle }) => angle !== slope).map(({ angle, fault }) =>
            swimmer(angle, speeds[SAMPLED.indexOf(angle)] ?? 0, fault),
          )}
          {swimmer(slope, results.speed)}
          <Marker at={best} tone="gain" size={9} />
          <Marker at={hinge} />
        </Clip>
        <Label text="ceiling" at={tipAt(STEEPEST, 30)} side="above-left" face="plain" crowded="hide" />
        <Label text="start" at={hinge} side="below-right" face="plain" />
        <Label text="fastest" at={best} side="above-right" gap={10} tone="gain" />
        <DragArea
          box={boxBetween([hinge[0], 0], [box.width, hinge[1]])}
          valuesAt={(point) => ({ slope: yawTo(hinge, point) })}
        />
        <SlopeHandle
          hinge={hinge}
          slope={slope}
          arm={Math.hypot(tip[0] - hinge[0], tip[1] - hinge[1])}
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

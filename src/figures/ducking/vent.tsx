import { brief, signed } from '../../drawing/format.ts';
import { splitRows } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { Line } from '../../drawing/shapes.tsx';
import { sideView } from '../../drawing/view.ts';
import { cs16, halfLife } from '../../movement/games/index.ts';
import { flightsOf } from '../../recording/flights.ts';
import { frameLength } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { byGame, gameSwitch, slider } from '../params.ts';
import { Corridor, tapsName } from './parts/corridor.tsx';
import { runAtVent, type VentRun } from './parts/vent-run.ts';

/** A miss is never rounded to nothing. */
function shownMiss({ miss }: VentRun): number {
  return miss > 0 ? Math.max(0.1, miss) : Math.min(-0.1, miss);
}

function verdictOn(run: VentRun, taps: number): string {
  const { entered, miss } = run;
  const plan = `With ${tapsName(taps)}, the player arrives`;
  if (entered) return `${plan} level with the vent and flies straight in.`;
  return `${plan} ${brief(Math.abs(shownMiss(run)), 1)} u too ${miss > 0 ? 'high' : 'low'}, and hits the wall.`;
}

export default defineFigure({
  title: 'Duck taps shift your jump until it meets the vent',
  caption: 'The paths follow the centre of the box. The dashed one uses jumps alone. Drag the vent.',
  params: {
    taps: slider({
      label: 'Taps before jumping',
      unit: '',
      min: 0,
      max: 3,
      step: 1,
      whole: true,
      default: 2,
      tone: 'in-duck',
    }),
    distance: slider({
      label: 'Distance to the wall',
      unit: 'u',
      min: 240,
      max: 380,
      limits: [100, 800],
      step: 2,
      default: byGame({ cs16: 340 }, 320),
    }),
    height: slider({ label: 'Height of the vent', unit: 'u', min: 16, max: 64, limits: [0, 72], step: 1, default: 46 }),
    game: gameSwitch(halfLife, cs16),
    opening: slider({
      label: 'Size of the opening',
      unit: 'u',
      min: 38,
      max: 56,
      limits: [37, 96],
      step: 1,
      default: 44,
      inSettings: true,
    }),
    msec: frameLength({ min: 4 }),
  },
  height: { wide: 250, narrow: 325 },

  compute({ taps, ...course }) {
    const [plain, run] = [runAtVent(course, 0), runAtVent(course, taps)];
    const [jump, tap] = [plain, runAtVent(course, 1)].map((each) => flightsOf(each.recording)[0]?.landing.x);
    const slack = course.opening - (run.arrival.top - run.arrival.feet);
    return {
      recording: run.recording,
      plain: taps > 0 ? plain : undefined,
      run,
      focus: run.arrival.index,
      results: {
        entered: run.entered,
        miss: Math.abs(run.miss),
        slack,
        opening: course.opening,
        jumpLength: jump ?? NaN,
        tapLength: tap ?? NaN,
      },
      headline: {
        label: 'off by',
        value: `${run.entered ? 0 : signed(shownMiss(run), 1)} u`,
        tone: run.entered ? 'gain' : 'loss',
        success: run.entered,
        verdict: verdictOn(run, taps),
      },
    };
  },

  draw({ plain, run }, { box, narrow, now }, { distance, height, opening }) {
    // A phone gets the whole corridor, small, and under it the far end, enlarged.
    const [whole, near] = narrow ? splitRows(box, 0.36 * box.height, 8) : [undefined, box];
    const [right, top] = [Math.max(425, distance + 45), Math.max(131, height + opening + 11)];
    const nearFrom = Math.min(right - 227, distance - 42);
    const view = sideView(
      near,
      whole ? { across: [nearFrom, nearFrom + 227], up: [-5, top] } : { across: [-22, right], up: [-14, top] },
    );
    const [ventX, middle] = [distance + 30, height + opening / 2];
    const blocked = run.miss > 0 ? [height + opening, run.arrival.top] : [run.arrival.feet, height];
    return (
      <>
        {whole && (
          <Corridor
            view={sideView(whole, { across: [-22, right], up: [-26, top - 2] })}
            plain={plain}
            run={run}
            now={now}
            named
          />
        )}
        <Corridor view={view} plain={plain} run={run} now={now} named={!whole} judged />
        {!run.entered && <Line points={blocked.map((z) => view.at(distance, z))} tone="loss" width={5} />}
        <Label text="vent" at={view.at(ventX, height + opening)} tone="ink" bare />
        <Handle
          at={view.at(ventX, middle)}
          label="Vent"
          across="distance"
          up="height"
          valuesAt={(point) => {
            const [x, z] = view.worldAt(point);
            return { distance: distance + x - ventX, height: z - opening / 2 };
          }}
        />
      </>
    );
  },
});

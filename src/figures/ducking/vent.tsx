import { signed } from '../../drawing/format.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { Headings, panels } from '../../drawing/panels.tsx';
import { sideView, type View } from '../../drawing/view.ts';
import { cs16, halfLife } from '../../movement/games/index.ts';
import { flightsOf } from '../../recording/flights.ts';
import { frameLength } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { byGame, gameSwitch, slider } from '../params.ts';
import { Corridor, missName, tapsName } from './parts/corridor.tsx';
import { runAtVent, type VentRun } from './parts/vent-run.ts';

/** A miss is never rounded to nothing. */
function shownMiss({ miss }: VentRun): number {
  return miss > 0 ? Math.max(0.1, miss) : Math.min(-0.1, miss);
}

function verdictOn(run: VentRun, taps: number): string {
  const plan = `With ${tapsName(taps)}, the player arrives`;
  if (run.entered) return `${plan} level with the vent and flies straight in.`;
  return `${plan} ${missName(run)}, and hits the wall.`;
}

export default defineFigure({
  title: 'Duck taps shift your jump until it meets the vent',
  caption: 'The paths follow the feet. Drag the vent.',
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
  height: { wide: 430, narrow: 280 },

  compute({ taps, ...course }) {
    const [plain, run] = [runAtVent(course, 0), runAtVent(course, taps)];
    const [jump, tap] = [plain, runAtVent(course, 1)].map((each) => flightsOf(each.recording)[0]?.landing.x);
    const slack = course.opening - (run.arrival.top - run.arrival.feet);
    return {
      recording: run.recording,
      plain,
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

  draw({ plain, run }, { box, now }, { taps, distance, height, opening }) {
    const lanes = panels(box, [
      { heading: 'Jumps alone', least: Infinity },
      { heading: `With ${tapsName(taps)} first`, least: Infinity },
    ]);
    const lips = [height, height + opening] as const;
    const across = [-22, Math.max(385, distance + 50)] as const;
    // The floor is deep enough to write on, however small the scene.
    const floor = Math.max(14, (19 * (across[1] - across[0])) / box.width);
    const [upper, view] = lanes.map((lane) => sideView(lane, { across, up: [-floor, Math.max(118, lips[1] + 8)] })) as [
      View,
      View,
    ];
    const [ventX, middle] = [distance + 30, height + opening / 2];
    return (
      <>
        <Corridor view={upper} run={plain} now={Math.min(now, plain.arrival.index)} lips={lips} />
        <Corridor view={view} run={run} now={now} lips={lips} />
        <Headings of={lanes} />
        <Label text="vent" at={upper.at(ventX, middle)} side="centre" tone="ink" crowded="hide" bare />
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

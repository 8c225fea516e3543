import { brief, count, signed } from '../../drawing/format.ts';
import type { Point } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { Player } from '../../drawing/player.tsx';
import { Line, Marker } from '../../drawing/shapes.tsx';
import { Ghosts, SideScene, withTimeline } from '../../drawing/side-scene.tsx';
import { GROUND_STRIP, keyStrip, Timeline } from '../../drawing/timeline.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView } from '../../drawing/view.ts';
import { cs16, halfLife } from '../../movement/games/goldsrc/index.ts';
import { type Frame, flightsOf, frameAt } from '../../techniques/take.ts';
import { frameLength } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { gameSwitch, slider } from '../params.ts';
import { runAtVent, type VentRun } from './parts/vent-run.ts';

const MOST_TAPS = 3;
const STRIPS = [keyStrip('duck', 'duck'), keyStrip('jump', 'jump'), GROUND_STRIP];

function tapsName(taps: number): string {
  return taps === 0 ? 'no taps' : count(taps, 'tap');
}

/** The top of the run's first jump. */
function apexOf({ take, arrival }: VentRun): Frame {
  return take.frames.find((frame) => frame.vz > 0 && frameAt(take, frame.index + 1).vz <= 0) ?? arrival;
}

function verdictOn({ entered, miss }: VentRun, taps: number): string {
  const plan = `With ${tapsName(taps)}, the player arrives`;
  if (entered) return `${plan} level with the vent and flies straight in.`;
  return `${plan} ${brief(Math.max(0.1, Math.abs(miss)), 1)} u too ${miss > 0 ? 'high' : 'low'}, and hits the wall.`;
}

export default defineFigure({
  title: 'Taps shift your jumps until one meets the vent',
  caption: 'The paths follow the centre of the box. Faint ones use other numbers of taps. Drag the vent.',
  params: {
    taps: slider({
      label: 'Taps before jumping',
      unit: '',
      min: 0,
      max: MOST_TAPS,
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
      step: 2,
      default: (game) => (game === cs16 ? 340 : 320),
    }),
    height: slider({ label: 'Height of the vent', unit: 'u', min: 16, max: 64, step: 1, default: 46 }),
    game: gameSwitch(halfLife, cs16),
    opening: slider({ label: 'Size of the opening', unit: 'u', min: 38, max: 56, step: 1, default: 44, tucked: true }),
    msec: frameLength({ min: 4 }),
  },
  height: { wide: 345, narrow: 300 },

  compute({ taps, ...course }) {
    const runs = Array.from({ length: MOST_TAPS + 1 }, (_, each) => runAtVent(course, each));
    const run = runs[taps] as VentRun;
    const [jump, tap] = [runs[0], runs[1]].map((each) => each && flightsOf(each.take)[0]?.landing.x);
    const slack = course.opening - (run.arrival.top - run.arrival.feet);
    return {
      take: run.take,
      runs,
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
        value: `${run.entered ? 0 : signed(run.miss, 1)} u`,
        tone: run.entered ? 'gain' : 'loss',
        success: run.entered,
        verdict: verdictOn(run, taps),
      },
    };
  },

  draw({ take, runs, run }, { box, narrow, now }, { distance, height, opening }) {
    const [stage, strips] = withTimeline(box, STRIPS.length);
    const current = frameAt(take, now);
    const view = sideView(stage, { across: [-22, narrow ? distance + 50 : 425], up: [-14, 131], follow: current.x });
    const originAt = ({ x, z }: Frame): Point => view.at(x, z);
    const starts = take.frames.filter(({ command, inDuck }) => command.jump || (command.duck && inDuck));
    const [ventX, middle] = [distance + 30, height + opening / 2];
    return (
      <>
        <SideScene view={view} take={take}>
          {runs.map(
            (other) =>
              other !== run && (
                <Line points={other.take.frames.slice(0, other.arrival.index + 1).map(originAt)} opacity={0.4} dashed />
              ),
          )}
          <Ghosts view={view} take={take} frames={[take.frames[0]]} current={current} />
          {!run.entered && (
            <Line
              points={(run.miss > 0 ? [height + opening, run.arrival.top] : [run.arrival.feet, height]).map((z) =>
                view.at(distance, z),
              )}
              tone="loss"
              width={5}
            />
          )}
          <Player view={view} take={take} frame={current} />
          <Trail frames={take.frames} at={originAt} now={now} />
          {runs.map(({ arrival, entered }) => (
            <Marker at={originAt(arrival)} tone={entered ? 'gain' : 'loss'} size={5} />
          ))}
          <Marker at={originAt(current)} />
        </SideScene>
        {starts.map(({ x, command }) => (
          <Label
            text={command.jump ? 'jump' : 'tap'}
            at={view.at(x, 0)}
            side="below"
            gap={2}
            tone={command.jump ? 'ink' : 'in-duck'}
            bare
          />
        ))}
        {!narrow &&
          runs.map(
            (other, taps) =>
              other !== run && (
                <Label text={tapsName(taps)} at={originAt(apexOf(other))} gap={1} face="plain" crowded="hide" />
              ),
          )}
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
        <Timeline box={strips} take={take} now={now} strips={STRIPS} />
      </>
    );
  },
});

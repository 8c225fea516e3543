import { Arrow } from '../../drawing/arrow.tsx';
import { count, fixed } from '../../drawing/format.ts';
import { boxBetween, type Point } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { KeepOff, Label } from '../../drawing/label.tsx';
import { Player } from '../../drawing/player.tsx';
import { Line, Marker, Rect } from '../../drawing/shapes.tsx';
import { SideScene } from '../../drawing/side-scene.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView } from '../../drawing/view.ts';
import type { Game } from '../../movement/game.ts';
import { DUCK_DROP } from '../../movement/games/goldsrc/facts.ts';
import { cs16, halfLife } from '../../movement/games/index.ts';
import type { Brush } from '../../movement/run.ts';
import { type Flight, flightsOf } from '../../recording/flights.ts';
import type { Frame } from '../../recording/frame.ts';
import { Recorder } from '../../recording/recorder.ts';
import { frameAt, type Recording } from '../../recording/recording.ts';
import { block, FLOOR, resting } from '../../techniques/course.ts';
import { timedJumps } from '../../techniques/hop.ts';
import { defineFigure } from '../define.ts';
import { gameSwitch, slider, toggle } from '../params.ts';
import { comparisonTable } from '../table.ts';

const [MSEC, SPEED, FRAMES] = [10, 280, 142];
/** The frame on which duck goes down, and the height of the low roof. */
const [PRESS, ROOF] = [48, 66];

/** Perfect hops, with duck down from frame `PRESS` until before frame `release`. */
function hops(game: Game, release: number, roof: Brush[] = []): Recording {
  const recorder = new Recorder(game, { world: [FLOOR, ...roof], start: resting(game, { speed: SPEED }) });
  const jumpKey = timedJumps();
  recorder.play(FRAMES, ({ index }) => ({
    msec: MSEC,
    jump: jumpKey(recorder.simulation),
    duck: index + 1 >= PRESS && index + 1 < release,
  }));
  return recorder.recording;
}

export default defineFigure({
  title: 'Land ducked and jump standing, for a longer hop',
  caption: 'The lines follow the feet. At 0, duck is let go on the frame of the next jump.',
  params: {
    release: slider({
      label: 'Let go of duck',
      unit: 'frames',
      min: -24,
      max: 24,
      step: 1,
      whole: true,
      default: -3,
      tone: 'ducked',
    }),
    roof: toggle({ label: 'Low roof', default: false }),
    game: gameSwitch(cs16, halfLife),
  },
  height: { wide: 360, narrow: 285 },

  compute({ game, release, roof }) {
    const plain = hops(game, 0);
    const due = (flightsOf(hops(game, Infinity))[0] as Flight).landing;
    const recording = hops(game, due.index + 1 + release, roof ? [block([due.x + 4, due.x + 70], [ROOF, 200])] : []);
    const [flight, plainFlight] = [flightsOf(recording)[0], flightsOf(plain)[0]] as [Flight, Flight];
    const heightAfter = ({ frames }: Recording, { landing }: Flight): number =>
      Math.max(...frames.slice(landing.index).map(({ feet }) => feet - landing.feet));
    const extra = flight.frames - plainFlight.frames;
    const further = flight.landing.x - plainFlight.landing.x;
    const crouched = frameAt(recording, flight.landing.index + 1).ducked;
    const standsUp = flight.landing.ducked && !crouched;

    let verdict = `Tucked legs have further to fall, so the hop lasts ${count(extra, 'more frame')}.`;
    if (!flight.landing.ducked) verdict = 'Too early: there was room below for your legs, so you stood up in the air.';
    if (crouched) verdict = 'Too late: you jump from a crouch, and standing up in the air drops your feet.';
    if (crouched && release <= 0) verdict = 'No room to stand under the roof, so this hop stays ducked.';
    return {
      recording,
      plain,
      flight,
      plainFlight,
      dueFrame: due.index + 1,
      focus: flight.landing.index,
      results: {
        frames: flight.frames,
        plainFrames: plainFlight.frames,
        further,
        nextHeight: heightAfter(recording, flight),
        plainNextHeight: heightAfter(plain, plainFlight),
        standsUp,
        crouched,
        feetAtRelease: frameAt(recording, due.index + release).feet,
      },
      headline: { label: 'further by', value: `${fixed(further)} u`, tone: 'ducked', verdict, success: standsUp },
    };
  },

  draw({ recording, plain, flight, plainFlight, dueFrame, results }, { box, now }, { release }) {
    const current = frameAt(recording, now);
    const view = sideView(box, { across: [-20, 420], up: [-36, 118], follow: current.x - 0.04 * box.width });
    const feetAt = ({ x, feet }: Frame): Point => view.at(x, feet);
    const released = frameAt(recording, dueFrame + release - 1);
    const grip = view.at(released.x, -26);
    const stride = (SPEED * MSEC) / 1000;
    const { landing } = flight;
    const tucked = frameAt(recording, PRESS);
    const steps: [Frame, string][] = [
      [tucked, '1. duck:\nfeet go up'],
      [landing, `2. land\n${landing.ducked ? 'ducked' : 'standing'}`],
      [frameAt(recording, landing.index + 13), `3. jump\n${results.crouched ? 'ducked' : 'standing'}`],
    ];
    const [plainEnd, end] = [view.at(plainFlight.landing.x, -5), view.at(landing.x, -5)];
    return (
      <>
        <SideScene view={view} recording={recording}>
          <Rect box={boxBetween(view.at(-40, 0), view.at(440, DUCK_DROP))} tone="in-duck" opacity={0.1} />
          {steps.map(([frame, label]) => (
            <Player view={view} recording={recording} frame={frame} label={label} ghost />
          ))}
          <Line points={plain.frames.slice(0, plainFlight.frames + 1).map(feetAt)} width={1.5} dashed />
          <Player view={view} recording={recording} frame={current} />
          <Trail frames={recording.frames} at={feetAt} now={now} />
          <Arrow from={feetAt(frameAt(plain, PRESS))} to={feetAt(tucked)} tone="ducked" width={2} />
          <Marker at={feetAt(plainFlight.landing)} tone="muted" size={7} />
        </SideScene>
        <Label
          text="a plain hop lands here"
          short="plain hop"
          room={0.4 * box.width}
          at={plainEnd}
          side="below-left"
          gap={4}
          tone="ink"
          crowded="hide"
          bare
        />
        {results.further > 1 && (
          <>
            <Line points={[plainEnd, end]} tone="ducked" width={4} />
            <Label
              text={`${fixed(results.further)} u further`}
              at={end}
              side="below-right"
              gap={4}
              tone="ducked"
              bare
            />
          </>
        )}
        <Label
          text="let go in this band, and still land ducked"
          short="no room for legs"
          room={0.4 * box.width}
          at={view.at(Math.max(view.across[0] + 6, 34), DUCK_DROP / 2)}
          side="right"
          gap={0}
          tone="in-duck"
          face="plain"
          crowded="hide"
        />
        <Line points={[feetAt(released), grip]} tone="ducked" dashed opacity={0.5} />
        <KeepOff lines={[[feetAt(released), grip]]} />
        <Label text="let go of duck here" at={grip} side="left" gap={16} tone="ducked" bare />
        <Handle
          at={grip}
          label="Moment of letting go"
          tone="ducked"
          across="release"
          valuesAt={(point) => ({ release: view.worldAt(point)[0] / stride - dueFrame + 1 })}
        />
      </>
    );
  },

  table: ({ recording, plain }) => comparisonTable({ 'stand-up': recording, plain }),
});

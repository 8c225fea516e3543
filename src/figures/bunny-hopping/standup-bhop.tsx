import { count, fixed } from '../../drawing/format.ts';
import { boxBetween, type Point } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { Player } from '../../drawing/player.tsx';
import { Line, Marker, Rect } from '../../drawing/shapes.tsx';
import { Ghosts, SideScene, withTimeline } from '../../drawing/side-scene.tsx';
import { GROUND_STRIP, HULL_STRIP, keyStrip, Timeline } from '../../drawing/timeline.tsx';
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

const [MSEC, SPEED, FRAMES, PRESS, ROOF] = [10, 280, 142, 28, 66];
const STRIPS = [keyStrip('duck', 'duck'), keyStrip('jump', 'jump'), HULL_STRIP, GROUND_STRIP];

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
  caption:
    'The lines follow the feet, and the dashed one never ducks. At 0, duck is let go on the frame of the next jump.',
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
  height: { wide: 375, narrow: 320 },

  compute({ game, release, roof }) {
    const plain = hops(game, 0);
    const due = (flightsOf(hops(game, Infinity))[0] as Flight).landing;
    const recording = hops(game, due.index + 1 + release, roof ? [block([due.x + 4, due.x + 70], [ROOF, 200])] : []);
    const [flight, plainFlight] = [flightsOf(recording)[0], flightsOf(plain)[0]] as [Flight, Flight];
    const heightAfter = ({ frames }: Recording, { landing }: Flight): number =>
      Math.max(...frames.slice(landing.index).map(({ feet }) => feet - landing.feet));
    const extra = flight.frames - plainFlight.frames;
    const crouched = frameAt(recording, flight.landing.index + 1).ducked;
    const standsUp = flight.landing.ducked && !crouched;

    let verdict = `${count(extra, 'more frame')} in the air, and you stand up and jump on the same frame.`;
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
        further: flight.landing.x - plainFlight.landing.x,
        nextHeight: heightAfter(recording, flight),
        plainNextHeight: heightAfter(plain, plainFlight),
        standsUp,
        crouched,
        feetAtRelease: frameAt(recording, due.index + release).feet,
      },
      headline: { label: 'flight', value: count(flight.frames, 'frame'), tone: 'ducked', verdict, success: standsUp },
    };
  },

  draw({ recording, plain, flight, plainFlight, dueFrame, results }, { box, narrow, now }, { release, roof }) {
    const [stage, strips] = withTimeline(box, STRIPS.length);
    const current = frameAt(recording, now);
    const view = sideView(stage, { across: [-20, 400], up: [-18, 126], follow: current.x });
    const feetAt = ({ x, feet }: Frame): Point => view.at(x, feet);
    const released = frameAt(recording, dueFrame + release - 1);
    const grip = view.at(released.x, 116);
    const stride = (SPEED * MSEC) / 1000;
    const moments = [flight.landing.index + 13, PRESS + 8, flight.landing.index, 8, 57, 112];
    return (
      <>
        <SideScene view={view} recording={recording}>
          <Rect box={boxBetween(view.at(-40, 0), view.at(420, DUCK_DROP))} tone="in-duck" opacity={0.1} />
          <Ghosts
            view={view}
            recording={recording}
            frames={moments.map((index) => recording.frames[index])}
            current={current}
          />
          <Line
            points={plain.frames.slice(0, roof ? plainFlight.frames + 1 : undefined).map(feetAt)}
            width={1.25}
            dashed
          />
          <Player view={view} recording={recording} frame={current} />
          <Line points={recording.frames.map(feetAt)} tone="ducked" opacity={0.35} />
          <Trail frames={recording.frames} at={feetAt} now={now} />
          <Marker at={feetAt(plainFlight.landing)} tone="muted" size={6} />
        </SideScene>
        {results.further > 1 && (
          <>
            <Line
              points={[view.at(plainFlight.landing.x, -8), view.at(flight.landing.x, -8)]}
              tone="ducked"
              width={3}
            />
            <Label
              text={`${fixed(results.further)} u further`}
              at={view.at(flight.landing.x, -8)}
              side="right"
              gap={8}
              tone="ducked"
              bare
            />
          </>
        )}
        {!narrow && (
          <Label
            text={`feet under ${DUCK_DROP} u: no room to stand`}
            at={view.at(94, DUCK_DROP / 2)}
            side="centre"
            tone="in-duck"
            face="plain"
          />
        )}
        {narrow && (
          <Label
            text="↑ no room to stand"
            at={view.at(plainFlight.landing.x - 14, -9)}
            side="left"
            tone="ink"
            face="plain"
            crowded="hide"
            bare
          />
        )}
        <Line points={[feetAt(released), grip]} tone="ducked" dashed />
        <Label text="let go" at={grip} side="left" gap={16} tone="ducked" />
        <Handle
          at={grip}
          label="Moment of letting go"
          tone="ducked"
          across="release"
          valuesAt={(point) => ({ release: view.worldAt(point)[0] / stride - dueFrame + 1 })}
        />
        <Timeline box={strips} recording={recording} now={now} strips={STRIPS} />
      </>
    );
  },

  table: ({ recording, plain }) => comparisonTable({ 'stand-up': recording, plain }),
});

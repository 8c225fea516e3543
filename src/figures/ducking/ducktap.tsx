import { Dimension } from '../../drawing/arrow.tsx';
import { brief, count, fixed } from '../../drawing/format.ts';
import type { Point } from '../../drawing/geometry.ts';
import { GroundLayer } from '../../drawing/ground-layer.tsx';
import { Handle } from '../../drawing/handle.tsx';
import { Player, Velocity } from '../../drawing/player.tsx';
import { Ghosts, SideScene, withTimeline } from '../../drawing/side-scene.tsx';
import { GROUND_STRIP, HULL_STRIP, keyStrip, Timeline } from '../../drawing/timeline.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView } from '../../drawing/view.ts';
import { GROUND_REACH } from '../../movement/games/goldsrc/facts.ts';
import { cs16, halfLife } from '../../movement/games/index.ts';
import { frameByX } from '../../recording/alongside.ts';
import { flightsOf } from '../../recording/flights.ts';
import { type Frame, stanceOf } from '../../recording/frame.ts';
import { Recorder } from '../../recording/recorder.ts';
import { frameAt } from '../../recording/recording.ts';
import { FLOOR, resting } from '../../techniques/course.ts';
import { frameLength, framesIn, gravity, speedSlider } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { gameSwitch, slider } from '../params.ts';

const [LEAD, DURATION, AFTER_LANDING] = [0.12, 0.8, 0.04];
const STRIPS = [keyStrip('duck'), HULL_STRIP, GROUND_STRIP];

function stateOf(frame: Frame): string {
  return frame.onGround ? stanceOf(frame) : `${stanceOf(frame)}, in the air`;
}

export default defineFigure({
  title: 'A tap of duck lifts you off the ground',
  caption: 'The box never shrank, so the lift that should stand you up leaves you in the air.',
  params: {
    hold: slider({
      label: 'Duck held for',
      unit: 'frames',
      min: 1,
      max: 60,
      limits: [1, 500],
      step: 1,
      whole: true,
      default: 16,
      tone: 'in-duck',
    }),
    speed: speedSlider({
      label: 'Run speed',
      min: 150,
      max: 350,
      limits: [50, 1000],
      step: 5,
      default: (game) => game.defaults.maxSpeed,
      follows: 'maxSpeed',
    }),
    game: gameSwitch(halfLife, cs16),
    gravity: gravity(),
    msec: frameLength(),
  },
  height: { wide: 365, narrow: 300 },

  compute({ game, hold, speed, gravity, msec }) {
    const recorder = new Recorder(game, {
      settings: { gravity, maxSpeed: speed },
      world: [FLOOR],
      start: resting(game, { speed }),
    });
    const running = { msec, forward: Math.max(game.keyMove, speed) };
    const press = recorder.play(framesIn(LEAD, msec), running).index + 1;
    const lastHeld = recorder.play(hold, { ...running, duck: true });
    const released = recorder.step(running);
    const landed = recorder.play(1000, running, ({ onGround }) => onGround);
    recorder.play(Math.max(framesIn(AFTER_LANDING, msec), framesIn(DURATION, msec) - landed.index), running);

    const { recording } = recorder;
    const [flight] = flightsOf(recording);
    // The release frame also falls a little, which is gravity's doing and not the lift's.
    const lift = flight ? released.feet - lastHeld.feet - (released.vz * msec) / 2000 : 0;
    return {
      recording,
      press,
      lastHeld,
      flight,
      focus: flight ? released.index + Math.round(flight.frames / 4) : lastHeld.index,
      results: {
        lift,
        fallTime: Math.sqrt((2 * Math.max(0, lift + lastHeld.feet - GROUND_REACH)) / gravity),
        airFrames: flight?.frames ?? 0,
        airTime: flight?.time ?? 0,
        speed: released.speed,
        loss: 100 * (1 - released.speed / speed),
      },
      headline: {
        label: 'time in the air',
        value: `${fixed(flight?.time ?? 0, 2)} s`,
        success: !!flight,
        verdict: flight
          ? `Released while in-duck: lifted ${brief(lift)} u, then ${count(flight.frames, 'frame')} of flight at ${brief(released.speed, 1)} u/s.`
          : 'Held too long: the duck completed, so letting go only stands the player up.',
      },
    };
  },

  draw({ recording, press, lastHeld, flight, results }, { box, now }) {
    const [stage, strips] = withTimeline(box, STRIPS.length);
    const current = frameAt(recording, now);
    const view = sideView(stage, {
      across: [-24, Math.max(284, frameAt(recording, Infinity).x + 20)],
      up: [-10, 100],
      follow: current.x,
    });
    const originAt = ({ x, z }: Frame): Point => view.at(x, z);
    const midHold = frameAt(recording, Math.round(press + (lastHeld.index - press) * 0.2));
    const liftX = lastHeld.x - 7;
    return (
      <>
        <SideScene view={view} recording={recording}>
          <GroundLayer view={view} depth={GROUND_REACH} />
          <Ghosts
            view={view}
            recording={recording}
            frames={[midHold, recording.frames[0], recording.frames.at(-1)]}
            current={current}
            labelOf={stanceOf}
          />
          <Player view={view} recording={recording} frame={current} label={stateOf(current)} />
          <Trail frames={recording.frames} at={originAt} now={now} />
          <Velocity view={view} frame={current} />
        </SideScene>
        {flight && (
          <Dimension
            from={view.at(liftX, 0)}
            to={view.at(liftX, results.lift)}
            text={`${brief(results.lift)} u`}
            side="left"
          />
        )}
        <Handle
          at={view.at(lastHeld.x, -5)}
          label="Moment of release"
          tone="in-duck"
          across="hold"
          valuesAt={(point) => ({ hold: frameByX(recording, view.worldAt(point)[0] + 0.5) - press + 1 })}
        />
        <Timeline box={strips} recording={recording} now={now} strips={STRIPS} />
      </>
    );
  },
});

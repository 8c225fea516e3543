import { fixed } from '../../drawing/format.ts';
import { vq3 } from '../../movement/games/index.ts';
import { WEAPONS } from '../../movement/games/quake3/facts.ts';
import { frameAt, type Recording } from '../../recording/recording.ts';
import { defineFigure } from '../define.ts';
import { AimHandle, CloseUp } from './parts/blast.tsx';
import { Flights } from './parts/flights.tsx';
import { ROCKET_PARAMS, tallestFor, tryRocketJump } from './parts/rocket-attempt.ts';
import { flyToLanding, type Plan, planOf } from './parts/rocket-run.ts';
import { heightOf } from './parts/shots.ts';
import { ThrownBack } from './parts/thrown-back.tsx';
import { blastView, panelsOf } from './parts/timing-scene.tsx';

/** The distance from the eye to the aim's handle. It is just under the floor for a player who looks down. */
const AIM_REACH = 62;
/** A blast that lifts the feet by less than this is shown as a slide along the floor. */
const LEAST_LIFT = 4;

export default defineFigure({
  title: 'Jump and rocket together go far higher than the two added up',
  caption: 'Sideways flight is left out, unless there is no other. Drag the aim in the close-up.',
  games: [vq3],
  params: ROCKET_PARAMS,
  height: { wide: 400, narrow: 420 },

  compute({ delay, ...attempt }) {
    const { recorder, shots, blast, apex, jumpOn, msec, judgement } = tryRocketJump(attempt, delay);
    const { recording } = recorder;
    const height = heightOf(apex);
    const level = !!blast?.strength && height < LEAST_LIFT;
    if (level) recorder.play(3000, { msec, pitch: attempt.pitch }, ({ speed }) => speed === 0);
    const decisive = blast?.strength ? blast.frame : frameAt(recording, jumpOn + delay + 8);
    const flightOf = (plan: Plan): Recording => flyToLanding(plan).recording;
    const plan = planOf({ ...attempt, jump: true }, delay);
    const flights = [
      {
        name: 'jump\nalone',
        recording: flightOf({ ...plan, commandOn: (frame) => ({ ...plan.commandOn(frame), fire: false }) }),
      },
      {
        name: 'rocket\nalone',
        recording: attempt.jump ? flightOf(planOf({ ...attempt, jump: false }, delay)) : recording,
      },
      ...(attempt.jump ? [{ name: 'both\ntogether', recording }] : []),
    ];
    return {
      recording,
      shots,
      blast,
      decisive,
      level,
      flights,
      focus: level ? recorder.last.index : Math.max(apex.index, decisive.index),
      results: {
        height,
        push: blast?.strength ?? 0,
        damage: blast?.damage ?? 0,
        jumpSpeed: vq3.defaults.jumpSpeed,
        radius: WEAPONS.rocket.radius,
        serverMsec: vq3.defaults.serverMsec,
      },
      headline: {
        label: level ? 'thrown back' : 'height',
        value: `${fixed(level ? -recorder.last.x : height)} u`,
        ...judgement,
      },
    };
  },

  draw({ recording, shots, blast, decisive, level, flights }, { box, now }, { quad, fps }) {
    const [near, stage] = panelsOf(box);
    const shown = frameAt(recording, Math.max(1, Math.min(now, decisive.index)));
    const view = blastView(near, 0, 76);
    return (
      <>
        <CloseUp
          view={view}
          recording={recording}
          shots={shots}
          now={shown.index}
          title={shown === blast?.frame ? 'the blast, up close' : `frame ${shown.index}, up close`}
          missile="rocket"
          pixels={quad ? 0.14 : 0.25}
          stacked
        />
        <AimHandle view={view} frame={shown} units={AIM_REACH + shown.feet} />
        {level ? (
          <ThrownBack box={stage} recording={recording} now={now} />
        ) : (
          <Flights box={stage} flights={flights} now={now} tallest={tallestFor({ quad, fps })} />
        )}
      </>
    );
  },
});

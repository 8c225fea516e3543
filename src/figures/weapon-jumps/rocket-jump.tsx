import { count, fixed } from '../../drawing/format.ts';
import { vq3 } from '../../movement/games/index.ts';
import { WEAPONS } from '../../movement/games/quake3/facts.ts';
import { apexOf } from '../../recording/frame.ts';
import { frameAt } from '../../recording/recording.ts';
import { defineFigure } from '../define.ts';
import { choice, slider, toggle } from '../params.ts';
import { AimHandle, CloseUp } from './parts/blast.tsx';
import {
  barsReaching,
  EARLIEST,
  flyToLanding,
  jumpAlone,
  LATEST,
  peakAt,
  planOf,
  rocketBars,
} from './parts/rocket-run.ts';
import { type Blast, heightOf, shotsOf } from './parts/shots.ts';
import { ThrownBack } from './parts/thrown-back.tsx';
import { barTable } from './parts/timing-bars.ts';
import { blastView, HEIGHT, panelsOf, TimingScene } from './parts/timing-scene.tsx';

/** The distance from the eye to the aim's handle. It is just under the floor for a player who looks down. */
const AIM_REACH = 62;
/** A blast that lifts the feet by less than this is shown as a slide along the floor. */
const LEAST_LIFT = 4;

interface Leap {
  jump: boolean;
  jumpOn: number;
  jumpLost: boolean;
  /** Whether the player rose above the jump alone. */
  higher: boolean;
}

function verdictOf(blast: Blast | undefined, { jump, jumpOn, jumpLost, higher }: Leap): string {
  if (!blast?.strength) return 'The rocket flies too far away to push you.';
  const cost = `${fixed(blast.strength)} u/s of push for ${blast.damage} health`;
  const after = blast.frame.index - jumpOn;
  if (!jump) return `No jump, so the blast works alone: ${cost}.`;
  if (jumpLost) return 'Too early: the blast lifts you first, and you cannot jump in the air.';
  if (!higher) return `The blast adds no height to the jump: ${cost}.`;
  const when = after === 0 ? 'on the frame of' : `${count(Math.abs(after), 'frame')} ${after > 0 ? 'after' : 'before'}`;
  return `The blast comes ${when} the jump: ${cost}.`;
}

export default defineFigure({
  title: 'A rocket adds its push to your jump',
  caption:
    'Each bar is the height that one timing reaches, and sideways flight is left out unless there is no other. Press a bar, or drag the aim in the close-up.',
  games: [vq3],
  params: {
    delay: slider({
      label: 'Fire after the jump by',
      unit: 'frames',
      min: EARLIEST,
      max: LATEST,
      limits: [-24, 60],
      step: 1,
      whole: true,
      default: 0,
      tone: 'gain',
    }),
    pitch: slider({ label: 'Aim below level', unit: '°', min: 0, max: 89, step: 1, default: 89 }),
    quad: toggle({ label: 'Quad Damage', default: false }),
    wait: slider({
      label: 'Server tick after the jump by',
      unit: 'frames',
      min: 0,
      max: 6,
      step: 1,
      whole: true,
      default: 0,
      inSettings: true,
    }),
    jump: toggle({ label: 'Jump', default: true, inSettings: true }),
    wall: toggle({ label: 'Wall in front', default: false, inSettings: true }),
    fps: choice({
      label: 'Frame rate',
      options: { 125: '125 fps', 333: '333 fps' } as Record<'125' | '333', string>,
      inSettings: true,
    }),
  },
  height: HEIGHT,

  sweep: { uses: ['pitch', 'quad', 'wait', 'jump', 'wall', 'fps'], run: rocketBars },

  compute({ delay, ...attempt }, swept) {
    const { wait, jump } = attempt;
    const bars = barsReaching(delay, attempt, swept);
    const plan = planOf(attempt, delay);
    const { msec, jumpOn } = plan;
    const recorder = flyToLanding(plan);
    const { recording } = recorder;
    const shots = shotsOf(recording);
    const [apex, blast] = [apexOf(recording.frames), shots[0]?.blast];
    const height = heightOf(apex);
    const [alone, { jumpLost }] = [jumpAlone(attempt), peakAt(attempt, delay)];
    const higher = Math.round(height) > Math.round(alone);
    const level = !!blast?.strength && height < LEAST_LIFT;
    if (level) recorder.play(3000, { msec, pitch: attempt.pitch }, ({ speed }) => speed === 0);
    const ticksBy = (after: number): number => Math.floor(((jumpOn + after) * msec) / vq3.defaults.serverMsec);
    const marks = bars
      .filter(({ value }) => ticksBy(value) > ticksBy(value - 1))
      .map(({ value }) => ({ value, text: value === wait ? 'server tick' : '' }));
    const decisive = blast?.strength ? blast.frame : frameAt(recording, jumpOn + delay + 8);
    return {
      recording,
      shots,
      blast,
      bars,
      marks,
      decisive,
      level,
      alone,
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
        success: jump ? higher && !jumpLost : undefined,
        verdict: verdictOf(blast, { jump, jumpOn, jumpLost, higher }),
      },
    };
  },

  draw({ recording, shots, blast, bars, marks, decisive, level, alone }, { box, now }, { delay, quad, fps }) {
    const [near, flights] = panelsOf(box);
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
          <ThrownBack box={flights} recording={recording} now={now} />
        ) : (
          <TimingScene
            box={flights}
            {...{ recording, now, blast, bars, marks, alone }}
            param="delay"
            name="frames from jump to shot"
            chosen={delay}
            samples={[-10, -3, 4, 10, 16]}
            tallest={(quad ? 1260 : 510) * (fps === '333' ? 1.13 : 1)}
          />
        )}
      </>
    );
  },

  table: ({ bars }) => barTable('delay', bars),
});

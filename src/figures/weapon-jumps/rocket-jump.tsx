import { count, fixed } from '../../drawing/format.ts';
import { Timeline } from '../../drawing/timeline.tsx';
import { WEAPONS } from '../../movement/games/quake3/facts.ts';
import { vq3 } from '../../movement/games/quake3/index.ts';
import { frameAt } from '../../techniques/take.ts';
import { defineFigure } from '../define.ts';
import { choice, slider, toggle } from '../params.ts';
import { apexOf, type Blast, GunRecorder, heightOf } from './parts/gun-recorder.ts';
import { AimHandle, CloseUp, Flight, HEIGHT, panelsOf, STRIPS, TimingBars, viewAround } from './parts/panels.tsx';
import { EARLIEST, LATEST, planOf, rocketBars } from './parts/rocket-run.ts';

function verdictOf(blast: Blast | undefined, jumpOn: number, jump: boolean): string {
  if (!blast?.strength) return 'The rocket flies too far away to push you.';
  const cost = `${fixed(blast.strength)} u/s of push for ${blast.damage} health`;
  const after = blast.frame.index - jumpOn;
  if (!jump) return `No jump, so the blast works alone: ${cost}.`;
  if (after < 0) return 'Too early: the blast lifts you first, and you cannot jump in the air.';
  return `The blast comes ${after === 0 ? 'on the frame of' : `${count(after, 'frame')} after`} the jump: ${cost}.`;
}

export default defineFigure({
  title: 'A rocket adds its push to your jump',
  caption: 'The close-up stops on the frame of the blast. Drag the aim, or pick another timing from the bars.',
  games: [vq3],
  params: {
    delay: slider({
      label: 'Fire after the jump by',
      unit: 'frames',
      min: EARLIEST,
      max: LATEST,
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
      tucked: true,
    }),
    jump: toggle({ label: 'Jump', default: true, tucked: true }),
    wall: toggle({ label: 'Wall in front', default: false, tucked: true }),
    fps: choice({
      label: 'Frame rate',
      options: { 125: '125 fps', 333: '333 fps' } as Record<'125' | '333', string>,
      tucked: true,
    }),
  },
  height: HEIGHT,

  sweep: { uses: ['pitch', 'quad', 'wait', 'jump', 'wall', 'fps'], run: rocketBars },

  compute({ delay, ...attempt }, bars) {
    const { wait, jump } = attempt;
    const { setup, msec, jumpOn, settled, commandOn } = planOf(attempt, delay);
    const recorder = new GunRecorder(setup);
    recorder.play(
      3000,
      ({ index }) => commandOn(index + 1),
      ({ index, onGround }) => onGround && index > 2 * settled,
    );
    const { take, shots } = recorder;
    const [apex, blast] = [apexOf(take), shots[0]?.blast];
    const height = heightOf(apex);
    const ticksBy = (after: number): number => Math.floor(((jumpOn + after) * msec) / vq3.defaults.serverMsec);
    const marks = bars
      .filter(({ value }) => ticksBy(value) > ticksBy(value - 1))
      .map(({ value }) => ({ value, text: value === wait ? 'server tick' : '' }));
    const decisive = blast?.strength ? blast.frame : frameAt(take, jumpOn + delay + 8);
    return {
      take,
      shots,
      apex,
      bars,
      marks,
      decisive,
      focus: Math.max(apex.index, decisive.index),
      results: {
        height,
        push: blast?.strength ?? 0,
        damage: blast?.damage ?? 0,

        jumpSpeed: vq3.defaults.jumpSpeed,
        radius: WEAPONS.rocket.radius,
        serverMsec: vq3.defaults.serverMsec,
      },
      headline: {
        label: 'height',
        value: `${fixed(height)} u`,
        success: jump ? !!blast?.strength && decisive.index >= jumpOn : undefined,
        verdict: verdictOf(blast, jumpOn, jump),
      },
    };
  },

  draw({ take, shots, apex, bars, marks, decisive }, layout, { delay, quad }) {
    const { now } = layout;
    const { flight, near, chart, strips } = panelsOf(layout);
    const tallest = quad ? 1250 : 510;
    const shown = frameAt(take, Math.max(1, Math.min(now, decisive.index)));
    const view = viewAround(near, 4, [-26, 124]);
    return (
      <>
        <Flight
          view={viewAround(flight, frameAt(take, now).x, [-0.04 * tallest, tallest])}
          take={take}
          shots={shots}
          now={now}
          apex={apex}
        />
        <CloseUp
          view={view}
          take={take}
          shots={shots}
          now={shown.index}
          title={`close-up of frame ${shown.index}`}
          missile="rocket"
          pixels={view.scale / (quad ? 26 : 13)}
        />
        <AimHandle view={view} frame={shown} />
        <TimingBars
          box={chart}
          param="delay"
          name="frames from jump to shot"
          bars={bars}
          chosen={delay}
          tallest={tallest}
          marks={marks}
        />
        <Timeline box={strips} take={take} now={now} strips={STRIPS} />
      </>
    );
  },
});

import { count, fixed } from '../../../drawing/format.ts';
import type { Headline } from '../../../drawing/headline.tsx';
import { apexOf, type Frame } from '../../../recording/frame.ts';
import type { Recorder } from '../../../recording/recorder.ts';
import { choice, slider, toggle } from '../../params.ts';
import { type Attempt, EARLIEST, flyToLanding, jumpAlone, LATEST, peakAt, planOf } from './rocket-run.ts';
import { type Blast, heightOf, type Shot, shotsOf } from './shots.ts';

export const ROCKET_PARAMS = {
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
};

/** The height that a picture needs for the best jump, with the player and a label above it. */
export function tallestFor({ quad, fps }: Pick<Attempt, 'quad' | 'fps'>): number {
  return (quad ? 1260 : 510) * (fps === '333' ? 1.13 : 1);
}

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

interface RocketJump {
  recorder: Recorder;
  shots: Shot[];
  blast: Blast | undefined;
  apex: Frame;
  jumpOn: number;
  msec: number;
  /** The height of the same jump with no rocket. */
  alone: number;
  judgement: Pick<Headline, 'success' | 'verdict'>;
}

/** Jumps, fires `delay` frames later, and flies to the landing. */
export function tryRocketJump(attempt: Attempt, delay: number): RocketJump {
  const { jump } = attempt;
  const plan = planOf(attempt, delay);
  const { msec, jumpOn } = plan;
  const recorder = flyToLanding(plan);
  const shots = shotsOf(recorder.recording);
  const [apex, blast] = [apexOf(recorder.recording.frames), shots[0]?.blast];
  const [alone, { jumpLost }] = [jumpAlone(attempt), peakAt(attempt, delay)];
  const higher = Math.round(heightOf(apex)) > Math.round(alone);
  const judgement = {
    success: jump ? higher && !jumpLost : undefined,
    verdict: verdictOf(blast, { jump, jumpOn, jumpLost, higher }),
  };
  return { recorder, shots, blast, apex, jumpOn, msec, alone, judgement };
}

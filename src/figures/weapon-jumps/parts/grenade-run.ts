import { count, fixed } from '../../../drawing/format.ts';
import type { Point } from '../../../drawing/geometry.ts';
import { vq3 } from '../../../movement/games/index.ts';
import { WEAPONS } from '../../../movement/games/quake3/facts.ts';
import type { Command } from '../../../movement/run.ts';
import { Vector } from '../../../movement/vector.ts';
import { POINT } from '../../../movement/world/hull.ts';
import type { Frame } from '../../../recording/frame.ts';
import { Recorder } from '../../../recording/recorder.ts';
import type { Recording } from '../../../recording/recording.ts';
import { block, FLOOR, resting } from '../../../techniques/course.ts';
import { choice, slider } from '../../params.ts';
import { type Blast, type Shot, shotsOf } from './shots.ts';
import { type Bar, peakOf, sweepBars } from './timing-bars.ts';

const PLACES = { over: 'On top', open: 'Further off', wall: 'Behind a wall' };
/** The range of the jump's timing, in frames before the blast. */
const [LATEST, EARLIEST] = [-5, 30];

export const GRENADE_PARAMS = {
  early: slider({
    label: 'Jump before the blast by',
    unit: 'frames',
    min: LATEST,
    max: EARLIEST,
    step: 1,
    whole: true,
    default: 2,
    tone: 'gain',
  }),
  place: choice({ label: 'Where you wait', options: PLACES }),
};

const LOOKING_DOWN = { msec: vq3.frame.usualMsec, pitch: 89 };
const BLAST_FRAME = Math.ceil(WEAPONS.grenade.fuseMsec / LOOKING_DOWN.msec);
export const LOW_WALL = block([-22, -17], [0, 40]);
const FURTHER_OFF = -44;
/** The grenade drifts on after the player has stopped. */
const LEAD = 3;

export interface Sight {
  /** A point on the player, and how far the line from the blast gets towards it. */
  target: Point;
  end: Point;
  clear: boolean;
}

export interface GrenadeRun {
  recording: Recording;
  shots: Shot[];
  blast: Blast;
  sights: Sight[];
}

/** Walks towards `goal`, and lets go in time for friction to stop the player there. */
function walkTo(goal: number, { x, vx, onGround }: Frame): Command {
  const left = goal - x - (onGround ? (vx * Math.abs(vx)) / 1200 : vx / 5);
  return { ...LOOKING_DOWN, forward: Math.abs(left) < 2 ? 0 : Math.sign(left) * (onGround ? 40 : vq3.keyMove) };
}

/** From the side, the five points that a blast looks for lie on three lines. */
function sightsOf({ simulation }: Recorder, { at, frame }: Blast): Sight[] {
  const height = Math.trunc(frame.z) + (vq3.body.standing.top + vq3.body.standing.bottom) / 2;
  return [-1, 0, 1].map((side) => {
    const x = Math.trunc(frame.x) + side * vq3.body.halfWidth;
    const { end, fraction } = simulation.solids.trace(
      POINT,
      new Vector().set(at[0], 0, at[1]),
      new Vector().set(x, 0, height),
    );
    return { target: [x, height], end: [end.x, end.z], clear: fraction === 1 };
  });
}

export type Place = keyof typeof PLACES;

/** Drops a grenade, then follows it or hops away from it, until just before the earliest jump. */
function waitAt(place: Place): Recorder {
  const recorder = new Recorder(vq3, { world: place === 'wall' ? [FLOOR, LOW_WALL] : [FLOOR], start: resting(vq3) });
  const { simulation } = recorder;
  recorder.step({ ...LOOKING_DOWN, fire: 'grenade', jump: place !== 'over' });
  const goal = (): number => (place === 'over' ? (simulation.missiles[0]?.position.x ?? 0) + LEAD : FURTHER_OFF);
  recorder.play(BLAST_FRAME - EARLIEST - 2, (last) => walkTo(goal(), last));
  return recorder;
}

function commandOn(frame: number, early: number): Command {
  return frame === BLAST_FRAME - early ? { ...LOOKING_DOWN, jump: true } : LOOKING_DOWN;
}

export function grenadeBars({ place }: { place: Place }): Generator<number, Bar[]> {
  const { simulation, last } = waitAt(place);
  return sweepBars(LATEST, EARLIEST, (early) =>
    peakOf(simulation.copy(), (frame) => commandOn(frame, early), last.index + 1, BLAST_FRAME - LATEST),
  );
}

/** Jumps `early` frames before the fuse ends. */
export function grenadeRun(place: Place, early: number): GrenadeRun {
  const recorder = waitAt(place);
  const { recording } = recorder;
  recorder.play(
    1000,
    ({ index }) => commandOn(index + 1, early),
    ({ index, onGround }) => onGround && index > BLAST_FRAME - LATEST,
  );
  const shots = shotsOf(recording);
  const blast = shots[0]?.blast as Blast;
  return { recording, shots, blast, sights: sightsOf(recorder, blast) };
}

export function verdictOf({ strength, damage }: Blast, early: number): string {
  if (strength === 0) return 'The wall hides you from the blast: no damage, and no push either.';
  if (early < 0) return 'Too late: the blast lifts you first, and you cannot jump in the air.';
  const when = early === 0 ? 'on the frame of' : `${count(early, 'frame')} before`;
  return `You jump ${when} the blast: ${fixed(strength)} u/s of push for ${damage} health.`;
}

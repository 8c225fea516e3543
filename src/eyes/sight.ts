import type { Box } from '../drawing/geometry.ts';
import type { Tone } from '../drawing/palette.ts';
import { type Capsule, type Point3, plus } from '../drawing/solids.ts';
import { frameAt, frameByTime, type Recording } from '../recording/recording.ts';
import type { Shot, Surroundings } from '../recording/surroundings.ts';
import type { Gaze } from './gaze.ts';
import { rungsOf } from './ladders.ts';
import { heightOver, Lens } from './lens.ts';
import { postsAround } from './posts.ts';
import { type Geometry, type Surface, surfacesOf } from './surfaces.ts';
import { surveyOf } from './survey.ts';

/** All that the player sees on one frame, as plain data that either SVG or three.js can paint. */
export interface Sight {
  lens: Lens;
  /** The surfaces that never move, with a list for each brush and for any extra geometry. */
  still: Surface[][];
  /** What is made anew for each frame: movers, and the rungs near the eyes. */
  moving: Surface[];
  /** Posts, the dots of the path, and missiles. */
  marks: Capsule[];
  /** A wash over the whole picture, from water round the eyes or a blast nearby. */
  tints: { tone: Tone; opacity: number }[];
}

/** The path is dotted this far ahead and behind, in seconds. */
const PATH = { ahead: 2.5, behind: 1, gap: 0.03 };
/** However near it comes, a ball looks no larger than this share of its distance. */
const LARGEST = { dot: 0.011, missile: 0.06 };
/** The share of a blast's age during which it is seen. */
const BLAST_SEEN = 0.12;
const MOST_LADDERS = 16;

function ball(lens: Lens, at: Point3, radius: number, largest: number, tone: Tone): Capsule {
  return { from: at, to: at, radius: Math.min(radius, Math.hypot(...plus(at, lens.eye, -1)) * largest), tone };
}

/** The dots keep their places as time passes, so they fly by like any other thing in the world. */
function pathDots(recording: Recording, now: number, lens: Lens): Capsule[] {
  const { time } = frameAt(recording, now);
  const frames = new Set<number>();
  for (let dot = Math.ceil((time - PATH.behind) / PATH.gap); dot * PATH.gap < time + PATH.ahead; dot++) {
    frames.add(frameByTime(recording, Math.max(0, dot * PATH.gap)));
  }
  return [...frames].map((index) => {
    const { x, y, feet } = frameAt(recording, index);
    return ball(lens, [x, y, feet + 1.5], 1.5, LARGEST.dot, 'gain');
  });
}

function shotMarks({ path, blast }: Shot, lens: Lens): Capsule[] {
  const head = path.at(-1);
  const left = 1 - (blast?.age ?? 0) / BLAST_SEEN;
  if (!head || left <= 0) return [];
  if (blast) return [ball(lens, head, (blast.radius / 6) * left, 0.16 * left, 'loss')];
  const smoke = path.slice(-12, -1).map((at) => ball(lens, at, 1.5, LARGEST.dot, 'muted'));
  return [...smoke, ball(lens, head, 4, LARGEST.missile, 'loss')];
}

function blastTint(shots: Shot[], eye: Point3): Sight['tints'] {
  const felt = shots.map(({ path, blast }) => {
    const near = blast && Math.hypot(...plus(path.at(-1) ?? eye, eye, -1)) < blast.radius;
    return near ? 1 - blast.age / BLAST_SEEN : 0;
  });
  const strongest = Math.max(0, ...felt);
  return strongest > 0 ? [{ tone: 'loss', opacity: 0.14 * strongest }] : [];
}

export function sightOf(
  recording: Recording,
  now: number,
  { eye, yaw, pitch }: Gaze,
  box: Box,
  { world, shots }: Surroundings,
  extra?: Geometry,
): Sight {
  const { tilt, postsInTheWay } = surveyOf(recording);
  const lens = new Lens(eye, yaw, pitch + tilt, box);
  const still = world.filter(({ kind }) => kind !== 'mover').map(surfacesOf);
  const volume = still.find((faces) => faces[0]?.glass && faces.every((face) => heightOver(face, eye) < 0))?.[0];
  const ladders = world.filter(({ kind }) => kind === 'ladder').slice(0, MOST_LADDERS);
  const { standing } = recording.body;
  const posts = extra ? [] : postsAround(eye, world, standing.eye - standing.bottom, postsInTheWay);
  return {
    lens,
    still: extra ? [...still, surfacesOf(extra)] : still,
    moving: [
      ...world.filter(({ kind }) => kind === 'mover').flatMap(surfacesOf),
      ...ladders.flatMap((brush) => rungsOf(brush, eye)),
    ],
    marks: [...posts, ...pathDots(recording, now, lens), ...shots.flatMap((shot) => shotMarks(shot, lens))],
    tints: [...(volume ? [{ tone: volume.tone, opacity: 0.12 }] : []), ...blastTint(shots, eye)],
  };
}

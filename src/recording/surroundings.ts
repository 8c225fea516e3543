import type { Brush, Cut, Triple } from '../movement/run.ts';
import { missilePaths } from './missile-paths.ts';
import { frameAt, frameByTime, type Recording } from './recording.ts';

export interface Shot {
  /** Each place to which a server tick has lately moved the missile. */
  path: Triple[];
  /** `age` runs from 0, on the frame of the blast, to 1 as it is forgotten. */
  blast?: { radius: number; age: number };
}

/** How many frames a path and a blast stay in the picture. A rocket jump's rocket lasts less than one. */
const SHOT_FRAMES = 250;
/** Long frames are remembered for no longer than this, as 250 of them could hold thousands of missiles. */
const SHOT_SECONDS = 5;

/** The missiles in flight on a frame, and those that blew up shortly before it. */
function shotsAt(recording: Recording, now: number): Shot[] {
  const first = Math.max(0, now - SHOT_FRAMES, frameByTime(recording, frameAt(recording, now).time - SHOT_SECONDS));
  return missilePaths(recording, first, now).map(({ missile, places }) => {
    const radius = recording.game.weapons[missile.weapon]?.radius ?? 0;
    const age = (now - (places.at(-1)?.frame ?? now)) / SHOT_FRAMES;
    return { path: places.map(({ at }) => [at.x, at.y, at.z]), ...(missile.exploded && { blast: { radius, age } }) };
  });
}

function raised(brush: Brush, by: number): Brush {
  const place = ([x, y, z]: Triple): Triple => [x, y, z + by];
  const plane = ([x, y, z, d]: Cut): Cut => [x, y, z, d + z * by];
  return { ...brush, box: [place(brush.box[0]), place(brush.box[1])], cut: brush.cut?.map(plane) ?? [] };
}

/** The run's brushes in their order, with each mover where it is on a frame. */
function worldAt(recording: Recording, now: number): Brush[] {
  const movers = recording.resume(now).movers.values();
  return recording.run.world.map((brush) =>
    brush.kind === 'mover' ? raised(brush, movers.next().value?.offset ?? 0) : brush,
  );
}

/** Everything but the player, as it is on one frame. */
export interface Surroundings {
  world: readonly Brush[];
  shots: Shot[];
}

interface Replay {
  recording: Recording;
  /** The last frame that has been worked out, while a long replay is under way. */
  played?: number;
}

/** The movers and missiles on one frame. They are replayed on demand, as keeping every frame's could take gigabytes. */
export function surroundingsOf({ recording, played = Infinity }: Replay): (now: number) => Surroundings {
  const { start, world, commands } = recording.run;
  const hasMovers = world.some(({ kind }) => kind === 'mover');
  const hasShots =
    Object.keys(recording.game.weapons).length > 0 && (start.state?.['missiles'] || commands.some(({ fire }) => fire));
  return (now) => ({
    world: hasMovers ? worldAt(recording, Math.min(now, played)) : world,
    shots: hasShots && now <= played ? shotsAt(recording, now) : [],
  });
}

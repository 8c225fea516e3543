import type { Missile } from '../../movement/games/quake3/missile.ts';
import type { Quake3Player } from '../../movement/games/quake3/simulation.ts';
import type { WashoiPlayer } from '../../movement/games/washoi/player.ts';
import type { Brush, Cut, Triple } from '../../movement/run.ts';
import { frameAt, frameByTime } from '../../recording/recording.ts';
import type { Tape } from './tape.ts';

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
function shotsAt(tape: Tape, now: number): Shot[] {
  const shots = new Map<Missile, Shot>();
  const first = Math.max(0, now - SHOT_FRAMES, frameByTime(tape, frameAt(tape, now).time - SHOT_SECONDS));
  const sim = tape.resume(first);
  const player = sim.player as Quake3Player;

  function follow(missile: Missile): Shot {
    const { x, y, z } = missile.position;
    const shot = shots.get(missile) ?? { path: [] };
    const last = shot.path.at(-1);
    if (!last || last[0] !== x || last[1] !== y || last[2] !== z) shot.path.push([x, y, z]);
    shots.set(missile, shot);
    return shot;
  }

  let flying = player.missiles;
  // By this stage the frame's shot has been fired, and no missile has moved yet.
  sim.onStage = (stage) => {
    if (stage !== 'triggers') return;
    flying = player.missiles;
    flying.forEach(follow);
  };
  for (let frame = first + 1; frame <= now; frame++) {
    sim.step(frameAt(tape, frame).command);
    for (const missile of flying) {
      const shot = follow(missile);
      if (missile.exploded) shot.blast = { radius: missile.weapon.radius, age: (now - frame) / SHOT_FRAMES };
    }
  }
  return [...shots.values()];
}

function raised(brush: Brush, by: number): Brush {
  const place = ([x, y, z]: Triple): Triple => [x, y, z + by];
  const plane = ([x, y, z, d]: Cut): Cut => [x, y, z, d + z * by];
  return { ...brush, box: [place(brush.box[0]), place(brush.box[1])], cut: brush.cut?.map(plane) ?? [] };
}

/** The run's brushes in their order, with each mover where it is on a frame. */
function worldAt(tape: Tape, now: number): Brush[] {
  const movers = (tape.resume(now).player as WashoiPlayer).movers.values();
  return tape.run.world.map((brush) =>
    brush.kind === 'mover' ? raised(brush, movers.next().value?.offset ?? 0) : brush,
  );
}

/** Everything but the player, as it is on one frame. */
export interface Surroundings {
  world: readonly Brush[];
  shots: Shot[];
}

/** They are replayed for the frame on show, as keeping them for every frame could take gigabytes. */
export function surroundingsOf(tape: Tape): (now: number) => Surroundings {
  const { game, world, commands } = tape.run;
  const hasMovers = world.some(({ kind }) => kind === 'mover');
  const hasShots = (game === 'vq3' || game === 'cpm') && commands.some(({ fire }) => fire);
  return (now) => ({
    world: hasMovers ? worldAt(tape, now) : world,
    shots: hasShots && now <= tape.played ? shotsAt(tape, now) : [],
  });
}

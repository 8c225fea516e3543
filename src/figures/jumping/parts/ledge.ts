import type { Game, Simulation } from '../../../movement/game.ts';
import type { Brush, Command } from '../../../movement/run.ts';
import { block, FAR, FLOOR, resting, settingsFor } from '../../../techniques/course.ts';
import { framesIn } from '../../common-params.ts';
import { type Attempt, firstTuck, isOnLedge } from './attempt.ts';
import { NO_PARKOUR } from './no-parkour.ts';

/** A floor, and a ledge whose face is at x = 0. */
function ledgeWorld(height: number): Brush[] {
  return [FLOOR, block([0, FAR], [0, height])];
}

/** Seconds from the jump to the wall. The player must meet it before the top of the jump, even a low one. */
function secondsToWall({ jump, defaults }: Game): number {
  return Math.min(0.3, jump.speed / defaults.gravity - 0.02);
}

/** Seconds from the start to the jump, and from the jump to the end. */
export const RUN_UP = 0.6;
const AFTER = 0.8;
/** How far from the wall a player whose jump is refused finds that out. */
const CRAWL = 40;

/** Runs at a ledge and jumps, with duck held from `press` seconds after the jump. */
export function duckjumpAt(game: Game, msec: number, press: number, longJump: boolean): (height: number) => Attempt {
  const settings = settingsFor(game, { longJump, ...NO_PARKOUR });
  const jumpAt = framesIn(RUN_UP, msec);
  const [duckAt, frames] = [jumpAt + framesIn(press, msec), jumpAt + framesIn(AFTER, msec)];
  const keys = (played: number): Command => ({
    msec,
    forward: game.keyMove,
    jump: played === jumpAt,
    duck: played >= duckAt,
  });
  const speed = game.ground.runSpeed;

  // An early duck slows the run, so a rehearsal finds where to start.
  const rehearsal = game.start({ settings, world: [FLOOR], start: resting(game, { speed }) });
  for (let played = 0; played <= jumpAt; played++) rehearsal.step(keys(played));
  const { origin, velocity, onGround } = rehearsal.player;
  const lead = onGround ? CRAWL : velocity.x * secondsToWall(game);
  const start = resting(game, { x: -origin.x - lead - game.body.halfWidth, speed });

  return (height) => ({
    game,
    setup: { settings, world: ledgeWorld(height), start },
    pilot: (sim, played) =>
      played < frames && !(isOnLedge(sim) && sim.player.origin.x > 40) ? keys(played) : undefined,
  });
}

export const MOVES = { walk: 'Walk', doubleDuck: 'Double duck', jump: 'Jump', duckjump: 'Duckjump' } as const;
export type Move = keyof typeof MOVES;

const APPROACH_SPEED = 110;
/** Seconds until a jump is at its top. The double duck is timed to match, so that one frame compares them. */
export const PEAK = 0.35;

/** Approaches a box slowly, holding forward, and makes one move at it. */
export function moveAt(game: Game, msec: number, move: Move, height: number): Attempt {
  const jumps = move === 'jump' || move === 'duckjump';
  const tapped = move === 'doubleDuck' ? framesIn(PEAK, msec) - 3 : Infinity;
  function pilot(sim: Simulation, played: number): Command | undefined {
    const { origin, velocity } = sim.player;
    const onTop = isOnLedge(sim);
    if (played * msec >= 900 || (onTop && origin.x > game.body.halfWidth + 4)) return undefined;
    const tucks = move === 'duckjump' && played >= firstTuck(game);
    return {
      msec,
      forward: velocity.x < APPROACH_SPEED ? game.keyMove : 0,
      jump: jumps && played === 0,
      duck: tucks || played === tapped || played > tapped + 1,
    };
  }
  const lead = APPROACH_SPEED * (secondsToWall(game) + 0.01);
  const start = resting(game, { x: -game.body.halfWidth - Math.round(lead), speed: APPROACH_SPEED });
  return {
    game,
    setup: { settings: settingsFor(game, NO_PARKOUR), world: ledgeWorld(height), start },
    pilot,
  };
}

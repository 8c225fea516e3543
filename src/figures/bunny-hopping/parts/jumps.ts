import type { Game } from '../../../movement/game.ts';
import type { Settings } from '../../../movement/run.ts';
import { boundary } from '../../../recording/halving.ts';
import { FLOOR, resting } from '../../../techniques/course.ts';
import { type JumpKey, leapingFirst, timedJumps } from '../../../techniques/hop.ts';

/** Jumps at once, and then after `late` frames of friction on each landing. */
export function hopsLateBy(late: number): JumpKey {
  return leapingFirst(timedJumps(late));
}

/** Every game's cap lies below this speed. */
const ABOVE_ALL_CAPS = 1024;
const PRECISION = 1 / 4096;

/** The most speed that a jump keeps whole, which is infinite without a cap. */
export function fastestTakeOff(game: Game, msec: number, settings: Settings = {}): number {
  function keeps(speed: number): boolean {
    const sim = game.start({ settings, world: [FLOOR], start: resting(game, { speed }) });
    sim.step({ msec, jump: true });
    return sim.player.velocity.x > speed - PRECISION / 2;
  }
  return !game.jump.cap || keeps(ABOVE_ALL_CAPS) ? Infinity : boundary(keeps, 0, ABOVE_ALL_CAPS, PRECISION);
}

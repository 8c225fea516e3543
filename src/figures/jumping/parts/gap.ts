import type { Game } from '../../../movement/game.ts';
import type { Settings } from '../../../movement/run.ts';
import { block, FAR, resting, uncapped } from '../../../techniques/course.ts';
import { lastThat } from '../../../techniques/last-that.ts';
import { type Attempt, feetOf, isOnLedge, succeeds } from './attempt.ts';
import { firstTuck, withoutParkour } from './games.ts';
import { leap } from './leap.ts';

export interface Gap {
  game: Game;
  gap: number;
  /** Of the far ledge, above the near one. */
  rise: number;
  duck: boolean;
  msec: number;
  gravity: number;
}

export const FASTEST = 1000;
const DEPTH = 1024;
/** How much of the hull is still over the near ledge at take-off. */
const TOEHOLD = 0.1;
/** A player who has hit the wall holds forward, to get over its lip if the arc still allows. */
const STOPPED = 40;
const FALL_SHOWN = 45;

/** Jumps from the very edge, without strafing. The far ledge begins at x = 0. */
export function leapAt({ game, gap, rise, duck, msec, gravity }: Gap, speed: number, extra: Settings = {}): Attempt {
  const world = [block([-FAR, -gap], [-DEPTH, 0]), block([0, FAR], [-DEPTH, rise])];
  const start = resting(game, { x: -gap + game.body.halfWidth - TOEHOLD, speed });
  return {
    game,
    setup: { settings: { gravity, ...withoutParkour(game), ...extra }, world, start },
    pilot(sim, played) {
      const { velocity } = sim.player;
      if (isOnLedge(game, sim) || feetOf(game, sim) < Math.min(0, rise) - FALL_SHOWN || played * msec > 3000)
        return undefined;
      return {
        msec,
        jump: played === 0,
        duck: duck && played >= firstTuck(game),
        forward: velocity.x < STOPPED ? game.keyMove : 0,
      };
    },
  };
}

/** The widest whole gap that a speed crosses. */
export function widestGap(course: Gap, speed: number): number {
  return lastThat((gap) => succeeds(leapAt({ ...course, gap }, speed)), 0, 1023);
}

/** The least whole speed that crosses, were there no cap on jumping. More than `FASTEST` if none does. */
export function speedNeeded(course: Gap): number {
  const fails = (speed: number): boolean => !succeeds(leapAt(course, speed, uncapped(course.game)));
  // A ledge at the very limit can be made only by arriving at the apex: a faster player hits the wall first.
  const { game, gap, msec, gravity } = course;
  const atApex = Math.ceil((gap - 2 * game.body.halfWidth + 1) / leap(game, 0, { msec }, { gravity }).apex.time);
  return lastThat(fails, STOPPED - 1, atApex < FASTEST && !fails(atApex) ? atApex : FASTEST) + 1;
}

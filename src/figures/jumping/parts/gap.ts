import type { Game } from '../../../movement/game.ts';
import type { Settings } from '../../../movement/run.ts';
import { lastThat } from '../../../recording/halving.ts';
import { block, FAR, FLOOR, resting, settingsFor, uncapped } from '../../../techniques/course.ts';
import { type Attempt, firstTuck, isOnLedge, succeeds } from './attempt.ts';
import { leap, MOST_MSEC } from './leap.ts';
import { NO_PARKOUR } from './no-parkour.ts';
import { capSettings, gaitAt } from './take-off.ts';

export interface Gap {
  game: Game;
  gap: number;
  /** The height of the far ledge above the near one. */
  rise: number;
  duck: boolean;
  msec: number;
  gravity: number;
  cap: boolean;
  class: string;
}

export const FASTEST = 2000;
/** How much of the hull is still over the near ledge at take-off. */
const TOEHOLD = 0.1;
/** A player who has hit the wall holds forward, to get over its lip if the arc still allows. */
export const STOPPED = 40;
const FALL_SHOWN = 45;

/** Jumps from the very edge, without strafing. The far ledge begins at x = 0. */
export function leapAt(course: Gap, speed: number, extra: Settings = {}): Attempt {
  const { game, gap, rise, duck, msec, gravity } = course;
  const gait = gaitAt(game, speed);
  const world = [block([-FAR, -gap], [-FAR, 0]), block([0, FAR], [-FAR, rise])];
  const start = resting(game, { x: -gap + game.body.halfWidth - TOEHOLD, speed });
  return {
    game,
    setup: { settings: { gravity, ...settingsFor(game, NO_PARKOUR), ...capSettings(course), ...extra }, world, start },
    pilot(sim, played) {
      const { origin, velocity } = sim.player;
      const fallen = origin.z + sim.hull.bottom < Math.min(0, rise) - FALL_SHOWN;
      if (isOnLedge(sim) || fallen || played * msec > MOST_MSEC) return undefined;
      return {
        msec,
        ...gait,
        jump: played === 0,
        duck: duck && played >= firstTuck(game),
        forward: velocity.x < STOPPED ? game.keyMove : 0,
      };
    },
  };
}

/** Seconds from the take-off to the top of the jump. */
function timeToApex({ game, msec, gravity }: Gap): number {
  return leap(game, 0, { msec }, { gravity }).apex.time;
}

/** What the game's cap on jumping leaves of a speed. */
export function speedKept(course: Gap, speed: number): number {
  const { game, msec } = course;
  const sim = game.start({ settings: capSettings(course), world: [FLOOR], start: resting(game, { speed }) });
  sim.step({ msec, ...gaitAt(game, speed), jump: true });
  return sim.player.velocity.x;
}

/** The widest whole gap that a speed crosses, or 0 if it crosses none. */
export function widestGap(course: Gap, speed: number): number {
  const crosses = (gap: number): boolean => succeeds(leapAt({ ...course, gap }, speed));
  const atApex = Math.floor(speedKept(course, speed) * timeToApex(course) + 2 * course.game.body.halfWidth - 1);
  // A narrower gap may bring the wall too soon, so the search starts from one that is known to be crossed.
  let gap = [Math.floor(course.gap), atApex].find(crosses);
  if (gap === undefined) return 0;
  while (crosses(2 * gap)) gap *= 2;
  return lastThat(crosses, gap, 2 * gap);
}

/** TF2 has no switch for its cap, but the cap rises with the top speed. */
function withoutCap(game: Game): Settings {
  return game.classes ? { maxSpeed: FASTEST } : settingsFor(game, { ...uncapped(game), boostCap: false });
}

/** The least whole speed that crosses, were there no cap. More than `FASTEST` if none does, not even the one `tried`. */
export function speedNeeded(course: Gap, tried: number): number {
  const fails = (speed: number): boolean => !succeeds(leapAt(course, speed, withoutCap(course.game)));
  // A ledge at the very limit can be made only by arriving at the apex: a faster player hits the wall first.
  const atApex = Math.max(STOPPED, Math.ceil((course.gap - 2 * course.game.body.halfWidth + 1) / timeToApex(course)));
  const enough = [Math.ceil(tried), atApex].find((speed) => speed < FASTEST && !fails(speed));
  return lastThat(fails, STOPPED - 1, enough ?? FASTEST) + 1;
}

import { DEGREE } from '../../../drawing/geometry.ts';
import type { Game } from '../../../movement/game.ts';
import type { Setup } from '../../../movement/run.ts';
import { boundary } from '../../../recording/halving.ts';
import { block } from '../../../techniques/course.ts';

/** A player above a slope that rises through the world's origin, with the hull's lower front corner straight over that point. */
export interface Hover {
  height: number;
  /** The slope's angle, in degrees. */
  slope: number;
  /** The player's upward speed. */
  rise: number;
}

export function hovering({ body }: Game, { height, slope, rise }: Hover): Setup {
  const cut = [-Math.sin(slope * DEGREE), 0, Math.cos(slope * DEGREE), 0] as const;
  return {
    world: [{ ...block([-256, 256], [-1024, 1024]), cut: [cut] }],
    start: { origin: [-body.halfWidth, 0, height - body.standing.bottom], velocity: [0, 0, rise] },
  };
}

/** What the game's ground test says before anything has moved. */
function isGround(game: Game, hover: Hover): boolean {
  const simulation = game.start(hovering(game, hover));
  let answer: boolean | undefined;
  simulation.onStage = (stage) => {
    if (stage === 'classify') answer ??= simulation.player.onGround;
  };
  simulation.step({ msec: 1 });
  return answer ?? false;
}

const TOUCHING = 0.05;
/** The steepest slope on which the other two limits are measured: on a steeper one, nothing is ground. */
const STEEPEST_ASKED = 45;

export interface Limit {
  most: number;
  met: boolean;
}

/** Asks the core about each of the three quantities alone, with the other two made harmless. */
export function limitsOf(game: Game, hover: Hover): Record<keyof Hover, Limit> {
  const harmless = { height: TOUCHING, slope: Math.min(hover.slope, STEEPEST_ASKED), rise: 0 };
  function limitOf(name: keyof Hover, beyond: number): Limit {
    const passes = (value: number): boolean => isGround(game, { ...harmless, [name]: value });
    return { most: boundary(passes, 0, beyond, beyond / 2 ** 16), met: passes(hover[name]) };
  }
  return { height: limitOf('height', 4), slope: limitOf('slope', 64), rise: limitOf('rise', 256) };
}

/** The widest gap over a level floor that is still ground. A game that judges by how the move went has none. */
export function groundReach(game: Game): number | undefined {
  return game.ground.judgedByMove ? undefined : limitsOf(game, { height: TOUCHING, slope: 0, rise: 0 }).height.most;
}

import type { Game } from '../movement/game.ts';
import type { Brush, Start } from '../movement/run.ts';

/** Further than any figure's player can travel. */
export const FAR = 65536;

/** A solid given by its side view, wide enough in y never to be walked round. */
export function block([left, right]: [number, number], [bottom, top]: [number, number]): Brush {
  return {
    box: [
      [left, -FAR, bottom],
      [right, FAR, top],
    ],
  };
}

/** Level ground with its surface at z = 0. */
export const FLOOR: Brush = block([-FAR, FAR], [-1024, 0]);

interface Placing {
  x?: number;
  /** Height of the surface stood on. */
  floor?: number;
  /** Speed along +x. */
  speed?: number;
  ducked?: boolean;
}

/** A start with the feet resting on a level surface, wherever the game keeps its origin. */
export function resting(game: Game, { x = 0, floor = 0, speed = 0, ducked = false }: Placing = {}): Start {
  const hull = ducked ? game.body.ducked : game.body.standing;
  return { origin: [x, 0, floor + game.restGap - hull.bottom], velocity: [speed, 0, 0], ducked };
}

/** What holding forward alone reaches. Only Washoi has a separate, faster setting for it. */
export function runSpeed({ defaults }: Game): number {
  return Number(defaults['runSpeed'] ?? defaults.maxSpeed);
}

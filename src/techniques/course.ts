import type { Game } from '../movement/game.ts';
import { RADIANS_PER_DEGREE } from '../movement/input.ts';
import type { Brush, Settings, Start } from '../movement/run.ts';

/** A distance that no figure's player can travel. */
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

/** A ramp whose face passes through the world's origin, rising towards +x by `slope` degrees. */
export function ramp(slope: number, [left, right]: [number, number] = [-4096, 4096]): Brush {
  const angle = slope * RADIANS_PER_DEGREE;
  return { ...block([left, right], [-8192, 8192]), cut: [[-Math.sin(angle), 0, Math.cos(angle), 0]] };
}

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

/** Those of the `wanted` settings that this game reads. */
export function settingsFor({ defaults, settingFacts }: Game, wanted: Settings): Settings {
  return Object.fromEntries(Object.entries(wanted).filter(([name]) => name in defaults && !settingFacts[name]?.unused));
}

/** Settings that turn off the cap on a jump's speed, in a game that has one. */
export function uncapped({ jump }: Game): Settings {
  return jump.cap ? { bhopCap: false } : {};
}

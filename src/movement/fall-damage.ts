import type { GameFacts } from './facts.ts';
import type { Settings } from './run.ts';
import { classOf } from './settings.ts';

export interface Landings {
  readonly safeLanding: number;
  readonly fatalLanding: number;
}

/** Whether the game's fall damage follows from the landing speed alone. */
export function hasFallDamage<G extends GameFacts>(game: G): game is G & Landings {
  return game.safeLanding !== undefined;
}

/** The health that a landing costs, unless the feet are in water. The settings matter only for their `class`. */
export function fallDamage(game: GameFacts & Landings, landingSpeed: number, settings?: Settings): number {
  if (landingSpeed <= game.safeLanding) return 0;
  const { from = game.safeLanding, rounding } = game.fall ?? {};
  const health = classOf(game, settings)?.health ?? 100;
  const damage = (health * (landingSpeed - from)) / (game.fatalLanding - from);
  return rounding ? Math[rounding](damage) : damage;
}

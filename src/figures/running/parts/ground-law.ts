import { DEGREE } from '../../../drawing/geometry.ts';
import { bestAngle, nextPush } from '../../../techniques/push.ts';
import { type Place, setupOf, type Track } from './prestrafe-run.ts';

export interface GroundLaw {
  limit: number;
  size: number;
  /** The share of the speed that friction leaves. */
  kept: number;
  /** The most that the ground allows, in a game that limits it. */
  ceiling: number;
}

export function groundLaw({ game, msec }: Pick<Track, 'game' | 'msec'>): GroundLaw {
  const sim = game.start(setupOf({ game, msec, place: 'turn' }));
  const { limit, size } = nextPush({ game, msec, keys: 'forward' }, sim);
  return {
    limit,
    size,
    kept: 1 - (game.defaults.friction * msec) / 1000,
    ceiling: game.ground.clamped ? limit : Infinity,
  };
}

/** Where the keys and friction balance, above the stop speed: the lower of what the limit and the push allow. */
export function balancedSpeed({ limit, size, kept, ceiling }: GroundLaw, place: Place, angle: number): number {
  const [cos, sin] = [Math.cos(angle * DEGREE), Math.sin(angle * DEGREE)];
  if (place === 'wall') return Math.min(ceiling, (limit * cos) / (1 - kept * sin ** 2), (size * cos) / (1 - kept));
  const spare = Math.sqrt(1 - (kept * sin) ** 2);
  return Math.min(ceiling, limit / spare, (size * (kept * cos + spare)) / (1 - kept ** 2));
}

/** The angle of the fastest steady turn: there the whole push just fits under the limit. */
export function fastestAngle({ limit, size, kept }: GroundLaw): number {
  const speed = Math.sqrt((size * (2 * limit - size)) / (1 - kept ** 2));
  return bestAngle({ speed: kept * speed, limit, size });
}

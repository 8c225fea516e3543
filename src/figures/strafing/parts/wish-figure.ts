import type { Results } from '../../define.ts';
import { airSpeed } from './air.ts';
import type { OnePush } from './one-push.ts';

/** Slow enough for the limit to be seen beside the velocity. */
export const WISH_SPEED = airSpeed({ min: 0, max: 600, step: 5, default: 100 });

export function pushResults({ law, shadow, added, gain, after }: OnePush): Results {
  const { speed, limit, size } = law;
  return {
    speed,
    shadow,
    limit,
    room: Math.max(0, limit - shadow),
    size,
    added,
    gain,
    after: speed + gain,
    onward: after[0],
  };
}

export const DIAGRAM_HEIGHT = { wide: 335, narrow: 380 };

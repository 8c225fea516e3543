import type { BrushKind, GameId } from '../run.ts';
import { FLAG, NOT_NEGATIVE, NUMBER, oneOf, wholeNumber } from './field.ts';
import { MAX_FRAME_MSEC } from './limits.ts';
import type { Fields } from './shape.ts';

/** What one game's run files allow, where it differs from the common format. */
export interface Dialect {
  readonly kinds: readonly BrushKind[];
  readonly wholeMsec?: boolean;
  readonly command?: Fields;
  readonly start?: Fields;
  /** A setting that is not named here is a switch or a number of at least 0, like its default. */
  readonly settings: Fields;
  /** The game cannot aim a jump pad at a target that is not above it. */
  readonly padsAimUp?: boolean;
}

const LIQUIDS = ['water', 'slime', 'lava'] as const;
const FIRE = oneOf(['rocket', 'plasma', 'grenade', false]);
const SIGNED_CVARS = { gravity: NUMBER, accelerate: NUMBER, airAccelerate: NUMBER };
const QUAKE3_MOVE = wholeNumber(-127, 127);

const GOLDSRC: Dialect = { kinds: ['solid', ...LIQUIDS, 'ladder'], wholeMsec: true, settings: SIGNED_CVARS };

const QUAKE3: Dialect = {
  kinds: ['solid', 'slick', ...LIQUIDS, 'jumppad', 'teleporter'],
  wholeMsec: true,
  command: { forward: QUAKE3_MOVE, side: QUAKE3_MOVE, up: QUAKE3_MOVE, fire: FIRE },
  settings: { gravity: wholeNumber(0), maxSpeed: wholeNumber(0), serverMsec: wholeNumber(1, MAX_FRAME_MSEC) },
  padsAimUp: true,
};

export const DIALECTS: Readonly<Record<GameId, Dialect>> = {
  'half-life': GOLDSRC,
  cs16: GOLDSRC,
  source: { kinds: ['solid'], settings: SIGNED_CVARS },
  vq3: QUAKE3,
  cpm: QUAKE3,
  washoi: {
    kinds: ['solid', ...LIQUIDS, 'ladder', 'jumppad', 'teleporter', 'mover'],
    command: { walk: FLAG, aim: FLAG, fire: FIRE },
    start: { health: NUMBER, armor: NOT_NEGATIVE },
    settings: { rules: oneOf(['manual', 'code']), ledgeMinFall: NUMBER },
  },
};

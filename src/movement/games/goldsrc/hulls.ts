import { Hull } from '../../world/hull.ts';
import { ANY_GAP, type ContactRule } from '../../world/trace.ts';
import { HALF_LIFE } from './facts.ts';

const { body, restGap } = HALF_LIFE;

export const STANDING_HULL = new Hull(body.halfWidth, body.standing);
export const DUCKED_HULL = new Hull(body.halfWidth, body.ducked);

export const GOLDSRC_CONTACT: ContactRule = {
  skin: restGap,
  clearance: ANY_GAP,
  earliestEntry: 0,
  canEscape: false,
  firstTouchWins: false,
};

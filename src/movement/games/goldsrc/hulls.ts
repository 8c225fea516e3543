import { Hull, INNER_POINT, shrunk } from '../../world/hull.ts';
import type { ContactRule } from '../../world/trace.ts';
import { halfLife } from './facts.ts';

const { body, restGap } = halfLife;

export const STANDING_HULL = new Hull(body.halfWidth, body.standing);
export const DUCKED_HULL = new Hull(body.halfWidth, body.ducked);

// Ladders and triggers are tested with slightly smaller hulls, because touching their surface is not enough.
export const INNER_STANDING_HULL = shrunk(STANDING_HULL);
export const INNER_DUCKED_HULL = shrunk(DUCKED_HULL);

export const GOLDSRC_CONTACT: ContactRule = {
  skin: restGap,
  clearance: 0,
  earliestEntry: 0,
  canEscape: false,
  firstTouchWins: false,
  liquidProbe: INNER_POINT,
};

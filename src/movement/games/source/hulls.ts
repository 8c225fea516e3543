import { Hull } from '../../world/hull.ts';
import type { ContactRule } from '../../world/trace.ts';
import { SOURCE } from './facts.ts';

const { halfWidth, standing, ducked } = SOURCE.body;

export const STANDING_HULL = new Hull(halfWidth, standing);
export const DUCKED_HULL = new Hull(halfWidth, ducked);
/** One of the four columns into which the ground check cuts a hull. */
export const STANDING_QUARTER = new Hull(halfWidth / 2, standing);
export const DUCKED_QUARTER = new Hull(halfWidth / 2, ducked);

export const SOURCE_CONTACT: ContactRule = {
  skin: SOURCE.restGap,
  clearance: 0,
  earliestEntry: -Infinity,
  canEscape: true,
  firstTouchWins: false,
};

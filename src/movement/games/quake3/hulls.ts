import { Hull, POINT } from '../../world/hull.ts';
import type { ContactRule } from '../../world/trace.ts';
import { vq3 } from './facts.ts';

const { body, restGap } = vq3;

export const STANDING_HULL = new Hull(body.halfWidth, body.standing);
export const DUCKED_HULL = new Hull(body.halfWidth, body.ducked);

export const QUAKE3_CONTACT: ContactRule = {
  skin: restGap,
  clearance: restGap,
  earliestEntry: 0,
  canEscape: true,
  firstTouchWins: true,
  liquidProbe: POINT,
};

import type { Body } from '../../facts.ts';
import { Hull, POINT } from '../../world/hull.ts';
import type { ContactRule } from '../../world/trace.ts';
import { source } from './facts.ts';

export class Hulls {
  declare readonly standing: Hull;
  declare readonly ducked: Hull;
  /** One of the four columns into which the ground check cuts a hull. */
  declare readonly standingQuarter: Hull;
  declare readonly duckedQuarter: Hull;

  constructor({ halfWidth, standing, ducked }: Body) {
    this.standing = new Hull(halfWidth, standing);
    this.ducked = new Hull(halfWidth, ducked);
    this.standingQuarter = new Hull(halfWidth / 2, standing);
    this.duckedQuarter = new Hull(halfWidth / 2, ducked);
  }
}

export const SOURCE_CONTACT: ContactRule = {
  skin: source.restGap,
  clearance: 0,
  earliestEntry: -Infinity,
  canEscape: true,
  firstTouchWins: false,
  liquidProbe: POINT,
};

import { Hull } from '../../world/hull.ts';
import { SOLID_BOX, SWIMMING_BOX, washoi } from './facts.ts';

const { body } = washoi;

export const SOLID_HULL = new Hull(body.halfWidth, SOLID_BOX);

/** The boxes that meet ladders and triggers, and under the manual's rules solids too. */
export const BOXES = {
  standing: new Hull(body.halfWidth, body.standing),
  ducked: new Hull(body.halfWidth, body.ducked),
  swimming: new Hull(body.halfWidth, SWIMMING_BOX),
};

export type BoxName = keyof typeof BOXES;

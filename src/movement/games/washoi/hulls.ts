import { Hull } from '../../world/hull.ts';
import { SOLID_BOX, SWIMMING_BOX, WASHOI } from './facts.ts';

const { body } = WASHOI;

export const SOLID_HULL = new Hull(body.halfWidth, SOLID_BOX);
export const STANDING_HULL = new Hull(body.halfWidth, body.standing);
export const DUCKED_HULL = new Hull(body.halfWidth, body.ducked);
export const SWIMMING_HULL = new Hull(body.halfWidth, SWIMMING_BOX);

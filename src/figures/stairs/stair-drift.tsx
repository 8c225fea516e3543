import type { AnyDefinition } from '../define.ts';
import { speed } from './parts/params.ts';
import stairClimb from './stair-climb.tsx';

const stairDrift: AnyDefinition = {
  ...stairClimb,
  title: 'Too fast or too slow, and the taps drift into a riser',
  caption: 'The same climb at another speed. Each number is how far along its step a tap starts.',
  // The crash comes high on the stairs, and a lower picture would pan under a dragged handle.
  height: { ...stairClimb.height, wide: 385 },
  params: { ...stairClimb.params, speed: speed(228, { limits: [50, 2000] }) },
};

export default stairDrift;

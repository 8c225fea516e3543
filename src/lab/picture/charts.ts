import { column, type Tape } from '../replay/tape.ts';

/** What the timeline can chart. `most` names its greatest value, in the headline. */
export const CHARTS = {
  speed: {
    name: 'speed',
    most: 'top speed',
    unit: ' u/s',
    reader: (tape: Tape) => (frame: number) => tape.speed[frame] as number,
  },
  height: {
    name: 'feet',
    most: 'greatest height',
    unit: ' u',
    reader: (tape: Tape) => (frame: number) => tape.feet[frame] as number,
  },
  vz: { name: 'vz', most: 'fastest rise', unit: ' u/s', reader: (tape: Tape) => column(tape, 'vz') },
};

import { range } from 'd3-array';
import { expect, test } from 'vitest';
import { GAMES } from '../../../movement/games/index.ts';
import { sweepBands } from './gain-bands.ts';
import { gainsAt } from './one-push.ts';

function finish(work) {
  let step = work.next();
  while (!step.done) step = work.next();
  return step.value;
}

test.each(GAMES)('in $name each band holds just the angles whose simulated frame reaches its level', (game) => {
  for (const air of [{ game }, { game, acceleration: 1000, msec: 1 }]) {
    const bands = finish(sweepBands(air));
    const speeds = [...new Set(bands.flatMap(({ outline }) => outline.map(([, speed]) => speed)))].sort(
      (a, b) => a - b,
    );
    expect(speeds.length).toBeGreaterThan(10);
    for (const speed of speeds.filter((_, row) => row % 10 === 0)) {
      const gainAt = gainsAt(air, speed);
      for (const { level, outline } of bands) {
        const ends = outline.filter(([, row]) => row === speed).map(([angle]) => angle);
        const angles = range(0, 181, 2).filter((angle) => ends.every((end) => Math.abs(angle - end) > 0.1));
        expect(angles.filter((angle) => angle > ends[0] && angle < ends[1])).toEqual(
          angles.filter((angle) => gainAt(angle) / level >= 1),
        );
      }
    }
  }
});

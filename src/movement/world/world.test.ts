import { expect, it } from 'vitest';
import { GAMES, Trace, type World } from '../index.ts';
import { box, FLOOR, runOf } from '../testing/runs.ts';
import { UP } from '../vector.ts';

/** A world with no brushes at all: endless ground at z = 0, and water beyond x = 300 up to z = 100. */
function plain(skin: number, wet: boolean): World {
  const world: World = {
    hasLiquids: wet,
    hasLadders: false,
    hasTriggers: false,
    liquidAt: ({ x, z }) => (x > 300 && z < 100 ? 'water' : undefined),
    ladderAt: () => undefined,
    triggersAt: () => [],
    fits: (hull, at) => at.z + hull.bottom > 0,
    traceAlong: (hull, { x, y, z }, by, scale) =>
      world.trace(hull, { x, y, z }, { x: x + by.x * scale, y: y + by.y * scale, z: z + by.z * scale }),
    traceVertical: (hull, from, rise) => world.traceAlong(hull, from, UP, rise),
    trace(hull, from, to) {
      const trace = new Trace();
      const [before, after] = [from.z + hull.bottom, to.z + hull.bottom];
      if (before <= 0) trace.startsSolid = true;
      else if (after <= 0) trace.stop(Math.max(0, before - skin) / (before - after), UP, false);
      trace.end.between(from, to, trace.fraction);
      return trace;
    },
  };
  return world;
}

it.each(GAMES)('$id runs, jumps and swims in a world of another kind as it does among brushes', (game) => {
  const wet = game.brushes.includes('water');
  const pool = wet ? [box([300, -9999, -64], [9999, 9999, 100], { kind: 'water' })] : [];
  const run = runOf(game, [], { world: [FLOOR, ...pool] });
  const [expected, actual] = [run.world, plain(game.restGap, wet)].map((world) => {
    const simulation = game.start({ ...run, world });
    for (let frame = 0; frame < 300; frame++) simulation.step({ msec: 8, forward: game.keyMove, jump: frame === 20 });
    const row = new Float64Array(game.columns.length);
    simulation.writeRow(row, 0);
    return [...row];
  });
  expect(actual).toEqual(expected.map((value) => expect.closeTo(value, 6)));
  expect(actual[0]).toBeGreaterThan(300);
});

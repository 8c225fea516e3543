import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { type Brush, GAMES, type Run, simulate } from './index.ts';
import { anyRun, ROOM } from './testing/arbitraries.ts';
import { box } from './testing/runs.ts';

function framesOf(run: Run) {
  return run.commands.flatMap((command) => Array(command.frames).fill(command));
}

/** How deep the hull is in a brush, worked out apart from the tracer. Negative outside. */
function depthIn({ box: [mins, maxs], cut = [] }: Brush, { x, y, z }, { halfWidth, bottom, top }) {
  const low = [x - halfWidth, y - halfWidth, z + bottom];
  const high = [x + halfWidth, y + halfWidth, z + top];
  const nearest = (normal) => [0, 1, 2].reduce((sum, i) => sum + normal[i] * (normal[i] < 0 ? high[i] : low[i]), 0);
  const faces = [0, 1, 2].flatMap((i) => [high[i] - mins[i], maxs[i] - low[i]]);
  return Math.min(...faces, ...cut.map((plane) => plane[3] - nearest(plane)));
}

describe.each(GAMES)('$id', (game) => {
  const always = (holds: (run: Run) => void) => fc.assert(fc.property(anyRun(game), holds), { seed: 1, numRuns: 25 });
  const rowOf = (simulation) => {
    const row = new Float64Array(game.columns.length);
    simulation.writeRow(row, 0);
    return [...row];
  };

  it('never lets the player into a solid or out of a sealed room', () => {
    always((run) => {
      const solids = run.world.filter(({ kind = 'solid' }) => kind === 'solid' || kind === 'slick');
      const simulation = game.start(run);
      const { origin } = simulation.player;
      const astray = framesOf(run).findIndex((command) => {
        simulation.step(command);
        const outside = Math.max(Math.abs(origin.x), Math.abs(origin.y), Math.abs(origin.z)) > ROOM;
        const { hull, movers } = simulation;
        const inMover = movers.some(
          ({ brush, offset }) => depthIn(brush, { ...origin, z: origin.z - offset }, hull) > 0.001,
        );
        return outside || inMover || solids.some((brush) => depthIn(brush, origin, hull) > 0.001);
      });
      expect(astray).toBe(-1);
    });
  });

  it('keeps every column finite', () => {
    always((run) => void expect(simulate(run).data.every(Number.isFinite)).toBe(true));
  });

  it.each([1e-170, 1e-161])('keeps every column finite from a speed of %d, whose square underflows', (speed) => {
    always((run) => {
      const start = { ...run.start, velocity: [speed, 0, 0] };
      const commands = [{ msec: 8, forward: game.keyMove }, ...run.commands.slice(0, 2)];
      expect(simulate({ ...run, start, commands }).data.every(Number.isFinite)).toBe(true);
    });
  });

  it('gives the same frames for the same run, also with distant brushes added', () => {
    const distant = Array.from({ length: 50 }, (_, i) => box([2000 + i * 99, i * -77, 0], [2050 + i * 99, 0, 50]));
    always((run) => {
      const frames = simulate(run).data.join();
      expect(simulate(run).data.join()).toBe(frames);
      expect(simulate({ ...run, world: [...distant, ...run.world] }).data.join()).toBe(frames);
    });
  });

  it('gives the same frames when stepped from copies whose originals go another way', () => {
    always((run) => {
      let simulation = game.start(run);
      const rows = framesOf(run).map((command) => {
        const original = simulation;
        simulation = original.copy();
        original.step({ msec: 50, yaw: 33, forward: game.keyMove, jump: true });
        simulation.step(command);
        return rowOf(simulation);
      });
      expect(rows.join()).toBe(simulate(run).data.join());
    });
  });

  it('plays on bit for bit from a snapshot of any moment, sent through JSON', () => {
    always((run) => {
      let simulation = game.start(run);
      const rows = framesOf(run).flatMap((command) => {
        const start = JSON.parse(JSON.stringify(simulation.snapshot()));
        expect(start).toEqual(simulation.snapshot());
        simulation = game.start({ ...run, start });
        simulation.step(command);
        return rowOf(simulation);
      });
      expect(Buffer.from(new Float64Array(rows).buffer).equals(Buffer.from(simulate(run).data.buffer))).toBe(true);
    });
  });

  it('takes a snapshot as the start of a run', () => {
    always((run) => {
      const simulation = game.start(run);
      for (const command of framesOf({ ...run, commands: run.commands.slice(0, 7) })) simulation.step(command);
      const { data } = simulate({ ...run, start: simulation.snapshot(), commands: run.commands.slice(7) });
      expect(data.join()).toBe(simulate(run).data.slice(-data.length).join());
    });
  });

  it('reports stages without changing the result', () => {
    always((run) => {
      const simulation = game.start(run);
      const stages = new Set();
      simulation.onStage = (stage) => stages.add(stage);
      for (const command of framesOf(run)) simulation.step(command);
      expect(stages).toContain('move');
      expect(rowOf(simulation).join()).toBe(simulate(run).data.slice(-game.columns.length).join());
    });
  });
});

// node bench/map.ts [FILE.bsp…]
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { MapWorld, readMap } from '../src/maps/index.ts';
import { writeMap } from '../src/maps/testing/write-map.ts';
import { YARD } from '../src/maps/testing/yard.ts';
import { cs16 } from '../src/movement/index.ts';

const ROUNDS = 5;
const RUNS = 20;
const FRAMES_PER_RUN = 2000;

/** The least processor time of several rounds, in milliseconds. */
function bestMsec(work: () => void): number {
  const times = Array.from({ length: ROUNDS }, () => {
    const before = process.cpuUsage();
    work();
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  });
  return Math.min(...times);
}

/** Runs, hops and ducks in wide curves from the spawn points, often along a wall. */
function roam(world: MapWorld): void {
  const { spawns } = world.map;
  for (let run = 0; run < RUNS; run++) {
    const simulation = cs16.start({ world, start: { origin: spawns[run % spawns.length]?.origin ?? [0, 0, 0] } });
    for (let frame = 0; frame < FRAMES_PER_RUN; frame++) {
      const yaw = 37 * run + frame / 25 + 40 * Math.sin(frame / 60);
      simulation.step({ msec: 10, yaw, forward: 400, jump: frame % 150 === 0, duck: frame % 400 > 340 });
    }
  }
}

export function benchMap(paths: readonly string[]): void {
  const files = paths.map((path): [string, Uint8Array] => [basename(path), readFileSync(path)]);
  const rows = [['the tests’ own map', writeMap(YARD)] as const, ...files].map(([name, bytes]) => {
    const world = new MapWorld(readMap(bytes));
    const frameMsec = bestMsec(() => roam(world)) / (RUNS * FRAMES_PER_RUN);
    const openMsec = bestMsec(() => new MapWorld(readMap(bytes)));
    return [name, { 'open, ms': Number(openMsec.toFixed(1)), 'a frame, ms': Number(frameMsec.toFixed(4)) }];
  });
  console.log(`Compiled maps, by processor time (best of ${ROUNDS})`);
  console.table(Object.fromEntries(rows));
}

if (import.meta.main) benchMap(process.argv.slice(2));

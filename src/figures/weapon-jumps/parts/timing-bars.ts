import type { Simulation } from '../../../movement/game.ts';
import { vq3 } from '../../../movement/games/index.ts';
import type { Command } from '../../../movement/run.ts';
import type { Table } from '../../table.ts';

export interface Peak {
  /** The greatest height that the feet reach. */
  height: number;
  /** Whether a blast had already lifted the player when jump was pressed. */
  jumpLost: boolean;
}

export interface Bar extends Peak {
  value: number;
}

export function barOf(value: number, { height, jumpLost }: Peak): Bar {
  return { value, height: Math.round(height * 10) / 10, jumpLost };
}

export function barTable(name: string, bars: Bar[]): Table {
  return {
    columns: [name, 'height', 'jump lost'],
    rows: bars.map(({ value, height, jumpLost }) => [value, height, jumpLost ? 'yes' : 'no']),
  };
}

/** Sweeps the peak that each whole timing from `first` to `last` reaches. */
export function* sweepBars(first: number, last: number, peakAt: (value: number) => Peak): Generator<number, Bar[]> {
  const bars: Bar[] = [];
  for (let value = first; value <= last; value++) {
    bars.push(barOf(value, peakAt(value)));
    yield (value - first) / (last - first);
  }
  return bars;
}

/** Plays frames `first` to `last`, and on for as long as the player rises. */
export function peakOf(sim: Simulation, commandOn: (frame: number) => Command, first: number, last: number): Peak {
  const { origin, velocity } = sim.player;
  let highest = origin.z;
  let jumpLost = false;
  for (let frame = first; frame <= last || velocity.z > 0; frame++) {
    const command = commandOn(frame);
    const rise = velocity.z;
    sim.step(command);
    if (command.jump) jumpLost = rise > 0 && velocity.z < rise;
    highest = Math.max(highest, origin.z);
  }
  return { height: highest + vq3.body.standing.bottom - vq3.restGap, jumpLost };
}

import { csgo } from '../../movement/games/index.ts';
import { plainMapName } from '../bytes.ts';
import { type Demo, DemoError } from '../demo.ts';
import { Cursor } from './cursor.ts';
import { MODES } from './modes.ts';
import { frameOf } from './tick.ts';
import { readVersion1 } from './version-1.ts';
import { readVersion2 } from './version-2.ts';

const READERS = [readVersion1, readVersion2];
const TICK_RATES = { least: 10, most: 1000 };

/** Reads a replay of CS:GO's KZ plugin. One that is cut off gives the ticks that it has. */
export function readReplay(bytes: Uint8Array): Demo {
  const cursor = new Cursor(bytes);
  cursor.take('zkog'.length);
  const version = cursor.byte();
  const read = READERS[version - 1];
  if (!read) throw new DemoError(`This GOKZ replay is of version ${version}. Versions 1 and 2 can be opened.`);
  const { map, mode: number, ticksPerSecond, promised, ticks } = read(cursor);
  const known = MODES[number];
  if (!known || ticks.length === 0 || ticksPerSecond < TICK_RATES.least || ticksPerSecond > TICK_RATES.most) {
    throw new DemoError('This replay is cut off or damaged before its first tick.');
  }
  const { settings, ...mode } = known;
  return {
    format: 'gokz',
    game: csgo,
    mode,
    maps: [{ name: plainMapName(map), checksum: 0 }],
    frames: ticks.map((tick, index) => frameOf(tick, index, 1000 / ticksPerSecond, settings)),
    complete: true,
    kept: 1,
    cutOff: ticks.length < promised,
  };
}

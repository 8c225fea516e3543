import type { Demo, DemoFrame } from '../../demos/demo.ts';
import { MODES } from '../../demos/gokz/modes.ts';
import { gameById } from '../../movement/games/index.ts';
import type { GameId, Settings } from '../../movement/run.ts';
import { bytesOf } from '../../runs/token.ts';

const NUMBERS = [
  ...['number', 'time', 'map', 'msec', 'pitch', 'yaw', 'forward', 'side', 'up', 'buttons'],
  ...['duckTimer', 'stamina', 'viewZ', 'waterLevel'],
] as const;
const FLAGS = ['alive', 'onGround', 'ducked', 'inDuck'] as const;
const TRIPLES = ['origin', 'velocity', 'punch'] as const;
/** A tab may outlive a release, so a demo that was packed with other fields is refused. */
const FIELDS = [...NUMBERS, ...FLAGS, ...TRIPLES].join();

interface Header extends Pick<Demo, 'format' | 'complete' | 'kept' | 'cutOff'> {
  fields: string;
  game: GameId;
  mode: number;
  checksums: number[];
  settings: Settings[];
  frames: number;
}

/**
 * A demo's movement as a string for a browser's store, exact to the last bit. It holds only numbers: even the names of
 * the maps are left out, since they are text from the file.
 */
export async function packDemo({ format, game, mode, maps, frames, complete, kept, cutOff }: Demo): Promise<string> {
  const settings = [...new Set(frames.map((frame) => frame.settings))];
  const places = new Map(settings.map((each, place) => [each, place]));
  const header: Header = {
    fields: FIELDS,
    format,
    game: game.id,
    mode: MODES.findIndex(({ name }) => name === mode?.name),
    checksums: maps.map(({ checksum }) => checksum),
    settings,
    frames: frames.length,
    complete,
    kept,
    cutOff,
  };
  // A value changes little from frame to frame, so columns compress far better than rows.
  const columns = [
    ...[...NUMBERS, ...FLAGS].map((name) => frames.map((frame) => Number(frame[name]))),
    ...TRIPLES.flatMap((name) => ([0, 1, 2] as const).map((axis) => frames.map((frame) => frame[name][axis]))),
    frames.map((frame) => places.get(frame.settings) as number),
  ];
  const file = new Blob(columns.map((column) => new Float64Array(column)));
  const bytes = await bytesOf(file.stream().pipeThrough(new CompressionStream('deflate')));
  return `${JSON.stringify(header)}\n${Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')}`;
}

/** The demo again, with nameless maps. It rejects whatever `packDemo` did not make. */
export async function unpackDemo(packed: string): Promise<Demo> {
  const end = packed.indexOf('\n');
  const {
    fields,
    game,
    mode,
    checksums,
    settings,
    frames: count,
    ...facts
  } = JSON.parse(packed.slice(0, end)) as Header;
  if (fields !== FIELDS) throw new Error('The demo was packed by another release.');
  const file = new Blob([Uint8Array.from(packed.slice(end + 1), (letter) => letter.charCodeAt(0))]);
  const values = new Float64Array(
    (await bytesOf(file.stream().pipeThrough(new DecompressionStream('deflate')))).buffer,
  );

  function frameAt(index: number): DemoFrame {
    let column = 0;
    const next = (): number => values[count * column++ + index] as number;
    return Object.fromEntries([
      ...NUMBERS.map((name) => [name, next()]),
      ...FLAGS.map((name) => [name, next() === 1]),
      ...TRIPLES.map((name) => [name, [next(), next(), next()]]),
      ['settings', settings[next()]],
    ]);
  }

  const plugin = MODES[mode];
  return {
    ...facts,
    ...(plugin && { mode: plugin }),
    game: gameById(game),
    maps: checksums.map((checksum) => ({ name: '', checksum })),
    frames: Array.from({ length: count }, (_, index) => frameAt(index)),
  };
}

import type { Command } from '../movement/run.ts';
import { type Frame, stanceOf } from '../recording/frame.ts';
import type { Recording } from '../recording/recording.ts';
import type { Evaluation } from './evaluate.tsx';

export type Cell = number | string;

/** A first column named "frame" ties the rows to the frame on show. */
export interface Table {
  columns: string[];
  rows: Cell[][];
}

function keysOf({ forward = 0, side = 0, jump, duck, use, fire }: Command): string {
  const keys = { forward: forward > 0, back: forward < 0, left: side < 0, right: side > 0, jump, duck, use, fire };
  return Object.entries(keys)
    .flatMap(([name, down]) => (down ? name : []))
    .join(' ');
}

const COLUMNS: Record<string, (frame: Frame) => Cell> = {
  frame: ({ index }) => index,
  ms: ({ command }) => command.msec,
  keys: ({ command }) => keysOf(command),
  hull: stanceOf,
  ground: ({ onGround }) => (onGround ? 'yes' : 'no'),
  speed: ({ speed }) => speed,
  feet: ({ feet }) => feet,
  eye: ({ eye }) => eye,
  x: ({ x }) => x,
  y: ({ y }) => y,
  z: ({ z }) => z,
  vx: ({ vx }) => vx,
  vy: ({ vy }) => vy,
  vz: ({ vz }) => vz,
  yaw: ({ command }) => command.yaw ?? 0,
};

/** `own` adds columns for whatever else a figure charts on each frame. */
export function frameTable({ frames }: Recording, own: typeof COLUMNS = {}): Table {
  const columns = { ...COLUMNS, ...own };
  const readers = Object.values(columns);
  return { columns: Object.keys(columns), rows: frames.map((frame) => readers.map((read) => read(frame))) };
}

/** Several named runs in one table, one after the other. */
export function comparisonTable(recordings: Record<string, Recording>): Table {
  const withName = (cells: Cell[], name: string): Cell[] => cells.toSpliced(1, 0, name);
  return {
    columns: Object.keys(COLUMNS).toSpliced(1, 0, 'run'),
    rows: Object.entries(recordings).flatMap(([name, recording]) =>
      frameTable(recording).rows.map((row) => withName(row, name)),
    ),
  };
}

export function tableOf({ figure, outcome, values }: Evaluation): Table {
  return figure.table?.(outcome, values) ?? frameTable(outcome.recording);
}

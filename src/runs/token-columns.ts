import { isObject } from '../movement/check/field.ts';
import { MAX_FRAMES } from '../movement/check/limits.ts';
import { grouped, RunError } from '../movement/check/run-error.ts';
import type { Command } from '../movement/run.ts';
import { MAX_RUN_BYTES, MAX_RUN_MEGABYTES } from './read-run.ts';

// A token holds one column for each field of the commands, which packs far better than an object for each command.

export const DAMAGED = 'The link is damaged, so its run cannot be read. Ask for the link again, or for the run file.';
export const TOO_LARGE = `The link's run is over the limit of ${MAX_RUN_MEGABYTES} MB.`;

/** A value takes at least two bytes when it is written out, so no more than this many fit in a run of the largest size. */
const MOST_VALUES = MAX_RUN_BYTES / 2;

const FEW_PAIRS = 4;

/** Evenly spaced numbers: there are `steps` of them in every `size`. */
type Grid = [steps: number, size: number];

/** GoldSrc sends angles in 16 bits, so every angle in a demo lies on this grid. */
const NETWORK_ANGLES: Grid = [65536, 360];
const GRIDS: Grid[] = [[1, 1], [10, 1], [100, 1], NETWORK_ANGLES, [1e3, 1], [1e4, 1], [1e5, 1], [1e6, 1]];

/**
 * A column is a list of pairs (a value, then how many commands in a row have it), or else numbers on a grid, each given
 * by how much its step differs from the step before it. A hand turns smoothly, so those differences are small.
 */
type Column = unknown[] | { grid: Grid; bends: string };

/** A bend is written in base 32, lowest digit first, as the characters from "?" on. All digits but the last add 32. */
const [BASE, FIRST_DIGIT, MISSING] = [32, 63, '.'];

function bendToText(bend: number): string {
  let text = '';
  // Odd numbers stand for the negative bends.
  let rest = bend < 0 ? -2 * bend - 1 : 2 * bend;
  for (; rest >= BASE; rest = Math.floor(rest / BASE)) text += String.fromCharCode(FIRST_DIGIT + BASE + (rest % BASE));
  return text + String.fromCharCode(FIRST_DIGIT + rest);
}

function textToBend(text: string): number {
  let whole = 0;
  for (let at = text.length - 1; at >= 0; at--) whole = whole * BASE + ((text.charCodeAt(at) - FIRST_DIGIT) % BASE);
  return whole % 2 ? -(whole + 1) / 2 : whole / 2;
}

function asRepeats(values: readonly unknown[]): unknown[] {
  const pairs: unknown[] = [];
  for (const value of values) {
    if (pairs.length > 0 && pairs.at(-2) === value) (pairs[pairs.length - 1] as number)++;
    else pairs.push(value, 1);
  }
  return pairs;
}

function asBends(values: readonly unknown[]): Column | undefined {
  const placeOf = (value: number, [steps, size]: Grid): number => Math.round((value * steps) / size);
  const liesOn = (value: unknown, grid: Grid): boolean =>
    typeof value === 'number' && (placeOf(value, grid) * grid[1]) / grid[0] === value;
  const grid = GRIDS.find((each) => values.every((value) => value === null || liesOn(value, each)));
  if (!grid) return undefined;
  let [place, step] = [0, 0];
  const bends = values.map((value) => {
    if (value === null) return MISSING;
    const bend = placeOf(value as number, grid) - place - step;
    step += bend;
    place += step;
    return bendToText(bend);
  });
  return { grid, bends: bends.join('') };
}

/** Each field of the commands in an exact form that suits it, with `null` where a command lacks it. */
export function toColumns(commands: readonly Command[]): Record<string, Column> {
  const names = new Set<keyof Command>();
  for (const command of commands) for (const name in command) names.add(name as keyof Command);
  const columnOf = (name: keyof Command): Column => {
    const values = commands.map((command) => command[name] ?? null);
    const repeats = asRepeats(values);
    // Held keys change seldom, and a column of them compresses well as pairs.
    return (repeats.length > Math.max(FEW_PAIRS * 2, values.length / 2) && asBends(values)) || repeats;
  };
  return Object.fromEntries([...names].map((name) => [name, columnOf(name)]));
}

function checkLength(length: number): void {
  if (length > MAX_FRAMES) throw new RunError(`The run is past the limit of ${grouped(MAX_FRAMES)} frames.`);
}

function fromRepeats(pairs: readonly unknown[]): unknown[] {
  const values: unknown[] = [];
  for (let at = 0; at < pairs.length; at += 2) {
    const times = pairs[at + 1] as number;
    if (!Number.isInteger(times) || times < 1) throw new RunError(DAMAGED);
    checkLength(values.length + times);
    for (let left = times; left > 0; left--) values.push(pairs[at]);
  }
  return values;
}

function fromBends(column: unknown): unknown[] {
  const { grid, bends } = Object(column);
  if (!Array.isArray(grid) || typeof bends !== 'string') throw new RunError(DAMAGED);
  const [steps, size] = grid;
  const values: unknown[] = [];
  let [place, step, read] = [0, 0, 0];
  for (const [text] of bends.matchAll(/\.|[_-~]{0,10}[?-^]/gy)) {
    checkLength(values.length + 1);
    read += text.length;
    if (text !== MISSING) {
      step += textToBend(text);
      place += step;
    }
    values.push(text === MISSING ? null : (place * size) / steps);
  }
  if (read < bends.length) throw new RunError(DAMAGED);
  return values;
}

function valuesIn(column: unknown, version: number): unknown[] {
  // Version 1 lists every value.
  if (version > 1) return Array.isArray(column) ? fromRepeats(column) : fromBends(column);
  if (!Array.isArray(column)) throw new RunError(DAMAGED);
  return column;
}

/** The commands that a token's columns hold, not yet checked. */
export function fromColumns(columns: unknown, version: number): object[] {
  if (!isObject(columns)) throw new RunError(DAMAGED);
  const commands: Record<string, unknown>[] = [];
  let total = 0;
  for (const [name, column] of Object.entries(columns)) {
    const values = valuesIn(column, version);
    checkLength(values.length);
    total += values.length;
    if (total > MOST_VALUES) throw new RunError(TOO_LARGE);
    values.forEach((value, index) => {
      commands[index] ??= {};
      if (value !== null) commands[index][name] = value;
    });
  }
  return commands;
}

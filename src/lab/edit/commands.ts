import { countFrames } from '../../movement/replay.ts';
import type { Command } from '../../movement/run.ts';

/** Frames, both ends included. Frame 1 is the result of the first command. */
export type Span = readonly [first: number, last: number];

function lasting(command: Command, frames: number): Command {
  if (frames === (command.frames ?? 1)) return command;
  const { frames: _, ...once } = command;
  return frames === 1 ? once : { frames, ...once };
}

/** The commands before, within and after a span. All but those that it cuts in two are shared, which keeps undo cheap. */
export function split(commands: readonly Command[], [first, last]: Span): [Command[], Command[], Command[]] {
  const parts: [Command[], Command[], Command[]] = [[], [], []];
  let done = 0;
  for (const command of commands) {
    const frames = command.frames ?? 1;
    const before = Math.max(0, Math.min(frames, first - 1 - done));
    const after = Math.max(0, Math.min(frames - before, done + frames - last));
    if (before > 0) parts[0].push(lasting(command, before));
    if (before + after < frames) parts[1].push(lasting(command, frames - before - after));
    if (after > 0) parts[2].push(lasting(command, after));
    done += frames;
  }
  return parts;
}

function covers(a: Command, b: Command): boolean {
  for (const name in a) {
    if (name !== 'frames' && (a[name as keyof Command] || 0) !== (b[name as keyof Command] || 0)) return false;
  }
  return true;
}

function append(commands: Command[], command: Command): void {
  const last = commands.at(-1);
  if (last && covers(last, command) && covers(command, last)) {
    commands[commands.length - 1] = lasting(last, (last.frames ?? 1) + (command.frames ?? 1));
  } else commands.push(command);
}

/** Puts other commands in a span's place, and joins those that have become alike. */
export function replaceSpan(
  commands: readonly Command[],
  span: Span,
  replace: (within: Command[], before: Command[]) => Iterable<Command>,
): Command[] {
  const [result, within, after] = split(commands, span);
  for (const command of [...replace(within, result), ...after.slice(0, 1)]) append(result, command);
  return result.concat(after.slice(1));
}

/** Leaves out what is 0 or false, as a run file may. */
export function changed(command: Command, changes: Partial<Command>): Command {
  const all: Record<string, unknown> = { ...command, ...changes };
  const result: Record<string, unknown> = {};
  for (const name in all) if (all[name] || name === 'msec' || name === 'frames') result[name] = all[name];
  return result as unknown as Command;
}

export function* oneByOne(commands: readonly Command[]): Generator<Command> {
  for (const command of commands) {
    const once = lasting(command, 1);
    for (let left = command.frames ?? 1; left > 0; left--) yield once;
  }
}

export function setFields(commands: readonly Command[], span: Span, changes: Partial<Command>): Command[] {
  return replaceSpan(commands, span, (within) => within.map((command) => changed(command, changes)));
}

/** Turns the view steadily, from one yaw on the span's first frame to another on its last. */
export function turnView(commands: readonly Command[], span: Span, from: number, to: number): Command[] {
  const steps = span[1] - span[0];
  const yawAt = (step: number): number => {
    if (step === steps) return to;
    return step === 0 ? from : Math.round((from + ((to - from) * step) / steps) * 1e6) / 1e6;
  };
  return replaceSpan(commands, span, (within) =>
    Array.from(oneByOne(within), (command, step) => changed(command, { yaw: yawAt(step) })),
  );
}

export function repeatSpan(commands: readonly Command[], span: Span): Command[] {
  return replaceSpan(commands, span, (within) => within.concat(within));
}

export function deleteSpan(commands: readonly Command[], span: Span): Command[] {
  return replaceSpan(commands, span, () => []);
}

/** Cuts the run short, or goes on holding its last command. `blank` serves if there is none. */
export function withLength(commands: readonly Command[], frames: number, blank: Command): Command[] {
  const more = frames - countFrames(commands);
  return replaceSpan(commands, [frames + 1, Infinity], (_, before) =>
    more > 0 ? [lasting(before.at(-1) ?? blank, more)] : [],
  );
}

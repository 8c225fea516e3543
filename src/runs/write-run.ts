import type { Command, Run } from '../movement/run.ts';

/** Gives a command without its `frames`, and without the fields that only restate their defaults. */
function inputsOf({ frames: _, msec, ...keys }: Command): Command {
  const used = Object.entries(keys).filter(([, value]) => value);
  return { msec, ...Object.fromEntries(used.sort(([a], [b]) => a.localeCompare(b))) };
}

/** Joins equal neighbours into one command of several frames. */
export function mergeCommands(commands: readonly Command[]): Command[] {
  const stretches: { frames: number; inputs: Command; key: string }[] = [];
  for (const command of commands) {
    const inputs = inputsOf(command);
    const [key, frames, open] = [JSON.stringify(inputs), command.frames ?? 1, stretches.at(-1)];
    if (open?.key === key) open.frames += frames;
    else stretches.push({ frames, inputs, key });
  }
  return stretches.map(({ frames, inputs }) => ({ frames, ...inputs }));
}

/** The text of a run file, with equal neighbouring commands merged, and a line for each brush and command. */
export function writeRun(run: Run): string {
  const fields = Object.entries({ ...run, commands: mergeCommands(run.commands) })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => {
      const text = Array.isArray(value)
        ? `[${value.map((item) => `\n    ${JSON.stringify(item)}`).join(',')}\n  ]`
        : JSON.stringify(value);
      return `  "${name}": ${text}`;
    });
  return `{\n${fields.join(',\n')}\n}\n`;
}

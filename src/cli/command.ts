import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The built site. The installed command lies as deep in its package as this file does in the repository. */
export const SITE_FOLDER: string = join(fileURLToPath(import.meta.url), '../../../dist');

/** A mistake in how a command was called, which its usage will help with. */
export class UsageError extends Error {}

export function fail(message: string): void {
  console.error(message);
  process.exitCode = 1;
}

/** Runs a command, and turns whatever it throws into a message and a failing exit status. */
export async function runCommand(usage: string, command: () => Promise<void>): Promise<void> {
  try {
    await command();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (error instanceof UsageError || code?.startsWith('ERR_PARSE_ARGS')) fail(`${message}\n\n${usage}`);
    // A reader such as `head` may close the pipe once it has enough.
    else if (code !== 'EPIPE') fail(message);
  }
}

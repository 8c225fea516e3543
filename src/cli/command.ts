import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { getSystemErrorMap, type ParseArgsOptionsConfig, parseArgs } from 'node:util';

/** The package's root folder. The installed command lies as deep in its package as this file does in the repository. */
export const ROOT: string = join(fileURLToPath(import.meta.url), '../../..');
/** The package's own copy of the built site, which `scripts/build-package.ts` makes. */
export const SITE_FOLDER: string = join(ROOT, 'lib/site');

/** Reads a JSON file of the built site. */
export function readSiteFile<T>(path: string): T {
  return JSON.parse(readFileSync(join(SITE_FOLDER, path), 'utf8'));
}

/** A mistake in how a command was called, which its usage will help with. */
export class UsageError extends Error {}

export function fail(message: string): void {
  console.error(message);
  process.exitCode = 1;
}

/** An error in plain words: "no such file or directory", without the system's code and call. */
export function reasonOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

const HELP = { help: { type: 'boolean', short: 'h' } } as const;
type Arguments<Options extends ParseArgsOptionsConfig> = ReturnType<
  typeof parseArgs<{ options: Options & typeof HELP; allowPositionals: true }>
>;

/** Runs a command on its arguments, and turns whatever it throws into a message and a failing exit status. */
export async function runCommand<const Options extends ParseArgsOptionsConfig>(
  usage: string,
  options: Options,
  command: (given: Arguments<Options>) => Promise<void>,
): Promise<void> {
  const { npm_package_name: project, npm_lifecycle_event: script = '', INIT_CWD } = process.env;
  // npm starts this project's own scripts at its root, but the paths were typed where the user stands.
  if (project === 'wishdir' && ['simulate', 'demo'].includes(script) && INIT_CWD) process.chdir(INIT_CWD);
  try {
    await command(parseArgs({ options: { ...options, ...HELP }, allowPositionals: true }));
  } catch (error) {
    const { code, message, path } = error as NodeJS.ErrnoException;
    if (error instanceof UsageError) fail(`${message}\n\n${usage}`);
    // Node's further sentences are advice on names that start with a dash.
    else if (code?.startsWith('ERR_PARSE_ARGS')) fail(`${message.split(/\.\s/)[0]}.\n\n${usage}`);
    else if (path) fail(`${path}: ${reasonOf(error)}`);
    // A reader such as `head` may close the pipe once it has enough.
    else if (code !== 'EPIPE') fail(message);
  }
}

// npm runs "prepare" before packing, which includes installing from a git URL, but also on a plain install here.
import { execSync } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { isWithin } from './within.mjs';

const { npm_command: command, INIT_CWD = '.' } = process.env;
const calledFromHere = isWithin(realpathSync('.'), realpathSync(INIT_CWD));
if (command === 'pack' || command === 'publish' || !calledFromHere) {
  // Standard output stays clean for the name of the tarball.
  execSync('npm run build && npm run build:package', { stdio: ['ignore', 2, 2] });
}

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { deploymentFromEnvironment } from '../site/build/deployment.ts';
import { ROOT, runCommand, SITE_FOLDER, UsageError } from './command.ts';
import { serveSite } from './site-server.ts';

const USUAL_PORT = 4321;

const USAGE = `Usage: wishdir [serve] [--port N]    Serve the whole site, offline, on loopback
       wishdir simulate FILE...      Replay run files
       wishdir figure ID -o FILE     Draw a figure in any state, as PNG or SVG

  -p, --port N   The port, also read from PORT. By default ${USUAL_PORT}, or a free one if that is taken
  -v, --version  Print the version
  -h, --help     Print this help, or after a command, its own`;

await runCommand(USAGE, async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      port: { type: 'string', short: 'p' },
      version: { type: 'boolean', short: 'v' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) return console.log(USAGE);
  if (values.version) return console.log(JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).version);
  if (positionals.length > 0) throw new UsageError(`There is no command "${positionals[0]}".`);
  const { PORT } = process.env;
  const { base } = deploymentFromEnvironment();
  const asked = values.port ?? (PORT || undefined);
  if (asked !== undefined && !(/^\d+$/.test(asked) && Number(asked) < 65536)) {
    throw new UsageError(`The port is a whole number up to 65535, not "${asked}".`);
  }
  const { address } = await serveSite(SITE_FOLDER, Number(asked ?? USUAL_PORT), base).catch((error) => {
    if (error.code !== 'EADDRINUSE') throw error;
    if (asked !== undefined) throw new Error(`Port ${asked} is taken. Name another, or 0 for any free one.`);
    return serveSite(SITE_FOLDER, 0, base);
  });
  console.log(`Wishdir is at ${address}\nPress Ctrl+C to stop.`);
});

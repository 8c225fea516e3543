import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createHandler } from '../server/handler.ts';
import { pictures } from '../server/pictures.ts';
import { jobsOnThreads } from '../server/threads.ts';
import { deploymentFromEnvironment, readDeployment } from '../site/build/deployment.ts';
import type { Outlines } from '../viewer/export/outlines.tsx';
import { ROOT, readSiteFile, runCommand, SITE_FOLDER, UsageError } from './command.ts';
import { type ServerOptions, serveSite } from './site-server.ts';

const USUAL_PORT = 4321;

const USAGE = `Usage: wishdir [serve] [--port N]    Serve the whole site, with a picture for every state
       wishdir simulate FILE...      Replay run files
       wishdir demo FILE             List a demo's jumps, and what each mistake cost
       wishdir figure ID -o FILE     Draw a figure in any state, as PNG or SVG

  -p, --port N   The port, also read from PORT. By default ${USUAL_PORT}, or a free one if that is taken
  --host NAME    The interface to listen on, such as 0.0.0.0. By default only this machine can connect
  --site ADDRESS The public address, for pictures, previews and embeds; also read from WISHDIR_SITE
  -v, --version  Print the version
  -h, --help     Print this help, or after a command, its own`;

function serverOptions(host: string | undefined, given: string | undefined): ServerOptions {
  const { base } = readSiteFile<{ base: string }>('hosting.json');
  const deployment = given ? readDeployment(given) : deploymentFromEnvironment();
  if (deployment.site && deployment.base !== base) {
    throw new Error(`This site was built to lie under ${base}, not ${deployment.base}. See docs/deploying.md.`);
  }
  function handlerAt(address: string): (request: Request) => Promise<Response> {
    const site = (deployment.site ? deployment.site + base : address).slice(0, -1);
    const facts = { site, outlines: readSiteFile<Outlines>('fonts/outlines.json') };
    const jobs = jobsOnThreads(join(ROOT, 'lib/cli/worker.js'));
    return createHandler({ pictures: pictures(jobs, facts), folder: SITE_FOLDER, site });
  }
  return { base, host, handlerAt };
}

const OPTIONS = {
  port: { type: 'string', short: 'p' },
  host: { type: 'string' },
  site: { type: 'string' },
  version: { type: 'boolean', short: 'v' },
} as const;

await runCommand(USAGE, OPTIONS, async ({ values, positionals }) => {
  if (values.help) return console.log(USAGE);
  if (values.version) return console.log(JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).version);
  if (positionals.length > 0) throw new UsageError(`There is no command "${positionals[0]}".`);
  const { PORT } = process.env;
  const asked = values.port ?? (PORT || undefined);
  if (asked !== undefined && !(/^\d+$/.test(asked) && Number(asked) < 65536)) {
    throw new UsageError(`The port is a whole number up to 65535, not "${asked}".`);
  }
  const options = serverOptions(values.host || undefined, values.site);
  const { address } = await serveSite(SITE_FOLDER, Number(asked ?? USUAL_PORT), options).catch((error) => {
    if (error.code !== 'EADDRINUSE') throw error;
    if (asked !== undefined) throw new Error(`Port ${asked} is taken. Name another, or 0 for any free one.`);
    return serveSite(SITE_FOLDER, 0, options);
  });
  console.log(`Wishdir is at ${address}\nPress Ctrl+C to stop.`);
});

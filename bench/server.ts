import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { quantile } from 'd3-array';

const [CLIENTS, LOAD_SECONDS] = [64, 5];

async function timed(address: string): Promise<{ msec: number; status: number }> {
  const began = performance.now();
  const response = await fetch(address);
  await response.arrayBuffer();
  return { msec: performance.now() - began, status: response.status };
}

function spread(answers: { msec: number }[]): string {
  const at = (share: number): string | undefined => quantile(answers, share, ({ msec }) => msec)?.toFixed(1);
  return `${answers.length} answers: median ${at(0.5)} ms, 95th percentile ${at(0.95)}, worst ${at(1)}`;
}

async function oneByOne(name: string, addresses: string[]): Promise<void> {
  const answers = [];
  for (const address of addresses) answers.push(await timed(address));
  console.log(`${name}: ${spread(answers)}; ${answers.filter(({ status }) => status !== 200).length} refused`);
}

/** Each client asks again as soon as it has an answer, or a tenth of a second after a refusal. */
async function load(name: string, addressOf: (request: number) => string): Promise<void> {
  const answers: { msec: number; status: number }[] = [];
  const end = performance.now() + 1000 * LOAD_SECONDS;
  let asked = 0;
  async function client(): Promise<void> {
    while (performance.now() < end) {
      const answer = await timed(addressOf(asked++));
      answers.push(answer);
      if (answer.status !== 200) await new Promise((resume) => setTimeout(resume, 100));
    }
  }
  await Promise.all(Array.from({ length: CLIENTS }, client));
  for (const [status, some] of Map.groupBy(answers, ({ status }) => status))
    console.log(`${name}, ${status}: ${spread(some)}`);
}

export async function benchServer(): Promise<void> {
  execSync('npm run -s build:package');
  const server = spawn(process.execPath, ['lib/cli/main.js', 'serve', '--port', '0'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [site] = /http\S+/.exec(String(await once(server.stdout, 'data'))) ?? [];
  const figures = (await (await fetch(`${site}figures/index.json`)).json()) as { id: string }[];
  const pictures = (ending: string): string[] => figures.map(({ id }) => `${site}figures/${id}.${ending}`);

  await oneByOne('PNG, first of its figure', pictures('png'));
  await oneByOne('PNG, new state', pictures('png?theme=dark'));
  await oneByOne('SVG, new state', pictures('svg?theme=light'));
  await oneByOne('PNG, cached', pictures('png?theme=dark'));
  await load('Load, cached', () => `${site}figures/ducktap.png`);
  await load('Load, new states', (request) => `${site}figures/ducktap.png?speed=${100 + request / 100}`);
  const plain = Array.from({ length: 15 }, (_, step) => `${site}figures/ducktap.png?hold=${step + 1}&game=cs16`);
  await Promise.all([
    load('Load, new sweeps', (request) => `${site}figures/stair-map.png?tread=${20 + request / 1000}`),
    oneByOne('PNG, new state, beside those sweeps', plain),
  ]);
  server.kill();
}

#!/usr/bin/env node

const serve = (): Promise<unknown> => import('./serve.ts');

/** Each command is a script of its own, loaded only when it is called. Without a name, the site is served. */
const COMMANDS = new Map<string, () => Promise<unknown>>([
  ['serve', serve],
  ['start', serve],
  ['simulate', () => import('./simulate.ts')],
  ['demo', () => import('./demo.ts')],
  ['figure', () => import('./figure.ts')],
]);

// "wishdir help figure" means "wishdir figure --help".
const [first = ''] = process.argv.slice(2);
if (/^(help|--help|-h|version)$/.test(first)) {
  process.argv.splice(2, 1);
  process.argv.push(first === 'version' ? '--version' : '--help');
}

const command = COMMANDS.get(process.argv[2] ?? '');
if (command) process.argv.splice(2, 1);
void (command ?? serve)();

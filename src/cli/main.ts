#!/usr/bin/env node

/** Each command is a script of its own, loaded only when it is called. Without a name, the site is served. */
const COMMANDS = new Map<string, () => Promise<unknown>>([
  ['simulate', () => import('./simulate.ts')],
  ['figure', () => import('./figure.ts')],
]);

const command = COMMANDS.get(process.argv[2] ?? '');
if (command) process.argv.splice(2, 1);
void (command ? command() : import('./serve.ts'));

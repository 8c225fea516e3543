// Adds the built site's figures, parameters and options to the list of names that may never disappear.
import { readFileSync, writeFileSync } from 'node:fs';
import { type IndexEntry, publicNames } from '../src/figures/index-entry.ts';

const LIST = 'src/figures/public-names.txt';

const index: IndexEntry[] = JSON.parse(readFileSync('dist/figures/index.json', 'utf8'));
const names = new Set([...(readFileSync(LIST, 'utf8').match(/\S+/g) ?? []), ...index.flatMap(publicNames)]);
writeFileSync(LIST, `${[...names].sort().join('\n')}\n`);

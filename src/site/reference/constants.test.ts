import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { cs16, GAMES, halfLife, source, vq3 } from '../../movement/index.ts';
import { cellOf } from './constant.ts';
import { GROUPS } from './constants.ts';

const CONSTANTS = Object.values(GROUPS).flat();
const row = (label) => CONSTANTS.find((constant) => constant.label === label);

it.each(GAMES)('shows each setting of $name once', (game) => {
  const shown = CONSTANTS.flatMap((constant) => (constant.measured ? [] : (cellOf(constant, game)?.setting ?? [])));
  const used = Object.keys(game.defaults).filter((name) => !game.settingFacts[name]?.unused);
  expect(shown.sort()).toEqual(used.sort());
});

it('puts every table on the games page', () => {
  const page = readFileSync(new URL('../../../content/pages/games.mdx', import.meta.url), 'utf8');
  const tables = [...page.matchAll(/<Constants of="(\w+)"/g)].map(([, group]) => group);
  expect(tables.sort()).toEqual(Object.keys(GROUPS).sort());
});

it('takes a setting that the game reads before a fact, with its name in the console', () => {
  const constant = { label: '', settings: ['longJump', 'edgeFriction'], fact: () => 3 };
  expect([halfLife, cs16, vq3].map((game) => cellOf(constant, game))).toEqual([
    { text: 'no', setting: 'longJump' },
    { text: '2', setting: 'edgeFriction', console: 'edgefriction' },
    { text: '3' },
  ]);
});

it('links a measurement to its figure, and has none where the figure lacks the game', () => {
  expect(cellOf(row('Height of a jump'), vq3)).toEqual({ text: '48.5', href: '/jumping/?jump-arc.game=vq3#jump-arc' });
  expect(cellOf(row('Lowest drop that hurts'), source)).toBeUndefined();
});

it('refuses a setting that the game lacks', () => {
  expect(() => cellOf({ label: '', vq3: 'edgeFriction' }, vq3)).toThrow('VQ3 has no setting "edgeFriction".');
});

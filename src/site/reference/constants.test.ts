import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { cs16, GAMES, halfLife, source, vq3 } from '../../movement/index.ts';
import { cellOf } from './constant.ts';
import { GROUPS } from './constants.ts';

const CONSTANTS = Object.values(GROUPS).flat();
const row = (label) => CONSTANTS.find((constant) => constant.label === label);

/** Settings that a game accepts from its sibling and never reads. */
const UNREAD = {
  cs16: ['longJump', 'oldUse'],
  vq3: ['airStopAccelerate', 'airControl', 'strafeAccelerate', 'strafeWishSpeed', 'doubleJumpBoost'],
};

it.each(GAMES)('shows each setting of $name once', (game) => {
  const shown = CONSTANTS.flatMap((constant) => (constant.measured ? [] : (cellOf(constant, game)?.setting ?? [])));
  expect([...shown, ...(UNREAD[game.id] ?? [])].sort()).toEqual(Object.keys(game.defaults).sort());
});

it('puts every table on the games page', () => {
  const page = readFileSync(new URL('../../../content/pages/games.mdx', import.meta.url), 'utf8');
  const tables = [...page.matchAll(/<Constants of="(\w+)"/g)].map(([, group]) => group);
  expect(tables.sort()).toEqual(Object.keys(GROUPS).sort());
});

it('takes a game’s own entry before its engine’s, and that before the common one', () => {
  const constant = { label: '', cs16: 1, goldsrc: 2, all: 3 };
  expect([cs16, halfLife, vq3].map((game) => cellOf(constant, game).text)).toEqual(['1', '2', '3']);
});

it('links a measurement to its figure, and has none where the figure lacks the game', () => {
  expect(cellOf(row('Height of a jump'), vq3)).toEqual({ text: '48.5', href: '/jumping/?jump-arc.game=vq3#jump-arc' });
  expect(cellOf(row('Lowest drop that hurts'), source)).toBeUndefined();
});

it('refuses a setting that the game lacks', () => {
  expect(() => cellOf({ label: '', all: 'edgeFriction' }, vq3)).toThrow('VQ3 has no setting "edgeFriction".');
});

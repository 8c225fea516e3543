import { readFileSync } from 'node:fs';
import { render } from 'preact-render-to-string';
import { expect, test } from 'vitest';
import { findFigure } from '../../figures/catalogue.ts';
import { pictureOf } from '../../figures/evaluate.tsx';
import { GAMES } from '../../movement/index.ts';
import { evaluateAt } from '../evaluations.ts';
import { cellOf } from './constant.ts';
import { GROUPS } from './constants.ts';
import { pathShowing } from './see-it.ts';
import { cellAt, THRESHOLDS } from './thresholds.ts';

function opened({ href }) {
  const { hash, searchParams } = new URL(href, 'https://example.org');
  const set = Object.fromEntries([...searchParams].map(([name, value]) => [name.split('.')[1], value]));
  return evaluateAt(findFigure(hash.slice(1)), set);
}

function expectToShowTheirNumbers(cells) {
  const links = cells.filter((cell) => cell?.href);
  expect(links).not.toEqual([]);
  for (const link of links) {
    const words = render(pictureOf(opened(link), 'wide')).replace(/<[^>]*>/g, ' ');
    expect(words.match(/\d+(\.\d+)?/g).map(Number), link.href).toContain(Number(link.text));
  }
}

const row = (label) => GROUPS.measured.find((constant) => constant.label === label);

test.each(GROUPS.measured.filter(({ measured }) => measured))('each link for “$label” shows its number', (constant) => {
  expectToShowTheirNumbers(GAMES.map((game) => cellOf(constant, game)));
});

const { ducktap, ...pictured } = THRESHOLDS;

test.each(Object.entries(pictured))('each link in the %s table shows its number', (_, threshold) => {
  expectToShowTheirNumbers(
    threshold.games.flatMap((game) => game.frame.commonMsec.map((msec) => cellAt(threshold, game, msec))),
  );
});

// This number is on the figure's slider, not in its picture.
test.each(ducktap.games)('each longest ducktap in $name opens at that very hold, and is lifted', (game) => {
  for (const cell of game.frame.commonMsec.map((msec) => cellAt(ducktap, game, msec))) {
    const { settings, outcome } = opened(cell);
    expect(settings.hold).toBe(Number(cell.text));
    expect(outcome.results.lift).toBeCloseTo(18, 6);
  }
});

test.each([
  ['Tallest box, jumping', 'height'],
  ['Tallest box, with a duck', 'height'],
  ['Lowest drop that hurts', 'drop'],
])('“%s” opens at that very %s', (label, slider) => {
  for (const cell of GAMES.flatMap((game) => cellOf(row(label), game) ?? []))
    expect(opened(cell).settings[slider]).toBe(Number(cell.text));
});

test('a number inside a link on the myths page is what the linked state gives', () => {
  const settingsIn = (tag) =>
    JSON.parse((tag.match(/set=\{(.*)\}/)?.[1] ?? '{}').replace(/(\w+):/g, '"$1":').replaceAll("'", '"'));
  const page = readFileSync('content/pages/myths.mdx', 'utf8');
  const links = [
    ...page.matchAll(/<Try figure="([\w-]+)"([^>]*)>[^<]*<Value figure="([\w-]+)" of="(\w+)"( set=\{\{.*?\}\})?/g),
  ];
  expect(links.length).toBeGreaterThan(10);
  for (const [link, linked, state, quoted, result, quotedState = ''] of links) {
    const resultOf = (figure, tag) => evaluateAt(findFigure(figure), settingsIn(tag)).outcome.results[result];
    expect(resultOf(linked, state), link).toBe(resultOf(quoted, quotedState));
  }
});

test('a link to a state that does not exist, or that does not show the thing, is refused', () => {
  const showing = { figure: 'landing-window', set: { late: 0 }, gives: { loss: 0 } };
  expect(pathShowing(showing)).toBe('/bunny-hopping/?landing-window.late=0#landing-window');
  expect(() => pathShowing({ ...showing, figure: 'landing' })).toThrow('landing');
  expect(() => pathShowing({ ...showing, set: { later: 0 } })).toThrow('no parameter "later"');
  expect(() => pathShowing({ ...showing, set: {} })).toThrow('for "loss", not 0');
});

import { expect, test } from 'vitest';
import { passagesOf } from './passages.ts';

const PAGE = `<nav>Menu</nav><article data-search="Hopping"><h1>Hopping</h1><p>In CS&nbsp;1.6.</p>
<h2 id="cap">The cap</h2><p>A <a data-search-names="Bhop cap">cap</a>’s cut<span class="katex">x</span>.</p>
<figure id="bhop-cap" data-search-skip><h3 id="title">Figure</h3></figure><table><tr><td>a</td><td>b</td></tr></table>
<h2 id="empty">Empty</h2></article>`;

test('a page is split at its headings, each part with its names and the ids inside it', () => {
  expect(passagesOf(PAGE)).toEqual([
    { anchor: '', titles: ['Hopping'], ids: [], names: [], text: 'In CS 1.6.' },
    {
      anchor: 'cap',
      titles: ['Hopping', 'The cap'],
      ids: ['cap', 'bhop-cap'],
      names: ['Bhop cap'],
      text: 'A cap’s cut. a b',
    },
  ]);
});

test('a page that is not marked for search has no passages', () => {
  expect(passagesOf('<p>Not found</p>')).toEqual([]);
});

test('a row of a reference table is a passage of its own, with each number under its column’s name', () => {
  const cells = '<td data-column="VQ3">800</td><td data-column="TF2">–</td>';
  const row = `<table><tr data-search-row="Gravity" data-search-names="Jumping"><th>Gravity</th>${cells}</tr></table>`;
  expect(passagesOf(`<div data-search="Games"><h2 id="air">Air</h2>${row}</div>`)).toEqual([
    { anchor: 'air', titles: ['Games', 'Air', 'Gravity'], ids: [], names: ['Jumping'], text: 'Gravity: VQ3 800.' },
  ]);
});

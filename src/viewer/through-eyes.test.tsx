import { render } from 'preact-render-to-string';
import { expect, test } from 'vitest';
import { FIGURES, findFigure } from '../figures/catalogue.ts';
import { lastFrame, pictureOf } from '../figures/evaluate.tsx';
import { sweptFor } from '../figures/swept-for.ts';
import { evaluateAt } from '../site/evaluations.ts';
import { readState, writeState } from './links/figure-state.ts';
import { fieldsOf } from './links/query.ts';
import { sharedFigure } from './share/subject.ts';
import { offersEyes, throughEyes } from './through-eyes.tsx';

const OFFERED = FIGURES.filter((figure) => offersEyes(figure, sweptFor(figure)));

test('hops, ducks, stairs and ladders are offered, and stills and runs that go nowhere are not', () => {
  const ids = OFFERED.map(({ id }) => id);
  expect(ids).toEqual(expect.arrayContaining(['hop-chain', 'duck-ground', 'stair-climb', 'ladder', 'rocket-jump']));
  for (const id of ['wish-shadow', 'hulls', 'push-spiral', 'liquid-damage']) expect(ids).not.toContain(id);
});

test.each(OFFERED)('$id has a finite first-person picture of modest size, from start to end', (figure) => {
  const evaluation = throughEyes(evaluateAt(figure));
  for (const [shape, frame] of [
    ['wide', 0],
    ['narrow', undefined],
    ['wide', lastFrame(evaluation)],
  ] as const) {
    const svg = render(pictureOf(evaluation, shape, frame));
    expect(svg).toContain('data-world');
    expect(svg).not.toMatch(/NaN|Infinity/);
    expect(svg.length).toBeLessThan(200_000);
  }
});

test('the view travels in links, in the address on a picture and in its file name', () => {
  const figure = findFigure('ducktap');
  const { state } = readState(figure, fieldsOf('?view=Eyes'));
  expect(writeState(state)).toEqual([['view', 'eyes']]);
  const shared = sharedFigure(throughEyes(evaluateAt(figure)), state, 1, '');
  expect(shared.address(3)).toBe('/figures/ducktap/?view=eyes&frame=3');
  expect(shared.stem(3)).toBe('wishdir-ducktap-view-eyes-frame-3');
  expect(shared.subject().embed).toContain('view=eyes');
  expect(shared.subject().picture).not.toBe('/figures/ducktap.png');
});

test('a figure that compares games says whose eyes these are', () => {
  const race = throughEyes(evaluateAt(findFigure('air-control')));
  const scene = render(pictureOf(race, 'wide')).split('data-headline')[0];
  expect(scene).toContain(`>${race.outcome.recording.game.name}<`);
});

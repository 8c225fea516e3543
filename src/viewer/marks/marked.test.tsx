import { renderToString } from 'preact-render-to-string';
import { describe, expect, test } from 'vitest';
import { FIGURES, findFigure } from '../../figures/catalogue.ts';
import { pictureOf } from '../../figures/evaluate.tsx';
import { fontOutlines } from '../../site/build/font-outlines.ts';
import { evaluateAt } from '../../site/evaluations.ts';
import { posterSvg } from '../export/poster.tsx';
import { setsAnything } from '../links/figure-state.ts';
import { ghostOf, pathsIn, readGhost, withGhost } from './ghost.ts';
import { isOverlaid, overlaysOn } from './ghost-layer.tsx';
import { landmarksOf, pinAt, pinnableIn, targetOf } from './landmarks.tsx';
import { withMarks } from './marked.tsx';

const SHAPES = ['wide', 'narrow'];
const ducktap = (tweaks) => evaluateAt(findFigure('ducktap'), tweaks);

test.each(FIGURES.map(({ id }) => id))('%s takes notes and a ghost in both layouts', (id) => {
  const plain = evaluateAt(findFigure(id));
  const marks = { ...withGhost(undefined, plain), text1: 'Here', pin1: 'f1', text2: 'No arrow' };
  expect(readGhost(plain.figure, marks)).toEqual({ settings: plain.settings, notices: [] });
  const marked = withMarks(plain, marks, ghostOf(plain));
  for (const shape of SHAPES) {
    const svg = renderToString(pictureOf(marked, shape));
    for (const text of ['>Here<', '>No arrow<', 'not Wishdir’s', '>Ghost', 'data-ghost']) expect(svg).toContain(text);
    expect(svg).not.toContain('NaN');
  }
});

describe('a pin', () => {
  const plain = ducktap();
  const [wide, narrow] = SHAPES.map((shape) => pinnableIn(plain, shape));
  const inWorld = ({ x, y }, { panels }) => panels.get('side1').worldAt([x, y]);

  test('to a place in one layout finds that place in the other', () => {
    const pin = pinAt(narrow.panels.get('side1').at(plain.outcome.recording.frames[34].x + 30, 12), narrow);
    expect(pin).toMatchObject({ to: 'place', panel: 'side1', up: expect.closeTo(12, 0) });
    expect(inWorld(targetOf(pin, wide), wide)).toEqual([expect.closeTo(pin.across), expect.closeTo(pin.up)]);
  });

  test('to a dot is a pin to its frame, in both layouts', () => {
    const { x, z } = plain.outcome.recording.frames[36];
    const pin = pinAt(wide.panels.get('side1').at(x, z), wide);
    expect(pin).toEqual({ to: 'frame', frame: 36 });
    expect(inWorld(targetOf(pin, narrow), narrow)).toEqual([expect.closeTo(x), expect.closeTo(z)]);
  });

  test.each([
    { to: 'frame', frame: 9999 },
    { to: 'place', panel: 'side1', across: 9999, up: 0 },
    { to: 'place', panel: 'chart7', across: 0, up: 0 },
    { to: 'label', label: 'nothing' },
  ])('to %o, which is not on show, points at nothing else', (pin) => expect(targetOf(pin, wide)).toBeUndefined());
});

test('a ghost of another game and scale is drawn through the live scene’s view', () => {
  const ghost = ghostOf(ducktap({ game: 'cs16', speed: 100 }));
  for (const shape of SHAPES) {
    const landmarks = landmarksOf(ducktap(), shape);
    const [{ points }] = overlaysOn(landmarks, ghost, shape);
    const real = ghost.evaluation.outcome.recording.frames.map(({ x, z }) => landmarks.panels.get('side1').at(x, z));
    expect(points).toEqual(real.map((point) => point.map((each) => expect.closeTo(each))));
  }
});

test('a trail along a time axis is no path, and a figure without a path shows the ghost apart', () => {
  const landmarks = landmarksOf(ducktap(), 'wide');
  const byTime = { ...landmarks.trails[0], at: ({ index, z }) => landmarks.panels.get('side1').at(index, z) };
  expect(pathsIn({ ...landmarks, trails: [byTime] }).size).toBe(0);
  expect(isOverlaid(ghostOf(evaluateAt(findFigure('gain-by-angle'))))).toBe(false);
});

test('a picture names both runs by what differs, and keeps the writer’s words as text', () => {
  const marks = { title: '<script>&', text1: ']]></text><a>' };
  const marked = withMarks(ducktap({ hold: 6 }), marks, ghostOf(ducktap({ hold: 45 })));
  const svg = posterSvg(marked, { theme: 'light', outlines: { plain: {}, bold: {}, number: {} } });
  expect(svg).toMatch(/This run · [^<]*: 6 frames<.*Ghost · [^<]*: 45 frames<.*Held too long/);
  expect(svg).toMatch(/The writer’s title.*&lt;script>&amp;/);
  expect(svg).not.toMatch(/<script|<a>|]]>/);
});

test('Chinese stays text for the machine’s fonts, and the Russian beside it is still outlined', async () => {
  const svg = posterSvg(withMarks(ducktap(), { title: 'Жми 蹲键' }), {
    theme: 'light',
    outlines: await fontOutlines(),
  });
  const seen = svg.replace(/<g opacity="0">.*?<\/g>/g, '');
  expect([...seen.matchAll(/>([^<]*)<\/text>/g)].map(([, text]) => text)).toEqual(['蹲', '键']);
});

test('a link with only a note shows everyone the same game', () => {
  expect(setsAnything(findFigure('ducktap'), new Map([['ducktap.text1', 'x']]), 'ducktap.')).toBe(true);
});

import { median } from 'd3-array';
import { render } from 'preact-render-to-string';
import { expect, test } from 'vitest';
import { FIGURES } from '../figures/catalogue.ts';
import { choice, slider } from '../figures/params.ts';
import { sweptFor } from '../figures/swept-for.ts';
import { placeControls } from './controls/placement.ts';
import { offersEyes } from './through-eyes.tsx';
import { Viewer } from './viewer.tsx';

const PAGES = FIGURES.map((figure) => {
  const swept = sweptFor(figure);
  const hasEyes = offersEyes(figure, swept);
  return { figure, html: render(<Viewer figure={figure} place="article" swept={swept} hasEyes={hasEyes} />) };
});

/** A slider and the box that holds its value are one control, unless `boxes` is set. */
function controlsInView(html: string, boxes = false) {
  // The header holds only the dock's button, and the More menu's list is the first thing that is out of view.
  const inView = html.slice(html.indexOf('class="room"'), html.indexOf('class="menu"'));
  const count = (pattern) => inView.match(pattern)?.length ?? 0;
  // The page holds the picture in both layouts.
  const handles = count(/class="handle"/g) / 2;
  return count(/<(button|select|input|a) /g) + handles - (boxes ? 0 : count(/class="typed"/g));
}

test('the typical figure has at most 8 controls in view', () => {
  expect(median(PAGES, ({ html }) => controlsInView(html))).toBeLessThanOrEqual(8);
});

test('no figure has over 12 controls in view, even counting the boxes for typed values', () => {
  expect(PAGES.filter(({ html }) => controlsInView(html, true) > 12).map(({ figure }) => figure.id)).toEqual([]);
});

test('every parameter has a native control in the page, in view or not', () => {
  for (const { figure, html } of PAGES) {
    for (const [name, { kind }] of Object.entries(figure.params)) {
      if (kind !== 'input') expect(html, figure.id).toMatch(new RegExp(`<(input|select) [^>]*name="${name}"`));
    }
  }
});

test('a control that does not apply gives its place in view to the next', () => {
  const dial = (more = {}) => slider({ label: '', unit: '', min: 0, max: 1, step: 1, default: 0, ...more });
  const params = {
    mode: choice({ label: '', options: { plain: '', fancy: '' } }),
    rare: dial({ inSettings: true }),
    fancy: dial({ appliesTo: (_, { mode }) => mode === 'fancy' }),
    last: dial(),
  };
  expect(placeControls(params, { mode: 'fancy' })).toMatchObject({
    main: ['mode', 'fancy'],
    inSettings: ['rare', 'last'],
  });
  expect(placeControls(params, { mode: 'plain' })).toMatchObject({
    main: ['mode', 'last'],
    inSettings: ['rare', 'fancy'],
  });
});

import { render } from 'preact-render-to-string';
import { expect, test } from 'vitest';
import { LabelLayer } from './label.tsx';
import { placeLabels } from './label-layout.ts';
import { Headings, panels } from './panels.tsx';
import { blankRegistry, RegistryContext } from './registry.ts';

const WIDE = { x: 0, y: 10, width: 760, height: 300 };
const PHONE = { x: 0, y: 10, width: 340, height: 408 };
const places = (boxes) => boxes.map(({ x, y, width, height }) => [x, y, width, height].join(' '));

test('panels share the width by weight where there is room', () => {
  expect(places(panels(WIDE, [3, 2]))).toEqual(['0 10 451 300', '459 10 301 300']);
});

test('on a phone they stack, by their stacked weights', () => {
  expect(places(panels(PHONE, [{ weight: 3, stacked: 2 }, 2]))).toEqual(['0 10 340 200', '0 218 340 200']);
});

test('a panel gets its least width at the cost of the others, and small ones stay side by side on a phone', () => {
  expect(places(panels(WIDE, [9, 1]))).toEqual(['0 10 552 300', '560 10 200 300']);
  expect(places(panels(PHONE, [{ least: 100 }, { least: 100 }]))).toEqual(['0 10 166 408', '174 10 166 408']);
});

test('a heading takes room from its panel, and is shortened to fit it', () => {
  const written = (bounds) => {
    const both = panels(bounds, [
      { least: 100, heading: ['The same jump, seen from above', 'From above'] },
      { least: 100 },
    ]);
    expect(both.map(({ y }) => y)).toEqual([32, 10]);
    const registry = blankRegistry();
    render(
      <RegistryContext.Provider value={registry}>
        <Headings of={both} />
      </RegistryContext.Provider>,
    );
    return render(<LabelLayer labels={registry.labels} obstacles={[]} bounds={bounds} />).replace(/<[^>]*>/g, '');
  };
  expect([written(WIDE), written(PHONE)]).toEqual(['The same jump, seen from above', 'From above']);
});

test('a label takes its short text sooner than move', () => {
  const label = { text: '250 u/s at take-off', short: '250', at: [100, 100], side: 'right' };
  const textBeside = (obstacles) =>
    placeLabels([label], obstacles, WIDE).map(({ request, moved }) => [request.text, moved]);
  expect(textBeside([])).toEqual([[label.text, 0]]);
  expect(textBeside([{ x: 160, y: 80, width: 40, height: 40 }])).toEqual([['250', 0]]);
});

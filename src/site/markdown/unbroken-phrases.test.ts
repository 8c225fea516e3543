import { expect, test } from 'vitest';
import { unbrokenPhrases } from './unbroken-phrases.ts';

const text = (value) => ({ type: 'text', value });

function joined(...children) {
  unbrokenPhrases()({ type: 'root', children });
  const last = children.at(-1);
  return (last.children?.[0] ?? last).value.replaceAll('\u00a0', '~');
}

test('games keep their versions, and numbers their units', () => {
  expect(joined(text('In CS 1.6 and Quake III’s engine, 18 units at 125 fps is 8 ms or 250 u/s.'))).toBe(
    'In CS~1.6 and Quake~III’s engine, 18~units at 125~fps is 8~ms or 250~u/s.',
  );
});

test('a word that only starts like a unit is left alone', () => {
  expect(joined(text('Take 2 steps, 3 under 4 frame-perfect hops'))).not.toContain('~');
});

test('a number from the core keeps its unit too', () => {
  expect(joined({ type: 'mdxJsxTextElement', name: 'Value', children: [] }, text(' units up'))).toBe('~units up');
});

test('code keeps its spaces, so that it can be pasted into a console', () => {
  expect(joined({ type: 'element', tagName: 'code', children: [text('wait 1 ms')] })).toBe('wait 1 ms');
});

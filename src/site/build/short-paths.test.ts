import { expect, test } from 'vitest';
import { withShortPaths } from './short-paths.ts';

test('a path keeps its points, as steps', () => {
  expect(withShortPaths('<path fill="red" d="M100.1 20L100.3 19.9L100.5 19.8zM110.1 20h0"></path>')).toBe(
    '<path fill="red" d="M100.1 20l0.2-0.1 0.2-0.1z m10 0h0"></path>',
  );
});

test('other attributes and text stay as they are', () => {
  const markup = '<path id="M1 1L2 2"></path><text> d="M1 1L2 2"</text>';
  expect(withShortPaths(markup)).toBe(markup);
});

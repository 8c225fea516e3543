import { expect, test } from 'vitest';
import { baseOf, historyOf, record, redo, undo } from './history.ts';

const light = () => 1;

test('undo and redo walk the steps, and a new step ends the future', () => {
  const history = record(record(historyOf('a'), 'b', light), 'c', light);
  expect(undo(undo(undo(history))).present).toBe('a');
  expect(redo(undo(history)).present).toBe('c');
  expect(record(undo(history), 'd', light)).toMatchObject({ past: ['a', 'b'], future: [] });
});

test('a whole gesture is one step, and each of its changes starts from before it', () => {
  const history = record(record(historyOf('a'), 'b', light, 'drag'), 'c', light, 'drag');
  expect(history.past).toEqual(['a']);
  expect([baseOf(history, 'drag'), baseOf(history)]).toEqual(['a', 'c']);
});

test('however heavy the runs, one step can be undone', () => {
  const heavy = () => 1e9;
  expect(record(record(historyOf('a'), 'b', heavy), 'c', heavy).past).toEqual(['b']);
});

import { expect, test } from 'vitest';
import { checkRun, GAMES, vq3 } from '../../movement/index.ts';
import { resting } from '../../techniques/course.ts';
import { TEMPLATES } from '../templates.ts';
import { inGame, withSetting } from './game.ts';

const { run } = TEMPLATES['Duckjump onto a box']();

test('every template is a valid run in every game', () => {
  for (const make of Object.values(TEMPLATES)) {
    for (const { id } of GAMES) expect(checkRun(inGame(make().run, id).run).game.id).toBe(id);
  }
});

test('in another game the feet stay on the floor and the keys stay fully down', () => {
  const other = inGame(run, 'vq3');
  expect(other.run.start.origin).toEqual(resting(vq3).origin);
  expect(other.run.commands[0].forward).toBe(127);
  expect(other.lost).toEqual([]);
  expect(inGame(inGame(other.run, 'washoi').run, 'half-life').run).toEqual({ ...run, settings: {} });
});

test('what a game has no rules for is left out and named', () => {
  const wet = { ...run, settings: { gravity: 600, bhopCap: false }, world: [{ ...run.world[1], kind: 'water' }] };
  expect(inGame(wet, 'source')).toMatchObject({
    run: { settings: { gravity: 600 }, world: [] },
    lost: ['bhopCap', 'water brushes'],
  });
});

test('a setting put back to its default is no longer a change', () => {
  expect(withSetting(withSetting(run, 'gravity', 600), 'gravity', 800).settings).toEqual({});
});

test('a move asks for the same share of full speed in another game', () => {
  const moved = (game, forward, to) => inGame({ ...run, game, commands: [{ msec: 10, forward }] }, to);
  expect(moved('half-life', 320, 'vq3').run.commands[0].forward).toBe(127);
  expect(moved('half-life', 80, 'vq3').run.commands[0].forward).toBe(32);
  expect(moved('vq3', -32, 'cs16').run.commands[0].forward).toBe(-63);
  expect(moved('half-life', 80, 'washoi')).toMatchObject({
    run: { commands: [{ forward: 1 }] },
    lost: ['half-pressed keys'],
  });
});

test('a key or a setting that the other game takes but ignores is named too', () => {
  const using = { ...run, settings: { longJump: true, maxSpeed: 320 }, commands: [{ msec: 10, use: true }] };
  expect(inGame(using, 'cs16').lost).toEqual(['longJump', 'the use key']);
});

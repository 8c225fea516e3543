import { describe, expect, test } from 'vitest';
import { FIGURES, findFigure } from '../../figures/catalogue.ts';
import { gamesOffered } from '../../figures/define.ts';
import { evaluate } from '../../figures/evaluate.tsx';
import { consoleName, followedTweaks } from '../../figures/follow.ts';
import { neededTweaks, settingsOf } from '../../figures/state.ts';
import { lawAt } from '../../figures/strafing/parts/one-push.ts';
import { cs16, csgo, halfLife, source, tf2, vq3 } from '../../movement/games/index.ts';
import { stock } from '../../my-game/my-game.ts';
import { CS2 } from '../../my-game/presets.ts';
import { setsAnything } from '../links/figure-state.ts';
import { articlePath, figurePath } from '../links/paths.ts';
import { fieldsOf } from '../links/query.ts';
import { noteFor } from './note.ts';

const ducktap = findFigure('ducktap');
const lowGravity = { ...stock(cs16), msec: 8, settings: { gravity: 600 } };

function note(figure, mine, { own = {}, origin = 'page', pickedGame = undefined } = {}) {
  const reader = { mine, mouse: {} };
  const followed = origin === 'page' ? followedTweaks(figure, reader, own) : {};
  const evaluation = evaluate(figure, settingsOf(figure.params, { ...followed, ...own }));
  return noteFor({ evaluation, reader, followed, origin, pickedGame }, 'article');
}

describe('a figure', () => {
  test('takes the reader’s game, rate and settings, but carries none into another game', () => {
    const reader = { mine: lowGravity, mouse: {} };
    expect(followedTweaks(ducktap, reader)).toEqual({ game: 'cs16', speed: 250, msec: 8, gravity: 600 });
    expect(followedTweaks(ducktap, reader, { game: 'half-life' })).toEqual({ game: 'cs16' });
    expect(followedTweaks(ducktap, { mine: CS2.mine, mouse: {} })).toEqual({});
  });

  test('takes the mouse with no game chosen', () => {
    expect(followedTweaks(findFigure('stock-strafe'), { mouse: { dpi: 400 } })).toEqual({ dpi: 400 });
  });

  test('knows its controls’ console names', () => {
    expect(consoleName(ducktap, 'gravity', {})).toBe('sv_gravity');
    expect(consoleName(ducktap, 'hold', {})).toBeUndefined();
  });
});

describe('the note', () => {
  test('is empty for a reader with no choice', () => {
    expect(Object.values(note(ducktap)).filter(Boolean)).toEqual([]);
  });

  test('does not take a figure’s own choice of server for someone’s setup', () => {
    const plasma = findFigure('plasma-climb');
    expect(note(plasma).showing).toBeUndefined();
    expect(neededTweaks(plasma.params, {})).toEqual({});
    expect(neededTweaks(plasma.params, { server: 'stock' })).toEqual({ server: 'stock' });
  });

  test('names the text’s game or rate while another is shown', () => {
    expect(note(ducktap, lowGravity)).toMatchObject({
      showing: 'CS 1.6 at 125 fps, with your settings.',
      example: 'Half-Life',
    });
    expect(note(ducktap, { ...stock(halfLife), msec: 4 }).example).toBe('100 fps');
    expect(note(ducktap, stock(halfLife)).example).toBeUndefined();
  });

  test('admits a missing game or setting', () => {
    expect(note(ducktap, CS2.mine).showing).toBe('Half-Life, not CS2.');
    expect(note(ducktap, { ...stock(cs16), settings: { stepSize: 30 } }).showing).toContain('without sv_stepsize');
    const scout = { ...stock(tf2), settings: { class: 'scout' } };
    expect(note(findFigure('wheel-odds'), scout).showing).toBe('TF2 at 66 tick, as a soldier.');
  });

  test('names a server setup that came from a link, and owns up to one that is the reader’s', () => {
    const [chain, own] = [findFigure('hop-chain'), { game: 'tf2', server: 'class-scout' }];
    expect(note(chain, undefined, { own, origin: 'link' }).showing).toBe('TF2, with class scout.');
    expect(note(chain, { ...stock(tf2), settings: { class: 'scout' } }).showing).toContain('with your settings');
  });

  test('says where a rule is the same', () => {
    const limit = findFigure('wish-limit');
    expect(note(limit, CS2.mine).showing).toBe('Source bhop server, and the same in CS2.');
    expect(note(limit, stock(vq3)).showing).toBe('Source bhop server, not VQ3.');
    for (const game of limit.sameIn) expect(lawAt({ game }, 100).limit).toBe(lawAt({ game: source }, 100).limit);
  });

  test('names the game once after “Not exact”, unless the reader’s rate is missing', () => {
    const timing = findFigure('duck-timing');
    expect(note(timing, CS2.mine)).toMatchObject({
      warning: 'Not exact in CS:GO: walls, steps and slopes.',
      showing: undefined,
    });
    expect(note(timing, { ...stock(csgo), msec: 7.8125 }).showing).toBe('CS:GO at 64 tick.');
  });

  test('offers the reader’s game after a link, and a picked game as the choice', () => {
    expect(note(ducktap, lowGravity, { origin: 'link' }).offersMine).toBe(true);
    expect(note(ducktap, undefined, { own: { game: 'cs16' }, pickedGame: 'cs16' }).offersChoice).toBe(cs16);
  });

  test('warns a CS2 player, and everyone of an inferred rule', () => {
    const figure = findFigure('landing-penalty');
    expect(note(figure, CS2.mine).warning).toContain('Not CS2');
    expect(note({ ...figure, restsOn: [] }, CS2.mine).showing).not.toContain('closest');
    expect(note({ ...figure, restsOn: [] }, stock(csgo)).warning).toBeUndefined();
    expect(note({ ...figure, restsOn: ['fall damage'] }).warning).toContain('Not exact');
  });
});

test.each(FIGURES)('$id: a link to its plain default overrides the choice, and it rests on known rules', (figure) => {
  const fields = (path) => fieldsOf(new URL(path, 'https://example.com').search);
  expect(setsAnything(figure, fields(figurePath(figure, { tweaks: {}, theme: 'dark' })))).toBe(true);
  expect(setsAnything(figure, fields(articlePath(figure, { tweaks: {} })), `${figure.id}.`)).toBe(true);
  expect(setsAnything(figure, fields(`${figurePath(figure)}?theme=dark&utm_source=x`))).toBe(false);
  const unsure = gamesOffered(figure).flatMap(({ checked }) => checked.unsure ?? []);
  expect(unsure).toEqual(expect.arrayContaining(figure.restsOn ?? []));
});

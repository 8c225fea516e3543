import { render } from 'preact-render-to-string';
import { describe, expect, test } from 'vitest';
import { csgo, tf2 } from '../movement/games/index.ts';
import { stock } from '../my-game/my-game.ts';
import { PRESETS } from '../my-game/presets.ts';
import { readState, writeState } from '../viewer/links/figure-state.ts';
import { fieldsOf, queryOf } from '../viewer/links/query.ts';
import { FIGURES, findFigure } from './catalogue.ts';
import { gamesOffered } from './define.ts';
import { evaluate, pictureOf } from './evaluate.tsx';
import { followedTweaks } from './follow.ts';
import { neededTweaks, settingsOf } from './state.ts';
import { sweptFor } from './swept-for.ts';
import { headlineOf, resultsOf } from './testing.ts';

const chain = findFigure('hop-chain');
const preset = (name) => PRESETS.find(({ mine }) => mine.name === name).mine;
const tweaksFor = (figure, mine) => followedTweaks(figure, { mine, mouse: {} });
const read = (query) => readState(chain, fieldsOf(query));

describe('a server setup', () => {
  test('holds what no control follows, and nothing for a stock game', () => {
    expect(tweaksFor(chain, preset('CS:GO bhop server'))).toMatchObject({
      airAccelerate: 1000,
      server: 'maxSpeed-260-autoBhop-on-bhopCap-off-staminaMax-0',
    });
    expect(tweaksFor(chain, stock(csgo))).not.toHaveProperty('server');
  });

  test('leaves out a value that the figures cannot show', () => {
    const mine = { ...stock(tf2), settings: { class: 'scout', gravity: 100, jumpSpeed: 900 } };
    expect(tweaksFor(chain, mine).server).toBe('class-scout');
  });

  test('gives a scout a scout’s run and cap, and lifts the cap for a bhop server', () => {
    const scout = tweaksFor(chain, preset('TF2, scout'));
    expect(resultsOf(chain, scout).start).toBe(400);
    expect(headlineOf(chain, scout).verdict).toContain('above 480 u/s');
    expect(resultsOf(chain, tweaksFor(chain, preset('CS:GO bhop server'))).speed).toBeGreaterThan(600);
  });

  test('moves the default speed, and a link keeps a speed that is only the usual class’s default', () => {
    const { params } = findFigure('best-turn');
    const scout = { game: 'tf2', server: 'class-scout' };
    expect(settingsOf(params, scout).speed).toBe(400);
    expect(neededTweaks(params, { ...scout, speed: 400 })).toEqual(scout);
    expect(neededTweaks(params, { ...scout, speed: 240 })).toEqual({ ...scout, speed: 240 });
  });

  test('comes through a link whole, even in lower case', () => {
    const tweaks = neededTweaks(chain.params, tweaksFor(chain, preset('CS:GO KZ, KZT')));
    const query = queryOf(writeState({ tweaks }));
    expect(read(query)).toMatchObject({ state: { tweaks }, notices: [] });
    expect(resultsOf(chain, read(query.toLowerCase()).state.tweaks)).toEqual(resultsOf(chain, tweaks));
  });

  test.each(['class-wizard', 'maxSpeed-', 'maxSpeed-9', 'gravity-800', 'bhopCap'])('is refused as %s', (setup) => {
    const { state, notices } = read(`?server=${setup}`);
    expect(state.tweaks).toEqual({});
    expect(notices).toEqual(['Server setup is damaged: showing as usual.']);
  });
});

const EXTREMES = [
  'maxSpeed-150-airAccelerate-1-staminaMax-100-jumpSpeed-250-accelerate-4-friction-8',
  'class-scout-maxSpeed-500-airAccelerate-10000-jumpSpeed-330-accelerate-20-friction-1-autoBhop-on-bhopCap-off',
];

describe.each(FIGURES.filter(({ params }) => params.server))('$id', (figure) => {
  const swept = sweptFor(figure);
  function drawn(tweaks) {
    const evaluation = evaluate(figure, settingsOf(figure.params, tweaks), swept);
    const flaw = render(pictureOf(evaluation, 'wide')).match(/(NaN|Infinity|undefined).{0,60}/)?.[0];
    expect(flaw, JSON.stringify(tweaks)).toBeUndefined();
    return evaluation.outcome.recording.run;
  }

  test('runs with the class, speed and stamina of every preset', () => {
    const changed = PRESETS.map(({ mine }) => mine).filter(({ settings }) => Object.keys(settings).length > 0);
    for (const mine of changed.filter(({ game }) => gamesOffered(figure).includes(game))) {
      const { settings } = drawn(tweaksFor(figure, mine));
      for (const name of ['class', 'maxSpeed', 'staminaMax', 'airAccelerate'].filter((each) => each in mine.settings))
        expect(settings[name], `${name} of ${mine.name}`).toBe(mine.settings[name]);
    }
  });

  test('draws the furthest setups in every game', () => {
    for (const { id } of gamesOffered(figure)) for (const server of EXTREMES) drawn({ game: id, server });
  });

  test('starts its sweep again when the setup changes', () => {
    expect(figure.sweep?.uses ?? ['server']).toContain('server');
  });
});

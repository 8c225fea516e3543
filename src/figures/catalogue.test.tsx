import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { render } from 'preact-render-to-string';
import { describe, expect, test } from 'vitest';
import { CHARACTERS } from '../drawing/text.ts';
import { simulate } from '../movement/index.ts';
import { RESERVED_NAMES } from '../viewer/links/figure-state.ts';
import { FIGURES } from './catalogue.ts';
import { gamesOffered } from './define.ts';
import { evaluate, pictureOf } from './evaluate.tsx';
import { extremesOf, indexEntry, publicNames } from './index-entry.ts';
import { settingsOf, snap } from './state.ts';
import { sweptFor } from './swept-for.ts';
import { tableOf } from './table.ts';

test('no figure, parameter or option that a link may name has disappeared', () => {
  const kept = readFileSync('src/figures/public-names.txt', 'utf8').trim().split(/\s+/);
  const present = new Set(FIGURES.map(indexEntry).flatMap(publicNames));
  expect(kept.filter((name) => !present.has(name))).toEqual([]);
});

describe.each(FIGURES)('$id', (figure) => {
  const { params } = indexEntry(figure);
  const swept = sweptFor(figure);

  test('has names that survive forums, and sliders whose ends lie on their grid', () => {
    expect(figure.id).toMatch(/^[a-z]+(-[a-z]+)*$/);
    expect(Object.values(figure.params)[0].kind).toBe('slider');
    for (const [name, param] of Object.entries(figure.params)) {
      expect(name).toMatch(/^[a-z][a-zA-Z]*$/);
      // After an ampersand, HTML reads these as characters even without a semicolon: "&notches" becomes "¬ches".
      expect(name).not.toMatch(/^(amp|cent|copy|curren|deg|divide|gt|lt|micro|not|para|quot|reg|sect|times)/);
      expect(RESERVED_NAMES).not.toContain(name);
      if (param.kind === 'slider') expect(snap({ ...param, max: Infinity }, param.max), name).toBe(param.max);
      if (param.kind === 'choice') for (const { key } of param.options) expect(key).toMatch(/^[a-z\d]+(-[a-z\d]+)*$/);
    }
  });

  test('says which games it shows', () => {
    expect(gamesOffered(figure).map(({ id }) => id)).toContain(
      evaluate(figure, settingsOf(figure.params), swept).outcome.recording.run.game,
    );
  });

  test('has defaults within range in every game', () => {
    for (const game of params.game?.options ?? [undefined]) {
      for (const [name, setting] of Object.entries(settingsOf(figure.params, game && { game }))) {
        if (!(name in params)) continue;
        const { min, max, options } = params[name];
        expect(options ? options.includes(setting) : setting >= min && setting <= max, `${name} in ${game}`).toBe(true);
      }
    }
  });

  test('shows a run that replays to the same frames', () => {
    const { recording } = evaluate(figure, settingsOf(figure.params), swept).outcome;
    const columns = recording.game.columns.map((name) => recording.column(name));
    const rows = recording.frames.slice(1).flatMap(({ index }) => columns.map((column) => column(index)));
    expect([...simulate(recording.run).data]).toEqual(rows);
  });

  test('draws sound pictures at the corners of its ranges and between them', () => {
    const anySetting = (param) =>
      param.options
        ? fc.constantFrom(...param.options)
        : fc.oneof(
            fc.constantFrom(...extremesOf(param)),
            fc
              .integer({ min: 0, max: 997 })
              .map((share) => Number((param.min + ((param.max - param.min) * share) / 997).toFixed(3))),
          );
    const tweaks = fc.record(
      Object.fromEntries(Object.entries(params).map(([name, param]) => [name, anySetting(param)])),
    );
    const property = fc.property(tweaks, fc.option(fc.nat(200), { nil: undefined }), (chosen, frame) => {
      // The default sweep stands in, just as it does on the page until the worker answers.
      const evaluation = evaluate(figure, settingsOf(figure.params, chosen), swept);
      expect(tableOf(evaluation).rows.flat()).not.toContain(NaN);
      for (const shape of ['wide', 'narrow']) {
        const svg = render(pictureOf(evaluation, shape, frame));
        expect(svg.match(/(NaN|Infinity|undefined|(width|height| r)="-).{0,60}/)?.[0]).toBeUndefined();
        const letters = [...svg.matchAll(/>([^<]*)<\/text>/g)].flatMap(([, text]) => [...text]);
        expect(letters.filter((letter) => !CHARACTERS.includes(letter))).toEqual([]);
        // The label and the value, and as many lines of verdict as the band holds.
        const headlineLines = svg.match(/data-headline.*?<\/text><\/g>/)[0].split('</text>').length - 1;
        expect(headlineLines, evaluation.outcome.headline.verdict).toBeLessThanOrEqual(shape === 'wide' ? 4 : 6);
      }
    });
    fc.assert(property, { seed: 18, numRuns: 24, endOnFailure: true });
  });
});

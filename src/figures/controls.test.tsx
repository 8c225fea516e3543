import { render } from 'preact-render-to-string';
import { describe, expect, test } from 'vitest';
import { FIGURES } from './catalogue.ts';
import { evaluate, pictureOf } from './evaluate.tsx';
import { applies, gameOf, limitsOf, settingsOf } from './state.ts';
import { sweptFor } from './swept-for.ts';
import { tableOf } from './table.ts';

describe.each(FIGURES)('$id', (figure) => {
  const { params, sweep } = figure;
  // The default sweep stands in, just as it does on the page until the worker answers.
  const swept = sweptFor(figure);
  const evaluated = (tweaks) => evaluate(figure, settingsOf(params, tweaks), swept);
  const picture = (tweaks, shape = 'wide') => render(pictureOf(evaluated(tweaks), shape));
  const starts = params.game?.options.map(({ key }) => ({ game: key })) ?? [{}];
  const controls = Object.entries(params).filter(([name, { kind }]) => name !== 'game' && kind !== 'input');

  test('shows a control in just the games where it changes the picture', () => {
    const wrong = starts.flatMap((start) => {
      const usual = picture(start);
      return controls.flatMap(([name, param]) => {
        const ends = param.options?.map(({ key }) => key) ?? [param.min, param.max];
        const changes = ends.some((end) => picture({ ...start, [name]: end }) !== usual);
        const shown = applies(params, name, settingsOf(params, start));
        const onlyInSweep = !changes && sweep?.uses.includes(name);
        return shown === changes || onlyInSweep ? [] : `${name} is ${shown ? 'idle' : 'hidden'} in ${start.game}`;
      });
    });
    expect(wrong).toEqual([]);
  });

  test('draws the values that can be typed beyond a slider’s ends', () => {
    for (const start of starts) {
      for (const [name, param] of controls.filter(([, { kind }]) => kind === 'slider')) {
        const limits = limitsOf(param, gameOf(params, start));
        for (const limit of limits.filter((each) => each < param.min || each > param.max)) {
          const tweaks = { ...start, [name]: limit };
          const drawn = picture(tweaks) + picture(tweaks, 'narrow');
          const flaw = drawn.match(/(NaN|Infinity|undefined|(width|height| r)="-).{0,60}/)?.[0];
          expect(flaw, JSON.stringify(tweaks)).toBeUndefined();
          expect(tableOf(evaluated(tweaks)).rows.flat(), JSON.stringify(tweaks)).not.toContain(NaN);
        }
      }
    }
  });
});

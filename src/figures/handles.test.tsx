import { options } from 'preact';
import { render } from 'preact-render-to-string';
import { expect, test } from 'vitest';
import { pictureBox } from '../drawing/picture.tsx';
import { ARROWS } from '../drawing/registry.ts';
import { FIGURES } from './catalogue.ts';
import { evaluate, pictureOf } from './evaluate.tsx';
import { settingsOf, snap } from './state.ts';
import { sweptFor } from './swept-for.ts';

/** Draws a figure, and gives the props and the key handler of each of its handles. */
function handlesOf(evaluation, shape, set?) {
  const { figure, settings } = evaluation;
  const dial = (name) => figure.params[name] && { ...figure.params[name], value: settings[name] };
  const handles = new Map();
  options.vnode = ({ props }) => {
    if (props.valuesAt && props.at) handles.set(props.label, { ...props });
    if (props.class === 'handle' && props.role === 'slider') handles.get(props['aria-label']).press = props.onKeyDown;
  };
  render(pictureOf(evaluation, shape, undefined, { set, dial }));
  options.vnode = undefined;
  return handles;
}

test.each(FIGURES)('no arrow key moves a handle of $id against the arrow', (figure) => {
  const { params } = figure;
  const swept = sweptFor(figure);
  const evaluated = (tweaks) => evaluate(figure, settingsOf(params, tweaks), swept);
  const wrong = [];
  let asked = {};
  for (const [label, { at, across, up, press }] of handlesOf(evaluated({}), 'wide', (changes) => (asked = changes))) {
    for (const [key, [right, down]] of Object.entries(ARROWS)) {
      asked = {};
      press({ key, preventDefault() {} });
      const [[name, value]] = Object.entries(asked);
      const [x, y] = handlesOf(evaluated({ [name]: snap(params[name], value) }), 'wide').get(label)?.at ?? at;
      const along = (x - at[0]) * right + (y - at[1]) * down;
      // A handle on a curve drifts a little either way under the keys that lie across its path.
      const aside = Math.abs((x - at[0]) * down + (y - at[1]) * right);
      if (along < -Math.max(0.2, (down ? up : across) ? 0 : aside))
        wrong.push(`${key} moves "${label}" by ${[x - at[0], y - at[1]]}`);
    }
  }
  expect(wrong).toEqual([]);
});

test.each(FIGURES)('the picture of $id opens with no knob cut by its edge', (figure) => {
  const evaluation = evaluate(figure, settingsOf(figure.params), sweptFor(figure));
  const cut = ['wide', 'narrow'].flatMap((shape) => {
    const { y: top, width, height } = pictureBox(shape, figure.height[shape]);
    return [...handlesOf(evaluation, shape)].flatMap(
      ([
        label,
        {
          at: [x, y],
        },
      ]) => (Math.min(x, width - x, y - top, top + height - y) < 9 ? `${shape}: "${label}" at ${[x, y]}` : []),
    );
  });
  expect(cut).toEqual([]);
});

import { expect, test } from 'vitest';
import { FIGURES, findFigure } from '../../figures/catalogue.ts';
import { evaluate } from '../../figures/evaluate.tsx';
import { settingsOf } from '../../figures/state.ts';
import { bbcode, iframe, markdown, post, wikiText } from './snippets.ts';
import { fileStem, subjectOf } from './subject.ts';

const figure = findFigure('ducktap');

function subject(tweaks = {}, frame = undefined) {
  const evaluation = evaluate(figure, settingsOf(figure.params, tweaks));
  return subjectOf(
    evaluation,
    { tweaks: evaluation.settings, frame: frame ?? evaluation.outcome.focus },
    'https://site.example',
  );
}

test('an untouched figure is shared with its prebuilt picture', () => {
  const { link } = subject();
  expect(markdown(subject())).toBe(`[![${figure.title}](https://site.example/figures/ducktap.png)](${link})`);
  expect(bbcode(subject())).toBe(`[url=${link}][img]https://site.example/figures/ducktap.png[/img][/url]`);
});

test.each([
  [{ gravity: 600 }, undefined],
  [{ game: 'cs16' }, undefined],
  [{}, 3],
])('after a change to %o or frame %s, no snippet uses the default picture', (tweaks, frame) => {
  for (const snippet of [markdown, bbcode, wikiText]) {
    expect(snippet(subject(tweaks, frame))).not.toContain('ducktap.png');
    expect(snippet(subject(tweaks, frame))).toContain(subject(tweaks, frame).link);
  }
});

test('a snippet without a picture names the game and the changed settings', () => {
  expect(markdown(subject({ game: 'cs16', gravity: 600 }))).toMatch(/\(CS 1\.6 · .* · Gravity: 600 u\/s² · 100 fps\)$/);
});

test('a post is plain words and a bare link, which Discord and Reddit’s editor show as they are', () => {
  expect(post(subject())).toBe(`${figure.title} (${subject().settings}) ${subject().link}`);
  expect(post({ title: 'my_run_2', settings: 'S', link: 'L' })).toBe('my\\_run\\_2 (S) L');
  for (const { title } of FIGURES) expect(post({ title, settings: '', link: '' })).not.toContain('\\');
});

test('an embed may use the clipboard and the share sheet', () => {
  expect(iframe(subject())).toContain('allow="clipboard-write; web-share"');
});

test('long states that differ only at their end get different file names', () => {
  const evaluation = evaluate(figure, settingsOf(figure.params));
  const long = { ...evaluation, figure: { ...figure, id: 'x'.repeat(100) } };
  const [one, other] = [1, 2].map((frame) => fileStem(long, { tweaks: {}, frame }));
  expect(one).not.toBe(other);
  expect(one.length).toBeLessThanOrEqual(100);
});

test('a title stays text in every markup', () => {
  const odd = { ...subject({ hold: 3 }), title: '[b]<i>"*|', link: 'L', embed: 'E?a&b', settings: 'S', fileName: 'F' };
  expect(markdown(odd)).toBe('[\\[b\\]\\<i\\>"\\*\\|](L) (S)');
  expect(bbcode(odd)).toBe('[url=L](b)<i>"*|[/url] (S)');
  expect(wikiText(odd)).toContain('[L &#91;b&#93;&#60;i&#62;"*&#124;]');
  expect(iframe(odd)).toContain('src="E?a&amp;b" title="[b]&lt;i&gt;&quot;*|"');
});

import bbobHtml from '@bbob/html';
import presetHtml5 from '@bbob/preset-html5';
import { fromHtml } from 'hast-util-from-html';
import MarkdownIt from 'markdown-it';
import { visit } from 'unist-util-visit';
import { describe, expect, test } from 'vitest';
import Wiki from 'wikiparser-node';
import { findFigure } from '../../figures/catalogue.ts';
import { evaluateAt } from '../../site/evaluations.ts';
import { withMarks } from '../marks/marked.tsx';
import { withWords } from '../marks/words.ts';
import { readPictureAddress } from './picture-address.ts';
import { bbcode, iframe, markdown, post, wikiText } from './snippets.ts';
import { sharedFigure, subjectAsChosen } from './subject.ts';

const TITLE = '[b]<i>"Прыжок" *跳* | {{x}} [[y]] ~~~~ &amp; `z` __TOC__';
const marks = withWords({ 'ghost.hold': '45' }, { title: TITLE, notes: [{ text: 'Why (not)?' }] });
const evaluation = withMarks(evaluateAt(findFigure('ducktap'), { hold: 6 }), marks);
const shared = sharedFigure(evaluation, { tweaks: evaluation.settings, frame: 9, marks }, 1, 'https://site.example');
const chosen = (choices) => subjectAsChosen(shared, { theme: 'light', keepTheme: false, ...choices });

const UPLOADED = "https://pictures.example/a b/(1)[2]'3'|*_x_*.png?q=[/img]\"&copy;=`y`)";
const SUBJECTS = {
  'the server’s picture': chosen({ drawsPictures: true }),
  'an uploaded picture': { ...chosen({ drawsPictures: false }), picture: readPictureAddress(UPLOADED).address },
};

/** What a browser would make of a forum's HTML. */
function read(html) {
  const found = { tags: [], text: '' };
  visit(fromHtml(html, { fragment: true }), (node) => {
    if (node.type === 'text') found.text += node.value;
    if (node.type === 'element') found.tags.push({ tag: node.tagName, ...node.properties });
  });
  return found;
}
const fromMarkdown = (text) => read(new MarkdownIt({ html: true, linkify: true }).renderInline(text));
const fromBbcode = (text) => read(bbobHtml(text.replaceAll('<', '&lt;'), presetHtml5()));

describe.each(Object.entries(SUBJECTS))('with %s', (_, subject) => {
  const pictureIn = ({ src }) => decodeURIComponent(src);
  const picture = decodeURIComponent(subject.picture);

  test.each([
    ['Markdown', () => fromMarkdown(markdown(subject))],
    ['BBCode', () => fromBbcode(bbcode(subject))],
  ])('%s is that picture inside the link, and nothing else', (_, parse) => {
    const { tags, text } = parse();
    expect(tags).toMatchObject([{ tag: 'a', href: subject.link }, { tag: 'img' }]);
    expect([pictureIn(tags[1]), text]).toEqual([picture, '']);
  });

  test('a post keeps its words, and its bare addresses are found whole', () => {
    const { tags, text } = fromMarkdown(post(subject));
    const addresses = subject.previewed ? [subject.link] : [subject.link, picture];
    expect(tags.map(({ href }) => decodeURIComponent(href))).toEqual(addresses);
    expect(text).toContain(`${TITLE} (${subject.settings})`);
  });
});

describe('with no picture yet', () => {
  const subject = chosen({ drawsPictures: false });

  test('Markdown and BBCode are one link, with the title as its text', () => {
    const tags = [{ tag: 'a', href: subject.link }];
    expect(fromMarkdown(markdown(subject))).toEqual({ tags, text: `${TITLE} (${subject.settings})` });
    expect(fromBbcode(bbcode(subject)).tags).toEqual(tags);
  });

  test('wiki text is one file that links to the state, and the title starts no markup', () => {
    const page = Wiki.parse(wikiText(subject));
    const [file, ...others] = page.childNodes;
    expect([file.type, others]).toEqual(['file', []]);
    expect(file.name.toLowerCase()).toBe(`file:${subject.fileName}`);
    expect(file.getValue('link')).toBe(subject.link);
    expect(page.querySelectorAll('template, link, html, ext, quote, double-underscore')).toEqual([]);
    expect(read(String(page.querySelector('ext-link-text'))).text).toBe(TITLE);
  });

  test('the iframe is one frame with the state’s address', () => {
    expect(read(iframe(subject)).tags.slice(2)).toMatchObject([{ tag: 'iframe', src: subject.embed, title: TITLE }]);
  });
});

test('the server’s picture has the state, the words and the theme, and each theme has a file name of its own', () => {
  const [light, dark] = ['light', 'dark'].map((theme) => chosen({ drawsPictures: true, theme }));
  expect(light.picture).toMatch(/\/figures\/ducktap\.png\?hold=6&frame=9&ghost\.hold=45&title=xn-.*&text1=/);
  expect(dark.picture).toContain('theme=dark');
  expect(dark.fileName).toBe(light.fileName.replace('.png', '-dark.png'));
});

test.each([
  [' https://i.example/a.png\n', 'https://i.example/a.png'],
  ['[url=https://i.example/a][img]https://i.example/a.png[/img][/url]', 'https://i.example/a.png'],
  ['![a](https://i.example/a.png?x=1&amp;y=2)', 'https://i.example/a.png?x=1&y=2'],
  ['javascript:alert(1)', undefined],
  ['C:\\Users\\me\\a.png', undefined],
  ['blob:https://site.example/1', undefined],
  ['https://me:secret@i.example/a.png', undefined],
  ['https://i".example/a.png', undefined],
  ['http://localhost:4321/a.png', undefined],
])('the pasted %j is the picture %s', (pasted, address) => {
  const reading = readPictureAddress(pasted);
  expect([reading.address, Boolean(reading.problem)]).toEqual([address, !address]);
});

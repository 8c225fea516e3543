import { expect, test } from 'vitest';
import { findFigure } from '../../figures/catalogue.ts';
import { evaluate } from '../../figures/evaluate.tsx';
import { settingsOf } from '../../figures/state.ts';
import { readRun } from '../../runs/read-run.ts';
import { runToToken } from '../../runs/token.ts';
import { writeRun } from '../../runs/write-run.ts';
import { labPath } from '../../viewer/links/run-paths.ts';
import { longestJump } from '../replay/jumps.ts';
import { replayWhole } from '../replay/replayer.ts';
import { TEMPLATES } from '../templates.ts';
import { withOverlay } from '../work.ts';
import { isLink, queryOfWork, runInPastedLink, tokenIn, tokenOfWork, workInLink } from './link.ts';

test.each(Object.keys(TEMPLATES))('“%s” comes back whole from its link and from its file', async (name) => {
  const work = TEMPLATES[name]();
  const link = `https://example.org/lab/${queryOfWork(work)}#${await runToToken(work.run)}`;
  const expected = { work: JSON.parse(JSON.stringify(work)), notices: [] };
  for (const pasted of [
    link,
    `${link.replaceAll('&', '&amp;')}).`,
    link.replace('#', '%23'),
    link.replaceAll('&', '&#038;'),
  ]) {
    expect(await workInLink(new URL(pasted))).toEqual(expected);
  }
  expect(readRun(new TextEncoder().encode(writeRun(work.run))).run).toMatchObject(expected.work.run);
});

test('a link that names no view shows a run that steers from above too', async () => {
  const token = await runToToken(TEMPLATES['Bunny hops']().run);
  expect((await workInLink({ search: '', hash: `#${token}` })).work.look).toEqual({ scene: 'both' });
  expect((await workInLink({ search: '?scene=side', hash: `#${token}` })).work.look).toEqual({});
});

test('a link that is given no query opens as it would without one, and can still be told without its token', async () => {
  const token = await runToToken(TEMPLATES['Bunny hops']().run);
  const link = new URL(labPath(token), 'https://example.org');
  const [{ work, notices }, bare] = [await workInLink(link), await workInLink({ search: '', hash: link.hash })];
  expect([queryOfWork(work), notices]).toEqual([queryOfWork(bare.work), []]);
  expect(isLink({ search: link.search, hash: '' })).toBe(true);
});

test('the skip link is not taken for a run', () => {
  expect(tokenIn(new URL('https://example.org/lab/#main'))).toBe('');
});

test('a link that has lost its token is told from a plain visit, and says so', async () => {
  const at = (rest) => new URL(`https://example.org/lab/${rest}`);
  expect(['', '?utm_source=x', '?theme=dark', '?frame=3#main'].map(at).filter(isLink)).toEqual([]);
  for (const rest of ['?frame=3', '?scene=top&chart=speed#', '?x=1&#038;scene=top']) {
    expect(isLink(at(rest))).toBe(true);
    await expect(workInLink(at(rest))).rejects.toThrow('lost its run');
  }
});

test('an overlaid run and its lining up travel in the link', async () => {
  const own = TEMPLATES['Duckjump onto a box']();
  const work = { ...own, ...withOverlay(own, TEMPLATES['Surf ramp']().run) };
  const linked = await workInLink({ search: queryOfWork(work), hash: `#${await tokenOfWork(work)}` });
  expect(linked.work).toEqual(work);
  expect(linked.work.look.align).toBe('jump');
});

test('a pasted link gives its run however it is wrapped, and a figure’s link says what to do', async () => {
  const { run } = TEMPLATES['Surf ramp']();
  const token = await runToToken(run);
  for (const text of [
    ` ${token} `,
    `[a](https://example.org/lab/?from=0#${token})`,
    `<example.org/play/?run=1%23${token}>`,
  ]) {
    expect(await runInPastedLink(text)).toEqual(run);
  }
  await expect(runInPastedLink('https://example.org/falling/#fall-damage')).rejects.toThrow('Open in the lab');
});

test.each(['longjump', 'countjump', 'countjump-cap'])(
  'the %s figure has a short link with the same statistics',
  async (id) => {
    const figure = findFigure(id);
    const run = { ...evaluate(figure, settingsOf(figure.params)).outcome.recording.run, name: figure.title };
    const token = await runToToken(run);
    expect(token.length).toBeLessThan(630);
    const [exact, linked] = [run, await runInPastedLink(token)].map((each) => replayWhole(each).recording);
    const statistics = (recording) => [longestJump(recording)].map((jump) => [jump?.strafes, jump?.sync]);
    expect(statistics(linked)).toEqual(statistics(exact));
    expect(linked.column('x')(linked.last)).toBeCloseTo(exact.column('x')(exact.last), 1);
  },
);

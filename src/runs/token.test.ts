import { createHash } from 'node:crypto';
import { deflateSync } from 'node:zlib';
import { expect, onTestFinished, test, vi } from 'vitest';
import { simulate } from '../movement/index.ts';
import type { Run } from '../movement/run.ts';
import { compare } from '../movement/testing/compare.ts';
import FIXTURES from './fixtures/tokens.json' with { type: 'json' };
import { roundedIfAlike } from './rounding.ts';
import { runToToken, tokenToRun, tokenToRuns } from './token.ts';
import { abbreviated } from './token-phrases.ts';

const run: Run = {
  version: 1,
  name: 'Ein „Sprung“ <b>',
  game: 'half-life',
  world: [
    {
      box: [
        [-64, -64, -8],
        [64, 64, 0],
      ],
    },
  ],
  start: { origin: [0, 0, 36.03125] },
  commands: [
    { msec: 10, frames: 3, jump: true },
    { msec: 8, yaw: 0.1 + 0.2, duck: false },
  ],
};

test('a token gives back its run exactly, and is safe to paste', async () => {
  for (let yaw = 1; yaw < 200; yaw++) {
    const each = { ...run, commands: [...run.commands, { msec: 10, yaw: Math.sqrt(yaw) }] };
    const token = await runToToken(each);
    expect(token).toMatch(/^[A-Za-z\d.-]+[A-Za-z\d]$/);
    expect(await tokenToRun(token)).toEqual(each);
  }
});

test('a token of version 1 keeps its meaning', async () => {
  expect(
    await tokenToRun(
      '1-270-eJxVik1qwzAUhK8SZv0S5Nox4VG66wm6FFootuyq1U-QrKbBGHKQkMPlJCUtWXRgFvPNN-PLpGxjAFeEoL0B49WG1e18fTukEsbb-bJ63r-AMP6979oNa2cHA8IxJteD5Yx9.AZLuW4b-u1OkWwbahsSSi2KkCedJvCMmOxoA1gKElS3G1FXT1u1ELrovQ59vks-mw4sK0E7RRiS9iaDZU2hOKcIH8UfwHJKxTzQSR.B8j5IbGrxP40i9KX7fBiDdtmoZfkB8BRQHg',
    ),
  ).toEqual(run);
});

test('what forums do to a token is forgiven', async () => {
  const token = await runToToken(run);
  const damaged = [
    `${token}).`,
    `${token}.Next`,
    `${token}?fbclid=abc&amp;x=1`,
    token.replace(/[-.]/g, '\\$&'),
    token.replaceAll('-', '%5C-'),
    `${token.slice(0, 40)}%0A${token.slice(40, 80)} ${token.slice(80)}`,
  ];
  for (const text of damaged) expect(await tokenToRun(text)).toEqual(run);
});

test('a token that cannot be read is refused with the cause', async () => {
  const token = await runToToken(run);
  await expect(tokenToRun(token.slice(0, -20))).rejects.toThrow('cut short');
  await expect(tokenToRun(`${token.slice(0, 50)}AAAA${token.slice(54)}`)).rejects.toThrow('damaged');
  await expect(tokenToRun('hello')).rejects.toThrow('damaged');
  await expect(tokenToRun(`3${token.slice(1)}`)).rejects.toThrow('version 3');
  await expect(tokenToRun(await runToToken({ ...run, commands: [{ msec: 2000 }] }))).rejects.toThrow('msec');
});

test('a token that unpacks past 20 MB is refused', async () => {
  const token = await runToToken({ ...run, about: 'a'.repeat(21 * 2 ** 20) });
  await expect(tokenToRun(token)).rejects.toThrow('20 MB');
});

test('tokens work in browsers that have no `bytes()`', async () => {
  const bytes = vi.spyOn(Response.prototype, 'bytes').mockRejectedValue(new TypeError());
  onTestFinished(() => bytes.mockRestore());
  expect(await tokenToRun(await runToToken(run))).toEqual(run);
});

test.each(FIXTURES)('a published token of “$name” gives the run that it always gave', async ({ token, digest }) => {
  const json = JSON.stringify(await tokenToRun(token));
  expect(createHash('sha256').update(json).digest('hex').slice(0, 16)).toBe(digest);
});

function mismatches(exact, linked) {
  const { columns, frames, data } = simulate(exact);
  const rows = Array.from({ length: frames }, (_, row) => [
    ...data.subarray(row * columns.length).slice(0, columns.length),
  ]);
  return compare({ columns, rows }, simulate(linked)).mismatches;
}

const countjump = await tokenToRun(FIXTURES[0].token);

test('a countjump with a new yaw on every frame fits in a short link, and plays the same', async () => {
  const token = await runToToken(countjump);
  expect(token.length).toBeLessThan(600);
  const linked = await tokenToRun(token);
  expect(mismatches(countjump, linked)).toEqual([]);
  expect(await runToToken(linked)).toBe(token);
});

test('angles of 16 bits and short decimals are kept exactly, even where some commands lack them', async () => {
  for (const angleOf of [(step) => (step * 360) / 65536, (step) => step / 1000, (step) => step * 1e5]) {
    const commands = Array.from({ length: 60 }, (_, frame) => ({
      msec: 10,
      ...(frame % 17 > 0 && { yaw: angleOf(Math.round(3000 * Math.sin(frame / 5))) }),
    }));
    expect(await tokenToRun(await runToToken({ ...run, commands }))).toEqual({ ...run, commands });
  }
});

test('a run that any rounding would make miss its ledge keeps its exact angles', () => {
  const commands = Array.from({ length: 60 }, (_, frame) => ({ msec: 10, forward: 400, yaw: 4e-7 + frame * 1e-10 }));
  const fallingBeside = (edge) => ({
    ...run,
    world: [
      {
        box: [
          [-64, edge, -8],
          [999, 64, 0],
        ],
      },
    ],
    start: { origin: [0, 0, 80] },
    commands,
  });
  const lands = (each) => simulate(each).data.at(2 - simulate(each).columns.length) > 36;
  let [near, far] = [0, 20];
  while (far - near > 1e-10) {
    const middle = (near + far) / 2;
    [near, far] = lands(fallingBeside(middle)) ? [middle, far] : [near, middle];
  }
  const [easy, barely] = [fallingBeside(0), fallingBeside(near)];
  expect(roundedIfAlike(easy)).not.toBe(easy);
  expect(roundedIfAlike(barely)).toBe(barely);
  expect(roundedIfAlike(easy, (each) => ({ ...barely, commands: each.commands }))).toBe(easy);
});

test('a second run travels in the same token, and text keeps its control characters', async () => {
  const other = { ...run, name: '\u0001"name":"\n false, 65536' };
  const token = await runToToken(run, { other });
  expect(await tokenToRuns(token)).toEqual([run, other]);
  expect(await tokenToRun(token)).toEqual(run);
});

test.each([
  [{ msec: [10, 1_000_001] }, '1,000,000 frames'],
  [Object.fromEntries([...'abcdefghijk'].map((name) => [name, [null, 1_000_000]])), '20 MB'],
  [{ msec: [10, -1] }, 'damaged'],
  [{ msec: { grid: [1, 1], bends: '?!' } }, 'damaged'],
  [{ msec: { grid: [0, 1], bends: 'A' } }, 'msec'],
])('columns that are too long or malformed are refused: %#', async (commands, cause) => {
  const base64 = deflateSync(abbreviated(JSON.stringify([{ ...run, commands }]))).toString('base64');
  const data = base64.replaceAll('=', '').replaceAll('+', '-').replaceAll('/', '.');
  await expect(tokenToRun(`2-${data.length}-${data}`)).rejects.toThrow(cause);
});

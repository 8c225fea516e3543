import { expect, onTestFinished, test, vi } from 'vitest';
import type { Run } from '../movement/run.ts';
import { runToToken, tokenToRun } from './token.ts';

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
  await expect(tokenToRun(`2${token.slice(1)}`)).rejects.toThrow('version 2');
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

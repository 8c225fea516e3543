import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { cs16, simulate, vq3 } from '../movement/index.ts';
import { recordingsOf } from '../movement/testing/recordings.ts';
import { runOf } from '../movement/testing/runs.ts';

const HOP = { ...runOf(cs16, [{ msec: 10, frames: 600, forward: 400, jump: true }]), name: '=hop' };
const FILES = {
  'hop.json': HOP,
  'rest.json': { ...runOf(vq3, [{ msec: 8 }]), name: '' },
  'bad.json': { ...HOP, game: 'doom' },
};

const folder = mkdtempSync(join(tmpdir(), 'wishdir-'));
for (const [file, run] of Object.entries(FILES)) writeFileSync(join(folder, file), JSON.stringify(run));
afterAll(() => rmSync(folder, { recursive: true }));

function command(...args: string[]) {
  const script = join(import.meta.dirname, 'simulate.ts');
  const { status, stdout, stderr } = spawnSync(process.execPath, [script, ...args], { cwd: folder, encoding: 'utf8' });
  return { status, lines: stdout.split('\n').slice(0, -1), stderr };
}

describe('simulate', { timeout: 60_000 }, () => {
  it('compares a folder of recordings, and fails on a frame that differs', () => {
    const [recording] = recordingsOf('tf2');
    mkdirSync(join(folder, 'recorded'));
    writeFileSync(join(folder, 'recorded/same.json'), JSON.stringify(recording));
    expect(command('recorded', '--compare')).toMatchObject({ status: 0, stderr: '' });

    recording.expected.rows[4][2] += 1;
    writeFileSync(join(folder, 'recorded/other.json'), JSON.stringify(recording));
    const { status, lines } = command('recorded', '--compare');
    const frames = 2 * recording.expected.rows.length;
    expect(status).toBe(1);
    expect(lines[0]).toMatch(/other\.json: .* On frame 5, z is /);
    expect(lines[2]).toContain(`All 2: ${frames - 1} of ${frames} frames match.`);
  });

  it('prints a line of JSON for each file, named by the run or else by the file', () => {
    const { status, lines } = command('hop.json', 'rest.json');
    const [hop, rest] = lines.map((line) => JSON.parse(line));
    expect(status).toBe(0);
    expect([hop.name, hop.columns, rest.name]).toEqual(['=hop', cs16.columns, 'rest']);
    expect(hop.rows.join()).toBe(simulate(HOP).data.join());
  });

  it('prints one table for several games, with names kept as text', () => {
    const { lines } = command('hop.json', '--csv', 'rest.json');
    expect(lines[0]).toBe(['name', 'frame', ...cs16.columns, 'damage'].join());
    expect(lines[600]).toMatch(/^'=hop,600,/);
    expect(lines.slice(601)).toEqual(['rest,1,0,0,24.125,0,0,0,1,0,,,0,,,0']);
  });

  it('reports each bad file in one line, goes on, and fails', () => {
    const { status, lines, stderr } = command('bad.json', 'missing.json', 'rest.json');
    expect([status, lines.length]).toEqual([1, 1]);
    expect(stderr).toMatch(/^bad\.json: game must be one of .*\nmissing\.json: no such file or directory\n$/);
  });

  it('explains itself on request, and fails doing so after a wrong call', () => {
    const failure = { status: 1, stderr: expect.stringContaining('Usage:') };
    expect(command('--help')).toMatchObject({
      status: 0,
      lines: expect.arrayContaining([expect.stringMatching(/--csv/)]),
    });
    expect(command()).toMatchObject(failure);
    expect(command('--tsv', 'hop.json').stderr).toMatch(/^Unknown option '--tsv'\.\n\nUsage:/);
  });
});

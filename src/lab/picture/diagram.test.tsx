import { render } from 'preact-render-to-string';
import { expect, test } from 'vitest';
import { pictureOf } from '../../figures/evaluate.tsx';
import { TEMPLATES } from '../templates.ts';
import { diagramOf } from './diagram.tsx';
import { LOOK } from './look.ts';
import { stageWhole } from './staging.ts';
import { titleOf } from './words.ts';

const empty = { ...TEMPLATES['Empty floor']().run, world: [], commands: [] };

function drawn(run, look, other) {
  return render(pictureOf(diagramOf(stageWhole({ run, look, other, frame: 0 }), run), 'narrow'));
}

test.each(LOOK.scene.options)('the $label view draws every template, and a run of nothing', ({ key: scene }) => {
  for (const run of [empty, ...Object.values(TEMPLATES).map((make) => make().run)]) {
    expect(drawn(run, { scene, overlay: 'washoi' })).not.toMatch(/NaN|Infinity|undefined/);
  }
});

test('a title becomes one short line that XML allows', () => {
  expect(titleOf({ name: ' a\u0000\n b\ud800 😀' })).toBe('a b 😀');
  expect(titleOf({ name: 'x'.repeat(1000) })).toHaveLength(90);
});

const { run } = TEMPLATES['Duckjump onto a box']();

test('a comparison says in the picture what it leaves out', () => {
  const wet = { ...run, world: [run.world[0], { ...run.world[1], kind: 'water' }] };
  expect(drawn(wet, { overlay: 'source' })).toMatch(/Source bhop server runs without.*water brushes/);
  expect(drawn(wet, { overlay: 'cs16' })).not.toContain('without');
});

test('a brush of more planes than can be drawn in time is left out, and the view says so', () => {
  const cut = Array.from({ length: 5000 }, (_, side) => [Math.cos(side), Math.sin(side), 0, 300]);
  const world = [run.world[0], { ...run.world[1], cut }];
  expect(drawn({ ...run, world }, { scene: '3d' })).toContain('1 of 2 brushes drawn');
});

test.each(['none', 'jump', 'start'])('any run overlays any other, lined up at: %s', (align) => {
  const runs = [empty, run, TEMPLATES['Back hopping']().run];
  for (const own of runs) {
    for (const other of runs) expect(drawn(own, { scene: 'both', align }, other)).not.toMatch(/NaN|Infinity|undefined/);
  }
});

test('two runs are pictured with both names and results', () => {
  const picture = drawn(TEMPLATES['CS:GO longjump']().run, { align: 'jump' }, run);
  expect(picture).toContain('Half-Life: A duckjump onto a box');
  expect(picture).toContain('landing 56 u higher');
  expect(picture.match(/Jump: [\d.]+ u/g)).toHaveLength(2);
});

test('the top view says how deep a gap is, and finds none in a plain floor', () => {
  expect(drawn(TEMPLATES['CS:GO longjump']().run, { scene: 'top' })).toContain('40 u down');
  expect(drawn(run, { scene: 'top' })).not.toContain('u down');
});

test('a floor that spells out its kind is no gap', () => {
  const world = run.world.map((brush) => ({ ...brush, kind: 'solid' }));
  expect(drawn({ ...run, world }, { scene: 'top' })).toBe(drawn(run, { scene: 'top' }));
});

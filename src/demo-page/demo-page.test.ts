import { expect, test } from 'vitest';
import { Analysis } from '../demos/analysis.ts';
import { WHY } from '../demos/costs/why.ts';
import { exampleDemo } from '../demos/example.ts';
import { readDemo } from '../demos/read-demo.ts';
import { ScriptedJumper } from '../demos/scripted-jumper.ts';
import { CLEAN, jumper, KZTIMER, kzTimerRun } from '../demos/testing/demos.ts';
import { PRIVATE, writeDem } from '../demos/testing/write-dem.ts';
import { writeReplay1 } from '../demos/testing/write-replay.ts';
import { evaluate } from '../figures/evaluate.tsx';
import { loadFigure } from '../figures/load.ts';
import { settingsOf } from '../figures/state.ts';
import { readMap } from '../maps/index.ts';
import { writeMap } from '../maps/testing/write-map.ts';
import { GROUND } from '../maps/testing/yard.ts';
import { halfLife } from '../movement/index.ts';
import { runToToken } from '../runs/token.ts';
import { FLOOR, resting } from '../techniques/course.ts';
import { readState } from '../viewer/links/figure-state.ts';
import { fieldsOf } from '../viewer/links/query.ts';
import { readGhost } from '../viewer/marks/ghost.ts';
import { queryOfWhy } from './panels/why-query.ts';
import { drawnJumpOf } from './picture/drawn-jump.ts';
import { detailOf } from './worker/detail.ts';
import { OpenFiles } from './worker/open-files.ts';
import { packDemo, unpackDemo } from './worker/packed-demo.ts';

const mapBytes = writeMap({ world: [GROUND] });
const { demo } = jumper().runUp(30).jump(CLEAN);
const demoOf = (checksum) => new Blob([writeDem({ ...demo, maps: [{ name: 'kz_test', checksum }] })]);
const [map, itsDemo, otherDemo] = [new Blob([mapBytes]), demoOf(readMap(mapBytes).checksum), demoOf(1)];
const replayBytes = writeReplay1(kzTimerRun(), KZTIMER);

async function afterDrops(...drops) {
  const open = new OpenFiles();
  let last = open.showExample();
  for (const files of drops) last = await open.add(files);
  return { ...last, checksum: open.analysis.checksum, jumps: open.analysis.jumps.length };
}

async function opened(why) {
  const figure = await loadFigure(why.figure);
  return { figure, ...readState(figure, fieldsOf(queryOfWhy(why))) };
}

test('a demo and its map may come in either order, or together', async () => {
  for (const drops of [[[itsDemo], [map]], [[map], [itsDemo]], [[map, itsDemo]], [[itsDemo, map]]]) {
    expect(await afterDrops(...drops)).toMatchObject({ checksum: 'same', notices: [], jumps: 1 });
  }
  expect(await afterDrops([map])).toMatchObject({ summary: undefined, notices: [expect.stringMatching(/Now drop/)] });
});

test('a map stays for the next demo only if it is that demo’s too', async () => {
  expect((await afterDrops([itsDemo, map], [itsDemo])).checksum).toBe('same');
  expect((await afterDrops([itsDemo, map], [otherDemo])).checksum).toBeUndefined();
  expect((await afterDrops([otherDemo], [map])).checksum).toBe('different');
  expect(await afterDrops([new Blob([replayBytes]), map])).toMatchObject({ checksum: undefined, jumps: 2 });
});

test('a bad file keeps what was open, and does not stop a good one beside it', async () => {
  const [archive, damagedMap] = [new Blob(['Rar!....']), map.slice(0, 200)];
  const kept = { summary: undefined, failed: true, checksum: 'same', jumps: 1 };
  expect(await afterDrops([itsDemo, map], [archive])).toMatchObject({
    ...kept,
    notices: [expect.stringMatching(/archive/)],
  });
  expect(await afterDrops([itsDemo, map], [damagedMap])).toMatchObject({
    ...kept,
    notices: [expect.stringMatching(/damaged/)],
  });
  expect(await afterDrops([archive, itsDemo])).toMatchObject({ failed: true, summary: { maps: ['kz_test'] } });
});

test.each([
  ['demo', writeDem({ ...demo, maps: [{ name: PRIVATE, checksum: 7 }] })],
  ['replay', replayBytes],
])('a %s outlasts a reload exactly, but for the name of its map', async (_, bytes) => {
  const read = readDemo(bytes);
  const packed = await packDemo(read);
  expect(packed).not.toContain(read.maps[0].name);
  const { mode, ...unpacked } = await unpackDemo(packed);
  expect(unpacked).toEqual({ ...read, mode: undefined, maps: [{ ...read.maps[0], name: '' }] });
  expect({ ...mode, settings: undefined }).toEqual({ ...read.mode });
  expect(await new OpenFiles().reopen(packed)).toMatchObject({ summary: { isExample: false, maps: [] }, notices: [] });
});

test('a kept demo that is damaged, or of another release, gives way to the example and says so', async () => {
  const packed = await packDemo(demo);
  for (const kept of ['null', packed.slice(0, -9), packed.replace('stamina,', '')]) {
    expect(await new OpenFiles().reopen(kept)).toMatchObject({
      summary: { isExample: true },
      sameDemo: false,
      notices: [expect.stringMatching(/could not be brought back/)],
    });
  }
});

test('each jump is drawn landing on the x axis, short of its ghost, and fits in a chat message', async () => {
  const analysis = new Analysis(exampleDemo());
  for (const jump of analysis.jumps) {
    const detail = detailOf(analysis, jump, 1);
    const { turned, best } = drawnJumpOf(analysis.demo.game, detail);
    expect(turned.frames[detail.takeOff - 1]).toMatchObject({
      x: expect.closeTo(0),
      feet: expect.closeTo(0, 1),
      onGround: true,
    });
    expect(turned.frames.at(-1).y).toBeCloseTo(0);
    expect(best.frames.at(-1).x).toBeGreaterThan(turned.frames.at(-1).x);
    expect((await runToToken(detail.run)).length).toBeLessThan(1900);
  }
});

test.each([
  ['CS 1.6', demo],
  ['Half-Life', new ScriptedJumper(halfLife, { world: [FLOOR], start: resting(halfLife) }).runUp(30).jump(CLEAN).demo],
  ['GOKZ', readDemo(replayBytes)],
])('every link to an explanation of a jump in %s sets values that its figure takes as they are', async (_, played) => {
  const analysis = new Analysis(played);
  const { whatIf } = analysis.study(analysis.jumps[0]);
  const whys = Object.entries(WHY).map(([name, why]) => (name === 'lateHop' ? why(whatIf, 2, 300) : why(whatIf, 120)));
  for (const why of whys) {
    const { figure, state, notices } = await opened(why);
    expect(Object.keys(figure.params)).toEqual(expect.arrayContaining(Object.keys(why.values)));
    expect([figure.id, notices, readGhost(figure, state.marks)?.notices]).toEqual([figure.id, [], why.mended && []]);
  }
});

test.each([
  [
    'CS 1.6',
    jumper()
      .runUp(30)
      .jump({ ...CLEAN, duckAt: Infinity }).demo,
  ],
  ['KZTimer', readDemo(replayBytes)],
])('the explanation of a standing landing in %s flies as far as the jump, and its ghost further', async (_, played) => {
  const analysis = new Analysis(played);
  const jump = analysis.jumps.find(({ frames }) => !frames.at(-2).ducked);
  const { figure, state } = await opened(WHY.landingDuck(analysis.study(jump).whatIf));
  const widest = (settings) => evaluate(figure, settings).outcome.results.widest;
  const standing = widest(settingsOf(figure.params, state.tweaks));
  expect(Math.abs(standing - jump.card.reach)).toBeLessThan(5);
  expect(widest(readGhost(figure, state.marks).settings)).toBeGreaterThan(standing + 5);
});

import { describe, expect, test } from 'vitest';
import { readMap } from '../maps/index.ts';
import { writeMap } from '../maps/testing/write-map.ts';
import { cs16, simulate } from '../movement/index.ts';
import { box } from '../movement/testing/runs.ts';
import { flightsOf } from '../recording/flights.ts';
import { recordRun } from '../recording/record-run.ts';
import { block, FLOOR, resting } from '../techniques/course.ts';
import { jumpStats } from '../techniques/jump-stats.ts';
import { Analysis } from './analysis.ts';
import { checkSample } from './check-samples.ts';
import { GOOD_PRESTRAFE } from './costs/take-off.ts';
import { exampleDemo } from './example.ts';
import { analyseDemo, readDemo } from './index.ts';
import { portableRun } from './jumps/portable-run.ts';
import { reportAsCsv, reportAsTable } from './print.ts';
import { reportOf } from './report.ts';
import { CLEAN, jumper, KZTIMER, kzTimerRun } from './testing/demos.ts';
import { writeDem } from './testing/write-dem.ts';
import { writeReplay1, writeReplay2 } from './testing/write-replay.ts';

const jumpsOf = ({ demo }, map?) => reportOf(demo, map).jumps;
const namesOf = (player) => jumpsOf(player).map(({ name }) => name);
const costOf = (jump, kind) => jump.costs.find((cost) => cost.kind === kind);
const HOP = { strafes: 2, rate: 80 };

/** A player who leaves the ground at exactly this speed, after one frame that the demo needs before it. */
function movingAt(speed, setup = {}) {
  return jumper(speed, { settings: { friction: 0 }, ...setup }).wait(1);
}

function endOf(run) {
  const { data, columns } = simulate(run);
  return [...data.subarray(-columns.length).subarray(0, 3)];
}

function expectRunToLand({ run, frame, airFrames }, { frames }) {
  const landing = frames[frame + airFrames].origin;
  expect(Math.hypot(...endOf(run).map((value, axis) => value - landing[axis]))).toBeLessThan(0.3);
}

describe('jumps', () => {
  test('are named by what came just before them', () => {
    const running = () => jumper().runUp(30);
    expect(namesOf(jumper().jump(HOP))).toEqual(['Jump']);
    expect(namesOf(running().jump(HOP).jump(HOP).jump(HOP))).toEqual(['Longjump', 'Bhop', 'Multi bhop']);
    expect(namesOf(running().ducktap(1, 100).jump(HOP))).toEqual(['Countjump']);
    expect(namesOf(running().ducktap(1, 100).ducktap(-1, 100).jump(HOP))).toEqual(['Double countjump']);
    expect(namesOf(running().ducktap(1, 100).ducktap(-1, 100).ducktap(1, 100).jump(HOP))).toEqual(['Multi countjump']);
    expect(namesOf(running().jump(CLEAN).jump(HOP))).toEqual(['Longjump', 'Stand-up bhop']);
    const ledge = { world: [FLOOR, block([-99, 0], [0, 30])], start: resting(cs16, { floor: 30, speed: 250 }) };
    const falling = movingAt(250, ledge).wait(8);
    while (!falling.sim.player.onGround) falling.wait(1);
    expect(namesOf(falling.jump(HOP))).toEqual(['Weird jump']);
    expect(namesOf(movingAt(250, ledge).jump(HOP).jump(HOP))).toEqual(['Jump', 'Drop bhop']);
  });

  test('have the card that the site’s figures would give the same flight', () => {
    const [jump] = jumpsOf(jumper().runUp(40).jump(CLEAN));
    const recording = recordRun(cs16, jump.run);
    const { distance, maxSpeed, strafes } = jumpStats(cs16, recording, flightsOf(recording)[0]);
    expect(jump).toMatchObject({ distance: expect.closeTo(distance, 0), maxSpeed: expect.closeTo(maxSpeed, 0) });
    expect(jump.strafes.map(({ key }) => key).join('')).toBe('ADADAD');
    expect(strafes).toBe(6);
    expect(jump.strafes.reduce((sum, { gain }) => sum + gain, 0)).toBeCloseTo(jump.maxSpeed - jump.prestrafe);
  });

  test.each([
    ['up onto a ledge', [FLOOR, block([130, 999], [0, 50])], 0, 50],
    ['down from one', [FLOOR, block([-99, 0], [0, 80])], 80, -80],
  ])('%s become runs that land without the map', (_, world, floor, rise) => {
    const { demo } = movingAt(275, { world, start: resting(cs16, { floor, speed: 275 }) }).jump({
      ...CLEAN,
      duckAt: 5,
    });
    const [jump] = reportOf(demo).jumps;
    expect(jump.rise).toBeCloseTo(rise, 1);
    expect(jump.distance).toBeNull();
    expectRunToLand(jump, demo);
  });

  test('in which the feet sink below the far lip before the duck become runs that land too', () => {
    const near = block([-99, 0], [-99, 0]);
    const over = (...world) => movingAt(275, { world: [near, ...world] }).jump({ ...CLEAN, duckAt: 70 }).demo;
    const ducking = over().frames.find(({ ducked }) => ducked);
    const demo = over(block([ducking.origin[0] + 16, 999], [-99, 0]));
    expect(demo.frames.some(({ origin, ducked }) => !ducked && origin[2] < 30)).toBe(true);
    expectRunToLand(reportOf(demo).jumps[0], demo);
  });

  test('that meet a ladder or a teleport are left out', () => {
    const ladder = { world: [FLOOR, block([100, 200], [0, 60]), { ...block([96, 100], [0, 60]), kind: 'ladder' }] };
    const climbing = { strafes: 1, rate: 0, fumble: (hands) => ({ ...hands, side: 0, forward: 250, pitch: -60 }) };
    const climber = movingAt(250, ladder).jump(climbing);
    expect(climber.sim.player.onGround).toBe(true);
    expect(jumpsOf(climber)).toEqual([]);
    const { demo } = movingAt(250).jump(HOP);
    const frames = demo.frames.map((frame) =>
      frame.number < 30 ? frame : { ...frame, origin: frame.origin.with(1, 500) },
    );
    expect(jumpsOf({ demo: { ...demo, frames } })).toEqual([]);
  });

  test('in a demo that lacks frames are rough, and claim no strafes, run or cost', () => {
    const { demo } = jumper().runUp(40).jump(HOP).jump(HOP).wait(9);
    const thinned = analyseDemo(writeDem({ ...demo, frames: demo.frames.filter(({ number }) => number % 3 === 0) }));
    expect(thinned.jumps).toMatchObject(Array(2).fill({ sync: null, strafes: [], run: null, costs: [] }));
    expect(Math.abs(thinned.jumps[0].reach - jumpsOf({ demo })[0].reach)).toBeLessThan(10);
    expect(reportAsTable(thinned, 'CS 1.6')).toMatch(/holds only 33% of your frames.*record NAME/);
  });

  test.each([writeReplay1, writeReplay2])('in a GOKZ replay are counted by the mouse, and replay', (write) => {
    const demo = readDemo(write(kzTimerRun(), KZTIMER));
    const { jumps, hops } = reportOf(demo);
    expect(jumps).toMatchObject([{ prestrafe: expect.closeTo(250, 0) }, { name: 'Bhop', late: 0 }]);
    expect(jumps[0].strafes.map(({ key }) => key).join('')).toMatch(/^ADAD/);
    expect(hops).toEqual({ count: 1, perfect: 1 });
    for (const jump of jumps) expectRunToLand(jump, demo);
  });
});

describe('a mistake’s gain', () => {
  const flown = (changes, speed = 275) => jumpsOf(movingAt(speed).jump({ ...CLEAN, ...changes }))[0];
  const during = (first, last, keys) => (hands, frame) =>
    frame >= first && frame <= last ? { ...hands, ...keys } : hands;
  const clean = flown({});

  test('is what the same jump without it really gains', () => {
    const standing = flown({ duckAt: Infinity, fumble: during(64, 99, { side: 0 }) });
    const ducking = flown({ duckAt: 63, fumble: during(64, 99, { side: 0 }) });
    expect(Math.abs(costOf(standing, 'no-duck').gain - (ducking.distance - standing.distance))).toBeLessThan(3);
    const slow = flown({}, 255);
    expect(costOf(slow, 'prestrafe').gain).toBeCloseTo(clean.distance - slow.distance, 0);
    const capped = flown({}, 310);
    expect(capped.costs[0].sentence).toMatch(/310.0 u\/s, over the cap of 300, and were cut to 240/);
    expect(capped.costs[0].gain).toBeCloseTo(flown({}, 299).distance - capped.distance, 0);
  });

  test('is found for a jump that only the rounding hides over the cap', () => {
    expect(flown({}, 299.99).costs[0]).toMatchObject({ kind: 'cap', sentence: expect.stringContaining('just over') });
  });

  test.each([
    ['overlap', { fumble: during(25, 31, { side: 0, bothSides: true }) }, /both down for 7 frames/],
    ['dead-air', { fumble: during(25, 31, { side: 0 }) }, /No key was down for 7 frames/],
    ['forward', { fumble: during(0, 24, { forward: 250 }) }, /Holding W or S/],
    ['slow-mouse', { rate: 60 }, /too slow/],
    ['fast-mouse', { strafes: 3, rate: 900 }, /too (fast|wide)/],
    ['no-strafe', { rate: 0 }, /try A and D/],
    ['early-duck', { duckAt: 5 }, /Ducking \d+ frames later/],
  ])('is claimed for %s, and not in a jump without it', (kind, changes, sentence) => {
    expect(costOf(flown(changes), kind)).toMatchObject({ sentence: expect.stringMatching(sentence) });
    expect(costOf(flown(changes), kind).gain).toBeGreaterThan(1 + (costOf(clean, kind)?.gain ?? 0));
  });

  test('is claimed for a late hop, which the share of perfect ones counts', () => {
    const { jumps, hops } = reportOf(jumper().runUp(0).jump(HOP).jump(HOP).wait(2).jump(HOP).demo);
    expect(hops).toEqual({ count: 2, perfect: 1 });
    expect(jumps.map((jump) => costOf(jump, 'late-hop')?.sentence)).toEqual([
      undefined,
      undefined,
      expect.stringMatching(/2 frames late/),
    ]);
  });

  test('says that a perfect hop over the cap would have been cut', () => {
    const [, hop] = jumpsOf(jumper().runUp(60).jump({ strafes: 6, rate: 320 }).wait(5).jump(HOP));
    expect(costOf(hop, 'late-hop').sentence).toMatch(/5 frames late.*perfect hop is sure of only 240 u\/s/);
  });

  test('leaves alone the path of a hop that turns a corner, but not that of a lone jump', () => {
    const curve = { strafes: 1, rate: 320 };
    const ofPath = ({ costs }) => costs.filter(({ kind }) => /mouse|strafe$|strafes/.test(kind));
    expect(ofPath(jumpsOf(jumper().runUp(0).jump(HOP).jump(curve))[1])).toEqual([]);
    expect(ofPath(jumpsOf(jumper().runUp(0).jump(curve))[0])).not.toEqual([]);
  });

  test('tells a mouse that loses speed from sweeps that only lengthen the path, and a brake from no strafe', () => {
    const mouseOf = (changes) => costOf(flown(changes), 'fast-mouse');
    expect(mouseOf({ strafes: 6, rate: 1100 })).toMatchObject({ why: { figure: 'turn-rate' } });
    expect(mouseOf({ strafes: 2, rate: 280 })).toMatchObject({ why: { figure: 'strafe-count' } });
    const braked = flown({ rate: 0, fumble: during(0, 3, { forward: -250, side: 0 }) });
    expect(costOf(braked, 'no-strafe').sentence).toMatch(/^You lost \d+ u\/s/);
  });

  test('asks for no more prestrafe than the game gives', () => {
    const [{ prestrafe }] = jumpsOf(jumper().runUp(80).jump(CLEAN));
    expect(prestrafe).toBeGreaterThan(GOOD_PRESTRAFE * 250);
  });

  test('is not claimed on a server that has no cap, or where the replay leaves the recording', () => {
    const [free] = jumpsOf(movingAt(340, { settings: { friction: 0, bhopCap: false } }).jump(CLEAN));
    expect(free.replayError).toBeLessThan(0.3);
    expect(costOf(free, 'cap')).toBeUndefined();
    const [walled] = jumpsOf(movingAt(275, { world: [FLOOR, block([150, 200], [0, 200])] }).jump(CLEAN));
    expect(walled.replayError).toBeGreaterThan(10);
    expect(walled.costs).toEqual([]);
  });
});

describe('with the map', () => {
  const world = [
    box([-512, -256, -128], [0, 256, 0]),
    box([220, -256, -128], [900, 256, 0]),
    box([560, -256, 0], [600, 256, 200]),
  ];
  const map = readMap(writeMap({ world }));
  const played = (x, checksum = map.checksum) => {
    const { demo } = movingAt(275, { world, start: resting(cs16, { x, speed: 275 }) }).jump(CLEAN);
    return { ...demo, maps: [{ name: 'kz_test', checksum }] };
  };

  test('a jump has its block and edge, and the edge has a price', () => {
    const { jumps, checksum, agreement } = reportOf(played(2), map);
    expect(jumps).toMatchObject([{ name: 'Highjump', block: 220, edge: expect.closeTo(16 - 4.75, 0) }]);
    expect(costOf(jumps[0], 'edge')).toMatchObject({
      gain: expect.closeTo(11, -0.3),
      sentence: expect.stringMatching(/4 frames/),
    });
    expect(checksum).toBe('same');
    expect(agreement.matched).toBe(agreement.tested);
  });

  test('a jump into a wall replays', () => {
    expect(reportOf(played(400)).jumps[0].replayError).toBeGreaterThan(10);
    expect(reportOf(played(400), map).jumps[0].replayError).toBeLessThan(0.3);
  });

  test('another checksum is reported, and a map without a floor under the jump is not used for it', () => {
    const other = readMap(writeMap({ world: [box([-512, -256, -300], [0, 256, -200])] }));
    expect(reportOf(played(2, 1), map)).toMatchObject({ checksum: 'different', jumps: [{ block: 220 }] });
    expect(reportOf(played(2), other)).toMatchObject({ checksum: 'different', jumps: [{ block: null, edge: null }] });
  });
});

describe('the example', () => {
  const demo = exampleDemo();
  const report = reportOf(demo);

  test('has one habit above the others, and every jump of it replays', () => {
    expect(report.habit).toMatchObject({
      kind: 'overlap',
      jumps: 5,
      advice: expect.stringMatching(/^Let go of one key/),
    });
    for (const jump of report.jumps) expectRunToLand(jump, demo);
  });

  test('gives runs for the lab that keep their run-up and head along +x', () => {
    const analysis = new Analysis(demo);
    for (const jump of analysis.jumps) {
      const run = portableRun(analysis, jump, analysis.study(jump).replay);
      const [x, y] = endOf(run);
      expect(run.commands.length).toBeGreaterThan(jump.card.airFrames + 25);
      expect(x).toBeGreaterThanOrEqual(Math.abs(y));
      expect(Math.abs(Math.hypot(x, y) + 32 - jump.card.distance)).toBeLessThan(4);
    }
  });

  test('is a table with a row for each jump, and empty cells for what it lacks', () => {
    const [head, first, ...rest] = reportAsCsv(report)
      .trim()
      .split('\n')
      .map((line) => line.split(','));
    expect(rest).toHaveLength(report.jumps.length - 1);
    expect([first[head.indexOf('name')], first[head.indexOf('block')]]).toEqual(['Longjump', '']);
  });

  test('passes a check against its own jumps, and fails one against others', () => {
    const jumps = report.jumps.map((jump) => ({
      ...jump,
      free: true,
      to: demo.frames[jump.frame + jump.airFrames].origin,
    }));
    const sample = { frames: demo.frames.length, complete: true, jumps };
    expect(checkSample(sample, report).faults).toEqual([]);
    const wrong = [
      { ...jumps[0], distance: jumps[0].distance + 0.3, to: [0, 0, 0] },
      { ...jumps[1], frame: 1 },
    ];
    expect(checkSample({ ...sample, jumps: wrong }, report).faults).toHaveLength(4);
  });
});

import { mean, pairs } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { cpm, vq3 } from '../../movement/games/index.ts';
import { headingAt } from '../../recording/frame.ts';
import { circleJumper } from '../../techniques/circle-jump.ts';
import { wrapAngle } from '../../techniques/hands.ts';
import { tableOf } from '../table.ts';
import { evaluated, headlineOf, resultsOf } from '../testing.ts';
import airControl from './air-control.tsx';
import axisLimit from './axis-limit.tsx';
import cgaz from './cgaz.tsx';
import circleJump from './circle-jump.tsx';
import cpmJumps from './cpm-jumps.tsx';
import { moving } from './parts/runs.ts';
import { zonesOf } from './parts/zones.ts';
import snapZones from './snap-zones.tsx';
import strafeHops from './strafe-hops.tsx';
import strafeRoom from './strafe-room.tsx';
import strafeStyles from './strafe-styles.tsx';

const near = (value, digits = 2) => expect.closeTo(value, digits);

describe('the limit', () => {
  test('holds a forward hopper at 320 while a strafe jumper more than doubles it', () => {
    const { plainSpeed, speed } = resultsOf(strafeHops);
    expect(plainSpeed).toBe(320);
    expect(speed).toBeGreaterThan(640);
  });

  test('is not per axis: a diagonal run has 226 on each, and a strafe takes one far past 320', () => {
    expect(resultsOf(axisLimit, { action: 'run', bearing: 45 })).toMatchObject({ vx: 226, vy: 226 });
    expect(resultsOf(axisLimit).vx).toBeGreaterThan(640);
  });
});

describe('the CGaz bands', () => {
  test('show a push of 2.56, whose best adds 1632 to the square of the speed', () => {
    const { push, bestGain, gain } = resultsOf(cgaz);
    expect(push).toBeCloseTo(2.56);
    expect((600 + bestGain) ** 2 - 600 ** 2).toBeCloseTo(1632, 0);
    expect(gain).toBeGreaterThan(0.9 * bestGain);
  });

  test('start and stop gaining where the core does', () => {
    const gains = [12.7, 12.8, 45.1, 45.2].map((look) => Math.sign(resultsOf(cgaz, { look }).gain));
    expect(gains).toEqual([0, 1, 1, -1]);
    expect(resultsOf(cgaz)).toMatchObject({ min: near(57.77), best: near(58.06), max: near(90.12) });
  });

  test.each(['vq3', 'cpm'])('follow the frames of %s with any keys, to within the steps of the view', (game) => {
    for (const keys of ['diagonal', 'forward', 'side']) {
      for (const look of [-30, 16, 70]) expect(resultsOf(cgaz, { game, keys, look }).formulaError).toBeLessThan(0.005);
    }
  });

  test('give forward alone the same gain as two keys', () => {
    expect(resultsOf(cgaz, { keys: 'forward', look: 61 }).gain).toBeCloseTo(resultsOf(cgaz).gain, 6);
  });

  test('leave two keys and a straight view with nothing above 452', () => {
    expect([452, 453].map((speed) => resultsOf(cgaz, { speed, look: 0 }).gain > 0)).toEqual([true, false]);
  });
});

describe.each([
  { game: vq3, top: 410, rate: 294, ceiling: 585 },
  { game: cpm, top: 497, rate: 445, ceiling: 641 },
])('a circle jump in $game.name', ({ game, top, rate, ceiling }) => {
  test('beats a straight run-up, and stays under the published ceiling', () => {
    const { landing, straightLanding } = resultsOf(circleJump, { game: game.id });
    expect(landing).toBeGreaterThan(straightLanding + 50);
    expect(resultsOf(circleJump, { game: game.id, turn: 'best', time: 0.8 }).landing).toBeLessThan(ceiling);
  });

  test('levels off within 1% of the published ground speed and turn rate', () => {
    const recorder = moving(game, 0);
    const pilot = circleJumper({ game, msec: 8, keys: 'diagonal' }, { groundFrames: 1000 });
    recorder.play(1000, () => pilot(recorder.simulation));
    const steady = recorder.recording.frames.slice(200);
    const turning = mean(pairs(steady.map(headingAt)), ([from, to]) => wrapAngle(to - from) / 0.008);
    expect(Math.abs(mean(steady, ({ speed }) => speed) / top - 1)).toBeLessThan(0.01);
    expect(Math.abs(turning / rate - 1)).toBeLessThan(0.01);
  });
});

test('too fast a circle jump takes off below running speed', () => {
  expect(resultsOf(circleJump, { rate: 600 }).takeOff).toBeLessThan(320);
});

// The recordings set off in slightly different directions, which rounding turns into a few units.
test.each([
  ['single-beat', { speed: 898, mouse: 189, width: 33 }],
  ['half-beat', { speed: 898, mouse: 101, width: 33 }],
  ['inverted', { speed: 898, width: 33 }],
  ['double-beat', { speed: 909, width: 130 }],
  ['twice', { speed: 885, width: 9 }],
])('four hops of %s from 500 come within 5 of the recorded %j', (style, recorded) => {
  const results = resultsOf(strafeStyles, { style });
  for (const [name, value] of Object.entries(recorded)) expect(results[name], name).toBeCloseTo(value, -1);
});

describe('snap zones', () => {
  test('at 125 fps start at the known angles, with pushes from 2.24 to 3.16', () => {
    expect(zonesOf(2.56).map(({ from }) => from)).toEqual(
      [0, 11.26, 12.43, 35.87, 54.13, 77.57, 78.74].map((from) => near(from)),
    );
    expect(resultsOf(snapZones)).toMatchObject({ weakest: near(2.24), strongest: near(3.16) });
  });

  test.each([3, 8, 10])('with frames of %d ms hold the push that the core gives, up to both edges', (msec) => {
    for (const { from, to, x, y } of zonesOf(0.32 * msec)) {
      for (const direction of [from + 0.02, to - 0.02])
        expect(resultsOf(snapZones, { msec, direction })).toMatchObject({ x, y });
    }
  });

  test('leave no push at all at 1,000 fps', () => {
    expect(resultsOf(snapZones, { msec: 1 })).toMatchObject({ strongest: 0, gain: 0 });
  });
});

describe('steering at 600', () => {
  test('forward 20° off course does nothing in VQ3, and turns CPM 95° at the same speed', () => {
    const results = resultsOf(airControl, { mouse: 'lead', angle: 20 });
    expect(results).toMatchObject({ vq3Turn: 0, vq3Speed: 600, cpmTurn: near(95, 0), cpmSpeed: near(600, -1) });
  });

  test('a push at a right angle turns VQ3 22° in a hop, with either key', () => {
    for (const keys of ['forward', 'side'])
      expect(resultsOf(airControl, { mouse: 'lead', angle: 90, keys }).vq3Turn).toBeCloseTo(22, 0);
  });

  test('a sweep with a side key gains speed in CPM and loses it in VQ3', () => {
    const { cpmSpeed, vq3Speed } = resultsOf(airControl, { keys: 'side' });
    expect([cpmSpeed > 600, vq3Speed < 600]).toEqual([true, true]);
  });
});

describe('a second jump in CPM', () => {
  test('starts at 370 after 392 ms, and at 270 after 400', () => {
    expect([360, 392, 400].map((wait) => resultsOf(cpmJumps, { wait }).launch)).toEqual([370, 370, 270]);
  });

  test('keeps the rise from a ramp, which VQ3 discards', () => {
    expect(resultsOf(cpmJumps, { onto: 'ramp', wait: 480 })).toMatchObject({
      slope: 143,
      launch: 413,
      plainLaunch: 270,
    });
    expect(resultsOf(cpmJumps, { onto: 'ramp' }).launch).toBe(513);
  });
});

describe('verdicts', () => {
  test('cgaz never says that nothing is added while something is', () => {
    expect(headlineOf(cgaz, { speed: 300, look: -45 }).verdict).toContain('whole push');
  });

  test('cgaz starts CPM’s red band where its stronger brake first costs speed', () => {
    const { max } = resultsOf(cgaz, { game: 'cpm' });
    const signs = [-0.02, 0.02].map((off) => Math.sign(resultsOf(cgaz, { game: 'cpm', look: max - 45 + off }).gain));
    expect(signs).toEqual([1, -1]);
  });

  test('a circle jump that ties with a plain run is blamed on the right fault', () => {
    expect(headlineOf(circleJump, { rate: 520 }).verdict).toContain('Too fast');
    expect(headlineOf(circleJump, { rate: 20 }).verdict).toContain('Too little');
    expect(headlineOf(circleJump, { rate: 60 })).toMatchObject({ value: '497 u/s', success: false });
  });

  test('strafe-styles claims the same gain only where both players end at one speed', () => {
    expect(headlineOf(strafeStyles).verdict).toBe('Half-beat gains the same in VQ3, with less work for the mouse.');
    expect(headlineOf(strafeStyles, { style: 'twice' }).verdict).toMatch(/ends at \d+ u\/s against 899.*more work/);
    expect(headlineOf(strafeStyles, { game: 'cpm' }).verdict).toContain('a side key alone gains less');
  });

  test('a second jump that is pressed in mid-air says that it waited', () => {
    expect(headlineOf(cpmJumps, { onto: 'ramp', wait: 160 }).verdict).toContain('on landing at 328 ms');
  });
});

test('the tables of cgaz and snap-zones hold the gain at every angle', () => {
  const { gain } = resultsOf(cgaz, { look: 15 });
  expect(tableOf(evaluated(cgaz)).rows).toContainEqual([15, 60, gain, near(gain)]);
  const { gain: rounded, ideal } = resultsOf(snapZones);
  expect(tableOf(evaluated(snapZones)).rows).toContainEqual([53, rounded, ideal]);
});

test('a held jump key cuts the limit to 261 with two direction keys, and to 226 with one', () => {
  expect(resultsOf(cgaz).limitWithJump).toBeCloseTo(261.3, 1);
  expect(resultsOf(cgaz, { keys: 'forward' }).limitWithJump).toBeCloseTo(226.3, 1);
});

test('swapping sides less often needs more room at any speed', () => {
  for (const speed of [350, 500, 1200]) {
    const { twice, single, double } = resultsOf(strafeRoom, { speed });
    expect([twice < single, single < double]).toEqual([true, true]);
  }
});

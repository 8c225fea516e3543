import { cross } from 'd3-array';
import { render } from 'preact-render-to-string';
import { describe, expect, test } from 'vitest';
import { evaluate, pictureOf } from '../evaluate.tsx';
import { settingsOf } from '../state.ts';
import { headlineOf, resultsOf } from '../testing.ts';
import crouchslide from './crouchslide.tsx';
import ledgeFan from './ledge-fan.tsx';
import ledgeGrab from './ledge-grab.tsx';
import { decidingFeeler } from './parts/ledge-feelers.ts';
import { decidingMoment } from './parts/ledge-reach.ts';
import slideCooldown from './slide-cooldown.tsx';
import wallCharge from './wall-charge.tsx';
import wallJump from './wall-jump.tsx';
import washoiAir from './washoi-air.tsx';

const near = (value, digits = 1) => expect.closeTo(value, digits);
const byCode = (figure, tweaks = {}) => resultsOf(figure, { rules: 'code', ...tweaks });

describe.each(['manual', 'code'])('under the %s rules', (rules) => {
  const of = (figure, tweaks = {}) => resultsOf(figure, { rules, ...tweaks });

  test('a diagonal gains more than a side key, each at its own angle', () => {
    expect(of(washoiAir)).toMatchObject({
      side: near(475.82),
      diagonal: near(535.64),
      sideAngle: near(87.42),
      diagonalAngle: near(46.02),
      sidePush: near(12),
    });
  });

  test('a side key ignores air acceleration, brakes past a right angle and does nothing at 1,000', () => {
    expect(of(washoiAir, { airAcceleration: 0 })).toMatchObject({ side: near(475.82), diagonal: near(400) });
    expect(of(washoiAir, { extra: 12.58 }).sideTick).toEqual(near(398.09));
    expect(of(washoiAir, { speed: 1000 }).side).toEqual(near(1000));
  });

  test('a charged wall jump multiplies speed by 1.2 and rises 86.5', () => {
    expect(of(wallJump)).toMatchObject({ speed: near(360), up: 420, rise: near(86.53) });
    expect(of(wallJump, { speed: 0 }).speed).toEqual(near(300));
  });

  test('touching the wall first loses the speed towards it', () => {
    expect(of(wallJump, { approach: 56.31, speed: 360.555, gap: -4 }).speed).toEqual(near(240));
  });

  test('a wall jump needs a gap under 8 and feet above 32', () => {
    const tap = { approach: 90, hold: 1 };
    expect([7, 9].map((gap) => of(wallJump, { ...tap, gap }).jumped)).toEqual([true, false]);
    expect([16, 17].map((press) => of(wallJump, { ...tap, press }).jumped)).toEqual([false, true]);
  });

  test('the highest ledge on the rail is climbed, and the next is missed', () => {
    const { highest } = of(ledgeGrab);
    expect(highest).toBe(rules === 'manual' ? 106 : 108);
    expect(of(ledgeGrab, { height: highest })).toMatchObject({ up: true, hangTicks: 15, pullTicks: 63 });
    expect(of(ledgeGrab, { height: highest + 1 }).caught).toBe(false);
  });

  test('a slide needs 394 before friction, and lasts 100 ticks', () => {
    expect(of(crouchslide)).toMatchObject({ entry: near(533.12), ticks: 100, glance: near(71, 0) });
    expect([394, 393].map((speed) => of(crouchslide, { speed }).slides)).toEqual([true, false]);
  });

  test('the next slide must wait 188 ticks from the end of the last', () => {
    expect([287, 288].map((again) => of(crouchslide, { again }).slidesAgain)).toEqual([false, true]);
  });
});

describe('the manual and the published code differ in', () => {
  test('how forward steers', () => {
    expect(resultsOf(washoiAir)).toMatchObject({ forwardRate: near(150), forward: near(400) });
    expect(byCode(washoiAir, { airControl: 0 })).toMatchObject({
      forwardRate: near(160, 0),
      forwardTick: near(399.51),
    });
    expect(byCode(washoiAir, { speed: 800 }).forwardRate).toEqual(near(80, 0));
    expect(byCode(washoiAir, { extra: -10 }).forward).toEqual(near(434.52));
  });

  test('what a charge earns', () => {
    expect([24, 25].map((hold) => resultsOf(wallJump, { hold }).up)).toEqual([280, 420]);
    expect(byCode(wallJump, { hold: 1 }).up).toBe(420);
    expect(byCode(wallJump, { hold: 40 }).frozen).toBe(25);
  });

  test('whether the view aims a wall jump', () => {
    const kick = { approach: 56.31, speed: 360.555, look: 90 };
    expect(resultsOf(wallJump, kick).along).toEqual(near(0));
    expect(byCode(wallJump, kick)).toMatchObject({ away: near(360), along: near(240) });
  });

  test('when a ledge is caught, and how it is left', () => {
    expect(resultsOf(ledgeGrab, { action: 'nothing' })).toMatchObject({ rising: false, hangTicks: 250, up: false });
    expect(resultsOf(ledgeGrab, { action: 'jump' }).up).toBe(false);
    expect(byCode(ledgeGrab, { action: 'nothing' })).toMatchObject({ rising: true, hangTicks: 15, up: true });
    expect(['jump', 'duck'].map((action) => byCode(ledgeGrab, { action }).up)).toEqual([true, false]);
  });

  test('how a slide fades and ends', () => {
    expect([resultsOf(crouchslide).exit, byCode(crouchslide).exit]).toEqual([near(444.55), near(491.74)]);
    expect([resultsOf, byCode].map((run) => run(crouchslide, { exit: 'tap' }).ticks)).toEqual([100, 10]);
  });

  test('which jumps out of a slide are boosted', () => {
    const boost = ({ exit, beforeExit }) => exit / beforeExit;
    expect(boost(resultsOf(crouchslide, { exit: 'jump' }))).toBeCloseTo(1.3);
    expect(boost(byCode(crouchslide, { exit: 'jump' }))).toBeCloseTo(1);
    expect(boost(byCode(crouchslide, { exit: 'edge' }))).toBeCloseTo(1.3);
  });
});

test.each([
  [96, 0, 'manual', true, 1],
  [107, 0, 'manual', false, 0.5],
  [150, 1, 'code', true, 0.97],
])(
  'the deciding head ray at a ledge of %i, looking %i° aside, is the one that the core judged',
  (height, yaw, rules, clear, share) => {
    const { feelers } = decidingMoment(height, { gap: 8, yaw, rules });
    expect(feelers).toHaveLength(5);
    expect(decidingFeeler(feelers)).toMatchObject({ headIsClear: clear, head: { fraction: near(share, 2) } });
  },
);

test('a slide gains on a runner, and a crouch falls behind', () => {
  expect(resultsOf(crouchslide).lead).toBeGreaterThan(64);
  expect(resultsOf(crouchslide, { speed: 393 }).lead).toBeLessThan(0);
});

test('a slanting ray catches a ledge far above the head', () => {
  expect([0, 1].map((yaw) => byCode(ledgeGrab, { height: 150, yaw }).up)).toEqual([false, true]);
});

test('the straight ray catches a high ledge on the way in from afar', () => {
  expect([8, 60].map((gap) => resultsOf(ledgeGrab, { height: 140, gap }).up)).toEqual([false, true]);
});

/** The edges of the first clipped part of a picture. */
function sceneOf(picture) {
  const [left, top, width, height] = /<svg x="(.+?)" y="(.+?)" width="(.+?)" height="(.+?)"/
    .exec(picture)
    .slice(1)
    .map(Number);
  return { left, top, right: left + width, bottom: top + height };
}

describe('a wall jump’s words', () => {
  test('blame the gap when jump was held until the feet were high enough', () => {
    const early = { gap: 14, approach: 0, press: 8 };
    expect(headlineOf(wallJump, { ...early, hold: 40 }).verdict).toMatch(/^Too far/);
    expect(headlineOf(wallJump, { ...early, hold: 1 }).verdict).toMatch(/^Too low/);
  });

  test('stay in the scene', () => {
    const states = cross([-30, 30, 75, 95, 120], [0, 35, 90], [100, 420, 1500]);
    for (const [look, approach, speed] of states) {
      const evaluation = evaluate(wallJump, settingsOf(wallJump.params, { look, approach, speed }));
      for (const shape of ['wide', 'narrow']) {
        const picture = render(pictureOf(evaluation, shape));
        const { right, bottom } = sceneOf(picture);
        const labels = [...picture.matchAll(/<text x="(.+?)" y="(.+?)"[^>]*>(?:arrives|leaves|look|along)/g)];
        expect(labels.length).toBeGreaterThanOrEqual(3);
        const outside = labels.filter(([, x, y]) => x > right || y > bottom).map(([text]) => text);
        expect(outside, `${shape} ${[look, approach, speed]}`).toEqual([]);
      }
    }
  });
});

test('a wall jumper stays in the scene, from the first frame to the last', () => {
  for (const [look, speed, frame] of cross([0, 75, 120], [300, 1500], [0, 80, 135])) {
    const evaluation = evaluate(wallJump, settingsOf(wallJump.params, { look, speed, approach: 10, press: 40 }));
    for (const shape of ['wide', 'narrow']) {
      const picture = render(pictureOf(evaluation, shape, frame));
      const { left, top, right, bottom } = sceneOf(picture);
      // The player's limbs are the last group in the scene.
      const scene = picture.slice(0, picture.indexOf('</svg>'));
      const joints = [...scene.slice(scene.lastIndexOf('<g>')).matchAll(/[ML](-?[\d.]+) (-?[\d.]+)/g)];
      expect(joints.length).toBeGreaterThan(10);
      const outside = joints.filter(([, x, y]) => x < left || x > right || y < top || y > bottom).map(([text]) => text);
      expect(outside, `${shape} ${[look, speed, frame]}`).toEqual([]);
    }
  }
});

test('a charge beats a tap from 25 frames by the manual, and never in the code', () => {
  expect(resultsOf(wallCharge, { hold: 24 }).extra).toBeCloseTo(0);
  expect(resultsOf(wallCharge, { hold: 25 }).extra).toBeGreaterThan(20);
  expect(resultsOf(wallCharge, { hold: 25, rules: 'code' }).extra).toBeCloseTo(0);
});

test.each(['manual', 'code'])('by the %s, a ledge overhead is caught one degree aside and not head on', (rules) => {
  expect([0, 1].map((yaw) => resultsOf(ledgeFan, { yaw, rules }).caught)).toEqual([false, true]);
  expect(resultsOf(ledgeFan, { rules, height: 120 }).caughtStraight).toBe(false);
});

test.each(['manual', 'code'])('by the %s, a second slide works from the first frame after the cooldown', (rules) => {
  const { earliest } = resultsOf(slideCooldown, { rules });
  const slidesAt = (again) => resultsOf(slideCooldown, { rules, again }).slides;
  expect([slidesAt(earliest - 1), slidesAt(earliest)]).toEqual([false, true]);
});

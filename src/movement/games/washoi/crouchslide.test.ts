import { describe, expect, it } from 'vitest';
import { block, byCode, byManual, expectNear, FLOOR, type Placing } from './testing.ts';

const duck = { duck: true };
const RUNNING: Placing = { velocity: [400, 0, 0] };

describe.each([
  ['code', byCode],
  ['manual', byManual],
])('a crouchslide, by the %s', (_, start) => {
  it('takes 400 to 533.12 and ends 100 ticks later', () => {
    const rig = start(RUNNING).play(1, duck);
    expectNear(rig.speed, 533.12);
    expect(rig.until(({ sliding }) => !sliding, duck)).toBe(100);
  });

  it('needs 375 after friction, so 394 slides and 393 only crouches', () => {
    expect(start({ velocity: [394, 0, 0] }).play(1, duck).player.sliding).toBe(true);
    expect(start({ velocity: [393, 0, 0] }).play(1, duck).player).toMatchObject({ sliding: false, ducked: true });
  });

  it('loses 0.08% a tick to friction', () => {
    const rig = start({ ...RUNNING, settings: { slideDecay: 0 } }).play(2, duck);
    expect(rig.speed / 533.12).toBeCloseTo(0.9992, 8);
  });

  it('cannot start again for 188 ticks after it ends', () => {
    const slidesAfter = (ticks: number) =>
      start(RUNNING)
        .play(101, duck)
        .play(ticks - 1, { forward: 1 })
        .play(1, duck).player.sliding;
    expect([slidesAfter(187), slidesAfter(188)]).toEqual([false, true]);
  });

  it('gives a jump in mid-air 320 and 1.3 times the speed', () => {
    const rig = start({ ...RUNNING, world: [block([-99, 64], [-64, 0])] }).play(26, duck);
    const before = rig.speed;
    expect(rig.player).toMatchObject({ sliding: true, onGround: false });
    expectNear(rig.play(1, { ...duck, jump: true }).velocity, [1.3 * before, 0, 320]);
    expect(rig.player.sliding).toBe(false);
  });

  it('ends against a wall head on, and keeps 71% at 45°', () => {
    const world = [FLOOR, block([18, 99], [0, 200])];
    expect(start({ ...RUNNING, world }).play(2, duck).player.sliding).toBe(false);
    const glancing = start({ world, velocity: [400 * Math.SQRT1_2, 400 * Math.SQRT1_2, 0] }).play(2, duck);
    expect(glancing.player.sliding).toBe(true);
    expect(glancing.speed / 533.12).toBeCloseTo(0.71, 2);
  });
});

describe('by the code', () => {
  it('fades to 532.69 on the next tick and 491.74 on the last, under 0.4 of it by decay', () => {
    const rig = byCode(RUNNING);
    expectNear(rig.play(2, duck).speed, 532.69);
    expectNear(rig.play(99, duck).speed, 491.74);
    expect(byCode({ ...RUNNING, settings: { slideDecay: 0 } }).play(101, duck).speed - rig.speed).toBeLessThan(0.4);
  });

  it('gives a jump from the ground no boost', () => {
    const rig = byCode(RUNNING).play(26, duck);
    expectNear(rig.speed, 522.46);
    expectNear(rig.play(1, { ...duck, jump: true }).velocity, [522.46, 0, 320]);
  });

  it('ends when duck is released', () => {
    expect(byCode(RUNNING).play(1, duck).play().player).toMatchObject({ sliding: false, ducked: false });
  });
});

describe('by the manual', () => {
  it('fades by 0.5 on every tick', () => {
    expectNear(byManual(RUNNING).play(2, duck).speed, 533.12 * 0.9992 - 0.5);
  });

  it('boosts a jump from the ground by 1.3', () => {
    expectNear(byManual(RUNNING).play(1, duck).play(1, { jump: true }).velocity, [533.12 * 1.3, 0, 320]);
  });

  it('rides out a tap of duck, low all the way', () => {
    const rig = byManual(RUNNING).play(1, duck);
    expect(rig.until(({ ducked }) => !ducked)).toBe(100);
  });
});

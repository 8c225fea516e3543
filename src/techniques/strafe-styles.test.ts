import { expect, test } from 'vitest';
import { GAMES, vq3 } from '../movement/games/index.ts';
import { Recorder } from '../recording/recorder.ts';
import { FLOOR, resting } from './course.ts';
import { timedJumps } from './hop.ts';
import { STRAFE_STYLES, styledHopper } from './strafe-styles.ts';

function hop(game, style, speed, jumpKey) {
  const recorder = new Recorder(game, { world: [FLOOR], start: resting(game, { speed }) });
  const pilot = styledHopper({ game, msec: 8 }, style, jumpKey);
  recorder.play(360, () => pilot(recorder.simulation));
  const { frames } = recorder.recording;
  const changes = frames.filter(({ index, command }) => index > 1 && command.side !== frames[index - 1].command.side);
  return { frames, changes, end: recorder.last };
}

test.each([
  [1, [91, 181, 271]],
  [2, [181]],
  [0.5, [46, 91, 136, 181, 226, 271, 316]],
])('a style of %d hops changes side on frames %j', (hops, expected) => {
  const { changes } = hop(vq3, { ...STRAFE_STYLES['single-beat'], hops }, 500);
  expect(changes.map(({ index }) => index)).toEqual(expected);
});

test('half-beat lets go of forward on the right only, and inverted on both sides', () => {
  const forwardOf = (name) =>
    [45, 135].map((frame) => hop(vq3, STRAFE_STYLES[name], 500).frames[frame].command.forward);
  expect(forwardOf('single-beat')).toEqual([127, 127]);
  expect(forwardOf('half-beat')).toEqual([127, 0]);
  expect(forwardOf('inverted')).toEqual([0, 0]);
});

test.each([400, 830, 1500])('from %d u/s the choice of keys makes no difference to the speed in VQ3', (speed) => {
  const [single, ...others] = ['single-beat', 'half-beat', 'inverted'].map(
    (name) => hop(vq3, STRAFE_STYLES[name], speed).end.speed,
  );
  expect(others).toEqual([single, single]);
});

test('late jumps still change side once a hop, and cost speed', () => {
  const [late, perfect] = [timedJumps(3), undefined].map((key) => hop(vq3, STRAFE_STYLES['single-beat'], 500, key));
  expect(late.changes).toHaveLength(3);
  expect(late.end.speed).toBeLessThan(perfect.end.speed - 100);
});

test.each(Object.values(GAMES))('in $name every style gains speed and changes side on a jump', (game) => {
  for (const style of Object.values(STRAFE_STYLES)) {
    const { changes, end } = hop(game, style, 200);
    expect(end.speed).toBeGreaterThan(250);
    expect(changes.length).toBeGreaterThan(0);
    expect(changes.every(({ command }) => command.jump)).toBe(true);
  }
});

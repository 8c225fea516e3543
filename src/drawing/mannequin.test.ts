import { describe, expect, test } from 'vitest';
import { GAMES } from '../movement/games/index.ts';
import { Recorder } from '../recording/recorder.ts';
import { FLOOR, resting } from '../techniques/course.ts';
import { mannequin, poseOf, sizeOf } from './mannequin.ts';

describe.each(GAMES)('the body in $name', (game) => {
  const msec = game.frame.usualMsec;
  const recorder = new Recorder(game, { world: [FLOOR], start: resting(game) });
  for (const keys of [{}, { jump: true }, { duck: true }, {}, { jump: true, duck: true }])
    recorder.play(90, { msec, forward: game.keyMove, ...keys });
  const { recording } = recorder;

  test('fills the height of its hull and no more, whether it runs, jumps or ducks', () => {
    for (const frame of recording.frames) {
      const balls = mannequin(recording, frame).flatMap(({ joints, radius }) => joints.map(([, , z]) => [z, radius]));
      const lowest = Math.min(...balls.map(([z, radius]) => z - radius));
      expect(Math.max(...balls.map(([z, radius]) => z + radius))).toBeLessThan(frame.top - frame.feet + 0.5);
      expect(lowest).toBeGreaterThan(-1);
      expect(lowest).toBeLessThan(5);
    }
  });

  test('sinks to its ducked height', () => {
    const squatting = recording.frames[270];
    const headroom = squatting.top - squatting.feet - poseOf(recording, squatting).head[1] * sizeOf(recording);
    expect([squatting.ducked, headroom < 10]).toEqual([true, true]);
  });

  test('takes its stride from the distance run, and draws the planted foot back', () => {
    const footAt = (x) => poseOf(recording, { ...recording.frames[90], x }).feet[0][0];
    expect(footAt(110)).toBeCloseTo(footAt(14));
    expect(footAt(2) - footAt(10)).toBeGreaterThan(5);
  });
});

import { expect, test } from 'vitest';
import { cs16 } from '../movement/games/index.ts';
import { FLOOR, resting } from '../techniques/course.ts';
import { flightsOf } from './flights.ts';
import { Recorder } from './recorder.ts';
import { columnOf } from './recording.ts';

const recorder = () => new Recorder(cs16, { world: [FLOOR], start: resting(cs16) });

test('a flight counts its take-off and landing frames', () => {
  const player = recorder();
  player.play(200, ({ index }) => ({ msec: 10, jump: index === 4 }));
  expect(flightsOf(player.recording)).toMatchObject([
    { takeOff: { index: 5 }, frames: 67, time: expect.closeTo(0.67), height: expect.closeTo(44.99) },
  ]);
});

test('playing stops on the frame that meets the condition', () => {
  expect(recorder().play(200, { msec: 10, duck: true }, ({ ducked }) => ducked).index).toBe(41);
});

test('each frame keeps its own copy of the game’s columns', () => {
  const player = recorder();
  player.play(300, { msec: 4, jump: true });
  const { recording } = player;
  expect([1, 201].map((index) => Math.round(columnOf(recording, recording.frames[index], 'stamina')))).toEqual([
    1316, 516,
  ]);
});

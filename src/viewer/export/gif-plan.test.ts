import { expect, test } from 'vitest';
import { halfLife } from '../../movement/games/index.ts';
import { runOf } from '../../movement/testing/runs.ts';
import { recordRun } from '../../recording/record-run.ts';
import { planGif } from './gif-plan.ts';

const recordingOf = (frames, msec) => recordRun(halfLife, runOf(halfLife, [{ msec, frames }]));
const playingTime = (plan) => plan.slice(0, -1).reduce((sum, { msec }) => sum + msec, 0);

test('in slow motion every frame is drawn once, for its own time', () => {
  const plan = planGif(recordingOf(80, 10), 0.25, 120);
  expect(plan.map(({ frame }) => frame)).toEqual([...Array(81).keys()]);
  expect(playingTime(plan)).toBe(3200);
});

test('a long run skips frames, but keeps its pace and both its ends', () => {
  const plan = planGif(recordingOf(1250, 8), 1, 50);
  expect([plan.length, plan[0].frame, plan.at(-1).frame, playingTime(plan)]).toEqual([51, 0, 1250, 10_000]);
});

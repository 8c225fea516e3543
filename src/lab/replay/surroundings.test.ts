import { expect, test } from 'vitest';
import { vq3, washoi } from '../../movement/index.ts';
import { surroundingsOf } from '../../recording/surroundings.ts';
import { block, FLOOR, resting } from '../../techniques/course.ts';
import { replayWhole } from './replayer.ts';

const replayIn = (game, world, commands) =>
  replayWhole({ version: 1, game: game.id, world, start: resting(game), commands });
const wait = (frames) => ({ msec: 8, frames });

test('a rocket at the feet leaves a blast from the frame that it hurts, and is later forgotten', () => {
  const replayed = replayIn(vq3, [FLOOR], [wait(449), { msec: 8, pitch: 87, fire: 'rocket' }, wait(300)]);
  const hurt = replayed.recording.frames.findIndex(({ index }) => replayed.recording.column('damage')(index) > 0);
  const at = surroundingsOf(replayed);
  expect(at(hurt - 1).shots).toEqual([]);
  expect(at(hurt).shots).toMatchObject([{ blast: { radius: 120, age: 0 } }]);
  expect(at(hurt).shots[0].path.at(-1)[2]).toBe(1);
  expect(at(replayed.played).shots).toEqual([]);
});

test('a rocket in flight moves on by 45 units on each tick of the server', () => {
  const [{ path, blast }] = surroundingsOf(replayIn(vq3, [FLOOR], [{ msec: 8, fire: 'rocket' }, wait(299)]))(300).shots;
  expect([path.at(-1)[0] - path.at(-2)[0], blast]).toEqual([45, undefined]);
});

test('a lift is under the feet of its rider on every frame', () => {
  const lift = { ...block([-64, 64], [-16, 0]), kind: 'mover', travel: 1000 };
  const replayed = replayIn(washoi, [block([500, 600], [0, 8]), lift], [wait(500)]);
  const at = surroundingsOf(replayed);
  for (const { index, feet } of replayed.recording.frames)
    expect(at(index).world[1].box[1][2]).toBeCloseTo(feet - washoi.restGap);
  expect(at(500).world[1].box[1][2]).toBeGreaterThan(700);
});

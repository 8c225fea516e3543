import { expect, test } from 'vitest';
import { checkFields } from '../../movement/check/check-run.ts';
import { checkRun, halfLife, vq3, washoi } from '../../movement/index.ts';
import { surroundingsOf } from '../../recording/surroundings.ts';
import { readRun } from '../../runs/read-run.ts';
import { runToToken, tokenToRun } from '../../runs/token.ts';
import { writeRun } from '../../runs/write-run.ts';
import { block, FLOOR, resting } from '../../techniques/course.ts';
import { replayWhole } from '../replay/replayer.ts';
import { withDials } from '../tools/dials.ts';
import { inGame } from './game.ts';
import { stateMatters, withFittingState, withStart } from './start.ts';

/** A run that starts from the moment after `lead`, and the game as it is when it has played both parts unbroken. */
function resumed(game, world, lead, start = resting(game)) {
  const simulation = game.start({ world, start });
  for (let frame = 0; frame < 40; frame++) simulation.step({ msec: 8, ...lead });
  const run = { version: 1, game: game.id, world, start: simulation.snapshot(), commands: [{ msec: 8, frames: 99 }] };
  for (let frame = 0; frame < 99; frame++) simulation.step({ msec: 8 });
  return { run, end: simulation.snapshot() };
}

const lift = (x, speed) => ({ ...block([x, x + 64], [0, 8]), kind: 'mover', travel: 500, trigger: 'loop', speed });
const grenade = resumed(vq3, [FLOOR], { fire: 'grenade', pitch: -33.3, forward: 127 });
const lifts = resumed(washoi, [FLOOR, lift(200, 100), lift(400, 300)], {}, { ...resting(washoi), health: 55 });

test.each([
  ['missiles', grenade],
  ['movers', lifts],
])('a snapshot with %s comes back exactly from a file, a token and a draft’s JSON', async (name, { run, end }) => {
  expect(run.start.state[name]).not.toEqual([]);
  for (const read of [
    readRun(Buffer.from(writeRun(run))).run,
    await tokenToRun(await runToToken(run)),
    checkFields(JSON.parse(JSON.stringify(run))).run,
  ]) {
    expect(read.start).toEqual(run.start);
    expect(replayWhole(read).recording.resume(99).snapshot()).toEqual(end);
  }
});

test('a missile that was in the air at the start is drawn', () => {
  expect(surroundingsOf(replayWhole(grenade.run))(0).shots).toHaveLength(1);
});

test('an edit of the start drops its state, but not its health', () => {
  for (const { start } of [withStart(lifts.run, { ducked: true }), withDials(lifts.run, undefined, { feet0: 5 })]) {
    expect([start.state, start.health]).toEqual([undefined, 55]);
  }
});

test('another game drops the state, and names it unless a plain start is the same', () => {
  const { run, lost } = inGame(grenade.run, 'cpm');
  expect([run.start.state, lost]).toEqual([undefined, ['the start’s saved state']]);
  expect(inGame(grenade.run, 'vq3').run.start).toBe(grenade.run.start);
  const start = halfLife.start({ world: [FLOOR], start: resting(halfLife) }).snapshot();
  expect(stateMatters({ game: 'half-life', world: [FLOOR], start })).toBe(false);
});

test('each mover keeps its own place when others are added, deleted or moved', () => {
  const { run } = lifts;
  const offsetsIn = (...movers) => {
    const edited = checkRun(withFittingState(run, { ...run, world: [FLOOR, ...movers] })).run;
    return washoi.start(edited).movers.map(({ offset }) => offset);
  };
  const [, slow, quick] = run.world;
  const [low, high] = offsetsIn(slow, quick);
  expect(0 < low && low < high).toBe(true);
  expect(offsetsIn(quick)).toEqual([high]);
  expect(offsetsIn(lift(600, 50), slow, quick)).toEqual([0, low, high]);
  expect(offsetsIn(lift(700, 100), { ...quick, travel: 5 })).toEqual([low, 0]);
  expect(offsetsIn()).toEqual([]);
});

test('a brush that is put over a snapshot’s player is named', () => {
  const { run } = grenade;
  const buried = withFittingState(run, { ...run, world: [FLOOR, block([-500, 500], [0, 99])] });
  expect(replayWhole(buried).problem).toContain('inside world[1]');
});

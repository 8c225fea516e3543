import { randomLcg } from 'd3-random';
import { expect, test } from 'vitest';
import { GAMES, halfLife, simulate } from '../movement/index.ts';
import { stock } from '../my-game/my-game.ts';
import { Recorder } from '../recording/recorder.ts';
import { Attempt } from './attempt.ts';
import { COURSE } from './course/course.ts';
import { Buttons } from './input/buttons.ts';
import { nextCommand } from './input/command.ts';
import { KEPT_SECONDS } from './recent-run.ts';

const ACTIONS = ['forward', 'forward', 'back', 'left', 'right', 'jump', 'duck', 'walk', 'use', 'fire'];
const setupAt = (id, game) => COURSE.find((each) => each.id === id).visit(stock(game)).setup;

/** Mashes keys, and plays the same commands on a recorder that never forgets. */
function mash(game, id, seconds) {
  const random = randomLcg(seconds / 100 + id.length / 1000);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const setup = setupAt(id, game);
  const [attempt, whole, buttons] = [new Attempt(stock(game), setup), new Recorder(game, setup), new Buttons()];
  const weapons = 'plasma' in game.weapons ? ['rocket', 'plasma', 'grenade'] : ['rocket'];
  let angles = { yaw: 0, pitch: 0 };
  for (let time = 0; time < seconds * 1000; time += attempt.msec) {
    if (random() < 0.05) buttons.of(pick(ACTIONS)).press('key');
    if (random() < 0.08) buttons.of(pick(ACTIONS.slice(2))).release('key');
    if (random() < 0.03) angles = { yaw: 120 * random() - 60, pitch: 170 * random() - 85 };
    const command = nextCommand(game, attempt.msec, buttons, angles, pick(weapons));
    attempt.step(command);
    whole.step(command);
  }
  return { attempt, whole: whole.recording };
}

function expectSameEnding(run, whole) {
  const { data, frames: length } = simulate(JSON.parse(JSON.stringify(run)));
  const { frames, game } = whole;
  const columns = game.columns.map((name) => whole.column(name));
  const played = frames.slice(-length).flatMap(({ index }) => columns.map((column) => column(index)));
  expect(data.findIndex((value, index) => value !== played[index])).toBe(-1);
  return (length * frames[1].command.msec) / 1000;
}

test.each(GAMES)('the last 30 seconds of random play in $name replay identically', (game) => {
  for (const id of ['pad', 'pool', 'lift', 'parkour']) {
    const { attempt, whole } = mash(game, id, 75);
    const seconds = expectSameEnding(attempt.recentRun(), whole);
    expect(seconds).toBeGreaterThanOrEqual(KEPT_SECONDS);
    expect(seconds).toBeLessThan(KEPT_SECONDS + 0.02);
    expect(attempt.recording.frames.length).toBeLessThan(whole.frames.length);
  }
});

test('a shorter attempt is kept whole, with only the brushes near it', () => {
  const { attempt, whole } = mash(halfLife, 'boxes', 5);
  expect(expectSameEnding(attempt.recentRun(), whole)).toBe(5);
  expect(attempt.recentRun().world.length).toBeLessThan(whole.run.world.length / 4);
});

import { expect, test } from 'vitest';
import { GAMES } from '../../movement/index.ts';
import { FLOOR, resting } from '../../techniques/course.ts';
import { replayWhole } from '../replay/replayer.ts';
import { fillFor, filling, fillStrafing } from './strafe.ts';

test.each(GAMES)('ideal strafing in $name gains speed on every frame of a jump, and leaves the rest alone', (game) => {
  const walk = { msec: 8, forward: game.keyMove, frames: 100 };
  const run = { version: 1, game: game.id, world: [FLOOR], start: resting(game, { speed: 200 }), commands: [walk] };
  const commands = fillStrafing(run, [21, 70], { keys: 'diagonal', path: 'left', sway: 0, hop: true });
  const { frames } = replayWhole({ ...run, commands }).recording;
  expect([commands[0], commands.at(-1)]).toEqual([
    { ...walk, frames: 20 },
    { ...walk, frames: 30 },
  ]);
  for (let frame = 23; frame <= 70; frame++) {
    expect(frames[frame].onGround).toBe(false);
    expect(frames[frame].speed).toBeGreaterThan(frames[frame - 1].speed);
  }
});

test('a filling can pause on every frame, and ends with the same commands', () => {
  const [game] = GAMES;
  const run = { game: game.id, world: [FLOOR], start: resting(game), commands: [{ msec: 8, frames: 30 }] };
  const how = { keys: 'side', path: 'weave', sway: 20, hop: true };
  const steps = filling(run, [11, 30], how);
  const results = Array.from({ length: 31 }, () => fillFor(steps, 0));
  expect(results).toEqual([...Array(30), fillStrafing(run, [11, 30], how)]);
});

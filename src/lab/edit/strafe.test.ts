import { expect, test } from 'vitest';
import { GAMES } from '../../movement/index.ts';
import { FLOOR, resting } from '../../techniques/course.ts';
import { replayWhole } from '../replay/replayer.ts';
import { fillStrafing } from './strafe.ts';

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

import { cs16 } from '../movement/games/index.ts';
import { FLOOR, resting } from '../techniques/course.ts';
import type { Demo } from './demo.ts';
import { type Flying, ScriptedJumper } from './scripted-jumper.ts';

/** The next key goes down too soon: both are held for the last so many frames of each strafe. */
function overlapping(strafeFrames: number, frames: readonly number[]): NonNullable<Flying['fumble']> {
  return (hands, frame) => {
    const left = strafeFrames - (frame % strafeFrames);
    return left <= (frames[Math.floor(frame / strafeFrames)] ?? 0) ? { ...hands, side: 0, bothSides: true } : hands;
  };
}

/** A short practice session with the usual mistakes in it, played by a script on the core. */
export function exampleDemo(): Demo {
  const sixStrafes = { strafes: 6, rate: 320, duckAt: 65 };
  const hop = { strafes: 2, rate: 80 };
  return new ScriptedJumper(cs16, { world: [FLOOR], start: resting(cs16) })
    .wait(50)
    .runUp(45)
    .jump({ ...sixStrafes, fumble: overlapping(12.5, [1, 2, 1, 7, 1]) })
    .wait(150)
    .runUp(40)
    .jump({ strafes: 4, rate: 110, duckAt: 30, fumble: overlapping(18.75, [3, 4, 3]) })
    .wait(150)
    .runUp(45)
    .ducktap(1, 200)
    .jump({ ...sixStrafes, fumble: overlapping(12.5, [3, 4, 3, 3, 2]) })
    .wait(150)
    .runUp(40)
    .jump(hop)
    .jump(hop)
    .wait(2)
    .jump({ ...hop, duckAt: 48 })
    .wait(150)
    .runUp(45)
    .ducktap(1, 250)
    .ducktap(-1, 250)
    .jump({ ...sixStrafes, fumble: overlapping(12.5, [3, 2, 4, 3, 3]) })
    .wait(150)
    .runUp(60)
    .jump({ strafes: 8, rate: 340, duckAt: 65, fumble: overlapping(9.375, [2, 2, 3, 2, 2, 2, 1]) })
    .wait(80).demo;
}

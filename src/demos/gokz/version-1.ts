import { csgo } from '../../movement/games/index.ts';
import type { Triple } from '../../movement/run.ts';
import { BUTTONS } from '../demo.ts';
import type { Cursor } from './cursor.ts';
import type { Replay, Tick } from './tick.ts';

const TICK_BYTES = 28;
const FASTEST = 4096;
const [ON_GROUND, DUCKED] = [1, 2];

function moveOf(buttons: number, plus: number, minus: number): number {
  return csgo.keyMove * (Math.sign(buttons & plus) - Math.sign(buttons & minus));
}

/** This version holds no velocity, so the step from the tick before stands for it. */
function velocityOf(origin: Triple, onGround: boolean, ducked: boolean, before: Tick, rate: number): Triple {
  const [x, y, z] = before.origin;
  const lift = before.onGround && before.ducked ? 0 : csgo.defaults.airDuckLift * (+ducked - +before.ducked);
  const rise = onGround ? 0 : (origin[2] - z - lift) * rate - csgo.defaults.gravity / rate / 2;
  const velocity: Triple = [(origin[0] - x) * rate, (origin[1] - y) * rate, rise];
  // No player moves that fast, so the step was a teleport.
  return velocity.some((speed) => Math.abs(speed) > FASTEST) ? [0, 0, 0] : velocity;
}

export function readVersion1(cursor: Cursor): Replay {
  cursor.skipText();
  const map = cursor.text();
  cursor.take(4);
  const mode = cursor.int();
  cursor.take(4);
  const seconds = cursor.float();
  // The count of teleports, and then the player's account, id, address and name.
  cursor.take(8);
  for (let text = 0; text < 3; text++) cursor.skipText();
  const promised = cursor.tickCount();
  // The rate is not stored, and servers run at one of two.
  const ticksPerSecond = Math.abs(promised / seconds - 64) < 4 ? 64 : 128;

  const ticks: Tick[] = [];
  // A tick is noted before its command runs, so its buttons belong to the next one.
  let buttons = 0;
  while (ticks.length < promised && cursor.left >= TICK_BYTES) {
    const origin: Triple = [cursor.float(), cursor.float(), cursor.float()];
    const [pitch, yaw, nextButtons, flags] = [cursor.float(), cursor.float(), cursor.int(), cursor.int()];
    const [onGround, ducked, before] = [(flags & ON_GROUND) !== 0, (flags & DUCKED) !== 0, ticks.at(-1)];
    const velocity: Triple = before ? velocityOf(origin, onGround, ducked, before, ticksPerSecond) : [0, 0, 0];
    const forward = moveOf(buttons, BUTTONS.forward, BUTTONS.back);
    const side = moveOf(buttons, BUTTONS.right, BUTTONS.left);
    ticks.push({ pitch, yaw, forward, side, buttons, origin, velocity, onGround, ducked });
    buttons = nextButtons & 0xffff;
  }
  return { map, mode, ticksPerSecond, promised, ticks };
}

import { wrapAngle } from './hands.ts';

/** One frame, as a statistics plugin sees it. A list of them begins with the last frame before the take-off. */
export interface StrafeInput {
  speed: number;
  yaw: number;
  /** The move keys that are down, as letters from "WASD". */
  keys: string;
}

export interface Strafe {
  /** The strafe's key or, for a plugin that counts by the mouse, the key that goes with its turn. */
  key: string;
  /** The strafe's first frame, where the take-off is 0. */
  first: number;
  frames: number;
  gain: number;
  loss: number;
  /** The strafe's sync, from 0 to 1. */
  sync: number;
}

export interface Strafing {
  strafes: Strafe[];
  sync: number;
}

const NOISE = 1e-6;

interface Tally extends Omit<Strafe, 'sync'> {
  /** The frames that sync is a share of, and those among them on which speed rose. */
  counted: number;
  gaining: number;
}

function tally(key: string, first: number): Tally {
  return { key, first, frames: 0, gain: 0, loss: 0, counted: 0, gaining: 0 };
}

function total(tallies: readonly Tally[], field: 'counted' | 'gaining'): number {
  return tallies.reduce((sum, each) => sum + each[field], 0);
}

/** For uq_jumpstats, a strafe begins when a new key is held, alone, while the view turns. */
export function strafesByKeys(inputs: readonly StrafeInput[]): Strafing {
  const tallies: Tally[] = [];
  let remembered: string | undefined;
  let most = inputs[0]?.speed ?? 0;
  for (let index = 1; index < inputs.length; index++) {
    const [before, { speed, yaw, keys }] = [inputs[index - 1] as StrafeInput, inputs[index] as StrafeInput];
    if (yaw !== before.yaw) {
      const key = keys.length === 1 ? keys : undefined;
      if (key && key !== remembered) tallies.push(tally(key, index - 1));
      remembered = key;
    }
    // The landing's speed is not one of the flight's.
    const raised = index < inputs.length - 1 ? Math.max(0, speed - most) : 0;
    most += raised;
    const strafe = tallies.at(-1);
    if (!strafe) continue;
    strafe.frames++;
    strafe.gain += raised;
    strafe.loss += Math.max(0, before.speed - speed);
    if (keys) strafe.counted++;
    if (keys && speed > before.speed + NOISE) strafe.gaining++;
  }
  const share = (gaining: number, counted: number): number => counted && Math.floor((100 * gaining) / counted) / 100;
  return {
    strafes: tallies.map(({ counted, gaining, ...strafe }) => ({ ...strafe, sync: share(gaining, counted) })),
    sync: share(total(tallies, 'gaining'), total(tallies, 'counted')),
  };
}

/** For GOKZ, a strafe begins when the view turns the other way. Changes of speed within `noise` do not count. */
export function strafesByMouse(inputs: readonly StrafeInput[], noise = NOISE): Strafing {
  const beforeFirst = tally('', 0);
  const tallies = [beforeFirst];
  for (let index = 1; index < inputs.length; index++) {
    const [before, { speed, yaw }] = [inputs[index - 1] as StrafeInput, inputs[index] as StrafeInput];
    const turn = wrapAngle(yaw - before.yaw);
    const key = turn > 0 ? 'A' : 'D';
    if (turn !== 0 && key !== tallies.at(-1)?.key) tallies.push(tally(key, index - 1));
    const strafe = tallies.at(-1) as Tally;
    const change = speed - before.speed;
    strafe.frames++;
    strafe.counted++;
    if (change < -noise) strafe.loss -= change;
    if (change <= noise) continue;
    strafe.gain += change;
    strafe.gaining++;
  }
  return {
    strafes: tallies.slice(1).map(({ counted, gaining, ...strafe }) => ({ ...strafe, sync: gaining / counted })),
    sync: total(tallies, 'gaining') / Math.max(1, total(tallies, 'counted')),
  };
}

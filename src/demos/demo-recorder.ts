import type { AnySetup } from '../movement/game.ts';
import type { GoldSrcGame } from '../movement/games/goldsrc/facts.ts';
import type { Command, Triple } from '../movement/run.ts';
import type { Point } from '../movement/vector.ts';
import { commandOf } from './core-input.ts';
import { BUTTONS, type Demo, type DemoFrame } from './demo.ts';

/** With both side keys down the moves cancel, so only the buttons can show it. */
export type Hands = Command & { bothSides?: boolean };

function buttonsOf({ forward = 0, side = 0, jump, duck, bothSides }: Hands): number {
  const along = forward > 0 ? BUTTONS.forward : forward < 0 ? BUTTONS.back : 0;
  const across = (bothSides || side < 0 ? BUTTONS.left : 0) | (bothSides || side > 0 ? BUTTONS.right : 0);
  return along | across | (jump ? BUTTONS.jump : 0) | (duck ? BUTTONS.duck : 0);
}

/** The network cuts a state towards zero, to so many steps a unit. */
function cut({ x, y, z }: Point, steps: number): Triple {
  return [Math.trunc(x * steps) / steps + 0, Math.trunc(y * steps) / steps + 0, Math.trunc(z * steps) / steps + 0];
}

/** Plays the core and keeps what a GoldSrc demo would, with the same rounding. It makes the example, and tests' demos. */
export class DemoRecorder {
  readonly demo: Demo;
  readonly sim: ReturnType<GoldSrcGame['start']>;
  private elapsedMsec = 0;

  constructor(game: GoldSrcGame, setup: AnySetup, map = 'example') {
    this.sim = game.start(setup);
    const maps = [{ name: map, checksum: 0 }];
    this.demo = { format: 'goldsrc', game, maps, frames: [], complete: true, kept: 1, cutOff: false };
  }

  step(hands: Hands): void {
    const { msec, forward = 0, side = 0 } = hands;
    const [pitch, yaw] = [Math.fround(hands.pitch ?? 0), Math.fround(hands.yaw ?? 0)];
    const input = { msec, pitch, yaw, forward, side, up: 0, buttons: buttonsOf(hands) };
    const sent = { ...this.state(), ...input };
    this.sim.step(commandOf(sent, sent));
    this.elapsedMsec += msec;
    this.demo.frames.push({ ...this.state(), ...input });
  }

  private state(): Omit<DemoFrame, 'msec' | 'pitch' | 'yaw' | 'forward' | 'side' | 'up' | 'buttons'> {
    const { origin, velocity, onGround, ducked, inDuck, duckTimer, stamina, viewZ, waterLevel } = this.sim.player;
    const { frames } = this.demo;
    const { bhopCap, longJump, oldUse, ...numbers } = this.sim.settings;
    return {
      number: frames.length,
      time: this.elapsedMsec / 1000,
      map: 0,
      alive: true,
      origin: cut(origin, 128),
      velocity: cut(velocity, 8),
      onGround,
      ducked,
      inDuck,
      duckTimer,
      stamina: Math.trunc(stamina),
      viewZ,
      waterLevel,
      punch: [0, 0, 0],
      settings: frames[0]?.settings ?? numbers,
    };
  }
}

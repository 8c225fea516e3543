import type { Game } from '../movement/game.ts';
import type { Settings, Triple } from '../movement/run.ts';

/** The bits of a frame's `buttons`. */
export const BUTTONS = { jump: 2, duck: 4, forward: 8, back: 16, use: 32, left: 512, right: 1024 } as const;

/** One recorded command, and the state in which it left the player. Nothing here can identify anyone. */
export interface DemoFrame {
  /** The game's own count of frames. It repeats where two packets came in one frame, and skips where none came. */
  number: number;
  /** Seconds since the recording began. */
  time: number;
  /** Which of the demo's `maps` the server was on. */
  map: number;
  /** False while the player is dead or spectating. */
  alive: boolean;

  /** The command as the player's own game made it, before the network rounded it. */
  msec: number;
  pitch: number;
  yaw: number;
  forward: number;
  side: number;
  up: number;
  buttons: number;

  origin: Triple;
  velocity: Triple;
  onGround: boolean;
  ducked: boolean;
  inDuck: boolean;
  duckTimer: number;
  stamina: number;
  viewZ: number;
  waterLevel: number;
  /** The kick that recoil or damage gave the view: pitch, yaw and roll. */
  punch: Triple;
  /** What the next command is played with, the weapon's speed included. Frames share one object until it changes. */
  settings: Settings;
}

export interface DemoMap {
  name: string;
  /** Unsigned. It is 0 where the file has none, as in single player. */
  checksum: number;
}

/** What the site needs of a GoldSrc demo or a GOKZ replay. */
export interface Demo {
  format: 'goldsrc' | 'gokz';
  game: Game;
  /** The maps in the order that they were played. There is at least one. */
  maps: DemoMap[];
  frames: DemoFrame[];
  /** Whether nearly every command was recorded, with the server's own answer to it. */
  complete: boolean;
  /** The share of the game's frames that the file holds. */
  kept: number;
  /** Whether the file ends before the recording did. */
  cutOff: boolean;
  mode?: Mode;
}

/** A GOKZ mode, and the ways in which its plugin departs from the game. */
export interface Mode {
  name: string;
  /** A hop counts as perfect after this many frames on the ground, the landing included. */
  perfectFrames: number;
  /** The speed that a perfect hop is sure to keep. */
  hopLimit: number;
  /** Whether turning on the ground gains speed. */
  prestrafes: boolean;
}

/** A file that cannot be opened. The message is written for the person who chose it. */
export class DemoError extends Error {
  override name = 'DemoError';
}

/** A player who goes further than this in one frame of a GoldSrc demo was moved by the server, as at a respawn. */
export const LONGEST_MOVE = 64;
export const NO_PUNCH: Triple = [0, 0, 0];

export function holds({ buttons }: DemoFrame, button: keyof typeof BUTTONS): boolean {
  return (buttons & BUTTONS[button]) !== 0;
}

export function speedOf({ velocity }: DemoFrame): number {
  return Math.sqrt(velocity[0] ** 2 + velocity[1] ** 2);
}

/** The height of the bottom of the hull. */
export function feetOf({ body }: Game, { origin, ducked }: DemoFrame): number {
  return origin[2] + (ducked ? body.ducked : body.standing).bottom;
}

/** Whether no frame is missing between these two, and they are not the same one twice. */
export function follows(frame: DemoFrame, before: DemoFrame): boolean {
  return frame.number === before.number + 1;
}

export function settingOf({ game }: Demo, { settings }: DemoFrame, name: string): number {
  return Number(settings[name] ?? game.defaults[name]);
}

/** The yaw of the horizontal velocity. */
export function headingAt({ velocity }: DemoFrame): number {
  return (Math.atan2(velocity[1], velocity[0]) * 180) / Math.PI;
}

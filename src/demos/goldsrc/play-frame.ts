import { DUCK_TIMER_START, type GoldSrcGame } from '../../movement/games/goldsrc/facts.ts';
import type { Settings, Triple } from '../../movement/run.ts';
import { floatAt } from '../bytes.ts';
import { BUTTONS, type DemoFrame, follows, holds, NO_PUNCH } from '../demo.ts';
import type { PlayerRecord } from './messages.ts';
import { PREFIX_BYTES } from './records.ts';

/** Where a play frame's body holds each value. */
export const AT = {
  onGround: 84,
  waterLevel: 88,
  velocity: 92,
  origin: 104,
  viewZ: 124,
  health: 144,
  punch: 164,
  msec: 238,
  pitch: 240,
  yaw: 244,
  forward: 252,
  side: 256,
  up: 260,
  buttons: 266,
  weaponModel: 432,
  incoming: 436,
  confirmed: 440,
  outgoing: 452,
} as const;

export const SETTINGS_AT = {
  gravity: 288,
  stopSpeed: 292,
  maxSpeed: 296,
  accelerate: 304,
  airAccelerate: 308,
  friction: 316,
  edgeFriction: 320,
  stepSize: 336,
  maxVelocity: 340,
} as const;

export const DUCKED_FLAG = 16384;

const SETTING_PLACES = Object.entries(SETTINGS_AT);
/** A camera sets the top speed to less than the record's step of 0.1, so it reads as 0, which otherwise means no limit. */
const CAMERA_SPEED = 0.05;
/** A smoothed origin lies between the network's finest steps, and this near to the server's. */
const SMOOTHING = { stepsPerUnit: 1024, reach: 16 };

/** After it has guessed wrong, the game eases the drawn origin over to the server's, and the demo holds the drawn one. */
function unsmoothed(drawn: Triple, record: PlayerRecord): Triple {
  if (drawn.every((value) => Number.isInteger(value * SMOOTHING.stepsPerUnit))) return drawn;
  const [x, y, z] = [record['origin[0]'], record['origin[1]'], record['origin[2]']];
  return Math.hypot(x - drawn[0], y - drawn[1], z - drawn[2]) < SMOOTHING.reach ? [x, y, z] : drawn;
}

type Stance = Pick<DemoFrame, 'ducked' | 'inDuck' | 'duckTimer' | 'stamina'>;

/** Turns play frames into the site's own. It remembers the last one, for whatever a frame leaves unsaid. */
export class PlayFrames {
  /** How many frames came right after the one before, with the server's answer to their own command. */
  unbroken = 0;
  private readonly view: DataView;
  private readonly game: GoldSrcGame;
  private body = 0;
  private last: DemoFrame | undefined = undefined;
  private weaponModel = 0;
  private weaponSpeed = Infinity;

  constructor(view: DataView, game: GoldSrcGame) {
    this.view = view;
    this.game = game;
    if (game.jump.tires) this.weaponSpeed = game.defaults.maxSpeed;
  }

  read(start: number, map: number, record: PlayerRecord | undefined): DemoFrame {
    const { view, last } = this;
    const body = start + PREFIX_BYTES;
    this.body = body;
    const [punch, buttons] = [this.triple(AT.punch), view.getUint16(body + AT.buttons, true)];
    if (record) this.weaponSpeed = record.maxspeed || (this.isInCamera(buttons) ? CAMERA_SPEED : Infinity);
    const frame: DemoFrame = {
      number: this.int(5 - PREFIX_BYTES),
      time: this.float(1 - PREFIX_BYTES),
      map,
      alive: record ? record.deadflag === 0 && record.iuser1 === 0 : this.int(AT.health) > 0,
      msec: view.getUint8(body + AT.msec),
      pitch: this.float(AT.pitch),
      yaw: this.float(AT.yaw),
      forward: this.float(AT.forward),
      side: this.float(AT.side),
      up: this.float(AT.up),
      buttons,
      origin: this.triple(AT.origin),
      velocity: this.triple(AT.velocity),
      onGround: this.int(AT.onGround) !== 0,
      ducked: ((record?.flags ?? 0) & DUCKED_FLAG) !== 0,
      inDuck: Boolean(record?.bInDuck),
      duckTimer: record?.flDuckTime ?? 0,
      stamina: this.game.jump.tires ? (record?.fuser2 ?? 0) : 0,
      viewZ: this.float(AT.viewZ),
      waterLevel: view.getUint8(body + AT.waterLevel) & 3,
      punch: punch.some(Boolean) ? punch : NO_PUNCH,
      settings: this.settings(record),
    };
    if (!record) Object.assign(frame, this.inferStance(frame));
    if ((!last || follows(frame, last)) && this.int(AT.outgoing) - this.int(AT.confirmed) === 1) {
      this.unbroken++;
      if (record) frame.origin = unsmoothed(frame.origin, record);
    }
    // The server changes the weapon before it plays the frame's command, but zooms only after it.
    if (last && this.int(AT.weaponModel) !== this.weaponModel) last.settings = frame.settings;
    this.weaponModel = this.int(AT.weaponModel);
    this.last = frame;
    return frame;
  }

  /** A weapon's speed that vanishes with a press of the use key was taken by a camera. */
  private isInCamera(buttons: number): boolean {
    return this.weaponSpeed === CAMERA_SPEED || (this.weaponSpeed < Infinity && (buttons & BUTTONS.use) !== 0);
  }

  private int(offset: number): number {
    return this.view.getInt32(this.body + offset, true);
  }

  private float(offset: number): number {
    return floatAt(this.view, this.body + offset);
  }

  private triple(offset: number): Triple {
    return [this.float(offset), this.float(offset + 4), this.float(offset + 8)];
  }

  private setting(offset: number): number {
    const value = this.float(offset);
    return offset === SETTINGS_AT.maxSpeed ? Math.min(value, this.weaponSpeed) : value;
  }

  private settings(record: PlayerRecord | undefined): Settings {
    const longJump = this.game.hasLongJump && Boolean(record?.longJump);
    const last = this.last?.settings;
    const same = last && SETTING_PLACES.every(([name, offset]) => last[name] === this.setting(offset));
    if (same && longJump === Boolean(last['longJump'])) return last;
    const numbers = Object.fromEntries(SETTING_PLACES.map(([name, offset]) => [name, this.setting(offset)]));
    return longJump ? { ...numbers, longJump } : numbers;
  }

  /** Without the server's record, the eye's height gives the stance, and the buttons give the timers. */
  private inferStance(frame: DemoFrame): Stance {
    const { game, last = frame } = this;
    const pressed = (button: 'jump' | 'duck'): boolean => holds(frame, button) && !holds(last, button);
    const jumped = pressed('jump') && last.onGround && !frame.onGround && frame.velocity[2] > 0;
    const stamina = jumped ? game.jumpStamina : Math.max(0, last.stamina - frame.msec);
    const duckTimer = pressed('duck') && !last.ducked ? DUCK_TIMER_START : Math.max(0, last.duckTimer - frame.msec);
    const ducked = frame.viewZ === game.body.ducked.eye;
    const inDuck = !ducked && holds(frame, 'duck');
    return { ducked, inDuck, duckTimer: ducked || inDuck ? duckTimer : 0, stamina };
  }
}

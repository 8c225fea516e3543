import { DUCK_TIMER_START, type GoldSrcGame } from '../../movement/games/goldsrc/facts.ts';
import type { Settings, Triple } from '../../movement/run.ts';
import { floatAt } from '../bytes.ts';
import { type DemoFrame, holds } from '../demo.ts';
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
const NO_PUNCH: Triple = [0, 0, 0];

type Stance = Pick<DemoFrame, 'ducked' | 'inDuck' | 'duckTimer' | 'stamina'>;

/** Turns play frames into the site's own. It remembers the last one, for whatever a frame leaves unsaid. */
export class PlayFrames {
  private readonly view: DataView;
  private readonly game: GoldSrcGame;
  private body = 0;
  private last: DemoFrame | undefined = undefined;
  private weaponSpeed = Infinity;

  constructor(view: DataView, game: GoldSrcGame) {
    this.view = view;
    this.game = game;
    if (game.jump.tires) this.weaponSpeed = game.defaults.maxSpeed;
  }

  read(start: number, map: number, record: PlayerRecord | undefined): DemoFrame {
    const { view } = this;
    const body = start + PREFIX_BYTES;
    this.body = body;
    const punch = this.triple(AT.punch);
    const frame: DemoFrame = {
      number: view.getInt32(start + 5, true),
      time: this.float(1 - PREFIX_BYTES),
      map,
      alive: record ? record.deadflag === 0 && record.iuser1 === 0 : view.getInt32(body + AT.health, true) > 0,
      msec: view.getUint8(body + AT.msec),
      pitch: this.float(AT.pitch),
      yaw: this.float(AT.yaw),
      forward: this.float(AT.forward),
      side: this.float(AT.side),
      up: this.float(AT.up),
      buttons: view.getUint16(body + AT.buttons, true),
      origin: this.triple(AT.origin),
      velocity: this.triple(AT.velocity),
      onGround: view.getInt32(body + AT.onGround, true) !== 0,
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
    this.last = frame;
    return frame;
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
    if (record) this.weaponSpeed = record.maxspeed || Infinity;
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

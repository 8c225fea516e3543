import type { Game } from '../../../movement/game.ts';
import type { Settings, Setup } from '../../../movement/run.ts';
import type { Mouse } from '../../../my-game/my-game.ts';
import { FLOOR, resting, settingsFor } from '../../../techniques/course.ts';
import type { Hands } from '../../../techniques/hands.ts';
import { frameLength, speedSlider, UNSPLIT_FRAMES } from '../../common-params.ts';
import { type Limits, type Slider, slider } from '../../params.ts';
import { runSpeedOn, serverSettings } from '../../server-setup.ts';

/** The rules of the air that a figure runs under. What is left out is as the game has it. */
export interface Air {
  game: Game;
  msec?: number;
  acceleration?: number;
  server?: string;
}

/** Whether the limit in the air is the whole running speed, as it is in VQ3, and not a small one of its own. */
export function hasWideLimit(game: Game): boolean {
  return !game.air.sideStrafe;
}

/** This article is about the small limit, so it holds a side key alone wherever that has one, even if two keys gain more. */
export function handsFor({ game, msec = game.frame.usualMsec }: Air): Hands {
  return { game, msec, keys: hasWideLimit(game) ? game.air.strafeKeys : 'side' };
}

/** The setting that sizes the push of those keys. */
function accelerationName(game: Game): string {
  return game.air.sideStrafe?.setting ?? 'airAccelerate';
}

const NO_CAP = { bhopCap: false, boostCap: false };

/** The speed above which a jump is cut, in a game that has no switch for that. */
export function fixedCap({ game, server }: Air): number | undefined {
  const { cap } = game.jump;
  if (!cap || Object.keys(settingsFor(game, NO_CAP)).length > 0) return undefined;
  return (cap.above * runSpeedOn(game, server)) / game.ground.runSpeed;
}

/** The cap on hopping is off, so that a jump can start at any speed. */
function airSettings({ game, acceleration, server }: Air): Settings {
  return {
    ...serverSettings(game, server),
    ...settingsFor(game, NO_CAP),
    ...(acceleration !== undefined && { [accelerationName(game)]: acceleration }),
  };
}

/** The same air with the push cut as deadstrafe cuts it. A steady hand must not outrun this push, or it brakes. */
export function atItsWeakest(air: Air): Air {
  const { game, acceleration = Number(game.defaults[accelerationName(game)]) } = air;
  return { ...air, acceleration: acceleration * (game.air.deadstrafeGrip ?? 1) };
}

interface TakeOff {
  speed: number;
  /** Degrees, as a yaw. */
  heading?: number;
  /** The height of the feet above the floor. */
  height?: number;
  ducked?: boolean;
}

export function setupFor(air: Air, { speed, heading = 0, height = 0, ducked = false }: TakeOff): Setup {
  const radians = (heading * Math.PI) / 180;
  // A player too fast for a fixed cap starts already rising, as after a blast.
  const rise = height === 0 && speed > (fixedCap(air) ?? Infinity) ? air.game.jump.speed : 0;
  return {
    settings: airSettings(air),
    world: [FLOOR],
    start: {
      ...resting(air.game, { floor: height, ducked }),
      velocity: [speed * Math.cos(radians), speed * Math.sin(radians), rise],
    },
  };
}

/** The top of the speed sliders' tracks. */
const FAST = 1000;

/** The rule holds only while a push stays clear of the game's cap on each axis. */
export function topSpeed({ defaults }: Game): number {
  return Math.min(10 * FAST, Number(defaults['maxVelocity'] ?? Infinity) - 10);
}

/** Beyond the track, gains and turns shrink in proportion to the speed, and charts shrink their ranges by this. */
export function zoomAt(speed: number): number {
  return Math.min(1, FAST / speed);
}

/** A speed that the game's players really jump at. Where the ground or the jump takes speed away, that is a run. */
function usualSpeed(game: Game, server?: string): number {
  return game.ground.clamped || game.jump.boost ? runSpeedOn(game, server) : 400;
}

export function airSpeed(changes: Partial<Slider> = {}): Slider {
  const limits = (game: Game): Limits => [Math.min(100, changes.min ?? Infinity), topSpeed(game)];
  const { min = 200 } = changes;
  const usual = (game: Game, server?: string): number => Math.max(min, usualSpeed(game, server));
  return speedSlider({ min, max: FAST, limits, step: 10, default: usual, ...changes });
}

export function airFrameLength(changes: Partial<Slider> = {}): Slider {
  return frameLength({ limits: UNSPLIT_FRAMES, ...changes });
}

export function angleSlider(changes: Partial<Slider> = {}): Slider {
  return slider({
    label: 'Angle from the velocity',
    unit: '°',
    min: 0,
    max: 180,
    limits: [0, 180],
    step: 0.5,
    default: 90,
    tone: 'wish',
    ...changes,
  });
}

export function accelerationSlider(changes: Partial<Slider> = {}): Slider {
  return slider({
    label: 'Air acceleration',
    unit: '',
    min: 1,
    max: 1000,
    limits: [0.1, 100_000],
    step: 1,
    default: (game) => Number(game.defaults[accelerationName(game)]),
    follows: accelerationName,
    tone: 'gain',
    inSettings: true,
    ...changes,
  });
}

/** The reader's mouse, under the names `sensitivity` and `dpi`. */
export function mouseSliders(usual: Mouse, inSettings: boolean): Record<keyof Mouse, Slider> {
  const common = { unit: '', tone: 'wish', inSettings } as const;
  return {
    sensitivity: slider({
      ...common,
      label: 'Sensitivity',
      min: 0.1,
      max: 12,
      limits: [0.001, 1000],
      step: 0.1,
      default: usual.sensitivity,
      follows: 'sensitivity',
    }),
    dpi: slider({
      ...common,
      label: 'Mouse DPI',
      min: 200,
      max: 12800,
      limits: [50, 100_000],
      step: 100,
      default: usual.dpi,
      follows: 'dpi',
    }),
  };
}

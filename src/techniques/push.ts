import type { Game, Simulation } from '../movement/game.ts';
import { AIR_SPEED_CAP, DUCK_SLOWDOWN, type GoldSrcFacts, STAMINA_COST } from '../movement/games/goldsrc/facts.ts';
import type { GoldSrcPlayer, GoldSrcSettings } from '../movement/games/goldsrc/index.ts';
import { DUCK_SLOWDOWN as QUAKE3_DUCK_SLOWDOWN, type Quake3Settings } from '../movement/games/quake3/facts.ts';
import { DUCK_SLOWDOWN as SOURCE_DUCK_SLOWDOWN, type SourceSettings } from '../movement/games/source/facts.ts';
import type { SourcePlayer } from '../movement/games/source/simulation.ts';
import type { WashoiSettings } from '../movement/games/washoi/facts.ts';
import { airFade, LEAST_FADE } from '../movement/games/washoi/fade.ts';
import type { GameId } from '../movement/run.ts';

/** Which movement keys are held: forward alone, forward with a side key, or a side key alone. */
export type Keys = 'forward' | 'diagonal' | 'side';

export interface Buttons {
  jump?: boolean;
  duck?: boolean;
}

/** What the next frame will offer a player on level ground or in open air. */
export interface Push {
  /** The horizontal speed that the push acts on: what is left after friction. */
  speed: number;
  /** The speed along the wish direction at which the push stops. */
  limit: number;
  /** The most that one frame adds. */
  size: number;
}

interface Situation extends Buttons {
  keys: Keys;
  grounded: boolean;
  speed: number;
  msec: number;
}

function push(speed: number, limit: number, rate: number, wishSpeed: number, msec: number): Push {
  return { speed, limit, size: (rate * wishSpeed * msec) / 1000 };
}

function goldSrcPush(game: Game, sim: Simulation, { grounded, duck, speed, msec }: Situation): Push {
  const { player, settings } = sim as Simulation<GoldSrcSettings, GoldSrcPlayer>;
  const slowed = player.ducked || ((game as Game & GoldSrcFacts).slowsInDuck && (duck || player.inDuck));
  const wish = settings.maxSpeed * (slowed ? DUCK_SLOWDOWN : 1);
  if (!grounded) return push(speed, Math.min(wish, AIR_SPEED_CAP), settings.airAccelerate, wish, msec);
  return push(speed * (1 - STAMINA_COST * Math.max(0, player.stamina - msec)), wish, settings.accelerate, wish, msec);
}

function sourcePush(_: Game, sim: Simulation, { grounded, speed, msec }: Situation): Push {
  const { player, settings } = sim as Simulation<SourceSettings, SourcePlayer>;
  const wish = settings.maxSpeed * (player.ducked && player.onGround ? SOURCE_DUCK_SLOWDOWN : 1);
  if (grounded) return push(speed, wish, settings.accelerate, wish, msec);
  return push(speed, Math.min(wish, settings.airSpeedCap), settings.airAccelerate * player.grip, wish, msec);
}

function quake3Push(game: Game, sim: Simulation, { keys, grounded, jump, duck, speed, msec }: Situation): Push {
  const { settings } = sim as Simulation<Quake3Settings>;
  const held = keys === 'diagonal' ? 2 : 1;
  // Jump or duck takes its share of the input, though it pushes nothing.
  const wish = settings.maxSpeed * (!jump === !duck ? 1 : Math.sqrt(held / (held + 1)));
  if (grounded) {
    const capped = duck ? Math.min(wish, settings.maxSpeed * QUAKE3_DUCK_SLOWDOWN) : wish;
    return push(speed, capped, settings.accelerate, capped, msec);
  }
  if (game.id !== 'cpm' || keys !== 'side') return push(speed, wish, settings.airAccelerate, wish, msec);
  const capped = Math.min(wish, settings.strafeWishSpeed);
  return push(speed, capped, settings.strafeAccelerate, capped, msec);
}

function washoiPush(_: Game, sim: Simulation, { keys, grounded, duck, speed, msec }: Situation): Push {
  const { settings } = sim as Simulation<WashoiSettings>;
  const upright = keys === 'forward' ? settings.runSpeed : settings.maxSpeed;
  const crouched = settings.maxSpeed * (speed < settings.slideMinSpeed ? settings.crouchMultiplier : 1);
  const wish = duck ? crouched : upright;
  if (grounded) return push(speed, wish, settings.groundAcceleration, wish, msec);
  const fade = airFade(speed, settings);
  if (fade <= LEAST_FADE) return push(speed, wish, 0, wish, msec);
  if (keys !== 'side') return push(speed, wish, settings.airAcceleration * fade, wish, msec);
  const capped = Math.min(wish, settings.maxAirSpeed);
  return push(speed, capped, settings.strafeAcceleration * fade, capped, msec);
}

const LAWS: Record<GameId, (game: Game, sim: Simulation, situation: Situation) => Push> = {
  'half-life': goldSrcPush,
  cs16: goldSrcPush,
  source: sourcePush,
  vq3: quake3Push,
  cpm: quake3Push,
  washoi: washoiPush,
};

/**
 * Predicts the next frame's push, as a player who knows the rules would. A jump is taken to be a fresh press.
 * Forward alone in the air of CPM or Washoi also steers, which this leaves out.
 */
export function nextPush(game: Game, sim: Simulation, msec: number, keys: Keys, { jump, duck }: Buttons = {}): Push {
  const { velocity, onGround, inDuck } = sim.player;
  const tapping = inDuck && !duck && game.id !== 'source';
  const grounded = onGround && !jump && !tapping;
  const { friction, stopSpeed } = sim.settings;
  const before = Math.sqrt(velocity.x * velocity.x + velocity.y * velocity.y);
  const speed = grounded ? Math.max(0, before - (Math.max(before, stopSpeed) * friction * msec) / 1000) : before;
  return LAWS[game.id](game, sim, { keys, grounded, jump: !!jump, duck: !!duck, speed, msec });
}

/** In degrees from the velocity: the smallest angle that still gets the whole push, and never past a right angle. */
export function bestAngle({ speed, limit, size }: Push): number {
  const shadow = Math.max(0, limit - size);
  return shadow >= speed ? 0 : (Math.acos(shadow / speed) * 180) / Math.PI;
}

/** The speed after a push at `angle` degrees from the velocity. */
export function speedAfter({ speed, limit, size }: Push, angle: number): number {
  const shadow = speed * Math.cos((angle * Math.PI) / 180);
  const added = Math.max(0, Math.min(size, limit - shadow));
  return Math.sqrt(Math.max(0, speed * speed + 2 * added * shadow + added * added));
}

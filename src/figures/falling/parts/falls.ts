import { brief } from '../../../drawing/format.ts';
import type { Headline } from '../../../drawing/headline.tsx';
import { fallDamage } from '../../../movement/fall-damage.ts';
import type { Game } from '../../../movement/game.ts';
import type { GoldSrcGame } from '../../../movement/games/goldsrc/facts.ts';
import type { Setup, Start } from '../../../movement/run.ts';
import { columnOf, type Recording } from '../../../recording/recording.ts';
import { block, FAR, FLOOR, resting } from '../../../techniques/course.ts';
import { type Slider, slider } from '../../params.ts';

/** More frames than any fall here lasts. */
export const LONGEST_FALL = 10_000;
export const LOWEST_DROP = 40;
/** From the top of a Half-Life map to its bottom. */
const DEEPEST_DROP = 8192;
export const FULL_HEALTH = 100;
/** Where the ledge ends: just behind a player at x = 0. */
export const BRINK = -16.25;

/** Belongs under the name `drop`. */
export function dropSlider(track: Pick<Slider, 'min' | 'max' | 'default'>): Slider {
  return slider({ label: 'Drop', unit: 'u', step: 1, limits: [LOWEST_DROP, DEEPEST_DROP], ...track });
}

/** The highest ledge that a picture has room for: the `usual` one, unless the drop is beyond it. */
export function highestShown(drop: number, usual: number): number {
  return drop <= usual ? usual : Math.min(DEEPEST_DROP, 100 * Math.ceil((1.1 * drop) / 100));
}

interface Drop {
  drop: number;
  speed?: number;
  ducked?: boolean;
  /** Starts with the heels still on the ledge, instead of at rest in the air beside it. */
  onLedge?: boolean;
}

/** A player at the brink of a ledge `drop` units above a level floor. */
export function offLedge(game: Game, { drop, speed = 0, ducked = false, onLedge }: Drop): Setup {
  return {
    world: [FLOOR, block([-FAR, BRINK], [-1, drop])],
    start: resting(game, { x: onLedge ? -0.4 : 0, floor: drop, speed, ducked }),
  };
}

interface Arrival {
  /** Where the origin is to be, and how fast it is then moving along and falling. */
  at: [x: number, z: number];
  speed: number;
  fall: number;
  /** Seconds from the start until then. */
  lead: number;
}

/** A ducked start part-way through a long fall. */
export function arriving({ defaults: { gravity } }: Game, { at: [x, z], speed, fall, lead }: Arrival): Start {
  return {
    origin: [x - speed * lead, 0, z + fall * lead - (gravity * lead * lead) / 2],
    velocity: [speed, 0, gravity * lead - fall],
    ducked: true,
  };
}

/** What all the landings of a run cost in Half-Life or CS 1.6. */
export function damageIn(game: GoldSrcGame, recording: Recording): number {
  return recording.frames.reduce((sum, frame) => sum + fallDamage(game, columnOf(recording, frame, 'landingSpeed')), 0);
}

interface Attempt {
  works: boolean;
  damage: number;
  fallSpeed: number;
}

/** What a failed trick cost, or what an ordinary landing at `fallSpeed` would have cost one that worked. */
export function trickHeadline(game: GoldSrcGame, { works, damage, fallSpeed }: Attempt, verdict: string): Headline {
  const lost = Math.min(FULL_HEALTH, damage);
  const saved = Math.min(FULL_HEALTH, fallDamage(game, fallSpeed)) - lost;
  return works
    ? { label: 'health saved', value: brief(saved, 1), tone: 'gain', success: true, verdict }
    : { label: 'health lost', value: brief(lost, 1), tone: 'loss', success: false, verdict };
}

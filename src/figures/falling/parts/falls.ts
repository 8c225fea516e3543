import { sum } from 'd3-array';
import { brief } from '../../../drawing/format.ts';
import type { Headline } from '../../../drawing/headline.tsx';
import { fallDamage, type Landings } from '../../../movement/fall-damage.ts';
import type { Game } from '../../../movement/game.ts';
import type { Settings, Setup, Start } from '../../../movement/run.ts';
import { classOf } from '../../../movement/settings.ts';
import { columnOf, frameAt, type Recording } from '../../../recording/recording.ts';
import { block, FAR, FLOOR, resting } from '../../../techniques/course.ts';
import { type Slider, slider } from '../../params.ts';

/** A limit on frames that no fall here reaches. */
export const LONGEST_FALL = 10_000;
export const LOWEST_DROP = 40;
/** The height of a Half-Life map, from its top to its bottom. */
export const DEEPEST_DROP = 8192;
const USUAL_HALF_WIDTH = 16;
/** Where the ledge ends: just behind a player of the usual width at x = 0. */
export const BRINK = -USUAL_HALF_WIDTH - 0.25;

export function fullHealth(game: Game, settings?: Settings): number {
  return classOf(game, settings)?.health ?? 100;
}

/** An amount of health, marked as such where the game's damage is only an estimate. */
export function healthText({ fall }: Game, health: number): string {
  return `${fall?.approximate && health > 0 ? 'about ' : ''}${brief(health, 1)}`;
}

/** The slider for the height of the fall, which must be named `drop`. */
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
  const clear = Math.max(0, game.body.halfWidth - USUAL_HALF_WIDTH);
  return {
    world: [FLOOR, block([-FAR, BRINK], [-1, drop])],
    start: resting(game, { x: onLedge ? clear - 0.4 : clear, floor: drop, speed, ducked }),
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

/** What all the landings of a run cost. */
export function damageIn(game: Game & Landings, recording: Recording): number {
  return sum(recording.frames, (frame) => {
    if (game.columns.includes('damage')) return columnOf(recording, frame, 'damage');
    if (game.columns.includes('landingSpeed')) return fallDamage(game, columnOf(recording, frame, 'landingSpeed'));
    const before = frameAt(recording, frame.index - 1);
    return frame.onGround && !before.onGround ? fallDamage(game, -before.vz) : 0;
  });
}

interface Attempt {
  works: boolean;
  damage: number;
  fallSpeed: number;
}

/** What a failed trick cost, or what an ordinary landing at `fallSpeed` would have cost one that worked. */
export function trickHeadline(game: Game & Landings, { works, damage, fallSpeed }: Attempt, verdict: string): Headline {
  const lost = Math.min(fullHealth(game), damage);
  const saved = Math.min(fullHealth(game), fallDamage(game, fallSpeed)) - lost;
  return works
    ? { label: 'health saved', value: healthText(game, saved), tone: 'gain', success: true, verdict }
    : { label: 'health lost', value: healthText(game, lost), tone: 'loss', success: false, verdict };
}

import type { Game } from '../../../movement/game.ts';
import type { Setup } from '../../../movement/run.ts';
import type { Frame } from '../../../recording/frame.ts';
import { Recorder } from '../../../recording/recorder.ts';
import { byGame } from '../../params.ts';
import { LONGEST_FALL, offLedge } from './falls.ts';

const DRIFT = 40;

/** A ledge from which a jumpbug is possible, at the game's usual rate. */
export const LUCKY_DROP = byGame({ csgo: 422, hl2: 416, tf2: 424 }, 419);

export function duckedDrop(game: Game, drop: number, onLedge = false, speed = DRIFT): Setup {
  return offLedge(game, { drop, speed, ducked: true, onLedge });
}

/** How far above a floor at z = 0 the feet of a ducked player would be after letting go. */
export function gapUnducked({ duck }: Game, { feet }: Frame): number {
  return feet - duck.airLift;
}

/** The fall of a player who never lets go, and its last frame with room to do so. */
export function stayingDucked(game: Game, setup: Setup, msec: number): { frames: readonly Frame[]; lastChance: Frame } {
  const recorder = new Recorder(game, setup);
  recorder.play(LONGEST_FALL, { msec, duck: true }, ({ onGround, z }) => onGround && z < setup.start.origin[2] - 1);
  const { frames } = recorder.recording;
  return { frames, lastChance: frames.findLast((frame) => gapUnducked(game, frame) > 0) as Frame };
}

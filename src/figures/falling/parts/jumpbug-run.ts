import { DUCK_DROP } from '../../../movement/games/goldsrc/facts.ts';
import type { GoldSrcGame } from '../../../movement/games/goldsrc/index.ts';
import type { Setup } from '../../../movement/run.ts';
import { Recorder } from '../../../techniques/recorder.ts';
import type { Frame } from '../../../techniques/take.ts';
import { LONGEST_FALL, offLedge } from './falls.ts';

const DRIFT = 40;

export function duckedDrop(game: GoldSrcGame, drop: number, onLedge = false, speed = DRIFT): Setup {
  return offLedge(game, { drop, speed, ducked: true, onLedge });
}

/** How far above a floor at z = 0 the feet of a ducked player would be after letting go. */
export function gapUnducked({ feet }: Frame): number {
  return feet - DUCK_DROP;
}

/** The fall of a player who never lets go, and its last frame with room to do so. */
export function stayingDucked(game: GoldSrcGame, setup: Setup, msec: number): { frames: Frame[]; lastChance: Frame } {
  const recorder = new Recorder(game, setup);
  recorder.play(LONGEST_FALL, { msec, duck: true }, ({ onGround, index }) => onGround && index > 5);
  const { frames } = recorder.take;
  return { frames, lastChance: frames.findLast((frame) => gapUnducked(frame) > 0) as Frame };
}

import type { GoldSrcGame } from '../../../movement/games/goldsrc/facts.ts';
import { DUCK_DROP } from '../../../movement/games/goldsrc/facts.ts';
import type { Setup } from '../../../movement/run.ts';
import type { Frame } from '../../../recording/frame.ts';
import { Recorder } from '../../../recording/recorder.ts';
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
export function stayingDucked(
  game: GoldSrcGame,
  setup: Setup,
  msec: number,
): { frames: readonly Frame[]; lastChance: Frame } {
  const recorder = new Recorder(game, setup);
  recorder.play(LONGEST_FALL, { msec, duck: true }, ({ onGround, index }) => onGround && index > 5);
  const { frames } = recorder.recording;
  return { frames, lastChance: frames.findLast((frame) => gapUnducked(frame) > 0) as Frame };
}

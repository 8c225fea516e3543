import type { Game } from '../../../movement/game.ts';
import type { Rules } from '../../../movement/games/washoi/facts.ts';
import type { Brush } from '../../../movement/run.ts';
import type { Frame } from '../../../recording/frame.ts';
import { columnOf, type Recording } from '../../../recording/recording.ts';
import { block, FAR } from '../../../techniques/course.ts';
import { framesIn } from '../../common-params.ts';
import { recorderUnder } from './rules.ts';

/** The surface is at z = 0 and the bank begins at x = 0. */
const POOL_FLOOR = -124;
export const WATER: Brush = { ...block([-FAR, 0], [POOL_FLOOR, 0]), kind: 'water' };

const [IDLE, SWIM, FLIGHT] = [0.8, 2.8, 1];
/** A player who rises faster than this is in a water jump, since no game swims upward so fast. */
const WATER_JUMP_SPEED = 200;

export interface PoolRun {
  recording: Recording;
  /** The last frame with no keys held. */
  sunk: Frame;
  /** The first frame of the water jump, if there is one. */
  leap: Frame | undefined;
  out: boolean;
}

/** Drifts with no keys, swims up to waist depth and on to the bank, then holds forward or lets go. */
export function crossPool(game: Game, rules: Rules, bank: number, keepsForward: boolean): PoolRun {
  const msec = game.frame.usualMsec;
  const world = [block([-FAR, 0], [-999, POOL_FLOOR]), block([0, FAR], [-999, bank]), WATER];
  const recorder = recorderUnder(rules, game, { world, start: { origin: [-230, 0, -40] } });
  const { recording } = recorder;
  const sunk = recorder.play(framesIn(IDLE, msec), { msec });
  const last = recorder.play(
    framesIn(SWIM, msec),
    // Aims to level off with the waist just under, easing off as a player would before overshooting.
    ({ z, vz }) => ({ msec, forward: game.keyMove, pitch: Math.max(-50, Math.min(30, 2.5 * (z + 8) + 0.85 * vz)) }),
    ({ vz }) => vz > WATER_JUMP_SPEED,
  );
  const leap = last.vz > WATER_JUMP_SPEED ? last : undefined;
  const ashore = ({ onGround, feet }: Frame): boolean => onGround && feet > bank - 1;
  const back = (frame: Frame): boolean => frame.vz < 0 && columnOf(recording, frame, 'waterLevel') > 1;
  const forward = keepsForward ? game.keyMove : 0;
  if (leap) recorder.play(framesIn(FLIGHT, msec), { msec, forward }, (frame) => ashore(frame) || back(frame));
  const out = ashore(recorder.last);
  if (out) recorder.play(40, { msec, forward }, ({ x }) => x > 18);
  return { recording, sunk, leap, out };
}

import { DEGREE } from '../../../drawing/geometry.ts';
import type { Game } from '../../../movement/game.ts';
import type { Brush, Setup } from '../../../movement/run.ts';
import { Recorder } from '../../../recording/recorder.ts';
import { block, FAR, FLOOR, resting } from '../../../techniques/course.ts';

/** A ceiling that is `height` up at x = 0 and rises towards +x by `slope` degrees. */
function slopedCeiling(slope: number, height: number): Brush {
  const [sin, cos] = [Math.sin(slope * DEGREE), Math.cos(slope * DEGREE)];
  return { ...block([-FAR, FAR], [-FAR, FAR]), cut: [[sin, 0, -cos, -height * cos]] };
}

/** The upward speed that holding jump sets under water. */
export const PADDLE = 100;
const TIME_CONSTANTS = 11;
const SPARE_FRAMES = 20;

/** A player at rest, with the hull's rear edge at x = 0 and `headroom` below the ceiling. The pool has no bottom. */
export function underCeiling(game: Game, slope: number, headroom: number, wet: boolean): Setup {
  const { halfWidth, standing } = game.body;
  const ceiling = slopedCeiling(slope, game.restGap + standing.top - standing.bottom + headroom);
  const water = { ...block([-FAR, FAR], [-FAR, FAR]), kind: 'water' as const };
  return { world: [wet ? water : FLOOR, ceiling], start: resting(game, { x: halfWidth }) };
}

/** Holds jump under a submerged ceiling until the speed stops growing. */
export function swimToLimit(game: Game, slope: number, msec: number, friction: number): Recorder {
  const recorder = new Recorder(game, { ...underCeiling(game, slope, 0.04, true), settings: { friction } });
  const closing = 1 - (1 - (friction * msec) / 1000) * Math.cos(slope * DEGREE) ** 2;
  recorder.play(Math.ceil(TIME_CONSTANTS / closing) + SPARE_FRAMES, { msec, jump: true });
  // Very short frames miss the ceiling now and then, so end on one that hits it.
  recorder.play(SPARE_FRAMES, { msec, jump: true }, ({ vx, vz }) => Math.abs(vz - vx * Math.tan(slope * DEGREE)) < 0.1);
  return recorder;
}

/** The horizontal speed at which one frame's friction and clip undo its jump. */
export function swimLimit(slope: number, msec: number, friction: number): number {
  const [sin, cos] = [Math.sin(slope * DEGREE), Math.cos(slope * DEGREE)];
  const kept = 1 - (friction * msec) / 1000;
  return (PADDLE * kept * sin * cos) / (1 - kept * cos * cos);
}

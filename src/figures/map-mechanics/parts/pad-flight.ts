import type { Game } from '../../../movement/game.ts';
import type { Start, Triple } from '../../../movement/run.ts';
import { BodyRecorder, type Rules } from '../../../techniques/body-recorder.ts';
import { block, FLOOR, resting } from '../../../techniques/course.ts';
import type { Frame, Take } from '../../../techniques/take.ts';
import { USUAL_MSEC } from '../../common-params.ts';

export const PAD = { halfWidth: 24, height: 4 };

export type Approach = 'run' | 'stand' | 'drop';

export interface PadFlight {
  take: Take;
  launch: Frame;
  apex: Frame;
  /** The frame that passes closest to the target, and how close. */
  nearest: Frame;
  miss: number;
}

function startFor(game: Game, approach: Approach): Start {
  if (approach === 'run') return resting(game, { x: -90, speed: game.defaults.maxSpeed });
  return approach === 'drop' ? resting(game, { floor: 80 }) : resting(game);
}

/** Meets a pad at x = 0, then flies with no keys held until landing. */
export function flyFromPad(game: Game, rules: Rules, target: Triple, approach: Approach): PadFlight {
  const msec = USUAL_MSEC[game.id];
  const pad = { ...block([-PAD.halfWidth, PAD.halfWidth], [0, PAD.height]), kind: 'jumppad' as const, target };
  const recorder = new BodyRecorder(game, { world: [FLOOR, pad], start: startFor(game, approach) }, rules);
  const launch = recorder.play(100, { msec, forward: approach === 'run' ? game.keyMove : 0 }, ({ vz }) => vz > 50);
  recorder.play(400, { msec }, ({ onGround }) => onGround);
  const { take } = recorder;
  const flight = take.frames.slice(launch.index);
  const away = ({ x, z }: Frame): number => Math.hypot(x - target[0], z - target[2]);
  const apex = flight.reduce((best, frame) => (frame.z > best.z ? frame : best));
  const nearest = flight.reduce((best, frame) => (away(frame) < away(best) ? frame : best));
  return { take, launch, apex, nearest, miss: away(nearest) };
}

import { greatest, least } from 'd3-array';
import type { Game } from '../../../movement/game.ts';
import type { Rules } from '../../../movement/games/washoi/facts.ts';
import type { Start, Triple } from '../../../movement/run.ts';
import type { Frame } from '../../../recording/frame.ts';
import type { Recording } from '../../../recording/recording.ts';
import { block, FAR, FLOOR, resting } from '../../../techniques/course.ts';
import { hasRules, recorderUnder } from './rules.ts';

export const PAD = { halfWidth: 24, height: 4 };

type Approach = 'run' | 'stand' | 'drop';

interface PadTrial {
  game: Game;
  rules: Rules;
  target: Triple;
  approach: Approach;
}

interface PadFlight {
  recording: Recording;
  launch: Frame;
  apex: Frame;
  /** The frame that passes closest to the target, and how close. */
  nearest: Frame;
  miss: number;
}

/** Where the platform to land on begins, and its height. */
type Platform = [edge: number, top: number];

/** How far short of the landing a platform begins. */
const APRON = 24;
/** A platform under an arc that peaks at its target is this share of the arc's height. */
const PLATFORM_SHARE = 0.75;

function startFor(game: Game, approach: Approach): Start {
  if (approach === 'run') return resting(game, { x: -90, speed: game.defaults.maxSpeed });
  return approach === 'drop' ? resting(game, { floor: 80 }) : resting(game);
}

/** Meets a pad at x = 0, then flies with no keys held until landing. */
export function flyFromPad({ game, rules, target, approach }: PadTrial, platform?: Platform): PadFlight {
  const msec = game.frame.usualMsec;
  const pad = { ...block([-PAD.halfWidth, PAD.halfWidth], [0, PAD.height]), kind: 'jumppad' as const, target };
  const world = [FLOOR, pad, ...(platform ? [block([platform[0], FAR], [0, platform[1]])] : [])];
  const recorder = recorderUnder(rules, game, { world, start: startFor(game, approach) });
  const launch = recorder.play(100, { msec, forward: approach === 'run' ? game.keyMove : 0 }, ({ vz }) => vz > 50);
  recorder.play(1000, { msec }, ({ onGround }) => onGround);
  const { recording } = recorder;
  const flight = recording.frames.slice(launch.index);
  const away = ({ x, z }: Frame): number => Math.hypot(x - target[0], z - target[2]);
  const apex = greatest(flight, ({ z }) => z) ?? launch;
  const nearest = least(flight, away) ?? launch;
  return { recording, launch, apex, nearest, miss: away(nearest) };
}

/** Whether the arc comes down on the target, instead of peaking there. */
export function landsOnTarget({ game, rules }: Pick<PadTrial, 'game' | 'rules'>): boolean {
  return hasRules(game) && rules === 'manual';
}

/** Where a mapper would build the platform: under the target, or else where a trial flight comes down. */
export function platformFor(trial: PadTrial): Platform {
  const [x, , z] = trial.target;
  const { recording, apex } = flyFromPad(trial);
  const top = landsOnTarget(trial) ? z - resting(trial.game).origin[2] : Math.round(PLATFORM_SHARE * apex.feet);
  const landing = recording.frames.find(({ index, feet }) => index > apex.index && feet < top) ?? apex;
  // A steep arc rises close to where it comes down, and must not meet the platform on the way.
  const rising = recording.frames.find(({ feet }) => feet > top) ?? apex;
  const edge = (landsOnTarget(trial) ? x : Math.round(landing.x)) - APRON;
  return [Math.max(edge, Math.ceil(rising.x + recording.body.halfWidth)), top];
}

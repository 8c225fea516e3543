import type { Game } from '../../../movement/game.ts';
import type { Command } from '../../../movement/run.ts';
import type { Frame } from '../../../recording/frame.ts';
import { Recorder } from '../../../recording/recorder.ts';
import { frameAt, type Recording } from '../../../recording/recording.ts';
import { block, FLOOR, resting } from '../../../techniques/course.ts';
import { framesIn } from '../../common-params.ts';

export const ACTIONS = {
  tap: 'Tap duck',
  walk: 'Walk',
  crawl: 'Crawl',
  'crawl-jump': 'Crawl, then jump',
  'duck-jump': 'Press duck, then jump',
  'tap-jump': 'Tap duck, then jump',
  'tap-duck': 'Tap duck, then hold it',
};

type Action = keyof typeof ACTIONS;

interface TunnelCourse {
  game: Game;
  action: Action;
  msec: number;
}

export type Fate = 'blocked' | 'passes' | 'stuck' | 'freed' | 'pops' | 'bumps' | 'rises';

export interface TunnelRun {
  recording: Recording;
  fate: Fate;
  /** The frame that shows the fate best. */
  moment: Frame;
  /** How far the origin rose under the roof. */
  rise: number;
  stuckFrames: number;
}

export const TUNNEL_LENGTH = 120;
const START = -40;
const STOP = TUNNEL_LENGTH + 60;
/** The action begins once the hull is wholly under the roof. */
const ACT_AT = 18;
const MOST_SECONDS = 2.8;
const [SECOND_ACT, FULL_DUCK] = [0.16, 0.44];

/** The buttons that an action holds, `frame` frames after it begins; negative on the way in. */
function buttons(action: Action, frame: number, msec: number): Pick<Command, 'duck' | 'jump'> {
  const second = framesIn(SECOND_ACT, msec);
  switch (action) {
    case 'walk':
      return {};
    case 'crawl':
      return { duck: true };
    case 'crawl-jump':
      return { duck: true, jump: frame === 0 };
    case 'duck-jump':
      return { duck: frame >= 0, jump: frame === 1 };
    case 'tap':
      return { duck: frame === 0 };
    case 'tap-jump':
      return { duck: frame === 0, jump: frame === second };
    case 'tap-duck':
      return { duck: frame === 0 || (frame >= second / 2 && frame < second / 2 + framesIn(FULL_DUCK, msec)) };
  }
}

function judge(recording: Recording, action: Action, acted: number | undefined): Omit<TunnelRun, 'recording'> {
  const inside = recording.frames.slice(acted).filter(({ x }) => x < TUNNEL_LENGTH + recording.body.halfWidth);
  const stuck = inside.filter(({ inDuck, command }) => inDuck && !command.duck);
  const highest = inside.reduce((best, frame) => (frame.z > best.z ? frame : best), frameAt(recording, acted ?? 0));
  const facts = { rise: highest.z - frameAt(recording, 0).z, stuckFrames: stuck.length };
  if (acted === undefined) return { ...facts, fate: 'blocked', moment: frameAt(recording, Infinity) };

  const halfway = inside.find(({ x }) => x >= TUNNEL_LENGTH / 2) ?? highest;
  if (action === 'walk' || action === 'crawl') return { ...facts, fate: 'passes', moment: halfway };
  if (action.startsWith('tap')) {
    const lastStuck = stuck.at(-1);
    if (!lastStuck) return { ...facts, fate: 'pops', moment: frameAt(recording, acted + 1) };
    if (lastStuck === inside.at(-1)) return { ...facts, fate: 'stuck', moment: halfway };
    return {
      ...facts,
      fate: 'freed',
      moment: inside.find(({ index, inDuck }) => index > lastStuck.index && !inDuck) ?? halfway,
    };
  }
  if (inside.every(({ onGround }) => onGround))
    return { ...facts, rise: 0, fate: 'bumps', moment: frameAt(recording, acted + 1) };
  return { ...facts, fate: 'rises', moment: highest };
}

/** Runs at a tunnel with forward held, and performs the action inside it. */
export function runTunnel({ game, action, msec }: TunnelCourse, ceiling: number): TunnelRun {
  const ducked = action.startsWith('crawl');
  const world = [FLOOR, block([0, TUNNEL_LENGTH], [ceiling, 1024])];
  const start = resting(game, { x: ducked ? START / 2 : START, speed: ducked ? 80 : game.defaults.maxSpeed, ducked });
  const recorder = new Recorder(game, { world, start });
  let acted: number | undefined;
  recorder.play(
    framesIn(MOST_SECONDS, msec),
    ({ index, x }) => {
      if (x >= ACT_AT) acted ??= index + 1;
      return { msec, forward: game.keyMove, ...buttons(action, acted ? index + 1 - acted : -1, msec) };
    },
    ({ x, speed, onGround }) => (onGround && x >= (ducked ? TUNNEL_LENGTH + 20 : STOP)) || speed === 0,
  );
  return { recording: recorder.recording, ...judge(recorder.recording, action, acted) };
}

import { fixed } from '../../../drawing/format.ts';
import { DEGREE } from '../../../drawing/geometry.ts';
import type { Headline } from '../../../drawing/headline.tsx';
import type { Game } from '../../../movement/game.ts';
import { csgo, source } from '../../../movement/games/index.ts';
import type { Command, Settings, Start } from '../../../movement/run.ts';
import { apexOf, type Frame } from '../../../recording/frame.ts';
import { Recorder } from '../../../recording/recorder.ts';
import { frameAt, type Recording } from '../../../recording/recording.ts';
import { FLOOR, resting } from '../../../techniques/course.ts';
import { circling, steadyMouse } from '../../../techniques/strafe.ts';
import { framesIn } from '../../common-params.ts';
import type { Outcome } from '../../define.ts';

export const KNIFE = csgo.ground.runSpeed;
const TURN_SECONDS = 0.9;
/** The turn starts to the right of the x axis, so that it curves across the picture. */
const START_YAW = -40;

export interface GroundRun extends Outcome {
  /** The speed on a tick that the player might have had. */
  hoped(frame: Frame): number;
  /** The run to compare with: a perfect hop, or the same turn in a game with no limit. */
  rival: Recording;
  /** The frame that lands. Only a hop has one. */
  landing?: Frame;
}

function hopVerdict(late: number, speed: number, next: number): Pick<Headline, 'verdict' | 'success'> {
  const cut = next < speed - 1e-6;
  const change = `from ${fixed(speed)} to ${fixed(next)} u/s`;
  if (late > 0 && cut) return { success: false, verdict: `The first tick on the ground cuts you ${change}.` };
  if (late > 0) return { verdict: 'You landed no faster than the ground’s limit, so there is no extra speed to lose.' };
  return cut
    ? { success: false, verdict: `A perfect hop escapes the ground, but the jump’s own cap cuts you ${change}.` }
    : { success: true, verdict: 'A perfect hop spends no tick on the ground, and keeps all of its speed.' };
}

/** The top of a jump from level ground, at a speed that air strafing could have given. */
function topOfJump(speed: number, msec: number): Start {
  const recorder = new Recorder(csgo, { world: [FLOOR], start: resting(csgo) });
  const { z, vz } = recorder.play(Infinity, { msec, jump: true }, (frame) => frame.vz <= 0);
  return { origin: [0, 0, z], velocity: [speed, 0, vz] };
}

function hop(late: number, speed: number, msec: number, settings: Settings): { recording: Recording; landing: Frame } {
  const recorder = new Recorder(csgo, { settings, world: [FLOOR], start: topOfJump(speed, msec) });
  const forward: Command = { msec, forward: csgo.keyMove };
  const landing = recorder.play(Infinity, forward, ({ onGround }) => onGround);
  recorder.play(late, forward);
  recorder.step({ ...forward, jump: true });
  recorder.play(Infinity, forward, ({ onGround }) => onGround);
  return { recording: recorder.recording, landing };
}

export function lateHop(late: number, speed: number, msec: number, settings: Settings): GroundRun {
  const { recording, landing } = hop(late, speed, msec, settings);
  const takeOff = frameAt(recording, landing.index + late + 1);
  const next = frameAt(recording, landing.index + 1).speed;
  return {
    recording,
    landing,
    rival: hop(0, speed, msec, settings).recording,
    hoped: () => speed,
    focus: apexOf(recording.frames.slice(landing.index)).index,
    results: { landing: landing.speed, next, takeOff: takeOff.speed },
    headline: {
      label: 'speed at take-off',
      value: `${fixed(takeOff.speed)} u/s`,
      tone: 'velocity',
      ...hopVerdict(late, speed, next),
    },
  };
}

function turning(game: Game, rate: number, msec: number): Recording {
  const recorder = new Recorder(game, {
    settings: { maxSpeed: KNIFE },
    world: [FLOOR],
    start: {
      ...resting(game),
      velocity: [KNIFE * Math.cos(START_YAW * DEGREE), KNIFE * Math.sin(START_YAW * DEGREE), 0],
    },
  });
  const pilot = steadyMouse({ game, msec, keys: 'forward' }, circling(), rate, START_YAW);
  recorder.play(framesIn(TURN_SECONDS, msec), () => pilot(recorder.simulation));
  return recorder.recording;
}

export function prestrafe(rate: number, msec: number): GroundRun {
  const [recording, free] = [turning(csgo, rate, msec), turning(source, rate, msec)];
  const [speed, freeSpeed] = [frameAt(recording, Infinity).speed, frameAt(free, Infinity).speed];
  const gains = freeSpeed > KNIFE + 0.5;
  return {
    recording,
    rival: free,
    hoped: (frame) => (frameAt(free, frame.index).speed > KNIFE ? frameAt(free, frame.index) : frame).speed,
    focus: recording.last,
    results: { speed, freeSpeed, fastest: Math.max(...recording.frames.map((frame) => frame.speed)) },
    headline: {
      label: 'speed after the turn',
      value: `${fixed(speed)} u/s`,
      tone: 'velocity',
      success: false,
      verdict: gains
        ? `This turn gives ${fixed(freeSpeed)} u/s on a ${source.name}. CS:GO never lets it pass ${KNIFE}.`
        : `So ${rate < 90 ? 'slight' : 'sharp'} a turn gains nothing, even in a game with no limit.`,
    },
  };
}

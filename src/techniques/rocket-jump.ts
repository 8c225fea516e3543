import type { Game } from '../movement/game.ts';
import { RADIANS_PER_DEGREE } from '../movement/input.ts';
import type { Command } from '../movement/run.ts';
import { headingOf } from './hands.ts';
import { SWEEP_MSEC, sweptTo } from './mouse-sweep.ts';
import { type Pilot, steadyMouse, swaying } from './strafe.ts';

/** What the legs do as the rocket is fired. */
export type Legs = 'stand' | 'duck' | 'jump' | 'crouch-jump' | 'ctap';

export interface RocketJump {
  game: Game;
  msec: number;
  legs?: Legs;
  /** The number of the frame that jumps, counted from 1. The view needs about 30 ticks to find its aim. */
  jumpOn?: number;
  /** Frames from the jump to the shot, which comes first if this is negative. Infinity never fires. */
  delay?: number;
  /** How long a ctap holds duck. The tap ends with the jump. */
  tapMsec?: number;
  /** Degrees below level. */
  pitch?: number;
  /** Runs along +x and fires behind, instead of standing and firing ahead. */
  travels?: boolean;
  /** A player who `travels` also strafes through the flight. */
  strafes?: boolean;
}

export const USUAL_JUMP_FRAME = 36;
/** The launcher is on the right shoulder, so a turn to the right that stops short puts the blast straight behind. */
const BEHIND = -165;
/** In flight the player looks a little down, at the landing place. */
const FLIGHT_PITCH = 15;
/** How long the aim holds still before and after the shot. */
const STEADY_MSEC = 60;
/** A player who fires from a crouch gets down this long beforehand. */
const CROUCH_MSEC = 400;
/** A finger's tap of a key lasts about this long. */
const TAP_MSEC = 60;
/** After a ctap the player ducks again, to pull up the feet. */
const DUCK_AGAIN_MSEC = 240;
const STRAFE = { sway: 8, rate: 60 };

function legsAt(legs: Legs, sinceJump: number, tapMsec: number): Pick<Command, 'jump' | 'duck'> {
  const jump = sinceJump === 0 && legs !== 'stand' && legs !== 'duck';
  if (legs === 'duck') return { jump, duck: sinceJump >= -CROUCH_MSEC };
  if (legs === 'ctap') return { jump, duck: sinceJump > 0 ? sinceJump >= DUCK_AGAIN_MSEC : sinceJump > -tapMsec };
  return { jump, duck: legs === 'crouch-jump' && sinceJump >= 0 };
}

/** Of the eight ways to hold the move keys, the one that pushes most nearly along +x from this view. */
function keysOnwards({ keyMove }: Game, yaw: number): Pick<Command, 'forward' | 'side'> {
  const angle = 45 * Math.round(yaw / 45) * RADIANS_PER_DEGREE;
  return { forward: keyMove * Math.round(Math.cos(angle)), side: keyMove * Math.round(Math.sin(angle)) };
}

/** A soldier who looks down, jumps and fires once, and then looks up again. */
export function rocketJumper(plan: RocketJump): Pilot {
  const { game, msec, legs = 'crouch-jump', jumpOn = USUAL_JUMP_FRAME, delay = 0, pitch: aim = 89 } = plan;
  const { travels = false, strafes = false, tapMsec = TAP_MSEC } = plan;
  const aimYaw = travels ? BEHIND : 0;
  const aimedBy = Math.min(0, delay) * msec - STEADY_MSEC;
  const aimedUntil = Math.max(0, delay) * msec + STEADY_MSEC;
  let frame = 0;
  let strafer: Pilot | undefined;

  return (sim) => {
    const sinceJump = (++frame - jumpOn) * msec;
    const [down, up] = [sinceJump - aimedBy + SWEEP_MSEC, sinceJump - aimedUntil];
    const pitch = up > 0 ? sweptTo(aim, FLIGHT_PITCH, up) : sweptTo(0, aim, down);
    const yaw = up > 0 ? sweptTo(aimYaw, travels ? headingOf(sim) : 0, up) : sweptTo(0, aimYaw, down);
    const buttons = legsAt(legs, sinceJump, tapMsec);
    const command: Command = { msec, yaw, pitch, ...buttons, fire: frame === jumpOn + delay && 'rocket' };
    if (travels && sinceJump <= 0) return { ...command, ...keysOnwards(game, yaw) };
    if (!strafes || up < SWEEP_MSEC) return command;
    strafer ??= steadyMouse({ game, msec, keys: 'side' }, swaying(STRAFE.sway), STRAFE.rate, yaw);
    return { ...command, ...strafer(sim, buttons) };
  };
}

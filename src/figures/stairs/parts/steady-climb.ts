import { brief } from '../../../drawing/format.ts';
import { cs16, halfLife } from '../../../movement/games/index.ts';
import { frameAt } from '../../../recording/recording.ts';
import { type Approach, type Climb, climb as playClimb, stepAt } from '../../../techniques/stairs.ts';
import { frameLength } from '../../common-params.ts';
import type { Outcome } from '../../define.ts';
import { type Choice, gameSwitch, type Slider, type Values } from '../../params.ts';
import { airDuck, offset, rise, speed, steps, tread } from './params.ts';
import { styleOf, tellingFrame, toesOf, verdictOn } from './taps.ts';

type ClimbParams = Record<'speed' | 'offset' | 'rise' | 'tread' | 'steps' | 'msec', Slider> & {
  game: Choice<Approach['game']>;
  airDuck: Choice<boolean>;
};

export function climbParams(usualSpeed: number): ClimbParams {
  return {
    speed: speed(usualSpeed, { limits: [50, 2000] }),
    offset: offset(12),
    rise: rise(8),
    game: gameSwitch(halfLife, cs16),
    tread: tread(32, { inSettings: true }),
    steps: steps(6, { max: 20, limits: [1, 100], inSettings: true }),
    airDuck: airDuck(false),
    msec: frameLength({ min: 2 }),
  };
}

/** Ducktaps up the stairs, with the game's top speed set to the player's own. */
export function steadyClimb({ offset, airDuck, ...approach }: Values<ClimbParams>): Outcome & { climb: Climb } {
  const climb = playClimb({ ...approach, steady: true }, offset, () => airDuck);
  const { recording, taps, crash } = climb;
  const [first] = taps;
  const topSpeed = frameAt(recording, Infinity).speed;
  return {
    recording,
    climb,
    focus: tellingFrame(climb),
    results: {
      clean: !crash,
      style: styleOf(climb),
      taps: taps.length,
      first: first?.kind ?? 'colliding',
      gained: first?.gained ?? 0,
      drift: Math.abs(first?.drift ?? 0),
      airFrames: first ? first.end.index - first.press.index : 0,
      speed: approach.speed,
      tread: approach.tread,
      topSpeed,
    },
    headline: {
      label: crash ? 'steps climbed' : 'speed at the top',
      value: crash ? `${stepAt(approach, toesOf(recording, crash))} of ${approach.steps}` : `${brief(topSpeed, 0)} u/s`,
      tone: crash ? 'loss' : 'velocity',
      success: !crash,
      verdict: verdictOn(climb, approach),
    },
  };
}

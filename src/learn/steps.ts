import type { Hopping, Rules } from './rules.ts';

/** What the reader's hands are called: keys and a mouse, or a thumb on the pad. */
export interface Words {
  pad: boolean;
  forward: string;
  left: string;
  right: string;
  jump: string;
}

export const USUAL_WORDS: Words = { pad: false, forward: 'W', left: 'A', right: 'D', jump: 'Space' };

export interface Step {
  /** Progress is saved under it. */
  id: string;
  title: string;
  jumps: number;
  /** Which of the two skills it scores. Hops that are not scored are made for the reader. */
  strafes: boolean;
  hops: boolean;
  /** The share of the demonstration's gain in the air that passes. Each change of side costs a learner some. */
  mark: number;
  instruction(rules: Rules, words: Words): string;
}

/** The speeds of the game at which each step is passed in turn. */
export const PACES = [0.35, 0.6, 1] as const;

function howToHop({ hopping }: Rules, { pad, jump: key }: Words): string {
  const jump = pad ? 'Jump' : key;
  const ways: Record<Hopping, string> = {
    hold: `Keep ${jump} held down. This game hops for you on every landing.`,
    early: `Let go of ${jump} on the way up, then press it again on the way down and hold it. The game jumps as you touch the floor.`,
    wheel: pad
      ? 'Hold Jump from just before each landing. Here it rolls a mouse wheel for you: every notch is a press, so one comes soon after you land.'
      : `Roll the mouse wheel from just before each landing. Every notch is a press, so one comes soon after you land. ${jump} works too, but only if you press it after you land.`,
    key: `Tap ${jump} just after each landing. A press in the air is your second jump, which throws your speed away, so leave the wheel alone.`,
  };
  return ways[hopping];
}

export const STEPS: readonly Step[] = [
  {
    id: 'strafe',
    title: 'One strafe',
    jumps: 1,
    mark: 0.4,
    strafes: true,
    hops: false,
    instruction: ({ keys }, { pad, forward, left }) =>
      pad
        ? 'Slide smoothly to the left for the whole jump. Your thumb is the mouse, and we press the keys.'
        : `Hold ${keys === 'side' ? `${left}, and not ${forward},` : `${forward} and ${left} together,`} and sweep the mouse smoothly to the left for the whole jump. We do the running and jumping.`,
  },
  {
    id: 'alternate',
    title: 'Left, then right',
    jumps: 3,
    mark: 0.2,
    strafes: true,
    hops: false,
    instruction: ({ keys }, { pad, forward, left, right }) =>
      pad
        ? 'Three jumps, with one slide in each: left, right, left. Turn back just before you land, without stopping. We still jump for you.'
        : `Three jumps: ${left} and sweep left, ${right} and sweep right, then left again${keys === 'side' ? '' : `, with ${forward} held throughout`}. Change key and direction together, just before you land. We still jump for you.`,
  },
  {
    id: 'hop',
    title: 'Time the hop',
    jumps: 4,
    mark: 0,
    strafes: false,
    hops: true,
    instruction: (rules, words) =>
      `The floor slows you down, so leave it at once. No strafing for now. ${howToHop(rules, words)}`,
  },
  {
    id: 'chain',
    title: 'A chain',
    jumps: 4,
    mark: 0.15,
    strafes: true,
    hops: true,
    instruction: (rules, words) =>
      `Now both, for four jumps: strafe left, right, left, right, and hop on every landing${words.pad ? ' with your other thumb' : ''}. ${howToHop(rules, words).split('. ')[0]?.replace(/\.$/, '')}.`,
  },
];

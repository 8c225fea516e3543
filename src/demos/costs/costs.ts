import { greatest } from 'd3-array';
import type { Block } from '../../maps/index.ts';
import { bestStrafer, swaying } from '../../techniques/strafe.ts';
import type { DemoFrame } from '../demo.ts';
import type { Jump } from '../jumps/jumps.ts';
import { duckIdeas } from './ducking.ts';
import type { Idea } from './idea.ts';
import { strafingIdeas } from './strafing.ts';
import { edgeIdeas, takeOffIdeas } from './take-off.ts';
import type { Outcome, WhatIf } from './what-if.ts';

export interface Cost extends Omit<Idea, 'change'> {
  /** How much further the jump goes with this one thing changed, in units. Gains do not add up. */
  gain: number;
}

/** A smaller gain is within what the recording's rounding could make. */
const LEAST_GAIN = 0.1;
/** A slower jump is taken to be on the spot, or for height. */
const LEAST_SPEED = 100;
/** How far, in degrees, the best strafer lets the heading stray before changing keys. */
const SWAYS = [2, 5, 10];

export function isForDistance({ card }: Jump): boolean {
  return card.prestrafe >= LEAST_SPEED;
}

/** What each mistake in a jump cost, dearest first. Every gain is the difference between two replays. */
export function costsOf(whatIf: WhatIf, gap?: Block): Cost[] {
  const asPlayed = whatIf.fly();
  if (!asPlayed) return [];
  const ideas = [...takeOffIdeas(whatIf), ...strafingIdeas(whatIf), ...duckIdeas(whatIf)];
  if (gap?.block) ideas.push(...edgeIdeas(whatIf, gap.edge, gap.block));
  return ideas
    .flatMap(({ change, ...idea }) => {
      const gain = ((change && whatIf.fly(change))?.distance ?? 0) - asPlayed.distance;
      return gain >= LEAST_GAIN ? { ...idea, gain } : [];
    })
    .sort((a, b) => b.gain - a.gain);
}

/** Keeps the take-off and the duck, and pushes at the best angle on every frame, aiming where the jump landed. */
export function bestStrafing(whatIf: WhatIf): Outcome | undefined {
  const { demo, ground, frames, msec } = whatIf;
  const [x, y] = (frames.at(-1) as DemoFrame).origin;
  const bearing = (Math.atan2(y - ground.origin[1], x - ground.origin[0]) * 180) / Math.PI;
  const hands = { game: demo.game, msec, keys: 'side' } as const;
  const outcomes = SWAYS.flatMap(
    (sway) => whatIf.fly(whatIf.flownBy(bestStrafer(hands, swaying(sway, bearing)))) ?? [],
  );
  return greatest(outcomes, ({ distance }) => distance);
}

import { headingOf, holdKeys, type Side } from '../../../techniques/hands.ts';
import { alternating, circling } from '../../../techniques/strafe.ts';
import type { Approach } from './block-jump.ts';

export const TECHNIQUES = {
  long: 'Longjump',
  count: 'Countjump',
  standup: 'Stand-up count',
  turning: '180° double count',
  straight: 'Straight double count',
  multi: 'Multi count',
  weird: 'Weird jump',
  drop: 'Drop bhop',
} as const;

export type Technique = keyof typeof TECHNIQUES;

/** Which way each tap's flight turns. */
const TAPS: Partial<Record<Technique, [Side, ...Side[]]>> = {
  count: [1],
  standup: [1],
  turning: [1, 1],
  straight: [-1, 1],
  multi: [1, -1, 1],
};

const RUN_UP_FRAMES = 12;
const FALLING_STRAFE_FRAMES = 6;

export interface Plan {
  prestrafe: number;
  aim: number;
  ledge: number;
  ground: boolean;
}

export function plainRunUp(speed: number, side: Side = 1): Approach {
  return { speed, play: (jumper) => jumper.run(RUN_UP_FRAMES, jumper.prestrafer(speed, side)) };
}

/** Holds W alone, with no prestrafe and no taps. */
export function straightRun(speed: number): Approach {
  return { speed, play: (jumper) => jumper.run(36, (sim) => holdKeys(jumper.hands('forward'), 1, headingOf(sim))) };
}

export function approachOf(technique: Technique, { prestrafe: speed, aim, ledge, ground }: Plan): Approach {
  if (technique === 'long') return plainRunUp(speed);
  const taps = TAPS[technique];
  if (taps) {
    return {
      speed,
      runway: technique === 'turning',
      play(jumper) {
        plainRunUp(speed, taps[0]).play(jumper);
        for (const side of taps) {
          const air = jumper.idealStrafer(circling(side), { aim });
          jumper.tap(ground ? air : jumper.coasting, air, technique === 'standup');
        }
      },
    };
  }
  return {
    speed,
    ledge,
    play(jumper) {
      const air = jumper.idealStrafer(alternating(FALLING_STRAFE_FRAMES, 0.5), { aim });
      if (technique === 'drop') jumper.jump(air);
      else jumper.run(1, jumper.prestrafer(speed, 1));
      jumper.fall(air);
    },
  };
}

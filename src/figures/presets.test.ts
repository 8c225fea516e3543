import { expect, test } from 'vitest';
import { PRESETS } from '../my-game/presets.ts';
import type { AnyDefinition } from './define.ts';
import { followedTweaks } from './follow.ts';
import { NEVER_STRIKES } from './slopes/parts/landing-outcome.ts';
import { headlineOf } from './testing.ts';

const FIGURES = import.meta.glob<AnyDefinition>(
  './{back-hopping,falling,map-mechanics,rocket-jumping,slopes,weapon-jumps}/*.tsx',
  { eager: true, import: 'default' },
);

/** Every choice that the dialog offers. */
const CHOICES = PRESETS.flatMap(({ mine, fixedRate }) =>
  fixedRate ? [mine] : mine.game.frame.commonMsec.map((msec) => ({ ...mine, msec })),
);

/** A figure whose point is a failure, or that has no trick, has nothing to keep working. */
const TRICKS = Object.entries(FIGURES).filter(([, figure]) => headlineOf(figure).success);

test.each(TRICKS)('%s opens on its trick working wherever it can', (path, figure) => {
  const states = new Map(
    CHOICES.map((mine) => followedTweaks(figure, { mine, mouse: {} })).map((tweaks) => [
      JSON.stringify(tweaks),
      tweaks,
    ]),
  );
  const failures = [...states.values()].filter((tweaks) => {
    const { success, verdict } = headlineOf(figure, tweaks);
    // At 250 fps and over, no drop on a ramp's slider can cross the ground layer.
    const impossible = path.includes('ramp-') && Number(tweaks['msec']) <= 4;
    return impossible ? verdict !== NEVER_STRIKES : success === false;
  });
  expect(failures).toEqual([]);
});

import type { Why } from './idea.ts';
import type { WhatIf } from './what-if.ts';

function within(value: number, lowest: number, highest: number): number {
  return Math.min(highest, Math.max(lowest, Math.round(10 * value) / 10));
}

const frameLength = (msec: number): number => Math.min(50, Math.max(1, msec));

/** The game as this jump had it, for a figure that strafes. */
function airOf({ demo: { game }, jump, replay, msec }: WhatIf): Why['values'] {
  return {
    game: game.id,
    speed: within(jump.card.prestrafe, 100, 1000),
    acceleration: within(Number({ ...game.defaults, ...replay.run.settings }['airAccelerate']), 1, 10_000),
    msec: frameLength(msec),
  };
}

/** The figures on longjumps and countjumps are of the one game that has both stamina and the ducktap. */
function hasKzFigures({ demo: { game } }: WhatIf): boolean {
  return Boolean(game.jump.tires && game.duck.tapLifts);
}

/** The slowest and the fastest prestrafe that the figures of a longjump take. */
const FIGURE_PRESTRAFES = [250, 278.8] as const;

function longjumpValues({ jump: { card } }: WhatIf): Why['values'] {
  return {
    strafes: within(card.strafes.length, 1, 24),
    sync: Math.round(100 * (card.sync ?? 0)),
    prestrafe: within(card.prestrafe, ...FIGURE_PRESTRAFES),
  };
}

/** For each kind of mistake, the figure that explains it. Values are kept to what that figure allows. */
export const WHY = {
  mouse: (whatIf: WhatIf, rate: number, key = 'same'): Why => ({
    figure: 'turn-rate',
    values: { ...airOf(whatIf), rate: within(Math.round(rate), 0, 10_000), key },
  }),
  sync: (whatIf: WhatIf, rate: number): Why =>
    hasKzFigures(whatIf) ? { figure: 'longjump-sync', values: longjumpValues(whatIf) } : WHY.mouse(whatIf, rate),
  angle: (whatIf: WhatIf, angle: number): Why => ({
    figure: 'gain-by-angle',
    values: { ...airOf(whatIf), angle: within(angle, 0, 180) },
  }),
  strafeCount: (whatIf: WhatIf): Why => ({
    figure: 'strafe-count',
    values: { ...airOf(whatIf), strafes: within(whatIf.jump.card.strafes.length, 1, 40) },
  }),
  lateHop: ({ demo: { game }, msec }: WhatIf, late: number, speed: number): Why => ({
    figure: 'landing-window',
    values: { game: game.id, msec: frameLength(msec), late: within(late, 0, 40), speed: within(speed, 50, 2000) },
  }),
  cap: ({ demo: { game }, jump: { card } }: WhatIf): Why => ({
    figure: 'bhop-cap',
    values: { game: game.id, target: within(card.prestrafe, 100, 2000) },
  }),
  prestrafe: (whatIf: WhatIf): Why => {
    const [{ game, mode }, { prestrafe, reach, sync }] = [whatIf.demo, whatIf.jump.card];
    // A plugin's prestrafe is not in the game, so a figure can show only what speed is worth.
    if (mode) return WHY.gap(whatIf);
    return hasKzFigures(whatIf) && prestrafe >= FIGURE_PRESTRAFES[0] && sync
      ? { figure: 'longjump', values: { ...longjumpValues(whatIf), block: within(Math.floor(reach), 100, 360) } }
      : { figure: 'prestrafe', values: { game: game.id } };
  },
  countjump: ({ jump: { card } }: WhatIf): Why => ({
    figure: 'countjump-cap',
    values: { speed: within(card.prestrafe, 280, 315) },
  }),
  gap: ({ demo: { game }, jump: { card } }: WhatIf, gap = card.reach): Why => ({
    figure: 'jump-gap',
    values: {
      game: game.id,
      gap: within(Math.round(gap), 40, 4000),
      speed: within((card.prestrafe + card.maxSpeed) / 2, 100, 1000),
      rise: within(Math.round(card.rise), -4000, 500),
    },
  }),
  duckedStrafe: (whatIf: WhatIf): Why => ({ figure: 'ducked-strafe', values: airOf(whatIf) }),
};

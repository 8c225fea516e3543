import { sum } from 'd3-array';
import type { Why } from './idea.ts';
import type { WhatIf } from './what-if.ts';

function within(value: number, lowest: number, highest: number): number {
  return Math.min(highest, Math.max(lowest, Math.round(10 * value) / 10));
}

const frameLength = (msec: number): number => Math.min(50, Math.max(1, msec));

function settingIn({ demo: { game }, replay }: WhatIf, name: string): number {
  return Number({ ...game.defaults, ...replay.run.settings }[name]);
}

/** A KZ plugin's server has no stamina and no cap. This is how a figure's link says so. */
function serverOf(whatIf: WhatIf): Why['values'] {
  return settingIn(whatIf, 'staminaMax') === 0 ? { server: 'bhopCap-off-staminaMax-0' } : {};
}

/** The game as this jump had it, for a figure that strafes. */
function airOf(whatIf: WhatIf): Why['values'] {
  const { demo, jump, msec } = whatIf;
  return {
    game: demo.game.id,
    speed: within(jump.card.prestrafe, 100, 1000),
    acceleration: within(settingIn(whatIf, 'airAccelerate'), 1, 10_000),
    msec: frameLength(msec),
    ...serverOf(whatIf),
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

/** The figure of a gap does not strafe, so it flies at the jump's mean speed, which no cap may cut. */
function gapValues({ demo: { game }, jump: { card, frames } }: WhatIf, gap = card.reach): Why['values'] {
  const seconds = sum(frames.slice(1), ({ msec }) => msec) / 1000;
  return {
    game: game.id,
    gap: within(Math.floor(gap), 40, 4000),
    speed: within((card.reach - 2 * game.body.halfWidth) / seconds, 100, 1000),
    rise: within(Math.round(card.rise), -4000, 500),
    duck: frames.at(-2)?.ducked ? 'on' : 'off',
    cap: 'off',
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
  strafeCount: (whatIf: WhatIf, better?: number): Why => ({
    figure: 'strafe-count',
    values: { ...airOf(whatIf), strafes: within(whatIf.jump.card.strafes.length, 1, 40) },
    ...(better && { mended: { strafes: within(better, 1, 40) } }),
  }),
  lateHop: (whatIf: WhatIf, late: number, speed: number): Why => ({
    figure: 'landing-window',
    values: {
      game: whatIf.demo.game.id,
      msec: frameLength(whatIf.msec),
      late: within(late, 0, 40),
      speed: within(speed, 50, 2000),
      ...(whatIf.demo.mode && { friction: settingIn(whatIf, 'friction') }),
      ...serverOf(whatIf),
    },
  }),
  cap: ({ demo: { game }, jump: { card } }: WhatIf): Why => ({
    figure: 'bhop-cap',
    values: { game: game.id, target: within(card.prestrafe, 100, 2000) },
  }),
  prestrafe: (whatIf: WhatIf, goal: number): Why => {
    const [{ mode }, { prestrafe, reach, sync }] = [whatIf.demo, whatIf.jump.card];
    // A plugin's prestrafe is not in the game, so a figure can show only what speed is worth.
    if (mode || !hasKzFigures(whatIf) || prestrafe < FIGURE_PRESTRAFES[0] || !sync) {
      const values = gapValues(whatIf);
      return {
        figure: 'jump-gap',
        values,
        mended: { speed: within(Number(values['speed']) + goal - prestrafe, 100, 1000) },
      };
    }
    return {
      figure: 'longjump',
      values: { ...longjumpValues(whatIf), block: within(Math.floor(reach), 100, 360) },
      mended: { prestrafe: within(goal, ...FIGURE_PRESTRAFES) },
    };
  },
  countjump: ({ jump: { card } }: WhatIf): Why => ({
    figure: 'countjump-cap',
    values: { speed: within(card.prestrafe, 280, 315) },
  }),
  gap: (whatIf: WhatIf, gap: number): Why => ({ figure: 'jump-gap', values: gapValues(whatIf, gap) }),
  landingDuck: (whatIf: WhatIf): Why => ({
    figure: 'jump-gap',
    values: { ...gapValues(whatIf), duck: 'off' },
    mended: { duck: 'on' },
  }),
  duckedStrafe: (whatIf: WhatIf): Why => ({ figure: 'ducked-strafe', values: airOf(whatIf) }),
};

import type { Why } from './idea.ts';
import type { Rehearsal } from './rehearsal.ts';

function within(value: number, lowest: number, highest: number): number {
  return Math.min(highest, Math.max(lowest, Math.round(10 * value) / 10));
}

/** The game as this jump had it, for a figure that strafes. */
function airOf({ demo: { game }, jump, replay, msec }: Rehearsal): Why['values'] {
  return {
    game: game.id,
    speed: within(jump.card.prestrafe, 100, 1000),
    acceleration: within(Number({ ...game.defaults, ...replay.run.settings }['airAccelerate']), 1, 10_000),
    msec: Math.min(50, Math.max(1, msec)),
  };
}

/** The figures on longjumps and countjumps are of the one game that has both stamina and the ducktap. */
function hasKzFigures({ demo: { game } }: Rehearsal): boolean {
  return Boolean(game.jump.tires && game.duck.tapLifts);
}

function longjump({ jump: { card } }: Rehearsal, figure = 'longjump'): Why {
  const values = {
    strafes: within(card.strafes.length, 1, 24),
    sync: Math.round(100 * (card.sync ?? 0)),
    prestrafe: within(card.prestrafe, 250, 278.8),
  };
  return { figure, values };
}

/** For each kind of mistake, the figure that explains it. Values are kept to what that figure allows. */
export const WHY = {
  mouse: (rehearsal: Rehearsal, rate: number, key = 'same'): Why => ({
    figure: 'turn-rate',
    values: { ...airOf(rehearsal), rate: within(Math.round(rate), 0, 10_000), key },
  }),
  sync: (rehearsal: Rehearsal, rate: number): Why =>
    hasKzFigures(rehearsal) ? longjump(rehearsal, 'longjump-sync') : WHY.mouse(rehearsal, rate),
  angle: (rehearsal: Rehearsal, angle: number): Why => ({
    figure: 'gain-by-angle',
    values: { ...airOf(rehearsal), angle: within(angle, 0, 180) },
  }),
  strafeCount: (rehearsal: Rehearsal): Why => ({
    figure: 'strafe-count',
    values: { ...airOf(rehearsal), strafes: within(rehearsal.jump.card.strafes.length, 1, 40) },
  }),
  lateHop: (rehearsal: Rehearsal, late: number, speed: number): Why => {
    const { game = '', msec = 0 } = airOf(rehearsal);
    return {
      figure: 'landing-window',
      values: { game, msec, late: within(late, 0, 40), speed: within(speed, 50, 2000) },
    };
  },
  cap: ({ demo: { game }, jump: { card } }: Rehearsal): Why => ({
    figure: 'bhop-cap',
    values: { game: game.id, target: within(card.prestrafe, 100, 2000) },
  }),
  prestrafe: (rehearsal: Rehearsal): Why =>
    hasKzFigures(rehearsal) ? longjump(rehearsal) : { figure: 'prestrafe', values: { game: rehearsal.demo.game.id } },
  countjump: ({ jump: { card } }: Rehearsal): Why => ({
    figure: 'countjump-cap',
    values: { speed: within(card.prestrafe, 280, 315) },
  }),
  gap: ({ demo: { game }, jump: { card } }: Rehearsal, gap = card.reach): Why => ({
    figure: 'jump-gap',
    values: {
      game: game.id,
      gap: within(Math.round(gap), 40, 4000),
      speed: within((card.prestrafe + card.maxSpeed) / 2, 100, 1000),
      rise: within(Math.round(card.rise), -4000, 500),
    },
  }),
  duckedStrafe: (rehearsal: Rehearsal): Why => ({
    figure: 'ducked-strafe',
    values: airOf(rehearsal),
  }),
};

import { describe, expect, it } from 'vitest';
import { fallDamage, hasFallDamage } from './fall-damage.ts';
import { GAMES } from './games/index.ts';
import { lastRow, rowsOf } from './testing/rows.ts';
import { box, FLOOR, runOf } from './testing/runs.ts';

describe.each(GAMES)('what $id says of itself is what it does', (game) => {
  const msec = game.frame.usualMsec;
  const forward = game.keyMove;
  const rest = runOf(game, []).start.origin[2];
  const speedAfter = (keys) => lastRow(game, [{ msec, frames: 400, ...keys }]).vx;

  it('runs and creeps at its speeds', () => {
    expect(speedAfter({ forward })).toBeCloseTo(game.ground.runSpeed, 0);
    expect(speedAfter({ forward, duck: true })).toBeCloseTo(game.defaults.maxSpeed * game.duck.slowdown, 0);
    for (const button of ['walk', 'sprint']) {
      const speed = game.buttons.includes(button)
        ? expect.closeTo(speedAfter({ forward, [button]: true }), 0)
        : undefined;
      expect(game.ground[`${button}Speed`]).toEqual(speed);
    }
  });

  it('loses all extra speed in one frame on the ground only if it is clamped', () => {
    const { vx } = lastRow(game, [{ msec }], { velocity: [900, 0, 0] });
    expect(vx < game.ground.runSpeed + 0.001).toBe(game.ground.clamped ?? false);
  });

  it('boosts, ducks, refuses and tires in a jump only as it says', () => {
    const { boost, ducks = false, standingOnly = false, tires = false } = game.jump;
    const jump = { msec, jump: true };
    const gain = lastRow(game, [{ ...jump, forward }]).vx;
    if (boost) expect(gain).toBeCloseTo(boost.share * game.defaults.maxSpeed, 6);
    else expect(gain).toBeLessThan(50);
    expect(lastRow(game, [jump, { msec }]).ducked === 1).toBe(ducks);
    expect(lastRow(game, [{ ...jump, duck: true }], { ducked: true }).vz === 0).toBe(standingOnly);
    const rows = rowsOf(game, [jump, { msec, frames: 200 }]);
    const second = lastRow(game, [jump, { msec, frames: rows.findIndex(({ onGround }) => onGround) + 1 }, jump]);
    expect(second.vz < rows[0].vz - 10).toBe(tires);
  });

  it.runIf(hasFallDamage(game) && game.columns.includes('damage'))('is hurt by a fall as `fallDamage` says', () => {
    const { damage } = lastRow(game, [{ msec }], { origin: [0, 0, 5], velocity: [0, 0, -810] });
    expect(damage).toBe(Math.floor(fallDamage(game, 810)));
  });

  it('finds the ground before it moves, unless it judges by the move', () => {
    // A start with a state is not settled on the floor first.
    const sim = game.start({ world: [FLOOR], start: { origin: [0, 0, rest + game.ground.reach / 2], state: {} } });
    let found: boolean | undefined;
    sim.onStage = (stage) => {
      if (stage === 'accelerate') found = sim.player.onGround;
    };
    sim.step({ msec });
    expect(found).toBe(!game.ground.judgedByMove);
  });

  it('climbs a step of its step setting, and no more', () => {
    const step = Number(game.defaults[game.ground.stepSetting]);
    const rise = (height) =>
      lastRow(game, [{ msec, frames: 99, forward }], { world: [FLOOR, box([40, -99, 0], [999, 99, height])] }).z - rest;
    expect([rise(step - 0.5), rise(step + 0.5)]).toEqual([expect.closeTo(step - 0.5, 1), expect.closeTo(0, 1)]);
  });

  it('leaves the ground at its jump speed, and hops again on a held key only if it says so', () => {
    const rows = rowsOf(game, [{ msec }, { msec, frames: 150, jump: true }]);
    expect(game.jump.speed - rows[1].vz).toBeGreaterThanOrEqual(0);
    expect(game.jump.speed - rows[1].vz).toBeLessThanOrEqual((1.5001 * game.defaults.gravity * msec) / 1000);
    const takeOffs = rows.filter(({ vz }, index) => vz > 0 && rows[index - 1].vz <= 0);
    expect(takeOffs.length > 1).toBe(game.jump.repeats);
  });

  it('cuts a fast jump only if it has a cap', () => {
    const { above = 900, leaves } = game.jump.cap ?? {};
    const after = (speed) => lastRow(game, [{ msec, jump: true }], { velocity: [speed, 0, 0] }).vx;
    expect([after(above - 1), after(above + 50)]).toEqual([above - 1, expect.closeTo(leaves ?? above + 50, 0)]);
  });

  it('lifts the feet by its air lift, and shrinks on the ground after its duck time', () => {
    const feet = (duck) => {
      const { z, ducked } = lastRow(game, [{ msec, duck }], { origin: [0, 0, 500] });
      return z + (ducked ? game.body.ducked : game.body.standing).bottom;
    };
    expect(feet(true) - feet(false)).toBeCloseTo(game.duck.airLift, 6);
    const wait = rowsOf(game, [{ msec, frames: 99, duck: true }]).findIndex(({ ducked }) => ducked) * msec;
    expect(Math.abs(wait - game.duck.msec)).toBeLessThan(msec);
  });

  it('leaves the ground after a tap of duck only if it says so', () => {
    const { onGround } = lastRow(game, [{ msec }, { msec, duck: true }, { msec }]);
    expect(!onGround).toBe(game.duck.tapLifts ?? false);
  });

  it('gains most with its strafe keys, and has a low limit for a side key only if it says so', () => {
    const flying = { origin: [0, 0, 5000], velocity: [350, 0, 0] };
    const gainWith = (keys) =>
      Math.max(
        ...Array.from({ length: 360 }, (_, half) => {
          const { vx, vy } = lastRow(game, [{ msec, yaw: half / 2 - 90, ...keys }], flying);
          return Math.hypot(vx, vy);
        }),
      );
    const [side, diagonal] = [gainWith({ side: -forward }), gainWith({ side: -forward, forward })];
    if (game.air.strafeKeys === 'side') expect(side).toBeCloseTo(diagonal, 6);
    else expect(diagonal).toBeGreaterThanOrEqual(side);
    const sideways = lastRow(game, [{ msec, frames: 200, side: -forward }], flying).vy;
    expect(sideways).toBeCloseTo(game.air.sideStrafe?.limit ?? game.defaults.maxSpeed, 0);
  });
});

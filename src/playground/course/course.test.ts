import { describe, expect, test } from 'vitest';
import { GAMES, simulate } from '../../movement/index.ts';
import { columnOf } from '../../techniques/take.ts';
import { hopCap } from '../game-traits.ts';
import { demonstration, laneOf, missingRules, setupAt } from './course.ts';
import { DROP_HEIGHT, PARKOUR, ROCKET_LEDGE, SURF } from './height-stations.ts';
import { DECK, POOL } from './map-stations.ts';
import { LONGJUMP, LONGJUMP_GOALS, STAIRS } from './speed-stations.ts';
import { LANE_WIDTH } from './station.ts';
import { hasRules, STATIONS, stationsOf } from './stations.ts';

const most = (take, value) => Math.max(...take.frames.map(value));
const reached = (take, column) => most(take, (frame) => columnOf(take, frame, column));

function expectToEndOn(take, height) {
  expect(take.frames.at(-1).onGround).toBe(true);
  // Washoi leaves a player wherever they entered its two-unit ground layer.
  expect(take.frames.at(-1).feet).toBeGreaterThan(height);
  expect(take.frames.at(-1).feet).toBeLessThan(height + (take.run.game === 'washoi' ? 2.1 : 0.5));
}

const GOALS = {
  runway(take, game) {
    const top = most(take, ({ speed }) => speed);
    expect(top).toBeGreaterThan(Math.min(hopCap(game) - 10, 600));
    expect(top).toBeLessThan(hopCap(game));
  },
  circle(take, game) {
    expect(take.frames.slice(1).every(({ onGround }) => onGround)).toBe(true);
    expect(take.frames.findLast(({ command }) => command.side).speed).toBeGreaterThan(game.defaults.maxSpeed * 1.08);
  },
  longjump(take, game) {
    const landing = take.frames.find(({ x, onGround }) => onGround && x > LONGJUMP.edge + 32);
    expect(landing.feet).toBeGreaterThan(LONGJUMP.height);
    expect(landing.x + 16).toBeGreaterThan(LONGJUMP.edge + LONGJUMP_GOALS[game.id]);
  },
  stairs(take, game) {
    expectToEndOn(take, STAIRS.steps * STAIRS.rise);
    const climb = take.frames.filter(({ x }) => x > STAIRS.foot && x < STAIRS.foot + STAIRS.steps * STAIRS.tread);
    expect(Math.min(...climb.map(({ speed }) => speed))).toBeGreaterThan(game.defaults.maxSpeed);
  },
  tunnels(take) {
    expect(take.frames.find(({ x }) => x > 400)).toMatchObject({
      ducked: true,
      command: expect.not.objectContaining({ duck: true }),
    });
    expect(take.frames.at(-1).ducked).toBe(false);
    expect(take.frames.at(-1).x).toBeGreaterThan(500);
  },
  boxes: (take) => expectToEndOn(take, 62),
  surf(take) {
    expect(take.frames.some(({ x, onGround }) => onGround && x > SURF.from + 32 && x < SURF.to - 32)).toBe(false);
    expectToEndOn(take, SURF.finish);
  },
  drop(take, game) {
    expect(take.frames[0].feet).toBeCloseTo(DROP_HEIGHT, 0);
    expect(most(take, ({ vz }) => -vz)).toBeGreaterThan(game.safeLanding);
    expect(reached(take, 'landingSpeed')).toBeLessThan(300);
    expectToEndOn(take, 0);
  },
  rockets: (take) => expectToEndOn(take, ROCKET_LEDGE),
  parkour(take) {
    expect(['sliding', 'ledge', 'wallCharging'].map((column) => reached(take, column))).toEqual([1, 2, 1]);
    expect(most(take, ({ feet }) => feet)).toBeGreaterThan(PARKOUR.ledge + 60);
    expect(columnOf(take, take.frames.at(-1), 'health')).toBe(100);
  },
  pad: (take) => expectToEndOn(take, DECK),
  teleporter: (take) => expectToEndOn(take, DECK),
  ladder: (take) => expectToEndOn(take, DECK),
  lift: (take) => expectToEndOn(take, DECK),
  pool(take) {
    expect(reached(take, 'waterLevel')).toBe(3);
    expect(take.frames.at(-1).x).toBeGreaterThan(POOL.to);
    expectToEndOn(take, 0);
  },
};

describe.each(STATIONS)('$title', (station) => {
  test.each(GAMES.filter(({ id }) => hasRules(station, id)))('the demonstration succeeds in $name', (game) => {
    const take = demonstration(station, game);
    GOALS[station.id](take, game);
    expect(most(take, ({ y }) => Math.abs(y - laneOf(station)))).toBeLessThan(LANE_WIDTH / 2);
    expect(take.frames.at(-1).time).toBeLessThan(15);
  });

  test('every game can stand at its start, and says so if it has no rules for it', () => {
    for (const game of GAMES) {
      const { data, columns } = simulate({
        version: 1,
        game: game.id,
        ...setupAt(station, game),
        commands: [{ msec: 8 }],
      });
      expect(data[columns.indexOf('onGround')]).toBe(1);
      expect(missingRules(station, game).startsWith(`${game.name} has `)).toBe(!hasRules(station, game.id));
    }
  });
});

test('every article has a station, in a game with rules for it', () => {
  const articles = `ducking jumping strafing bunny-hopping one-frame running strafe-jumping countjump stairs slopes
    falling weapon-jumps parkour map-mechanics`;
  for (const article of articles.split(/\s+/)) {
    expect(stationsOf(article)).not.toEqual([]);
    for (const { station, game } of stationsOf(article)) expect(hasRules(station, game)).toBe(true);
  }
});

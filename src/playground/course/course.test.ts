import { describe, expect, test } from 'vitest';
import { gameById } from '../../movement/games/index.ts';
import { GAMES, simulate } from '../../movement/index.ts';
import { columnOf } from '../../recording/recording.ts';
import { demonstration, laneOf, missingRules, setupAt } from './course.ts';
import { DROP_HEIGHT, PARKOUR, ROCKET_LEDGE, SURF } from './height-stations.ts';
import { DECK, POOL } from './map-stations.ts';
import { LONGJUMP, longjumpGoal, STAIRS } from './speed-stations.ts';
import { LANE_WIDTH } from './station.ts';
import { hasRules, homeGame, STATIONS, stationsOf } from './stations.ts';

const most = (recording, value) => Math.max(...recording.frames.map(value));
const reached = (recording, column) => most(recording, (frame) => columnOf(recording, frame, column));

function expectToEndOn(recording, height) {
  expect(recording.frames.at(-1).onGround).toBe(true);
  // Washoi leaves a player wherever they entered its two-unit ground layer.
  expect(recording.frames.at(-1).feet).toBeGreaterThan(height);
  expect(recording.frames.at(-1).feet).toBeLessThan(height + (recording.run.game === 'washoi' ? 2.1 : 0.5));
}

const GOALS = {
  runway(recording, game) {
    const top = most(recording, ({ speed }) => speed);
    expect(top).toBeGreaterThan(Math.min((game.jump.cap?.above ?? Infinity) - 10, 600));
    expect(top).toBeLessThan(game.jump.cap?.above ?? Infinity);
  },
  circle(recording, game) {
    expect(recording.frames.slice(1).every(({ onGround }) => onGround)).toBe(true);
    expect(recording.frames.findLast(({ command }) => command.side).speed).toBeGreaterThan(
      game.defaults.maxSpeed * 1.08,
    );
  },
  longjump(recording, game) {
    const landing = recording.frames.find(({ x, onGround }) => onGround && x > LONGJUMP.edge + 32);
    expect(landing.feet).toBeGreaterThan(LONGJUMP.height);
    expect(landing.x + 16).toBeGreaterThan(LONGJUMP.edge + longjumpGoal(game));
  },
  stairs(recording, game) {
    expectToEndOn(recording, STAIRS.steps * STAIRS.rise);
    const climb = recording.frames.filter(({ x }) => x > STAIRS.foot && x < STAIRS.foot + STAIRS.steps * STAIRS.tread);
    expect(Math.min(...climb.map(({ speed }) => speed))).toBeGreaterThan(game.defaults.maxSpeed);
  },
  tunnels(recording) {
    expect(recording.frames.find(({ x }) => x > 400)).toMatchObject({
      ducked: true,
      command: expect.not.objectContaining({ duck: true }),
    });
    expect(recording.frames.at(-1).ducked).toBe(false);
    expect(recording.frames.at(-1).x).toBeGreaterThan(500);
  },
  boxes: (recording) => expectToEndOn(recording, 62),
  surf(recording) {
    expect(recording.frames.some(({ x, onGround }) => onGround && x > SURF.from + 32 && x < SURF.to - 32)).toBe(false);
    expectToEndOn(recording, SURF.finish);
  },
  drop(recording, game) {
    expect(recording.frames[0].feet).toBeCloseTo(DROP_HEIGHT, 0);
    expect(most(recording, ({ vz }) => -vz)).toBeGreaterThan(game.safeLanding);
    expect(reached(recording, 'landingSpeed')).toBeLessThan(300);
    expectToEndOn(recording, 0);
  },
  rockets: (recording) => expectToEndOn(recording, ROCKET_LEDGE),
  parkour(recording) {
    expect(['sliding', 'ledge', 'wallCharging'].map((column) => reached(recording, column))).toEqual([1, 2, 1]);
    expect(most(recording, ({ feet }) => feet)).toBeGreaterThan(PARKOUR.ledge + 60);
    expect(columnOf(recording, recording.frames.at(-1), 'health')).toBe(100);
  },
  pad: (recording) => expectToEndOn(recording, DECK),
  teleporter: (recording) => expectToEndOn(recording, DECK),
  ladder: (recording) => expectToEndOn(recording, DECK),
  lift: (recording) => expectToEndOn(recording, DECK),
  pool(recording) {
    expect(reached(recording, 'waterLevel')).toBe(3);
    expect(recording.frames.at(-1).x).toBeGreaterThan(POOL.to);
    expectToEndOn(recording, 0);
  },
};

describe.each(STATIONS)('$title', (station) => {
  test.each(GAMES.filter((game) => hasRules(station, game)))('the demonstration succeeds in $name', (game) => {
    const recording = demonstration(station, game);
    GOALS[station.id](recording, game);
    expect(most(recording, ({ y }) => Math.abs(y - laneOf(station)))).toBeLessThan(LANE_WIDTH / 2);
    expect(recording.frames.at(-1).time).toBeLessThan(15);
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
      expect(missingRules(station, game).startsWith(`${game.name} has `)).toBe(!hasRules(station, game));
    }
  });
});

test('every article has a station, in a game with rules for it', () => {
  const articles = `ducking jumping strafing bunny-hopping one-frame running strafe-jumping countjump stairs slopes
    falling weapon-jumps parkour map-mechanics`;
  for (const article of articles.split(/\s+/)) {
    expect(stationsOf(article)).not.toEqual([]);
    for (const { station, game } of stationsOf(article)) expect(hasRules(station, gameById(game))).toBe(true);
  }
});

test('a station that needs something is open to the games that have it, and has a home among them', () => {
  const gamesOf = (station) => GAMES.filter((game) => hasRules(station, game)).map(({ id }) => id);
  const open = Object.fromEntries(STATIONS.map((station) => [station.id, gamesOf(station)]));
  for (const station of STATIONS) {
    expect(open[station.id]).toContain(homeGame(station).id);
    expect(open[station.id].length < GAMES.length).toBe('lack' in station);
  }
  expect(open).toMatchObject({
    surf: ['half-life', 'cs16', 'source', 'cpm'],
    drop: ['half-life', 'cs16'],
    stairs: ['half-life', 'cs16'],
    rockets: ['vq3', 'cpm'],
    ladder: ['half-life', 'cs16', 'washoi'],
    lift: ['washoi'],
  });
});

import { describe, expect, test } from 'vitest';
import { gameById } from '../../movement/games/index.ts';
import { GAMES, simulate } from '../../movement/index.ts';
import { stock } from '../../my-game/my-game.ts';
import { PRESETS } from '../../my-game/presets.ts';
import { columnOf } from '../../recording/recording.ts';
import { jumpCap } from '../jump-cap.ts';
import { laneOf, placeOf } from './course.ts';
import { DROP_HEIGHT, PARKOUR, ROCKET_LEDGE, SURF } from './height-stations.ts';
import { DECK, POOL } from './map-stations.ts';
import { LONGJUMP, STAIRS } from './speed-stations.ts';
import { LANE_WIDTH } from './station.ts';
import { hasRules, homeGame, STATIONS, stationsOf } from './stations.ts';
import { ROCKET_TOWER } from './trick-stations.ts';

const LEAST_GAPS = {
  'half-life': 320,
  cs16: 260,
  source: 280,
  csgo: 240,
  hl2: 260,
  tf2: 240,
  vq3: 320,
  cpm: 320,
  washoi: 280,
};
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
    const { above = Infinity, punishes = false } = jumpCap(stock(game)) ?? {};
    expect(top).toBeGreaterThan(Math.min(above - 10, 600));
    if (punishes) expect(top).toBeLessThan(above);
  },
  circle(recording, game) {
    expect(recording.frames.slice(1).every(({ onGround }) => onGround)).toBe(true);
    const top = recording.frames.findLast(({ command }) => command.side)?.speed;
    if (game.ground.clamped) expect(most(recording, ({ speed }) => speed)).toBeCloseTo(game.ground.runSpeed);
    else expect(top).toBeGreaterThan(game.defaults.maxSpeed * 1.08);
  },
  longjump(recording, game) {
    const landing = recording.frames.find(({ x, onGround }) => onGround && x > LONGJUMP.edge + 64);
    expect(landing.feet).toBeGreaterThan(LONGJUMP.height);
    expect(landing.x + game.body.halfWidth).toBeGreaterThan(LONGJUMP.edge + LEAST_GAPS[game.id]);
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
  boxes: (recording, { id }) => expectToEndOn(recording, { hl2: 44, tf2: 62, washoi: 96 }[id] ?? 62),
  surf(recording) {
    expect(recording.frames.some(({ x, onGround }) => onGround && x > SURF.from + 32 && x < SURF.to - 32)).toBe(false);
    expectToEndOn(recording, SURF.finish);
  },
  drop(recording, game) {
    expect(recording.frames[0].feet).toBeGreaterThanOrEqual(DROP_HEIGHT);
    expect(most(recording, ({ vz }) => -vz)).toBeGreaterThan(game.safeLanding);
    const landing = recording.frames.find(({ onGround, feet }) => onGround && feet < 1);
    expect(-recording.frames[landing.index - 1].vz).toBeLessThan(320);
    expectToEndOn(recording, 0);
  },
  rockets: (recording) => expectToEndOn(recording, ROCKET_LEDGE),
  'back-hop': (recording) => expect(most(recording, ({ speed }) => speed)).toBeGreaterThan(2000),
  'rocket-jump': (recording) => expectToEndOn(recording, ROCKET_TOWER),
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
  test.each(GAMES.filter((game) => hasRules(station, stock(game))))('the demonstration succeeds in $name', (game) => {
    const recording = placeOf(station).visit(stock(game)).demonstration;
    GOALS[station.id](recording, game);
    expect(most(recording, ({ y }) => Math.abs(y - laneOf(station)))).toBeLessThan(LANE_WIDTH / 2);
    expect(recording.frames.at(-1).time).toBeLessThan(15);
  });

  test('every game can stand at its start, and says so if it has no rules for it', () => {
    for (const game of GAMES) {
      const { data, columns } = simulate({
        version: 1,
        game: game.id,
        ...placeOf(station).visit(stock(game)).setup,
        commands: [{ msec: 8 }],
      });
      expect(data[columns.indexOf('onGround')]).toBe(1);
      expect(placeOf(station).lacks(stock(game)).startsWith(`${game.name} has `)).toBe(!hasRules(station, stock(game)));
    }
  });
});

test('every article has a station, in a game with rules for it', () => {
  const articles = `ducking jumping strafing bunny-hopping one-frame running strafe-jumping countjump stairs slopes
    falling weapon-jumps parkour map-mechanics counter-strike back-hopping rocket-jumping`;
  for (const article of articles.split(/\s+/)) {
    expect(stationsOf(article)).not.toEqual([]);
    for (const { station, game } of stationsOf(article)) expect(hasRules(station, stock(gameById(game)))).toBe(true);
  }
});

test('a station that needs something is open to the games that have it, and has a home among them', () => {
  const gamesOf = (station) => GAMES.filter((game) => hasRules(station, stock(game))).map(({ id }) => id);
  const open = Object.fromEntries(STATIONS.map((station) => [station.id, gamesOf(station)]));
  for (const station of STATIONS) {
    expect(open[station.id]).toContain(homeGame(station).id);
    expect(open[station.id].length < GAMES.length).toBe('lack' in station);
  }
  expect(open).toMatchObject({
    surf: ['half-life', 'cs16', 'source', 'csgo', 'hl2', 'tf2', 'cpm'],
    drop: ['half-life', 'cs16', 'csgo', 'hl2', 'tf2'],
    stairs: ['half-life', 'cs16'],
    rockets: ['tf2', 'vq3', 'cpm'],
    'back-hop': ['hl2'],
    'rocket-jump': ['tf2'],
    ladder: ['half-life', 'cs16', 'washoi'],
    lift: ['washoi'],
  });
});

test('in every preset, each station that has rules has a demonstration or says that it has none', () => {
  for (const { mine } of PRESETS) {
    for (const station of STATIONS.filter((each) => hasRules(each, mine))) {
      const { demonstration, task } = placeOf(station).visit(mine);
      expect(task.includes('cannot do this one')).toBe(!demonstration);
    }
  }
}, 60_000);

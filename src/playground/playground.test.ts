import { expect, test } from 'vitest';
import { cs16, csgo, GAMES, halfLife, hl2, simulate, tf2, vq3 } from '../movement/index.ts';
import { stock } from '../my-game/my-game.ts';
import { CS2 } from '../my-game/presets.ts';
import { FLOOR, resting } from '../techniques/course.ts';
import { COURSE } from './course/course.ts';
import { playPath, readLink } from './links.ts';
import { Playground } from './playground.ts';
import { DEFAULT_PREFERENCES } from './preferences.ts';
import { runPlace } from './run-place.ts';
import { momentOf } from './view/moment.ts';

function playing(id, game = halfLife) {
  const playground = new Playground(
    COURSE.find((place) => place.id === id),
    stock(game),
    DEFAULT_PREFERENCES,
  );
  playground.play();
  playground.buttons.of('forward').press('KeyW');
  return playground;
}

/** Returns the milliseconds that it took. */
function tickUntil(playground, done) {
  let waited = 0;
  for (; !done(playground.attempt) && waited < 60_000; waited += 5) playground.tick(5);
  return waited;
}

test.each([24, 60, 144, 500])(
  'at %i Hz a second is 100 frames, and a steady mouse turns each by the same angle',
  (hertz) => {
    const playground = playing('runway');
    for (let frame = 0; frame < hertz; frame++) {
      playground.look.move(-1000 / hertz, 0, 1);
      playground.tick(1000 / hertz);
    }
    playground.tick(0.001);
    const yaws = playground.attempt.recording.run.commands.map(({ yaw }) => yaw);
    expect(yaws).toHaveLength(100);
    for (const [index, yaw] of yaws.entries()) expect(yaw).toBeCloseTo(0.22 * (index + 1), 2);
  },
);

test('the camera moves evenly on a display that is faster than the game', () => {
  const playground = playing('runway');
  tickUntil(playground, ({ played }) => played > 100);
  for (let frame = 0; frame < 20; frame++) {
    const [before] = momentOf(playground).eye;
    playground.tick(3);
    expect(momentOf(playground).eye[0] - before).toBeCloseTo(320 * 0.003, 6);
  }
});

test('the eyes glide up stairs', () => {
  const playground = playing('stairs');
  let [height, steepest] = [momentOf(playground).eye[2], 0];
  tickUntil(playground, ({ last }) => {
    const [, , now] = momentOf(playground).eye;
    [height, steepest] = [now, Math.max(steepest, Math.abs(now - height))];
    return last.feet > 60;
  });
  expect(steepest).toBeLessThan(1);
});

test('the ghost waits until the player moves', () => {
  const playground = playing('runway');
  playground.buttons.releaseAll();
  playground.tick(200);
  expect(momentOf(playground).ghost.index).toBe(0);
  playground.buttons.of('forward').press('KeyW');
  playground.tick(200);
  expect(momentOf(playground).ghost.index).toBe(20);
});

test('pausing stops the frames and releases the keys', () => {
  const playground = playing('runway');
  playground.tick(100);
  playground.pause();
  playground.tick(100);
  expect(playground.attempt.played).toBe(10);
  playground.play();
  playground.tick(10);
  expect(playground.attempt.last.command).toEqual({ msec: 10 });
});

test.each([
  [halfLife, 'before'],
  [halfLife, 'after'],
  [cs16, 'after'],
  [csgo, 'after'],
  [hl2, 'after'],
  [tf2, 'after'],
])('in slow motion a slow hand lands a jumpbug (%#)', (game, ducking) => {
  const playground = playing('drop', game);
  const { buttons } = playground;
  playground.trigger('slow');
  if (ducking === 'after') tickUntil(playground, ({ last }) => !last.onGround);
  buttons.of('duck').press('ShiftLeft');
  tickUntil(playground, ({ coach }) => coach.cue === 0);
  playground.tick(250);
  playground.tick(200);
  buttons.of('duck').release('ShiftLeft');
  playground.tick(200);
  buttons.of('jump').press('Space');
  tickUntil(playground, ({ coach }) => coach.report);
  expect(playground.attempt.coach.report.verdict.text).toContain('Jumpbug: no damage');
});

test('a missed jumpbug is told by how many frames', () => {
  const playground = playing('drop');
  playground.buttons.of('duck').press('ShiftLeft');
  tickUntil(playground, ({ coach }) => coach.cue === 2);
  playground.buttons.of('duck').release('ShiftLeft');
  tickUntil(playground, ({ coach }) => coach.report);
  expect(playground.attempt.coach.report.verdict.text).toMatch(/^Let go of duck 2 frames early: \d+ health lost$/);
});

test('switching game keeps the player’s place and speed', () => {
  const playground = playing('runway');
  tickUntil(playground, ({ last }) => last.x > 300);
  const { x, speed } = playground.attempt.last;
  for (const game of GAMES.toReversed()) {
    playground.switchGame(stock(game));
    expect(playground.attempt.last).toMatchObject({ x, speed, feet: game.restGap });
  }
});

test('switching to a game whose hull does not fit restarts the station', () => {
  const playground = playing('rockets', vq3);
  tickUntil(playground, ({ last }) => last.x > 496.5);
  playground.switchGame(stock(halfLife));
  expect(playground.attempt.last.x).toBe(0);
});

test('watching plays the demonstration to its end, in a game that has it', () => {
  const playground = playing('lift');
  playground.watch();
  tickUntil(playground, () => !playground.running);
  expect(playground.game.id).toBe('washoi');
  expect(playground.attempt.last.row).toEqual(playground.demonstration.frames.at(-1).row);
  expect(simulate(playground.runForLab()).frames).toBe(playground.attempt.played);
});

test('the lab gets a jump on the spot, but the demonstration if the player has done nothing', () => {
  const playground = playing('boxes');
  playground.buttons.releaseAll();
  playground.tick(100);
  expect(simulate(playground.runForLab()).frames).toBe(playground.demonstration.run.commands.length);
  playground.buttons.of('jump').roll(1);
  playground.tick(100);
  expect(simulate(playground.runForLab()).frames).toBe(20);
});

test.each([
  ['a restart', (playground) => playground.restart()],
  ['a change of game', (playground) => playground.switchGame(stock(vq3))],
  ['a change of station', (playground) => playground.trigger('station')],
])('after %s the lab gets the last attempt that moved', (_, change) => {
  const playground = playing('runway');
  playground.tick(200);
  playground.buttons.releaseAll();
  tickUntil(playground, ({ last }) => last.speed === 0);
  const run = playground.runForLab();
  change(playground);
  playground.tick(100);
  expect(playground.runForLab()).toEqual({ ...run, name: 'Hop runway in Half-Life' });
  playground.watch();
  expect(playground.runForLab().name).toMatch(/: the demonstration$/);
});

test('a damaged link opens as meant, and a wrong one says what it changed', () => {
  expect(readLink('https://example.org/play/?station=Stairs&amp;game=cs16).')).toMatchObject({
    station: { id: 'stairs' },
    mine: stock(cs16),
    problem: '',
  });
  expect(readLink('https://example.org/play/?station=stairs&#038;game=cs16').mine.game).toBe(cs16);
  expect(readLink('https://example.org/play/?station=lift&game=doom').problem).toBe(
    'There is no game “doom”, so this is Washoi.',
  );
});

test('a link opens in the reader’s game, unless it names one', () => {
  const open = (query) => readLink(`https://example.org/play/${query}`, CS2.mine).mine;
  expect(open('')).toBe(CS2.mine);
  expect(open('?station=runway&usual=source')).toBe(CS2.mine);
  expect(open('?station=stairs&usual=cs16')).toEqual(stock(cs16));
  expect(open('?game=csgo')).toEqual(stock(csgo));
});

test('a link holds the rate and the settings, and names any that the game refuses', () => {
  const scout = { ...stock(tf2), msec: 10, settings: { class: 'scout', autoBhop: true, airAccelerate: 100 } };
  const { mine } = readLink(`https://example.org${playPath('surf', scout)}`, CS2.mine);
  expect(mine).toEqual({ ...scout, name: 'TF2, custom' });
  expect(readLink('https://example.org/play/?game=tf2&class=cook')).toMatchObject({
    mine: stock(tf2),
    problem: 'TF2 does not allow “cook” for class, so that is as usual.',
  });
});

test('the lab gets the settings of a long go', () => {
  const playground = playing('runway');
  playground.restart(playground.place, { ...stock(halfLife), settings: { maxSpeed: 100 } });
  tickUntil(playground, ({ played }) => played > 3100 && played % 100 === 0);
  playground.tick(200);
  expect(playground.attempt.last.speed).toBeCloseTo(100);
  expect(playground.runForLab().settings).toEqual({ maxSpeed: 100 });
});

const FLYING = {
  version: 1,
  game: 'csgo',
  settings: { airAccelerate: 100 },
  world: [FLOOR],
  start: { ...resting(csgo, { floor: 100 }), velocity: [0, 400, 0] },
  commands: [
    { msec: 0, yaw: 90 },
    { msec: 7.8125, frames: 80, yaw: 100, side: -450 },
  ],
};

test('a run is played from its own start, in its own game, once the player is ready', () => {
  const place = runPlace(FLYING);
  const playground = new Playground(place, place.home, DEFAULT_PREFERENCES);
  playground.play();
  playground.tick(100);
  expect([playground.attempt.played, playground.look.yaw]).toEqual([0, 90]);
  playground.buttons.of('left').press('KeyA');
  playground.tick(7.8125 * 10 + 1);
  expect(playground.attempt.simulation.settings.airAccelerate).toBe(100);
  expect(momentOf(playground).ghost.time).toBeCloseTo(playground.attempt.last.time);
  playground.trigger('game');
  playground.trigger('restart');
  expect(playground.attempt.last).toMatchObject({ y: 0, vy: 400 });
  expect(playground.game).toBe(csgo);
});

test('watching a run replays it exactly', () => {
  const place = runPlace(FLYING);
  const playground = new Playground(place, place.home, DEFAULT_PREFERENCES);
  playground.watch();
  tickUntil(playground, () => !playground.running);
  expect(playground.attempt.last.row).toEqual(playground.demonstration.frames.at(-1).row);
  expect(playground.runForLab()).toEqual(FLYING);
});

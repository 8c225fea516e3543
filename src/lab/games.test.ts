import { expect, test } from 'vitest';
import { GAMES, simulate, tf2 } from '../movement/index.ts';
import { stock } from '../my-game/my-game.ts';
import { PRESETS } from '../my-game/presets.ts';
import { frameAlongside } from '../recording/alongside.ts';
import { frameAt } from '../recording/recording.ts';
import { changedSettings } from '../runs/changed-settings.ts';
import { inGame, withSetting } from './edit/game.ts';
import { isHeld, keysOf, paintKey } from './edit/keys.ts';
import { fillStrafing } from './edit/strafe.ts';
import { firstWork } from './first-run.ts';
import { jumpSpans, longestJump } from './replay/jumps.ts';
import { linedUp } from './replay/line-up.ts';
import { replayWhole } from './replay/replayer.ts';
import { TEMPLATES } from './templates.ts';

const played = (run) => replayWhole(run).recording;
const template = (name) => played(TEMPLATES[name]().run);
const endOf = (recording) => frameAt(recording, Infinity);

test.each(PRESETS.map(({ mine }) => mine))('the first run in $name lands on its box at every usual rate', (mine) => {
  for (const msec of [mine.msec, ...mine.game.frame.commonMsec]) {
    const { run } = firstWork({ ...mine, msec });
    expect(run).toMatchObject({ game: mine.game.id, settings: mine.settings });
    expect(run.world, `${msec} ms`).toHaveLength(2);
    expect(endOf(played(run)).feet).toBeGreaterThanOrEqual(run.world[1].box[1][2]);
    expect(simulate(run).frames).toBeGreaterThan(0);
  }
});

test('settings with which no box can be reached give a first run without one', () => {
  expect(firstWork({ ...stock(tf2), settings: { gravity: 0 } }).run.world).toHaveLength(1);
});

test.each(GAMES)('in $name every key can be painted, and filled strafes gain speed in each jump', (game) => {
  const { run } = firstWork(stock(game));
  for (const key of keysOf(game)) {
    const commands = paintKey(run.commands, [1, 1], key, true, game);
    expect(isHeld(commands[0], key)).toBe(true);
    expect(simulate({ ...run, commands }).frames).toBeGreaterThan(0);
  }
  const flat = { ...run, world: [run.world[0]], commands: [{ msec: game.frame.usualMsec, frames: 300 }] };
  const how = { keys: game.air.strafeKeys, path: 'weave', sway: 20, hop: true };
  const recording = played({ ...flat, commands: fillStrafing(flat, [1, 300], how) });
  const spans = jumpSpans(recording);
  expect(spans.length).toBeGreaterThan(1);
  const speed = recording.column('speed');
  for (const [takeOff, landing] of spans) expect(speed(landing - 1)).toBeGreaterThan(speed(takeOff));
});

test('a class sets the top speed, unless the run names one, even the soldier’s', () => {
  const soldier = { ...TEMPLATES['Rocket jump']().run, settings: { maxSpeed: 240 } };
  const scout = withSetting(soldier, 'class', 'scout');
  expect(scout.settings).toEqual({ class: 'scout' });
  expect(changedSettings(withSetting(scout, 'maxSpeed', 240))).toEqual({ class: 'scout', maxSpeed: 240 });
  expect(inGame(scout, 'csgo').lost).toEqual(expect.arrayContaining(['class', 'the fire key']));
});

test('the templates do what their titles say', () => {
  expect(endOf(template('CS:GO longjump'))).toMatchObject({ onGround: true, feet: expect.closeTo(0, 0) });
  expect(longestJump(template('CS:GO longjump')).distance).toBeGreaterThan(240);
  expect(endOf(template('Rocket jump'))).toMatchObject({ onGround: true, feet: expect.closeTo(192, 0) });
  expect(endOf(template('Back hopping')).speed).toBeGreaterThan(1000);
  expect(jumpSpans(template('Back hopping')).length).toBeGreaterThan(2);
});

test.each([
  ['CS:GO longjump', 'Strafe jumps'],
  ['Strafe jumps', 'CS:GO longjump'],
])('“%s” and “%s” take off together once lined up, and the jump keeps its length', (...names) => {
  const [own, other] = names.map(template);
  const { recording } = linedUp(other, own, 'jump');
  const ground = frameAt(own, longestJump(own).flight.takeOff.index - 1);
  const beside = frameAlongside(recording, ground);
  for (const name of ['x', 'y', 'feet']) expect(beside[name]).toBeCloseTo(ground[name], 6);
  expect(longestJump(recording).distance).toBeCloseTo(longestJump(other).distance, 1);
});

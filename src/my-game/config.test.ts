import { expect, test } from 'vitest';
import { cpm, cs16, csgo, halfLife, source, vq3 } from '../movement/games/index.ts';
import { consoleLines, readConfig } from './config.ts';
import { stock } from './my-game.ts';
import { CS2, PRESETS } from './presets.ts';

const mineAfter = (text, game) => readConfig(text, game && stock(game)).mine;

test.each([
  'sv_airaccelerate 100',
  '\ufeffSV_AirAccelerate\t"100"\r\n',
  'sv_airaccelerate "100.000000"// not sv_airaccelerate 5; sv_gravity 1',
  'sv_cheats 1;sv_airaccelerate 5;sv_airaccelerate 100;',
  'sm_cvar sv_airaccelerate 100',
  'seta sv_airaccelerate “100”',
  '] sv_airaccelerate\n"sv_airaccelerate" = "100" ( def. "12" )\n notify replicated',
  '"sv_airaccelerate" is "100"',
  '[Console] sv_airaccelerate = 100',
  "Server cvar 'sv_airaccelerate' changed to 100",
  'sv_airaccelerate    : 100   : , "nf", "rep" :',
  'sv_airaccelerate=100',
  '- `sv_airaccelerate 100`',
  '-novid +sv_airaccelerate 100 -console',
  'sv_airaccelerate 100\nbind "x" "say hi; sv_airaccelerate 1"',
])('%j sets the air acceleration alone', (text) => {
  expect(mineAfter(text, csgo).settings).toEqual({ airAccelerate: 100 });
});

test('each line says what became of it', () => {
  const text = 'sv_gravity 1\nsv_gravity 600\nsv_friction -1\nsv_accelerate 1,000\nsv_maxspeed 320\nvolume 1';
  const { mine, lines } = readConfig(text, stock(cs16));
  expect(mine.settings).toEqual({ gravity: 600 });
  expect(lines.map(({ used, remark }) => [used, remark])).toEqual([
    [false, 'a later line sets it again'],
    [true, 'gravity 600'],
    [false, 'must be at least 0'],
    [false, 'is not a plain number'],
    [false, 'the weapon’s speed of 250 is lower'],
    [false, undefined],
  ]);
});

test('switches take words, and sv_enablebunnyhopping lifts the cap', () => {
  const { settings } = mineAfter('sv_enablebunnyhopping true; sv_autobunnyhopping 1', csgo);
  expect(settings).toEqual({ bhopCap: false, autoBhop: true });
  expect(mineAfter('sv_ag_oldphysics 1; sv_maxspeed 350', halfLife).settings).toEqual({
    bhopCap: false,
    maxSpeed: 350,
  });
});

test.each([
  ['fps_max 99.5', cs16, 10],
  ['fps_max 250', halfLife, 4],
  ['fps_max 0', halfLife, 10],
  ['fps_max 300', csgo, 15.625],
  ['-novid -tickrate 128', csgo, 7.8125],
  ['-tickrate 66', source, 15],
  ['seta com_maxfps "333"', vq3, 3],
  ['"com_maxfps" is:"250^7" default:"85^7"', vq3, 4],
  ['com_maxfps 333; pmove_fixed 1', vq3, 8],
  ['com_maxfps 333; pmove_fixed 1; pmove_msec 10', vq3, 10],
])('%s gives the right frame length', (text, game, msec) => {
  expect(mineAfter(text, game).msec).toBe(msec);
});

test('a config names its game where it can, and otherwise asks for one', () => {
  expect(mineAfter('df_promode 1', vq3).game).toBe(cpm);
  expect(mineAfter('sv_staminamax 0').game).toBe(csgo);
  expect(mineAfter('sv_legacy_jump false\n-tickrate 128')).toBe(CS2.mine);
  expect(readConfig('sv_gravity 600; sensitivity 2', undefined)).toMatchObject({
    mine: undefined,
    sensitivity: 2,
    lines: [{ remark: 'pick your game first' }, { used: true }],
  });
});

test('m_yaw scales the sensitivity', () => {
  expect(readConfig('sensitivity 2,5\nm_yaw 0.011', undefined).sensitivity).toBe(1.25);
});

test('the stock values change nothing', () => {
  expect(mineAfter('sv_jump_impulse 301.993377; sv_friction 5.2', csgo)).toEqual(stock(csgo));
});

test('presets have names of their own, and only settings that their game has', () => {
  expect(new Set(PRESETS.map(({ mine }) => mine.name)).size).toBe(PRESETS.length);
  for (const { mine } of PRESETS)
    expect(Object.keys(mine.game.defaults)).toEqual(expect.arrayContaining(Object.keys(mine.settings)));
});

test('KZT’s console lines give KZT back', () => {
  const { mine } = PRESETS.find(({ label }) => label === 'KZT');
  expect(mineAfter(consoleLines(mine).join(';'), csgo).settings).toEqual(mine.settings);
});

test('the hop cap is lifted under the name that each game’s servers use', () => {
  const uncapped = (game) => consoleLines({ ...stock(game), settings: { bhopCap: false } });
  expect([halfLife, cs16, csgo].flatMap(uncapped)).toEqual([
    'sv_ag_oldphysics 1',
    'sv_enablebunnyhopping 1',
    'sv_enablebunnyhopping 1',
  ]);
});

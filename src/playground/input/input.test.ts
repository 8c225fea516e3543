import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { cpm, cs16, halfLife, source, vq3, washoi } from '../../movement/index.ts';
import { Recorder } from '../../recording/recorder.ts';
import { FLOOR, resting } from '../../techniques/course.ts';
import { wishYawOf } from '../../techniques/hands.ts';
import { actionOf, canCloseTab, DEFAULT_BINDINGS, inputName, newKeyNames, rebound } from './bindings.ts';
import { Button, Buttons } from './buttons.ts';
import { nextCommand } from './command.ts';
import { Look } from './look.ts';
import { Wheel } from './wheel.ts';

const samples = (button, frames) => Array.from({ length: frames }, () => button.sample());
const commandOf = (game, buttons) => nextCommand(game, 10, buttons, { yaw: 0, pitch: 0 }, 'rocket');

test('each notch of the wheel is a press of one frame', () => {
  const button = new Button();
  button.roll(2);
  expect(samples(button, 5).map(Boolean)).toEqual([true, false, true, false, false]);
});

test('a tap between two frames is not lost', () => {
  const button = new Button();
  button.press('Space');
  button.release('Space');
  expect(samples(button, 2)).toEqual([0.25, 0]);
});

test('an action stays down while either of its keys is', () => {
  const button = new Button();
  button.press('KeyW');
  button.press('ArrowUp');
  button.release('KeyW');
  expect(samples(button, 2)).toEqual([0.5, 1]);
});

test('in Half-Life a new key counts half on its first frame, and in Quake III whole', () => {
  const angles = [halfLife, vq3].map((game) => {
    const buttons = new Buttons();
    buttons.of('forward').press('KeyW');
    commandOf(game, buttons);
    buttons.of('left').press('KeyA');
    return [0, 1].map(() => wishYawOf(commandOf(game, buttons)).toFixed(3));
  });
  expect(angles).toEqual([
    ['26.565', '45.000'],
    ['45.000', '45.000'],
  ]);
});

test('a count of the mouse turns 0.022° times the sensitivity, and the view stops short of straight down', () => {
  const look = new Look();
  look.move(-1000, 100_000, 2);
  expect(look.at(1)).toEqual({ yaw: 44, pitch: 89 });
});

test('binding a key takes it from its old action', () => {
  const bindings = rebound(DEFAULT_BINDINGS, 'duck', 1, 'WheelUp');
  expect(actionOf(bindings, 'WheelUp')).toBe('duck');
  expect(bindings.jump).toEqual(['Space', '']);
});

test('no default key can close the tab', () => {
  expect(canCloseTab(DEFAULT_BINDINGS)).toBe(false);
  expect(canCloseTab(rebound(DEFAULT_BINDINGS, 'duck', 0, 'ControlLeft'))).toBe(true);
});

test('inputs have plain names', () => {
  expect(['KeyW', 'ShiftLeft', 'WheelUp', 'Mouse3'].map(inputName)).toEqual(['W', 'Left shift', 'Wheel up', 'Mouse 4']);
});

test('keys are named by what they type, unless that is a digit’s sign or another alphabet', () => {
  const typed = { KeyW: 'z', KeyS: 's', Semicolon: 'm', Digit1: '&', Space: ' ', KeyD: 'в' };
  const names = Object.fromEntries(newKeyNames({}, Object.entries(typed)));
  expect(names).toEqual({ KeyW: 'Z', Semicolon: 'M' });
  expect(inputName('KeyW', names)).toBe('Z');
  expect(newKeyNames(names, [['KeyW', 'w']])).toEqual([['KeyW', 'W']]);
});

test('the wheel is bound the way that the articles bind it', () => {
  const articles = readdirSync('content/articles').map((file) => readFileSync(`content/articles/${file}`, 'utf8'));
  const binds = [...articles.join().matchAll(/bind mwheel(up|down) \+(\w+)/g)];
  expect(binds.length).toBeGreaterThan(1);
  for (const [, way, action] of binds)
    expect(actionOf(DEFAULT_BINDINGS, way === 'up' ? 'WheelUp' : 'WheelDown')).toBe(action);
});

test.each([
  ['a wheel', 3, 30, Array(3).fill({ deltaY: 100 })],
  ['a wheel whose notches were joined', 3, 30, [{ deltaY: -120 }, { deltaY: -240 }]],
  ['a wheel that counts lines', 3, 30, [3, 6].map((deltaY) => ({ deltaY, deltaMode: 1 }))],
  ['a wheel that counts pages', 2, 30, Array(2).fill({ deltaY: 1, deltaMode: 2 })],
  ['a wheel with Shift down', 1, 30, [{ deltaX: 120, shiftKey: true }]],
  ['slow notches of a smooth wheel', 3, 200, Array(3).fill({ deltaY: 4 })],
  ['a swipe on a trackpad', 1, 16, [1, 3, 8, 35, 20, 12, 8, 5, 3, 2, 1, 1].map((deltaY) => ({ deltaY }))],
  ['a sideways swipe', 0, 16, Array(9).fill({ deltaX: 40 })],
])('%s gives %i notches', (_, notches, apart, rolls) => {
  const wheel = new Wheel();
  const counts = rolls.map((roll, index) =>
    wheel.notchesIn({ deltaMode: 0, deltaY: 0, ...roll, timeStamp: index * apart }),
  );
  expect(counts.reduce((sum, each) => sum + each)).toBe(notches);
});

test.each([
  [halfLife, 120, 170],
  [cs16, 130, 130],
  [source, 135, 135],
  [vq3, 161, 161],
  [cpm, 161, 161],
  [washoi, 280, 280],
])('walking settles at the game’s speed, ahead and on a diagonal (%#)', (game, ...speeds) => {
  const walk = (actions) => {
    const [buttons, recorder] = [new Buttons(), new Recorder(game, { world: [FLOOR], start: resting(game) })];
    for (const action of actions) buttons.of(action).press(action);
    return Math.round(recorder.play(150, () => commandOf(game, buttons)).speed);
  };
  expect([walk(['walk', 'forward']), walk(['walk', 'forward', 'left'])]).toEqual(speeds);
});

import { expect, test } from 'vitest';
import { halfLife, vq3 } from '../../movement/index.ts';
import { wishYawOf } from '../../techniques/strafe.ts';
import { actionOf, canCloseTab, DEFAULT_BINDINGS, inputName, rebound } from './bindings.ts';
import { Button, Buttons } from './buttons.ts';
import { nextCommand } from './command.ts';
import { Look } from './look.ts';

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
  const bindings = rebound(DEFAULT_BINDINGS, 'duck', 1, 'WheelDown');
  expect(actionOf(bindings, 'WheelDown')).toBe('duck');
  expect(bindings.jump).toEqual(['Space', '']);
});

test('no default key can close the tab', () => {
  expect(canCloseTab(DEFAULT_BINDINGS)).toBe(false);
  expect(canCloseTab(rebound(DEFAULT_BINDINGS, 'duck', 0, 'ControlLeft'))).toBe(true);
});

test('inputs have plain names', () => {
  expect(['KeyW', 'ShiftLeft', 'WheelUp', 'Mouse3'].map(inputName)).toEqual(['W', 'Left shift', 'Wheel up', 'Mouse 4']);
});

import type { GameFacts } from '../facts.ts';
import { WEAPON_NAMES } from '../run.ts';
import { Field, FLAG, NOT_NEGATIVE, NUMBER, OBJECT, oneOf, TRIPLE, wholeNumber } from './field.ts';
import { MAX_FRAME_MSEC, MAX_FRAMES, MAX_MAGNITUDE } from './limits.ts';
import { Shape } from './shape.ts';

/** What one of a game's settings may hold. */
export function settingField({ defaults, settingFacts }: GameFacts, name: string): Field {
  const { options, whole, range: [min, max] = [0, Infinity] } = settingFacts[name] ?? {};
  if (options) return oneOf(options);
  if (typeof defaults[name] === 'boolean') return FLAG;
  return Field.number(Math.max(min, -MAX_MAGNITUDE), Math.min(max, MAX_MAGNITUDE), whole);
}

export function settingsShape(game: GameFacts): Shape {
  const fields = Object.keys(game.defaults).map((name) => [name, settingField(game, name)]);
  return new Shape(`The settings of ${game.id}`, {}, Object.fromEntries(fields));
}

export function startShape({ id, columns }: GameFacts): Shape {
  const vitals = columns.includes('health') && { health: NUMBER, armor: NOT_NEGATIVE };
  return new Shape(`A ${id} start`, { origin: TRIPLE }, { velocity: TRIPLE, ducked: FLAG, ...vitals, state: OBJECT });
}

/** Every game takes `use`, and one with a trigger but no missiles takes any weapon's name. */
export function commandShape({ id, frame, keys, keyMove, buttons, weapons }: GameFacts): Shape {
  const move = keys.wholeMoves ? wholeNumber(-keyMove, keyMove) : NUMBER;
  const own = Object.keys(weapons);
  const fire = oneOf([...(own.length > 0 ? own : WEAPON_NAMES), false]);
  const pressed = Object.fromEntries(
    ['jump', 'duck', 'use', ...buttons].map((name) => [name, name === 'fire' ? fire : FLAG]),
  );
  return new Shape(
    `A ${id} command`,
    { msec: Field.number(0, MAX_FRAME_MSEC, frame.wholeMsec) },
    { frames: wholeNumber(0, MAX_FRAMES), yaw: NUMBER, pitch: NUMBER, forward: move, side: move, up: move, ...pressed },
  );
}

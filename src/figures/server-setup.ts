import type { Game } from '../movement/game.ts';
import type { Settings } from '../movement/run.ts';
import { settingsOf } from '../movement/settings.ts';
import { settingsFor } from '../techniques/course.ts';
import type { Limits, PackedInput } from './params.ts';

/** The settings that a setup can hold, each with the range or the words that figures can show. */
const HELD: Record<string, Limits | RegExp> = {
  class: /^(scout|soldier|pyro|demoman|heavy|engineer|medic|sniper|spy)$/,
  maxSpeed: [150, 500],
  airAccelerate: [1, 10_000],
  bhopCap: /^(on|off)$/,
  staminaMax: [0, 100],
  autoBhop: /^(on|off)$/,
  jumpSpeed: [250, 330],
  accelerate: [4, 20],
  weaponAcceleration: /^(on|off)$/,
  friction: [1, 8],
  timeBetweenDucks: [0, 1],
  maxVelocity: [2000, 1_000_000],
};

type Entry = [name: string, value: string];

function isHeld([name, value]: Entry): boolean {
  const allowed = HELD[name];
  if (allowed instanceof RegExp) return allowed.test(value);
  return allowed !== undefined && value !== '' && +value >= allowed[0] && +value <= allowed[1];
}

/** A setup is names and values in turn, as in `maxSpeed-260-bhopCap-off`. Some forums put links in lower case. */
function entriesIn(setup: string): Entry[] {
  return [...setup.toLowerCase().matchAll(/([^-]+)-?([^-]*)/g)].map(([, written, value = '']) => [
    Object.keys(HELD).find((name) => name.toLowerCase() === written) ?? '',
    value,
  ]);
}

/** The settings of a setup that this game reads. */
export function serverSettings(game: Game, setup?: string): Settings {
  if (!setup) return {};
  const read = ([name, value]: Entry) => [name, { on: true, off: false }[value] ?? (name === 'class' ? value : +value)];
  return settingsFor(game, Object.fromEntries(entriesIn(setup).map(read)));
}

export function topSpeedOn(game: Game, setup?: string): number {
  return settingsOf(game, serverSettings(game, setup)).maxSpeed;
}

/** The speed of a run, which a class or a server may change. */
export function runSpeedOn(game: Game, setup?: string): number {
  const { runSpeed } = game.ground;
  return runSpeed === game.defaults.maxSpeed ? topSpeedOn(game, setup) : runSpeed;
}

/**
 * The reader's class, and those of their server's settings that the figure has no control for. It must be named
 * `server`. A link spells it out, so that it means the same for everyone.
 */
export const SERVER_SETUP: PackedInput = {
  kind: 'input',
  label: 'Server setup',
  default: '',
  appliesTo: (game, { server }) => Object.keys(serverSettings(game, String(server))).length > 0,
  accepts: (setup) => entriesIn(setup).every(isHeld),
  inWords: (setup) =>
    entriesIn(setup)
      .map(([name, value]) => `${name.replace(/[A-Z]/g, ' $&').toLowerCase()} ${value}`)
      .join(', ') || 'as usual',
  pack: (settings) =>
    Object.entries(settings)
      .map(([name, value]): Entry => [name, typeof value === 'boolean' ? (value ? 'on' : 'off') : String(value)])
      .filter(isHeld)
      .flat()
      .join('-'),
};

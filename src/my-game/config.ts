import type { SettingFacts } from '../movement/facts.ts';
import type { Game } from '../movement/game.ts';
import { cpm, cs16, csgo, halfLife, source, vq3 } from '../movement/games/index.ts';
import type { Settings } from '../movement/run.ts';
import { settingsOf } from '../movement/settings.ts';
import { type Cvar, readCvars } from './cvars.ts';
import { DEGREES_PER_COUNT, LONGEST_MSEC, MOUSE_RANGES, type MyGame, rateInWords, stock } from './my-game.ts';
import { CS2 } from './presets.ts';

export interface ConfigLine {
  text: string;
  used: boolean;
  /** What it set, or why it set nothing. A line that has nothing to do with movement has no remark. */
  remark?: string;
}

export interface Config {
  mine: MyGame | undefined;
  sensitivity: number | undefined;
  lines: ConfigLine[];
}

export const LONGEST_CONFIG = 500_000;

const CS2_ONLY = ['sv_legacy_jump', 'sv_bhop_time_window', 'sv_jump_spam_penalty_time'];
const QUAKE_ONLY = ['com_maxfps', 'pmove_fixed', 'pmove_msec', 'g_speed', 'g_gravity', 'g_knockback'];
const RATES = ['tickrate', 'fps_max', 'com_maxfps', 'pmove_fixed', 'pmove_msec'];

/** In Counter-Strike the weapon sets the speed, and `sv_maxspeed` can only lower it. */
const WEAPON_SETS_SPEED: readonly Game[] = [cs16, source, csgo];

/** Names that mods and servers use for a setting which the game's own console lacks. A game's first is the one printed. */
const SERVER_NAMES: readonly [setting: string, facts: SettingFacts, onlyIn?: Game][] = [
  ['bhopCap', { console: 'sv_ag_oldphysics', inverted: true }, halfLife],
  ['bhopCap', { console: 'sv_enablebunnyhopping', inverted: true }],
  ['autoBhop', { console: 'sv_autobunnyhopping' }],
  ['airSpeedCap', { console: 'sv_air_max_wishspeed' }],
  ['jumpSpeed', { console: 'sv_jump_impulse' }],
];

function numberIn(value = ''): number | undefined {
  if (/^(true|false)$/i.test(value)) return Number(value.toLowerCase() === 'true');
  // "1,000" could be one or a thousand.
  const isNumber = /^[+-]?(\d+([.,]\d*)?|\.\d+)$/.test(value) && !/^[1-9]\d{0,2},\d{3}$/.test(value);
  return isNumber ? Number(value.replace(',', '.')) : undefined;
}

function settingsByCvar(game: Game): Map<string | undefined, [string, SettingFacts]> {
  const { defaults, settingFacts } = game;
  const ofServers = SERVER_NAMES.filter(([, , onlyIn = game]) => onlyIn === game);
  const known = [...ofServers, ...Object.entries<SettingFacts | undefined>(settingFacts)];
  return new Map(known.flatMap(([name, facts]) => (facts && name in defaults ? [[facts.console, [name, facts]]] : [])));
}

/** The game that a config must be for, where one of its names shows it. */
function gameMeant(values: Map<string, number>, chosen: MyGame | undefined): MyGame | undefined {
  const has = (names: string[]): boolean => names.some((name) => values.has(name));
  const keep = (game: Game): MyGame => (chosen?.game === game ? chosen : stock(game));
  if (has(CS2_ONLY)) return chosen?.standsInFor === CS2.mine.standsInFor ? chosen : CS2.mine;
  if (values.has('df_promode')) return keep(values.get('df_promode') ? cpm : vq3);
  if (chosen) return chosen;
  if ([...values.keys()].some((name) => name.startsWith('sv_stamina'))) return keep(csgo);
  return has(QUAKE_ONLY) ? keep(vq3) : undefined;
}

/** Which name sets the length of a frame in this game, and the length that a value of it gives. */
function rateCvar({ game, standsInFor }: MyGame, values: Map<string, number>): [string, (value: number) => number] {
  const whole = (fps: number): number => Math.floor(1000 / fps);
  if (standsInFor === CS2.mine.standsInFor) return ['', Number];
  if (game.frame.rateName === 'tick') return ['tickrate', (rate) => (Math.floor(rate) === 66 ? 15 : 1000 / rate)];
  if (!settingsByCvar(game).has('g_speed')) return ['fps_max', whole];
  return values.get('pmove_fixed') ? ['pmove_msec', Math.floor] : ['com_maxfps', whole];
}

function inPlainWords(setting: string, value: Settings[string]): string {
  const name = setting
    .replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
    .replace('accelerate', 'acceleration');
  return `${name} ${typeof value === 'boolean' ? ['off', 'on'][Number(value)] : value}`;
}

/** What a pasted config makes of the reader's `chosen` game, and what became of each of its lines. */
export function readConfig(config: string, chosen: MyGame | undefined): Config {
  const cvars = readCvars(config);
  const numeric = cvars.filter(({ value }) => numberIn(value) !== undefined);
  const values = new Map(numeric.map(({ name, value }) => [name, numberIn(value) as number]));
  const winners = new Map(numeric.map((cvar) => [cvar.name, cvar]));
  const base = gameMeant(values, chosen);
  const known = settingsByCvar(base?.game ?? csgo);
  const [rateName, msecOf] = base ? rateCvar(base, values) : ['', Number];
  const settings = { ...base?.settings };
  let msec = rateName === 'pmove_msec' ? base?.game.frame.usualMsec : base?.msec;
  let sensitivity: number | undefined;

  type Verdict = [used: boolean, remark?: string];

  function setSensitivity(value: number): Verdict {
    const yawShare = Math.abs(values.get('m_yaw') ?? DEGREES_PER_COUNT) / DEGREES_PER_COUNT;
    const scaled = Number((value * yawShare).toPrecision(7));
    const [lowest, highest] = MOUSE_RANGES.sensitivity;
    if (scaled < lowest || scaled > highest) return [false, `must be from ${lowest} to ${highest}`];
    sensitivity = scaled;
    return [true, `sensitivity ${scaled}${yawShare === 1 ? '' : ', at the usual m_yaw'}`];
  }

  function setRate(game: Game, name: string, value: number): Verdict {
    if (name === 'pmove_fixed' && rateName === 'pmove_msec') return [true, 'pmove_msec sets the rate'];
    if (name !== rateName) return [false, 'does not set this game’s rate of movement'];
    const length = msecOf(value);
    if (!(length >= 1 && length <= LONGEST_MSEC)) return [false, `a frame must last from 1 to ${LONGEST_MSEC} ms`];
    msec = length;
    return [true, rateInWords(game, length)];
  }

  function setSetting(mine: MyGame, [setting, facts]: [string, SettingFacts], value: number): Verdict {
    const before = settingsOf(mine.game, mine.settings)[setting];
    const [lowest, highest] = facts.range ?? [0, Infinity];
    if (value < lowest) return [false, `must be at least ${lowest}`];
    if (value > highest) return [false, `must be at most ${highest}`];
    if (setting === 'maxSpeed' && WEAPON_SETS_SPEED.includes(mine.game) && value > Number(before))
      return [false, `the weapon’s speed of ${before} is lower`];
    const number = facts.whole ? Math.trunc(value) : value;
    const wanted = typeof before === 'boolean' ? (value !== 0) !== Boolean(facts.inverted) : number;
    // A console prints 301.993377 where the game's facts have 301.99338.
    if (Math.fround(Number(wanted)) === Math.fround(Number(mine.game.defaults[setting]))) delete settings[setting];
    else settings[setting] = wanted;
    return [true, inPlainWords(setting, wanted)];
  }

  function apply(cvar: Cvar): Verdict {
    const { name } = cvar;
    const [value, setting] = [numberIn(cvar.value), known.get(name)];
    const namesGame = name === 'df_promode' || CS2_ONLY.includes(name);
    if (!(setting || namesGame || [...RATES, 'sensitivity', 'm_yaw'].includes(name))) return [false];
    if (value === undefined) return [false, cvar.value ? 'is not a plain number' : 'has no value'];
    if (winners.get(name) !== cvar) return [false, 'a later line sets it again'];
    if (name === 'sensitivity') return setSensitivity(value);
    if (name === 'm_yaw')
      return values.has('sensitivity') ? [true, 'scales the sensitivity'] : [false, 'needs a sensitivity'];
    if (!base) return [false, 'pick your game first'];
    if (namesGame) return [true, `only shows that the game is ${base.standsInFor ?? base.game.name}`];
    return setting ? setSetting(base, setting, value) : setRate(base.game, name, value);
  }

  const lines = cvars.map((cvar): ConfigLine => {
    const [used, remark] = apply(cvar);
    return { text: cvar.text, used, ...(remark && { remark }) };
  });
  if (!base || msec === undefined) return { mine: base, sensitivity, lines };
  const names = Object.keys({ ...base.settings, ...settings });
  // A name such as "CS:GO, 64 tick" would be untrue at another rate.
  const isSame = msec === base.msec && names.every((name) => settings[name] === base.settings[name]);
  return {
    mine: isSame ? base : { ...base, msec, settings, name: `${base.game.name}, own settings` },
    sensitivity,
    lines,
  };
}

/** The console lines that would give a choice's settings, where its game has names for them. */
export function consoleLines({ game, settings }: MyGame): string[] {
  const cvars = [...settingsByCvar(game).values()];
  return Object.entries(settings).flatMap(([name, value]) => {
    const [, facts] = cvars.find(([setting]) => setting === name) ?? [];
    return facts?.console ? `${facts.console} ${Number(facts.inverted ? !value : value)}` : [];
  });
}

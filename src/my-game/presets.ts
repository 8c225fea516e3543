import type { Game } from '../movement/game.ts';
import { cpm, cs16, csgo, halfLife, hl2, source, tf2, vq3, washoi } from '../movement/games/index.ts';
import type { Settings } from '../movement/run.ts';
import { type MyGame, stock } from './my-game.ts';

export interface Preset {
  /** What players call it, within its group. */
  label: string;
  mine: MyGame;
  /** How close we are, and what differs. */
  closeness: string;
  /** Its rate is a part of what it is, so the reader is offered no other. */
  fixedRate: boolean;
}

const TICK_64 = 15.625;
const TICK_66 = 15;
const TICK_128 = 7.8125;

function preset(label: string, game: Game, closeness: string, changes: Partial<MyGame> = {}): Preset {
  return { label, closeness, fixedRate: 'msec' in changes, mine: { ...stock(game), ...changes } };
}

/** For a game that we do not have. */
function nearest(label: string, game: Game, closeness: string, changes: Partial<MyGame> = {}): Preset {
  const name = `${changes.name ?? game.name} (closest to ${label})`;
  return preset(label, game, closeness, { ...changes, name, standsInFor: label });
}

export const CS2: Preset = nearest(
  'CS2',
  csgo,
  'CS2 shares these running and air-strafing numbers. It times keys between ticks, and since January 2026 it has its own rules for landing and hopping, which we do not simulate.',
  { name: 'CS:GO, 64 tick', msec: TICK_64 },
);

const COUNTER_STRIKE = [
  CS2,
  preset('CS:GO, 64 tick', csgo, 'The rules that match real play at 128 tick. Walls, steps and slopes are inferred.', {
    name: 'CS:GO, 64 tick',
    msec: TICK_64,
  }),
  preset('CS:GO, 128 tick', csgo, 'Checked tick by tick against real play. Walls, steps and slopes are inferred.', {
    name: 'CS:GO, 128 tick',
    msec: TICK_128,
  }),
  nearest(
    'CS:S',
    source,
    'We have its engine, and set its speed and acceleration. Stock CS:S also has stamina and a cap on hopping, which we do not simulate.',
    {
      name: 'Source engine',
      msec: TICK_66,
      settings: { maxSpeed: 250, airAccelerate: 10, maxVelocity: 3500, autoBhop: false },
    },
  ),
  preset('CS 1.6', cs16, 'Matches ReGameDLL_CS, a community reconstruction of the game, frame by frame.'),
];

const NO_LIMITS: Settings = { bhopCap: false, staminaMax: 0 };
const BOOSTS = 'Servers also make ramp boosts certain, and limit speed in start zones.';

const BHOP = [
  preset('Auto', source, `Valve’s SDK with a bhop server’s settings. ${BOOSTS}`),
  preset('Scroll', source, `One timer’s settings. Some servers keep CS:S’s stamina. ${BOOSTS}`, {
    name: 'Scroll bhop server',
    settings: { maxSpeed: 250, airAccelerate: 100, autoBhop: false },
  }),
  preset('Auto, in CS:GO', csgo, `One timer’s settings, and servers differ on prestrafe. ${BOOSTS}`, {
    name: 'CS:GO bhop server',
    msec: TICK_128,
    settings: { maxSpeed: 260, airAccelerate: 1000, autoBhop: true, ...NO_LIMITS },
  }),
  nearest(
    'Momentum Mod',
    source,
    'These are its bhop mode’s settings. It also changes the ground test and the jump, makes ramp boosts certain and repairs stops on ramps.',
  ),
];

export const CS16_SURF: Preset = preset(
  'CS 1.6',
  cs16,
  'The settings come from one source. Servers also speed up swimming.',
  {
    name: 'CS 1.6 surf',
    settings: { airAccelerate: 100 },
  },
);

const SURF = [
  preset('CS:S', source, 'The settings come from one source. We have no boosters, ramp faults or their repairs.', {
    name: 'CS:S surf',
    msec: TICK_66,
    settings: { airAccelerate: 150, maxVelocity: 3500 },
  }),
  preset(
    'CS:GO',
    csgo,
    'One timer’s settings. We have no boosters or ramp faults, and plugins may raise the top speed.',
    {
      name: 'CS:GO surf',
      settings: { accelerate: 10, airAccelerate: 150, ...NO_LIMITS },
    },
  ),
  CS16_SURF,
];

const SKZ: Settings = {
  accelerate: 6.5,
  weaponAcceleration: false,
  airAccelerate: 100,
  timeBetweenDucks: 0,
  ...NO_LIMITS,
};
const KZT: Settings = { ...SKZ, friction: 5, maxVelocity: 2000 };

const KZ = [
  preset('VNL', csgo, 'Stock CS:GO at 128 tick, checked against real play. We have no ladders in it.', {
    name: 'CS:GO KZ, VNL',
    msec: TICK_128,
  }),
  preset(
    'KZT',
    csgo,
    'Air movement and friction match real runs. We lack the plugin’s prestrafe up to 276, its cut of perfect hops to 380, its changes to ducking and its ramp boosts.',
    { name: 'CS:GO KZ, KZT', msec: TICK_128, settings: KZT },
  ),
  preset(
    'SKZ',
    csgo,
    'Air movement matches real runs. We lack the plugin’s prestrafe up to 276.5, its 3 ticks of grace for a hop, its cut to take-off speed, its changes to ducking and its ramp boosts.',
    { name: 'CS:GO KZ, SKZ', msec: TICK_128, settings: SKZ },
  ),
  preset(
    'CS2 classic',
    csgo,
    'CS:GO with that mode’s settings. We lack its prestrafe up to 276, its 20 ms window for hops, its cut to take-off speed and Source 2’s collision.',
    {
      name: 'CS:GO (closest to CS2’s classic KZ)',
      msec: TICK_128,
      settings: { ...SKZ, jumpSpeed: 302 },
      standsInFor: 'CS2',
    },
  ),
  preset('CS 1.6, 10aa', cs16, 'Stock CS 1.6, for KZ or bhop. Some plugins remove stamina or hop for you.', {
    name: 'CS 1.6, 10aa',
    msec: 10,
  }),
  preset(
    'CS 1.6, 100aa',
    cs16,
    'For KZ or bhop. Some plugins remove stamina or hop for you. If your server has no cap, paste “sv_enablebunnyhopping 1”.',
    { name: 'CS 1.6, 100aa', msec: 10, settings: { airAccelerate: 100 } },
  ),
];

const HALF_LIFE = [
  preset('Half-Life', halfLife, 'Matches Valve’s published code, frame by frame.'),
  preset(
    'AG',
    halfLife,
    'Half-Life at 300, with no cap on hopping. We have no weapon boosts, and servers vote on the speed.',
    {
      name: 'Half-Life AG',
      settings: { maxSpeed: 300, bhopCap: false },
    },
  ),
  preset(
    'Half-Life 2',
    hl2,
    'Matches Valve’s code since the Orange Box, with back hopping, on dry land. A sprint never runs out here.',
  ),
  nearest(
    'Portal',
    hl2,
    'It shares Half-Life 2’s engine. We have neither its air control nor its portals, and have not checked its speeds.',
  ),
  nearest(
    'Garry’s Mod',
    hl2,
    'It shares the engine’s rules for friction and air strafing. We have not checked its speeds or jumps, so paste your server’s cvars.',
  ),
];

const TF2_CLASSES = Object.entries(tf2.classes ?? {}).map(([id, { maxSpeed, armed, airJump }]) => {
  const extra = armed
    ? 'with the stock rocket launcher'
    : `${airJump ? 'with the double jump and ' : 'with '}no weapons`;
  return preset(
    id.replace(/./, (first) => first.toUpperCase()),
    tf2,
    `Matches Valve’s TF2 code, frame by frame: a run of ${maxSpeed}, ${extra}.`,
    {
      name: `TF2, ${id}`,
      settings: id === tf2.defaults.class ? {} : { class: id },
    },
  );
});

const QUAKE = [
  preset('Quake III', vq3, 'Matches id Software’s published code, frame by frame.', { name: 'Quake III' }),
  preset('DeFRaG VQ3', vq3, 'Quake III’s own physics, which match its published code, at DeFRaG’s fixed 125 fps.', {
    name: 'DeFRaG VQ3',
    msec: 8,
  }),
  preset('DeFRaG CPM', cpm, 'Matches a community reconstruction, at the fixed 125 fps. DeFRaG’s own code is closed.', {
    name: 'DeFRaG CPM',
    msec: 8,
  }),
  nearest(
    'Quake Live',
    vq3,
    'Quake III is the nearest that we have. We have checked nothing against Quake Live itself.',
  ),
  nearest(
    'Quake',
    halfLife,
    'Quake and QuakeWorld strafe as Half-Life does, with the same air limit of 30. Half-Life’s ducking and its other rules are not Quake’s.',
    { settings: { bhopCap: false } },
  ),
  nearest(
    'Quake II',
    vq3,
    'Like Quake III, it uses a weak form of the ground rule in the air. We have not checked its numbers.',
  ),
  preset(
    'Washoi',
    washoi,
    'Written from its manual and its published code. It has not been checked against the running game.',
  ),
];

/** The dialog shows the presets in these groups, with the games that most readers play first. */
export const PRESET_GROUPS: Readonly<Record<string, readonly Preset[]>> = {
  'Counter-Strike': COUNTER_STRIKE,
  Bhop: BHOP,
  Surf: SURF,
  KZ,
  'Team Fortress 2': TF2_CLASSES,
  'Half-Life': HALF_LIFE,
  'Quake and kin': QUAKE,
};

export const PRESETS: readonly Preset[] = Object.values(PRESET_GROUPS).flat();

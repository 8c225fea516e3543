import { USUAL_MSEC } from '../../figures/common-params.ts';
import * as goldsrc from '../../movement/games/goldsrc/facts.ts';
import * as quake3 from '../../movement/games/quake3/facts.ts';
import * as source from '../../movement/games/source/facts.ts';
import * as washoi from '../../movement/games/washoi/facts.ts';
import type { Constant } from './constant.ts';
import { WASHOI_GROUPS } from './washoi-constants.ts';

const measured: Constant[] = [
  { label: 'Frame length used', unit: 'ms', all: ({ id }) => USUAL_MSEC[id] },
  { label: 'Height of a jump', unit: 'u', measured: { figure: 'jump-arc', of: 'height', digits: 1 } },
  { label: 'Time in the air', unit: 's', measured: { figure: 'jump-arc', of: 'airTime', digits: 3 } },
  {
    label: 'Tallest box, jumping',
    unit: 'u',
    measured: { figure: 'reach', of: 'jump', digits: 0, at: ['height', 'jump'] },
  },
  {
    label: 'Tallest box, with a duck',
    unit: 'u',
    measured: { figure: 'reach', of: 'duckjump', digits: 0, at: ['height', 'duckjump'] },
  },
  { label: 'Frames to reach a run', measured: { figure: 'run-up', of: 'frames', digits: 0 } },
  { label: 'Slide to a stop', unit: 'u', measured: { figure: 'friction', of: 'distance', digits: 1 } },
  {
    label: 'Top speed, turning on the ground',
    unit: 'u/s',
    measured: { figure: 'prestrafe', of: 'best', digits: 1, at: ['angle', 'bestAngle'] },
  },
  {
    label: 'Lowest drop that hurts',
    unit: 'u',
    measured: { figure: 'fall-damage', of: 'hurtsFrom', digits: 0, at: ['drop', 'hurtsFrom'] },
  },
];

const body: Constant[] = [
  { label: 'Width', unit: 'u', all: ({ body }) => 2 * body.halfWidth },
  { label: 'Height, standing', unit: 'u', all: ({ body: { standing } }) => standing.top - standing.bottom },
  { label: 'Height, ducked', unit: 'u', all: ({ body: { ducked } }) => ducked.top - ducked.bottom },
  { label: 'Eye above the feet, standing', unit: 'u', all: ({ body: { standing } }) => standing.eye - standing.bottom },
  { label: 'Eye above the feet, ducked', unit: 'u', all: ({ body: { ducked } }) => ducked.eye - ducked.bottom },
  { label: 'Origin above the feet, standing', unit: 'u', all: ({ body }) => -body.standing.bottom },
  { label: 'Gap under the feet at rest', unit: 'u', all: ({ restGap }) => restGap },
  { label: 'Wait for the short hull', unit: 'ms', goldsrc: goldsrc.DUCK_MSEC, source: source.DUCK_MSEC, all: 0 },
  { label: 'Feet rise in an air duck', unit: 'u', goldsrc: goldsrc.DUCK_DROP, source: 'airDuckLift', all: 0 },
  {
    label: 'Ducked speed',
    unit: '×',
    goldsrc: goldsrc.DUCK_SLOWDOWN,
    source: source.DUCK_SLOWDOWN,
    quake3: quake3.DUCK_SLOWDOWN,
    washoi: 'crouchMultiplier',
  },
];

const ground: Constant[] = [
  { label: 'Top speed', unit: 'u/s', cvars: ['sv_maxspeed', 'g_speed'], all: 'maxSpeed' },
  { label: 'Running straight ahead', unit: 'u/s', washoi: 'runSpeed', all: ({ defaults }) => defaults.maxSpeed },
  { label: 'Acceleration', cvars: ['sv_accelerate', 'pm_accelerate'], all: 'accelerate', washoi: 'groundAcceleration' },
  { label: 'Friction', cvars: ['sv_friction', 'pm_friction'], all: 'friction' },
  { label: 'Stop speed', unit: 'u/s', cvars: ['sv_stopspeed', 'pm_stopspeed'], all: 'stopSpeed' },
  { label: 'Edge friction', unit: '×', cvars: ['edgefriction'], goldsrc: 'edgeFriction' },
  { label: 'Tallest step', unit: 'u', cvars: ['sv_stepsize', 'STEPSIZE'], all: 'stepSize', washoi: 'stepHeight' },
  {
    label: 'Ground test looks down',
    unit: 'u',
    goldsrc: goldsrc.GROUND_REACH,
    source: source.GROUND_REACH,
    quake3: quake3.GROUND_REACH,
    washoi: washoi.GROUND_REACH,
  },
  {
    label: 'Fastest rise that is still ground',
    unit: 'u/s',
    goldsrc: goldsrc.MAX_GROUND_RISE,
    source: source.MAX_GROUND_RISE,
  },
  { label: 'Use key as before 2023', 'half-life': 'oldUse' },
];

const jumping: Constant[] = [
  { label: 'Gravity', unit: 'u/s²', cvars: ['sv_gravity', 'g_gravity'], all: 'gravity' },
  { label: 'Gravity while falling', unit: '×', washoi: 'fallingGravityMultiplier', all: 1 },
  {
    label: 'Jump speed',
    unit: 'u/s',
    cvars: ['JUMP_VELOCITY'],
    goldsrc: goldsrc.JUMP_SPEED,
    washoi: 'jumpVelocity',
    all: 'jumpSpeed',
  },
  { label: 'Double jump adds', unit: 'u/s', cpm: 'doubleJumpBoost' },
  { label: 'Time for a double jump', unit: 'ms', cpm: quake3.DOUBLE_JUMP_MSEC },
  { label: 'Holding jump keeps hopping', source: 'autoBhop', all: ({ id }) => id === 'washoi' },
  { label: 'Bhop cap', goldsrc: 'bhopCap', all: () => false },
  { label: 'The cap cuts a jump above', unit: 'u/s', goldsrc: (game) => game.capThreshold * game.defaults.maxSpeed },
  {
    label: 'The cap leaves',
    unit: 'u/s',
    goldsrc: (game) => game.capPenalty * game.capThreshold * game.defaults.maxSpeed,
  },
  {
    label: 'Stamina timer',
    unit: 'ms',
    cvars: ['fuser2'],
    goldsrc: ({ jumpStamina }) => Math.round(jumpStamina) || undefined,
  },
  { label: 'Starts with the long jump module', 'half-life': 'longJump' },
  { label: 'Fastest safe landing', unit: 'u/s', goldsrc: ({ safeLanding }) => safeLanding },
  { label: 'Landing that takes 100 health', unit: 'u/s', goldsrc: ({ fatalLanding }) => fatalLanding },
];

const air: Constant[] = [
  {
    label: 'Air acceleration',
    cvars: ['sv_airaccelerate', 'pm_airaccelerate'],
    all: 'airAccelerate',
    washoi: 'airAcceleration',
  },
  {
    label: 'Limit along the wish',
    unit: 'u/s',
    goldsrc: goldsrc.AIR_SPEED_CAP,
    source: 'airSpeedCap',
    all: ({ defaults }) => defaults.maxSpeed,
  },
  { label: 'Acceleration, side key alone', cpm: 'strafeAccelerate', washoi: 'strafeAcceleration' },
  { label: 'Limit, side key alone', unit: 'u/s', cpm: 'strafeWishSpeed', washoi: 'maxAirSpeed' },
  { label: 'Acceleration when braking', cpm: 'airStopAccelerate' },
  { label: 'Air control, strength', cpm: 'airControl' },
  { label: 'Air control, turn', unit: '°/s', washoi: 'airControl' },
  { label: 'Push left in deadstrafe', unit: '×', source: source.DEADSTRAFE_GRIP },
  { label: 'Gains fade to nothing at', unit: 'u/s', washoi: 'topSpeed' },
  {
    label: 'Most speed on each axis',
    unit: 'u/s',
    cvars: ['sv_maxvelocity'],
    goldsrc: 'maxVelocity',
    source: 'maxVelocity',
  },
];

const water: Constant[] = [
  { label: 'Swimming speed', unit: '×', quake3: ({ swimShare }) => swimShare, washoi: 'swimScale' },
  { label: 'Acceleration', quake3: ({ swimAccelerate }) => swimAccelerate, washoi: 'waterAcceleration' },
  { label: 'Friction', quake3: ({ waterFriction }) => waterFriction, washoi: 'waterFriction' },
];

const weapons: Constant[] = [
  { label: 'Knockback', cvars: ['g_knockback'], quake3: 'knockback' },
  { label: 'Starts with Quad Damage', quake3: 'quad' },
  { label: 'Missiles move every', unit: 'ms', cvars: ['1000 / sv_fps'], quake3: 'serverMsec' },
  ...Object.entries(quake3.WEAPONS).flatMap(([weapon, { speed, splash, radius }]) => [
    { label: `Speed: ${weapon}`, unit: 'u/s', quake3: speed },
    { label: `Splash damage: ${weapon}`, quake3: splash },
    { label: `Splash radius: ${weapon}`, unit: 'u', quake3: radius },
  ]),
];

/** The tables of the games page. They hold names and formulas; the numbers are the core's. */
export const GROUPS = { measured, body, ground, jumping, air, water, weapons, ...WASHOI_GROUPS };

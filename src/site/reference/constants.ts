import type { GameFacts } from '../../movement/facts.ts';
import { DOUBLE_JUMP_MSEC, WEAPONS } from '../../movement/games/quake3/facts.ts';
import type { Weapon } from '../../movement/run.ts';
import type { Constant } from './constant.ts';
import { WASHOI_GROUPS } from './washoi-constants.ts';

const measured: Constant[] = [
  { label: 'Frame length used', unit: 'ms', fact: ({ frame }) => frame.usualMsec },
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
  { label: 'Width', unit: 'u', fact: ({ body }) => 2 * body.halfWidth },
  { label: 'Height, standing', unit: 'u', fact: ({ body: { standing } }) => standing.top - standing.bottom },
  { label: 'Height, ducked', unit: 'u', fact: ({ body: { ducked } }) => ducked.top - ducked.bottom },
  {
    label: 'Eye above the feet, standing',
    unit: 'u',
    fact: ({ body: { standing } }) => standing.eye - standing.bottom,
  },
  { label: 'Eye above the feet, ducked', unit: 'u', fact: ({ body: { ducked } }) => ducked.eye - ducked.bottom },
  { label: 'Origin above the feet, standing', unit: 'u', fact: ({ body }) => -body.standing.bottom },
  { label: 'Gap under the feet at rest', unit: 'u', fact: ({ restGap }) => restGap },
  { label: 'Wait for the short hull', unit: 'ms', fact: ({ duck }) => duck.msec },
  { label: 'Feet rise in an air duck', unit: 'u', settings: ['airDuckLift'], fact: ({ duck }) => duck.airLift },
  { label: 'Ducked speed', unit: '×', settings: ['crouchMultiplier'], fact: ({ duck }) => duck.slowdown },
  { label: 'Least time between ducks', unit: 's', settings: ['timeBetweenDucks'] },
  { label: 'Ducks in the air are limited', settings: ['limitDucks'] },
];

/** In most games the walk key only sends a smaller move: a speed, or in Quake III a share of the whole move. */
function walkingSpeed({ ground, keys, keyMove }: GameFacts): number | undefined {
  if (keys.walkMove === keyMove) return ground.walkSpeed;
  return keys.wholeMoves ? (ground.runSpeed * keys.walkMove) / keyMove : keys.walkMove;
}

const ground: Constant[] = [
  { label: 'Top speed', unit: 'u/s', settings: ['maxSpeed'] },
  { label: 'Running straight ahead', unit: 'u/s', settings: ['runSpeed'], fact: ({ ground }) => ground.runSpeed },
  { label: 'With the walk key', unit: 'u/s', settings: ['walkSpeed'], fact: walkingSpeed },
  { label: 'Sprinting', unit: 'u/s', settings: ['sprintSpeed'] },
  { label: 'Wears the suit that sprints', settings: ['suit'] },
  { label: 'Running backwards', unit: '×', settings: ['backSpeedShare'] },
  { label: 'Class', settings: ['class'] },
  { label: 'The ground cuts extra speed at once', fact: ({ ground }) => ground.clamped ?? false },
  { label: 'Acceleration', inCode: 'pm_accelerate', settings: ({ ground }) => [ground.accelerationSetting] },
  { label: 'Acceleration depends on the weapon', settings: ['weaponAcceleration'] },
  { label: 'Friction', inCode: 'pm_friction', settings: ['friction'] },
  { label: 'Stop speed', unit: 'u/s', inCode: 'pm_stopspeed', settings: ['stopSpeed'] },
  { label: 'Edge friction', unit: '×', settings: ['edgeFriction'] },
  { label: 'Tallest step', unit: 'u', inCode: 'STEPSIZE', settings: ({ ground }) => [ground.stepSetting] },
  { label: 'Ground test looks down', unit: 'u', fact: ({ ground }) => ground.reach },
  { label: 'Fastest rise that is still ground', unit: 'u/s', fact: ({ ground }) => ground.maxRise },
  { label: 'Use key as before 2023', settings: ['oldUse'] },
];

/** An estimate must not look exact. */
function landingSpeed({ fall }: GameFacts, speed?: number): number | string | undefined {
  return speed && fall?.approximate ? `~${Math.round(speed / 10) * 10}` : speed;
}

const jumping: Constant[] = [
  { label: 'Gravity', unit: 'u/s²', settings: ['gravity'] },
  { label: 'Gravity while falling', unit: '×', settings: ['fallingGravityMultiplier'], fact: () => 1 },
  {
    label: 'Jump speed',
    unit: 'u/s',
    inCode: 'JUMP_VELOCITY',
    settings: ['jumpSpeed', 'jumpVelocity'],
    fact: ({ jump }) => jump.speed,
  },
  { label: 'Double jump adds', unit: 'u/s', settings: ['doubleJumpBoost'] },
  { label: 'Time for a double jump', unit: 'ms', fact: ({ proMode }) => (proMode ? DOUBLE_JUMP_MSEC : undefined) },
  { label: 'Holding jump keeps hopping', settings: ['autoBhop'], fact: ({ jump }) => jump.repeats },
  { label: 'A jump adds, of the top speed', unit: '×', fact: ({ jump }) => jump.boost?.share },
  { label: 'Bhop cap', settings: ['bhopCap', 'boostCap'], fact: ({ jump }) => jump.cap !== undefined },
  { label: 'The cap cuts a jump above', unit: 'u/s', fact: ({ jump }) => jump.cap?.above },
  { label: 'The cap leaves', unit: 'u/s', fact: ({ jump }) => jump.cap?.leaves },
  {
    label: 'Stamina timer',
    unit: 'ms',
    inCode: 'fuser2',
    fact: (game) => Math.round(game.jumpStamina ?? 0) || undefined,
  },
  { label: 'Stamina cost of a jump', settings: ['staminaJumpCost'] },
  { label: 'Stamina cost of a landing', settings: ['staminaLandCost'] },
  { label: 'Stamina regained each second', settings: ['staminaRecovery'] },
  { label: 'Most stamina that can be owed', settings: ['staminaMax'] },
  { label: 'Starts with the long jump module', settings: ['longJump'] },
  { label: 'Fastest safe landing', unit: 'u/s', fact: (game) => landingSpeed(game, game.safeLanding) },
  { label: 'Landing that takes all health', unit: 'u/s', fact: (game) => landingSpeed(game, game.fatalLanding) },
];

const air: Constant[] = [
  { label: 'Air acceleration', inCode: 'pm_airaccelerate', settings: ['airAccelerate', 'airAcceleration'] },
  {
    label: 'Limit along the wish',
    unit: 'u/s',
    settings: ['airSpeedCap'],
    fact: ({ air, defaults }) => (air.strafeKeys === 'side' ? air.sideStrafe?.limit : defaults.maxSpeed),
  },
  { label: 'Acceleration, side key alone', settings: ['strafeAccelerate', 'strafeAcceleration'] },
  { label: 'Limit, side key alone', unit: 'u/s', settings: ['strafeWishSpeed', 'maxAirSpeed'] },
  { label: 'Acceleration when braking', settings: ['airStopAccelerate'] },
  { label: 'Air control, strength', cpm: 'airControl' },
  { label: 'Air control, turn', unit: '°/s', washoi: 'airControl' },
  {
    label: 'Push left in deadstrafe',
    unit: '×',
    fact: ({ air }) => air.deadstrafeGrip,
  },
  { label: 'Gains fade to nothing at', unit: 'u/s', washoi: 'topSpeed' },
  { label: 'Most speed on each axis', unit: 'u/s', settings: ['maxVelocity'] },
];

const water: Constant[] = [
  { label: 'Swimming speed', unit: '×', settings: ['swimScale'], fact: ({ swimShare }) => swimShare },
  { label: 'Acceleration', settings: ['waterAcceleration'], fact: ({ swimAccelerate }) => swimAccelerate },
  { label: 'Friction', settings: ['waterFriction'], fact: ({ waterFriction }) => waterFriction },
];

const weapons: Constant[] = [
  { label: 'Knockback', settings: ['knockback'] },
  { label: 'Starts with Quad Damage', settings: ['quad'] },
  { label: 'Missiles move every', unit: 'ms', settings: ['serverMsec'] },
  ...(Object.keys(WEAPONS) as Weapon[]).flatMap((name): Constant[] => [
    { label: `Speed: ${name}`, unit: 'u/s', fact: ({ weapons }) => weapons[name]?.speed },
    { label: `Splash damage: ${name}`, fact: ({ weapons }) => weapons[name]?.splash },
    { label: `Splash radius: ${name}`, unit: 'u', fact: ({ weapons }) => weapons[name]?.radius },
  ]),
];

/** The tables of the games page. They hold names and formulas; the numbers are the core's. */
export const GROUPS = { measured, body, ground, jumping, air, water, weapons, ...WASHOI_GROUPS };

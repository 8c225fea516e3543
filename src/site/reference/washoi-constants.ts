import type { Constant } from './constant.ts';

const wallJump: Constant[] = [
  { label: 'Upward speed', unit: 'u/s', washoi: 'wallJumpHeight' },
  { label: 'Bounce', unit: '×', washoi: 'wallJumpBounce' },
  { label: 'Boost for a charge', unit: '×', washoi: 'wallJumpBoost' },
  { label: 'Time to charge', unit: 's', washoi: 'wallJumpChargeTime' },
  { label: 'Reach', unit: 'u', washoi: 'wallJumpReach' },
  { label: 'Least height above a floor', unit: 'u', washoi: 'wallJumpMinHeight' },
  { label: 'Wait between two', unit: 's', washoi: 'wallJumpCooldown' },
];

const ledge: Constant[] = [
  { label: 'Reach', unit: 'u', washoi: 'ledgeReach' },
  { label: 'Highest ledge', unit: 'u', washoi: 'ledgeHeight' },
  { label: 'Upward speed must be at most', unit: 'u/s', washoi: 'ledgeMinFall' },
  { label: 'Longest hang', unit: 's', washoi: 'ledgeTimeout' },
  { label: 'Time to pull up', unit: 's', washoi: 'ledgePullTime' },
];

const slide: Constant[] = [
  { label: 'Least speed to start', unit: 'u/s', washoi: 'slideMinSpeed' },
  { label: 'Boost on entry', unit: '×', washoi: 'slideSpeedMultiplier' },
  { label: 'Friction', washoi: 'slideFriction' },
  { label: 'Decay', unit: 'u/s a tick', washoi: 'slideDecay' },
  { label: 'Boost on jumping out', unit: '×', washoi: 'slideJumpBoost' },
  { label: 'Length', unit: 'ms', washoi: 'slideDuration' },
  { label: 'Wait between two', unit: 'ms', washoi: 'slideCooldown' },
];

const ladder: Constant[] = [
  { label: 'Climbing speed', unit: 'u/s', washoi: 'climbSpeed' },
  { label: 'Sideways speed', unit: '×', washoi: 'lateralScale' },
  { label: 'Acceleration', washoi: 'ladderAcceleration' },
  { label: 'Friction', washoi: 'ladderFriction' },
  { label: 'Jumping off', unit: 'u/s', washoi: 'detachUp' },
  { label: 'Wait to catch it again', unit: 'ms', washoi: 'detachCooldownMs' },
];

const liquid: Constant[] = [
  { label: 'Sinking', unit: 'u/s', washoi: 'idleSinkSpeed' },
  { label: 'Water jump, forward', unit: 'u/s', washoi: 'waterJumpForward' },
  { label: 'Water jump, upward', unit: 'u/s', washoi: 'waterJumpUp' },
  { label: 'Weak control after it', unit: 'ms', washoi: 'waterJumpDurationMs' },
  { label: 'Air', unit: 's', washoi: 'airSeconds' },
  { label: 'Slime, per water level', unit: 'health/s', washoi: 'slimeDamage' },
  { label: 'Lava, per water level', unit: 'health/s', washoi: 'lavaDamage' },
];

const fall: Constant[] = [
  { label: 'Falls hurt', washoi: 'fallDamage' },
  { label: 'Damage starts at', unit: 'u', washoi: 'fallDamageMin' },
  { label: 'Leaves 1 health from', unit: 'u', washoi: 'fallDamageFull' },
  { label: 'Kills from', unit: 'u', washoi: 'fallDamageFatal' },
  { label: 'Ducking takes off', unit: 'u', washoi: 'fallCrouchSoften' },
];

const rules: Constant[] = [{ label: 'Which we follow by default', washoi: 'rules' }];

/** The tables of what only Washoi has. */
export const WASHOI_GROUPS = { rules, wallJump, ledge, slide, ladder, liquid, fall };

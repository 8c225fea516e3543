import type { GameFacts } from '../facts.ts';
import type { Brush, BrushKind } from '../run.ts';
import { FLAG, isNumbers, isTriple, NOT_NEGATIVE, NUMBER, oneOf, satisfying, TRIPLE } from './field.ts';
import { MAX_BRUSHES } from './limits.ts';
import { grouped, RunError, refuse } from './run-error.ts';
import { type Fields, Shape } from './shape.ts';

/** How far a cut's normal may be from length 1. People write normals to few digits, and they are used as written. */
const UNIT_TOLERANCE = 0.02;

function isBox(value: unknown): boolean {
  if (!Array.isArray(value) || value.length !== 2) return false;
  const { 0: mins, 1: maxs } = value;
  return isTriple(mins) && isTriple(maxs) && mins[0] <= maxs[0] && mins[1] <= maxs[1] && mins[2] <= maxs[2];
}

function isCut(value: unknown): boolean {
  if (!isNumbers(value, 4)) return false;
  const [x = 0, y = 0, z = 0] = value;
  return Math.abs(Math.sqrt(x * x + y * y + z * z) - 1) <= UNIT_TOLERANCE;
}

const box = satisfying('[mins, maxs], each three numbers within ±1,000,000,000, with no min above its max', isBox);
const cut = satisfying(
  'a list of planes [nx, ny, nz, d] whose normals have length 1',
  (value) => Array.isArray(value) && value.every(isCut),
);

const PLAIN = { required: {}, optional: { cut } };
const OWN_FIELDS: Partial<Record<BrushKind, { required: Fields; optional: Fields }>> = {
  jumppad: { required: { target: TRIPLE }, optional: {} },
  teleporter: { required: { target: TRIPLE }, optional: { yaw: NUMBER } },
  push: { required: { velocity: TRIPLE }, optional: { cut } },
  mover: {
    required: { travel: NUMBER },
    optional: {
      cut,
      speed: NOT_NEGATIVE,
      wait: NOT_NEGATIVE,
      damage: NOT_NEGATIVE,
      crusher: FLAG,
      trigger: oneOf(['ride', 'near', 'loop']),
    },
  },
};

export function worldChecker({ id, brushes: kinds, padsAimUp }: GameFacts): (world: readonly Brush[]) => void {
  const kind = oneOf(kinds);
  const shapes = new Map(
    kinds.map((name) => {
      const { required, optional } = OWN_FIELDS[name] ?? PLAIN;
      return [name, new Shape(`A ${name} brush`, { box, ...required }, { kind, ...optional })];
    }),
  );
  return (world) => {
    if (world.length > MAX_BRUSHES) {
      throw new RunError(`world has ${grouped(world.length)} brushes. The limit is ${grouped(MAX_BRUSHES)} brushes.`);
    }
    for (let index = 0; index < world.length; index++) {
      const brush = world[index];
      const shape = shapes.get(brush?.kind ?? 'solid');
      if (!shape) refuse(`world[${index}].kind`, `${kind.allowed()} in ${id}`, brush?.kind);
      shape.check(brush, 'world', index);
      if (padsAimUp && brush?.kind === 'jumppad') checkPadAimsUp(brush, index);
    }
  };
}

function checkPadAimsUp({ box: [mins, maxs], target }: Brush, index: number): void {
  const centre = (mins[2] + maxs[2]) / 2;
  if (target && target[2] <= centre) refuse(`world[${index}].target`, `above the pad's centre, z = ${centre}`, target);
}

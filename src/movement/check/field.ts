import type { Triple } from '../run.ts';
import { MAX_MAGNITUDE } from './limits.ts';
import { grouped, quote } from './run-error.ts';

type Test = (value: unknown) => boolean;

/** What a field may hold. Numbers and switches, nearly all of a long run, are checked without a call. */
export class Field {
  /** Gives the words that complete "must be …". It is a function because formatting numbers is slow to start. */
  readonly allowed: () => string;
  private readonly test: Test | undefined;
  private min = Infinity;
  private max = -Infinity;
  private whole = false;
  private flag = false;

  constructor(allowed: () => string, test?: Test) {
    this.allowed = allowed;
    this.test = test;
  }

  accepts(value: unknown): boolean {
    if (this.test !== undefined) return this.test(value);
    return typeof value === 'number' ? this.holds(value) : this.flag && typeof value === 'boolean';
  }

  /** Whether a number is in range. A field that has a test of its own has no range. */
  holds(value: number): boolean {
    return value >= this.min && value <= this.max && (!this.whole || Number.isInteger(value));
  }

  static number(min: number = -MAX_MAGNITUDE, max: number = MAX_MAGNITUDE, whole: boolean = false): Field {
    const field = new Field(() => `a ${whole ? 'whole ' : ''}number from ${grouped(min)} to ${grouped(max)}`);
    field.min = min;
    field.max = max;
    field.whole = whole;
    return field;
  }

  static flag(): Field {
    const field = new Field(() => 'true or false');
    field.flag = true;
    return field;
  }
}

export const NUMBER = Field.number();
export const NOT_NEGATIVE = Field.number(0);
export const FLAG = Field.flag();

export function wholeNumber(min: number, max: number = MAX_MAGNITUDE): Field {
  return Field.number(min, max, true);
}

export function satisfying(allowed: string, test: Test): Field {
  return new Field(() => allowed, test);
}

export function oneOf(options: readonly unknown[]): Field {
  const listed = options.map(quote).join(', ');
  return satisfying(options.length > 1 ? `one of ${listed}` : listed, (value) => options.includes(value));
}

export function isNumbers(value: unknown, length: number): value is number[] {
  if (!Array.isArray(value) || value.length !== length) return false;
  for (let index = 0; index < length; index++) {
    const item = value[index];
    if (typeof item !== 'number' || !(Math.abs(item) <= MAX_MAGNITUDE)) return false;
  }
  return true;
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isTriple(value: unknown): value is Triple {
  return isNumbers(value, 3);
}

export const TRIPLE = satisfying('three numbers, [x, y, z], each within ±1,000,000,000', isTriple);
export const LIST = satisfying('a list, […]', Array.isArray);
export const OBJECT = satisfying('an object, {…}', isObject);

import type { State, Triple } from './run.ts';
import { Vector } from './vector.ts';

/** The numbers, switches, words and vectors among an object's fields. Their names are a stored format. */
export function stateOf(object: object): State {
  const fields = Object.entries(object).flatMap(([name, value]) => {
    // Adding 0 turns −0 into 0, as JSON would.
    if (value instanceof Vector) return [[name, [value.x + 0, value.y + 0, value.z + 0]]];
    if (typeof value === 'number') return [[name, value + 0]];
    return typeof value === 'object' ? [] : [[name, value]];
  });
  return Object.fromEntries(fields);
}

/** The fields in which an object differs from a fresh one. Only fresh ones hold infinities, which JSON lacks. */
export function changesOf(object: object, fresh: object): State {
  const usual = stateOf(fresh);
  const changes = Object.entries(stateOf(object)).filter(([name, value]) => String(value) !== String(usual[name]));
  return Object.fromEntries(changes);
}

/** Gives an object those of its fields that the state holds. */
export function restore<T extends object>(object: T, state: State): T {
  const fields = object as Record<string, unknown>;
  for (const [name, value] of Object.entries(state)) {
    if (name in fields) fields[name] = fields[name] instanceof Vector ? new Vector().read(value as Triple) : value;
  }
  return object;
}

import { type Field, isObject } from './field.ts';
import { quote, RunError, refuse } from './run-error.ts';

export type Fields = Readonly<Record<string, Field>>;

class Entry {
  readonly name: string;
  readonly field: Field;
  /** 1 if the field is required, and otherwise 0. */
  readonly required: number;
  /**
   * The field that followed this one last time. Objects in a list are mostly alike, so trying it first saves a search.
   */
  next: Entry = this;

  constructor(name: string, field: Field, required: number) {
    this.name = name;
    this.field = field;
    this.required = required;
  }
}

/** The fields that one kind of object may have. */
export class Shape {
  /** The object's name as it begins a message, such as "A vq3 command". */
  private readonly noun: string;
  /** The fields by name, with the required ones first. */
  private readonly entries = new Map<string, Entry>();
  /** A dummy entry, whose `next` is the field that came first in the last object. */
  private readonly beginning: Entry;
  private readonly requiredCount: number;

  constructor(noun: string, required: Fields, optional: Fields) {
    this.noun = noun;
    for (const [name, field] of Object.entries({ ...required, ...optional })) {
      this.entries.set(name, new Entry(name, field, name in required ? 1 : 0));
    }
    const first = this.entries.values().next().value as Entry;
    this.beginning = new Entry(first.name, first.field, first.required);
    this.requiredCount = Object.keys(required).length;
  }

  /** Throws unless the value has this shape. `where` and `index` place it in the run. */
  check(value: unknown, where: string, index?: number): void {
    if (!isObject(value)) refuse(pathOf(where, index) || 'A run', 'an object, {…}', value);
    let missing = this.requiredCount;
    let entry = this.beginning;
    for (const name in value) {
      const item = value[name];
      if (item === undefined) continue;
      if (entry.next.name !== name)
        entry.next = this.entries.get(name) ?? this.reject(pathOf(where, index), name, item);
      entry = entry.next;
      if (!entry.field.accepts(item)) this.reject(pathOf(where, index), name, item);
      missing -= entry.required;
    }
    if (missing > 0) this.rejectMissing(value, pathOf(where, index));
  }

  fieldNamed(name: string): Field | undefined {
    return this.entries.get(name)?.field;
  }

  private rejectMissing(value: Record<string, unknown>, path: string): void {
    for (const name of this.entries.keys()) if (value[name] === undefined) this.reject(path, name, undefined);
  }

  private reject(path: string, name: string, value: unknown): never {
    const field = this.fieldNamed(name);
    if (field) refuse(path ? `${path}.${name}` : name, field.allowed(), value);
    const names = [...this.entries.keys()].join(', ');
    throw new RunError(`${path || 'The run'} has the unknown field ${quote(name)}. ${this.noun} may have: ${names}.`);
  }
}

function pathOf(where: string, index: number | undefined): string {
  return index === undefined ? where : `${where}[${index}]`;
}

import { type Field, isObject } from './field.ts';
import { quote, RunError, refuse } from './run-error.ts';

export type Fields = Readonly<Record<string, Field>>;

/** The fields that one kind of object may have. */
export class Shape {
  /** As a sentence would begin with it: "A vq3 command". */
  private readonly noun: string;
  private readonly fields: ReadonlyMap<string, Field>;
  private readonly required: readonly string[];

  constructor(noun: string, required: Fields, optional: Fields) {
    this.noun = noun;
    this.fields = new Map(Object.entries({ ...required, ...optional }));
    this.required = Object.keys(required);
  }

  /** Throws unless the value has this shape. `where` and `index` place it in the run, for the message. */
  check(value: unknown, where: string, index?: number): void {
    if (!isObject(value)) refuse(pathOf(where, index) || 'A run', 'an object, {…}', value);
    for (const name in value) {
      const item = value[name];
      if (item !== undefined && !this.fields.get(name)?.accepts(item)) this.reject(pathOf(where, index), name, item);
    }
    for (const name of this.required) {
      if (value[name] === undefined) this.reject(pathOf(where, index), name, undefined);
    }
  }

  private reject(path: string, name: string, value: unknown): never {
    const field = this.fields.get(name);
    if (field) refuse(path ? `${path}.${name}` : name, field.allowed(), value);
    const names = [...this.fields.keys()].join(', ');
    throw new RunError(`${path || 'The run'} has the unknown field ${quote(name)}. ${this.noun} may have: ${names}.`);
  }
}

function pathOf(where: string, index: number | undefined): string {
  return index === undefined ? where : `${where}[${index}]`;
}

import { type Field, isObject } from './field.ts';
import { quote, RunError, refuse } from './run-error.ts';

export type Fields = Readonly<Record<string, Field>>;

/** The fields that one kind of object may have. */
export class Shape {
  /** As a sentence would begin with it: "A vq3 command". */
  private readonly noun: string;
  /** The required ones first. The lists are short enough that searching them beats a map. */
  private readonly names: readonly string[];
  private readonly fields: readonly Field[];
  private readonly requiredCount: number;

  constructor(noun: string, required: Fields, optional: Fields) {
    this.noun = noun;
    this.names = Object.keys({ ...required, ...optional });
    this.fields = Object.values({ ...required, ...optional });
    this.requiredCount = Object.keys(required).length;
  }

  /** Throws unless the value has this shape. `where` and `index` place it in the run, for the message. */
  check(value: unknown, where: string, index?: number): void {
    if (!isObject(value)) refuse(pathOf(where, index) || 'A run', 'an object, {…}', value);
    const { names, fields, requiredCount } = this;
    let missing = requiredCount;
    for (const name in value) {
      const item = value[name];
      if (item === undefined) continue;
      let place = 0;
      while (place < names.length && names[place] !== name) place++;
      if (!fields[place]?.accepts(item)) this.reject(pathOf(where, index), name, item);
      if (place < requiredCount) missing--;
    }
    if (missing > 0) this.rejectMissing(value, pathOf(where, index));
  }

  private rejectMissing(value: Record<string, unknown>, path: string): void {
    for (const name of this.names) if (value[name] === undefined) this.reject(path, name, undefined);
  }

  private reject(path: string, name: string, value: unknown): never {
    const field = this.fields[this.names.indexOf(name)];
    if (field) refuse(path ? `${path}.${name}` : name, field.allowed(), value);
    const names = this.names.join(', ');
    throw new RunError(`${path || 'The run'} has the unknown field ${quote(name)}. ${this.noun} may have: ${names}.`);
  }
}

function pathOf(where: string, index: number | undefined): string {
  return index === undefined ? where : `${where}[${index}]`;
}

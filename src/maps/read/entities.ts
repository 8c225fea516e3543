import type { Triple } from '../../movement/run.ts';
import { damaged, type Entity, type Spawn } from '../map.ts';
import { Lump } from './lumps.ts';

/** Both are several times what the games can load. */
const MAX_ENTITY_BYTES = 8 * 2 ** 20;
const MAX_ENTITIES = 32_768;
const MAX_NUMBER = 1e6;

/** The entities are text: blocks in braces, of quoted keys and values. */
export function readEntities(file: Uint8Array): Entity[] {
  const { bytes } = new Lump(file, 'entities');
  if (bytes.length > MAX_ENTITY_BYTES) throw damaged('its list of entities is longer than any game could load');
  const entities: Map<string, string>[] = [];
  let key: string | undefined;
  for (const [, quoted] of new TextDecoder().decode(bytes).matchAll(/"([^"]*)"|\{/g)) {
    if (quoted === undefined) {
      if (entities.push(new Map()) > MAX_ENTITIES) throw damaged('it has more entities than any game could load');
      key = undefined;
    } else if (key === undefined) {
      key = quoted;
    } else {
      entities.at(-1)?.set(key, quoted);
      key = undefined;
    }
  }
  if (entities.length === 0) throw damaged('its list of entities cannot be read');
  return entities;
}

/** Whatever is missing, unreadable or far beyond the size of any map counts as 0. */
function toNumber(text = ''): number {
  const value = Number.parseFloat(text);
  return Math.abs(value) <= MAX_NUMBER ? value : 0;
}

export function numberOf(entity: Entity, key: string): number {
  return toNumber(entity.get(key));
}

export function tripleOf(entity: Entity, key: string): Triple {
  const [x, y, z] = (entity.get(key) ?? '').trim().split(/\s+/, 3);
  return [toNumber(x), toNumber(y), toNumber(z)];
}

export function hasFlag(entity: Entity, flag: number): boolean {
  return (numberOf(entity, 'spawnflags') & flag) !== 0;
}

/** Pitch, yaw and roll. Older maps give a single `angle`, in which −1 is up and any other negative is down. */
export function anglesOf(entity: Entity): Triple {
  if (!entity.has('angle')) return tripleOf(entity, 'angles');
  const angle = numberOf(entity, 'angle');
  return angle >= 0 ? [0, angle, 0] : [angle === -1 ? -90 : 90, 0, 0];
}

/** The spawn points of single player and the Counter-Terrorists come first. */
export function spawnsAmong(entities: readonly Entity[]): Spawn[] {
  return ['info_player_start', 'info_player_deathmatch']
    .flatMap((name) => entities.filter((entity) => entity.get('classname') === name))
    .map((entity) => {
      const [x, y, z] = tripleOf(entity, 'origin');
      return { origin: [x, y, z + 1], yaw: anglesOf(entity)[1] };
    });
}

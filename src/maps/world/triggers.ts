import type { Trigger } from '../../movement/world/world.ts';
import type { Entity } from '../map.ts';
import { anglesOf, hasFlag, tripleOf } from '../read/entities.ts';
import { classOf, velocityOf } from './brush-entities.ts';
import type { Piece } from './piece.ts';

export type MapTrigger = Trigger & { readonly piece: Piece };

/** A player remembers single-use pushes in the bits of one number. Any beyond these are left out. */
const MOST_SINGLE_USE = 31;

/** The teleports and pushes that act on a player when the map begins. */
export function triggersAmong(
  pieces: readonly { entity: Entity; piece: Piece }[],
  entities: readonly Entity[],
): MapTrigger[] {
  // The list is reversed so that the first entity with a name wins.
  const named = new Map(entities.toReversed().map((entity) => [entity.get('targetname'), entity]));
  const linked = (entity: Entity, key: string): Entity | undefined =>
    entity.get(key) ? named.get(entity.get(key)) : undefined;
  let singleUse = 0;

  return pieces.flatMap(({ entity, piece }): MapTrigger[] => {
    const place = { piece, centre: piece.centre.bind(piece) };
    // Flag 2 makes a teleport ignore players, and a push start switched off.
    if (hasFlag(entity, 2)) return [];
    if (classOf(entity) === 'trigger_teleport') {
      const exit = linked(entity, 'target');
      // A master is off until something switches it on, and nothing here does.
      if (!exit || linked(entity, 'master')) return [];
      return [{ ...place, kind: 'teleporter', brush: { target: tripleOf(exit, 'origin'), yaw: anglesOf(exit)[1] } }];
    }
    if (classOf(entity) !== 'trigger_push') return [];
    const { x, y, z } = velocityOf(entity);
    const push = { ...place, kind: 'push', brush: { velocity: [x, y, z] } } as const;
    if (!hasFlag(entity, 1)) return [push];
    return singleUse < MOST_SINGLE_USE ? [{ ...push, once: 1 << singleUse++ }] : [];
  });
}

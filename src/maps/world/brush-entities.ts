import type { Triple } from '../../movement/run.ts';
import { Vector } from '../../movement/vector.ts';
import type { Entity, GameMap, Model } from '../map.ts';
import { anglesOf, hasFlag, numberOf, tripleOf } from '../read/entities.ts';
import { directionOf } from './angles.ts';
import { Piece } from './piece.ts';
import { boxTree } from './tree.ts';

/** The classes that are solid, each with the flag that makes it passable, and whether its angles turn it. */
const SOLID_CLASSES = new Map<string, { unless?: number; turns?: boolean }>([
  ['func_wall', {}],
  ['func_button', {}],
  ['func_plat', {}],
  ['func_breakable', {}],
  ['func_pushable', {}],
  ['func_wall_toggle', { unless: 1 }],
  ['func_conveyor', { unless: 2 }],
  ['func_door', { unless: 8 }],
  ['func_water', { unless: 8 }],
  ['func_door_rotating', { unless: 8, turns: true }],
  ['func_pendulum', { unless: 8, turns: true }],
  ['func_train', { unless: 8, turns: true }],
  ['func_tracktrain', { unless: 8, turns: true }],
  ['func_rotating', { unless: 64, turns: true }],
  ['func_rot_button', { unless: 1, turns: true }],
  ['func_healthcharger', { turns: true }],
  ['func_recharge', { turns: true }],
  ['func_tank', { turns: true }],
]);

export function classOf(entity: Entity): string {
  const name = entity.get('classname') ?? '';
  return name.startsWith('func_tank') && name !== 'func_tankcontrols' ? 'func_tank' : name;
}

export function isSolid(entity: Entity): boolean {
  const name = classOf(entity);
  const rule = SOLID_CLASSES.get(name);
  // These two hold a liquid if their skin names one.
  if ((name === 'func_door' || name === 'func_water') && numberOf(entity, 'skin') !== 0) return false;
  return rule !== undefined && !hasFlag(entity, rule.unless ?? 0);
}

/** The velocity of a push or a conveyor. */
export function velocityOf(entity: Entity): Vector {
  return directionOf(anglesOf(entity)).scale(numberOf(entity, 'speed') || 100);
}

/** A door that starts open has slid its own length, less its lip. */
function originOf(entity: Entity, { mins, maxs }: Model): Vector {
  const origin = new Vector().read(tripleOf(entity, 'origin'));
  if (classOf(entity) !== 'func_door' || !hasFlag(entity, 1)) return origin;
  const direction = directionOf(anglesOf(entity));
  const { x, y, z } = direction;
  const length =
    Math.abs(x) * (maxs[0] - mins[0]) + Math.abs(y) * (maxs[1] - mins[1]) + Math.abs(z) * (maxs[2] - mins[2]);
  return origin.addScaled(direction, length - numberOf(entity, 'lip'));
}

function turnOf(entity: Entity): Triple | undefined {
  const [pitch, yaw, roll] = anglesOf(entity);
  if (classOf(entity) === 'func_breakable') return [pitch, 0, roll];
  return SOLID_CLASSES.get(classOf(entity))?.turns ? [pitch, yaw, roll] : undefined;
}

/** A crate that can be pushed is solid as its bounding box. */
function asBox(model: Model): Model {
  const grown = ([x, y, z]: Triple, side: number, height: number): Triple => [x + side, y + side, z + height];
  const tree = (side: number, height: number): Model['point'] =>
    boxTree(grown(model.mins, -side, -height), grown(model.maxs, side, height));
  return { ...model, point: tree(0, 0), standing: tree(16, 36), ducked: tree(16, 18) };
}

/** Every brush entity, where the map leaves it. */
export function piecesOf({ entities, models }: GameMap): { entity: Entity; piece: Piece }[] {
  return entities.flatMap((entity, index) => {
    const model = models[Number(entity.get('model')?.match(/^\*([1-9]\d*)$/)?.[1])];
    if (!model) return [];
    const name = classOf(entity);
    const shape = name === 'func_pushable' ? asBox(model) : model;
    const piece = new Piece(index, shape, originOf(entity, model), turnOf(entity));
    // With flag 1 a conveyor only looks as if it moves.
    if (name === 'func_conveyor' && !hasFlag(entity, 1)) piece.conveyor = velocityOf(entity);
    return [{ entity, piece }];
  });
}

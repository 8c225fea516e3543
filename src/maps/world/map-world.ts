import type { GameFacts } from '../../movement/facts.ts';
import type { BrushKind } from '../../movement/run.ts';
import { type Point, Vector, ZERO } from '../../movement/vector.ts';
import { Bounds } from '../../movement/world/bounds.ts';
import { type Hull, POINT } from '../../movement/world/hull.ts';
import { Trace } from '../../movement/world/trace.ts';
import type { Ladder, Trigger, World } from '../../movement/world/world.ts';
import { EMPTY, type GameMap, LAST_LIQUID, LAVA, SLIME, SOLID, WATER } from '../map.ts';
import { numberOf } from '../read/entities.ts';
import { classOf, isSolid, piecesOf } from './brush-entities.ts';
import { Piece } from './piece.ts';
import { type MapTrigger, triggersAmong } from './triggers.ts';

const LADDER_SKIN = -16;

const result = new Trace();
const goal = new Vector();
const swept = new Bounds();

/** Whether a game's player has the two boxes for which maps are compiled. */
export function playsMaps({ body: { halfWidth, standing, ducked } }: GameFacts): boolean {
  return [halfWidth, standing.bottom, standing.top, ducked.bottom, ducked.top].join() === '16,-36,36,-18,18';
}

function liquidOf(contents: number): BrushKind | undefined {
  if (contents > WATER || contents < LAST_LIQUID) return undefined;
  if (contents === SLIME) return 'slime';
  return contents === LAVA ? 'lava' : 'water';
}

/** A compiled map as the mechanics see it. Nothing in it moves, breaks or is switched. */
export class MapWorld implements World {
  readonly hasLiquids = true;
  readonly hasLadders: boolean;
  readonly hasTriggers: boolean;
  readonly map: GameMap;
  readonly gone: readonly number[];
  /** The map's fixed shape, all its brush entities, and those of each sort. */
  readonly terrain: Piece;
  readonly pieces: readonly Piece[];
  readonly solids: readonly Piece[];
  readonly ladders: readonly Piece[];
  readonly triggers: readonly MapTrigger[];
  readonly pools: readonly { piece: Piece; liquid: BrushKind | undefined }[];

  /** `gone` holds the places in the map's list of the entities to leave out, such as a window that was broken. */
  constructor(map: GameMap, gone: readonly number[] = []) {
    const absent = new Set(gone);
    const pieces = piecesOf(map).filter(({ piece }) => !absent.has(piece.index));
    const passable = pieces
      .filter(({ entity }) => !isSolid(entity))
      .map(({ entity, piece }) => ({
        piece,
        contents: classOf(entity) === 'func_ladder' ? LADDER_SKIN : numberOf(entity, 'skin'),
      }));
    this.map = map;
    this.gone = gone;
    this.terrain = new Piece(0, map.models[0]);
    this.pieces = pieces.map(({ piece }) => piece);
    this.solids = pieces.filter(({ entity }) => isSolid(entity)).map(({ piece }) => piece);
    this.ladders = passable.filter(({ contents }) => contents === LADDER_SKIN).map(({ piece }) => piece);
    this.pools = passable
      .filter(({ contents }) => contents < EMPTY && contents !== LADDER_SKIN)
      .map(({ piece, contents }) => ({ piece, liquid: liquidOf(contents) }));
    this.triggers = triggersAmong(pieces, map.entities);
    this.hasLadders = this.ladders.length > 0;
    this.hasTriggers = this.triggers.length > 0 || this.solids.some(({ conveyor }) => !conveyor.isZero());
  }

  trace(hull: Hull, from: Point, to: Point): Trace {
    result.reset();
    result.conveyor = ZERO;
    this.meet(this.terrain, hull, from, to);
    swept.along(hull, from, to, 0);
    for (const piece of this.solids) if (piece.bounds.touches(swept)) this.meet(piece, hull, from, to);
    if (result.fraction === 1) result.end.copy(to);
    else result.end.between(from, to, result.fraction);
    return result;
  }

  traceAlong(hull: Hull, from: Point, direction: Point, scale: number): Trace {
    return this.trace(hull, from, goal.copy(from).addScaled(direction, scale));
  }

  traceVertical(hull: Hull, from: Point, rise: number): Trace {
    return this.trace(hull, from, goal.above(from, rise));
  }

  fits(hull: Hull, at: Point): boolean {
    if (this.terrain.contentsAt(hull, at) === SOLID) return false;
    swept.around(hull, at);
    return !this.solids.some((piece) => piece.bounds.touches(swept) && piece.contentsAt(hull, at) === SOLID);
  }

  liquidAt(point: Point): BrushKind | undefined {
    const contents = this.terrain.contentsAt(POINT, point);
    if (contents === SOLID) return undefined;
    const pool = this.pools.find(({ piece }) => piece.holds(POINT, point));
    return pool ? pool.liquid : liquidOf(contents);
  }

  ladderAt(hull: Hull, at: Point): Ladder | undefined {
    const ladder = this.ladders.find((piece) => piece.holds(hull, at));
    if (!ladder) return undefined;
    return {
      normalFrom(point) {
        const { fraction, normal } = ladder.trace(POINT, point, ladder.centre(goal));
        return fraction < 1 ? new Vector().copy(normal) : undefined;
      },
    };
  }

  triggersAt(hull: Hull, at: Point): readonly Trigger[] {
    return this.triggers.filter(({ piece }) => piece.holds(hull, at));
  }

  /** The nearest hit wins, and on a tie the earlier piece. */
  private meet(piece: Piece, hull: Hull, from: Point, to: Point): void {
    const { fraction, normal, startsSolid, trapped } = piece.trace(hull, from, to);
    if (fraction >= result.fraction) return;
    result.stop(fraction, new Vector().copy(normal), false);
    result.conveyor = piece.conveyor;
    result.startsSolid = startsSolid;
    result.trapped = trapped;
  }
}

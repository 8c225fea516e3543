import type { Changes } from '../../drawing/registry.ts';
import { gameById } from '../../movement/games/index.ts';
import type { Run, Triple } from '../../movement/run.ts';
import { type Bounds, sizeOf, tidy, triple } from '../bounds.ts';
import { brushesOf, type Piece, pieceBounds, replacePiece, reshape } from '../edit/brushes.ts';
import { originHeight, withStart } from '../edit/start.ts';

// Handles and fields set places by name: "feet0" is the x of the start, "corner2" the bottom of the selected piece,
// and "size1" its width in y.

export function feetOf({ game, start }: Run): Triple {
  const [x, y, z] = start.origin;
  return [x, y, tidy(z - originHeight(gameById(game), start))];
}

export function dialsAt(name: string, place: Triple): Record<string, number> {
  return Object.fromEntries(place.map((value, axis) => [`${name}${axis}`, value]));
}

export function dialsOf(run: Run, piece: Piece | undefined): Record<string, number> {
  const bounds = piece && pieceBounds(run.world, piece);
  const ofPiece = bounds && { ...dialsAt('corner', bounds[0]), ...dialsAt('size', sizeOf(bounds)) };
  return { ...dialsAt('feet', feetOf(run)), ...ofPiece };
}

export function isDial(name: string): boolean {
  return /^(feet|corner|size)\d$/.test(name);
}

export function withDials(run: Run, piece: Piece | undefined, changes: Changes): Run {
  const dials = { ...dialsOf(run, piece), ...changes };
  const place = (name: string): Triple => triple((axis) => Number(dials[`${name}${axis}`]));
  if (Object.keys(changes).some((name) => name.startsWith('feet'))) {
    const [x, y, feet] = place('feet');
    const z = 'feet2' in changes ? feet + originHeight(gameById(run.game), run.start) : run.start.origin[2];
    return withStart(run, { origin: [x, y, z] });
  }
  if (!piece) return run;
  const [corner, size] = [place('corner'), place('size')];
  // Nothing could stretch a brush of no size back again.
  const to: Bounds = [corner, triple((axis) => tidy(corner[axis] + (size[axis] > 0 ? size[axis] : 1)))];
  const brushes = reshape(brushesOf(run.world, piece), pieceBounds(run.world, piece), to);
  return { ...run, world: replacePiece(run.world, piece, brushes) };
}

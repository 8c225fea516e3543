import { type BufferGeometry, Color, Group, type Material, Mesh, MeshLambertMaterial } from 'three';
import type { Theme, Tone } from '../../drawing/palette.ts';
import { colourIn } from '../../drawing/theme-colours.ts';
import type { MyGame } from '../../my-game/my-game.ts';
import { brushGeometry } from '../../three-d/brush-geometry.ts';
import { letteringMesh } from '../../three-d/lettering.ts';
import { GLASS, measuringGrid } from '../../three-d/measuring-grid.ts';
import { hasKind } from '../course/stations.ts';
import type { Landscape, Piece } from '../place.ts';
import { mapMeshes } from './map-scenery.ts';

/** How much of a tone goes into the paint of a large surface. */
const TINT: Record<Theme, number> = { light: 0.8, dark: 0.5 };

/** Mixed as paint is on the page, in sRGB. */
function mixed(from: string, to: string, share: number): Color {
  return new Color(from).convertLinearToSRGB().lerp(new Color(to).convertLinearToSRGB(), share).convertSRGBToLinear();
}

function surfaceColour(theme: Theme, tone: Tone): Color {
  const ground = theme === 'light' ? '#f2efe8' : '#434b59';
  // The dark theme's tones are the pale ones, which stay lively in shade.
  return tone === 'solid' ? new Color(ground) : mixed(ground, colourIn('dark', tone), TINT[theme]);
}

/** A landscape as one game has it: what that game has no rules for is all but invisible, and its sign says why. */
export class Scenery extends Group {
  /** A mesh for each mover, in the world's order. */
  readonly lifts: Mesh[];

  constructor({ pieces, writing, map }: Landscape, mine: MyGame, theme: Theme, font: string) {
    super();
    const { game } = mine;
    const meshOf = (material: Material, chosen: (piece: Piece) => boolean, pure = false): Mesh => {
      const parts = pieces.filter(chosen).map(({ brush, tone }) => ({
        brush,
        color: pure ? new Color(colourIn(theme, tone)) : surfaceColour(theme, tone),
      }));
      const mesh = new Mesh(brushGeometry(parts), material);
      mesh.receiveShadow = true;
      this.add(mesh);
      return mesh;
    };
    const glass = (opacity: number): Material => new MeshLambertMaterial({ ...GLASS, opacity });
    const isVolume = ({ brush: { kind } }: Piece): boolean => kind !== undefined && kind !== 'mover';
    const grid = measuringGrid(theme === 'light' ? 1 : 1.9);

    meshOf(grid, ({ brush, trim }) => !trim && !brush.kind).castShadow = true;
    meshOf(new MeshLambertMaterial({ vertexColors: true }), ({ trim }) => trim === true, true);
    meshOf(glass(0.36), (piece) => isVolume(piece) && hasKind(game, piece.brush), true);
    meshOf(glass(0.05), (piece) => isVolume(piece) && !hasKind(game, piece.brush), true);
    this.lifts = pieces
      .filter(({ brush }) => brush.kind === 'mover')
      .map((lift) => meshOf(grid, (piece) => piece === lift));

    if (map) for (const mesh of mapMeshes(map, theme)) this.add(mesh);

    const words = writing(mine).map(({ tone = 'ink', ...lettering }) => ({
      ...lettering,
      colour: colourIn(theme, tone),
    }));
    if (words.length > 0) this.add(letteringMesh(words, font));
  }

  override dispose(): void {
    super.dispose();
    for (const { geometry, material } of this.children as Mesh<BufferGeometry, MeshLambertMaterial>[]) {
      geometry.dispose();
      material.map?.dispose();
      material.lightMap?.dispose();
      material.dispose();
    }
  }
}

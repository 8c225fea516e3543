import {
  BufferGeometry,
  Color,
  DataTexture,
  Float32BufferAttribute,
  LinearFilter,
  Mesh,
  MeshBasicMaterial,
  SRGBColorSpace,
  type Texture,
} from 'three';
import type { Theme, Tone } from '../../drawing/palette.ts';
import { colourIn } from '../../drawing/theme-colours.ts';
import type { LightAtlas } from '../../maps/look/light-atlas.ts';
import type { MapLook, Surface, SurfaceKind } from '../../maps/look/surfaces.ts';
import { FLOOR_NORMAL } from '../../movement/world/trace.ts';
import { TILE } from '../../three-d/brush-geometry.ts';
import { GLASS, measuringGrid } from '../../three-d/measuring-grid.ts';

const SEE_THROUGH: Partial<Record<SurfaceKind, [tone: Tone, opacity: number]>> = {
  glass: ['muted', 0.25],
  water: ['velocity', 0.3],
  slime: ['gain', 0.3],
  lava: ['loss', 0.4],
  ladder: ['in-duck', 0.35],
  push: ['gain', 0.14],
  teleporter: ['ducked', 0.1],
};
const PAINT: Record<Theme, { ground: string; ramp: string }> = {
  light: { ground: '#fffdf8', ramp: '#86b9ff' },
  dark: { ground: '#aab3c4', ramp: '#6f9fe0' },
};
/** A slope too steep to stand on is coloured as a surf ramp, unless its normal rises less than this. */
const RAMP_NORMAL = 0.2;
/** The share of full light that the darkest corner keeps, so that a vent can be played without a torch. */
const LEAST_LIGHT = 0.28;

function lightTexture({ pixels, width, height }: LightAtlas): Texture {
  const levels = Array.from(
    { length: 256 },
    (_, level) => 255 * (LEAST_LIGHT + (1 - LEAST_LIGHT) * (level / 255) ** 0.6),
  );
  const texture = new DataTexture(
    pixels.map((level) => levels[level] as number),
    width,
    height,
  );
  const smooth = { magFilter: LinearFilter, minFilter: LinearFilter };
  return Object.assign(texture, { ...smooth, colorSpace: SRGBColorSpace, channel: 1, needsUpdate: true });
}

/** Without textures, walls in even light would run together, so each is also shaded a little by the way it faces. */
function geometryOf({ positions, normals, lightPlaces }: Surface, ground: Color, ramp = ground): BufferGeometry {
  const [colours, gridPlaces]: [number[], number[]] = [[], []];
  for (let at = 0; at < positions.length; at += 3) {
    const [x = 0, y = 0, z = 0] = positions.slice(at, at + 3);
    const [east = 0, north = 0, up = 0] = normals.slice(at, at + 3);
    const { r, g, b } = up > RAMP_NORMAL && up < FLOOR_NORMAL ? ramp : ground;
    const shade = 0.72 + 0.28 * up + 0.1 * (Math.abs(east) - Math.abs(north));
    colours.push(r * shade, g * shade, b * shade);
    const isLevel = Math.abs(up) >= Math.max(Math.abs(east), Math.abs(north));
    gridPlaces.push((isLevel || Math.abs(north) > Math.abs(east) ? x : y) / TILE, (isLevel ? y : z) / TILE);
  }
  return new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('color', new Float32BufferAttribute(colours, 3))
    .setAttribute('uv', new Float32BufferAttribute(gridPlaces, 2))
    .setAttribute('uv1', new Float32BufferAttribute(lightPlaces, 2));
}

/** A compiled map in its own light and our grid. */
export function mapMeshes({ surfaces, light }: MapLook, theme: Theme): Mesh[] {
  // three.js divides a light map by π.
  const lit = { map: measuringGrid(1.6).map, lightMap: lightTexture(light), lightMapIntensity: Math.PI };
  const { ground, ramp } = PAINT[theme];
  // The sky is pale, so that blue ramps stand out against it.
  const sky = new Color(colourIn(theme, 'sky')).lerp(new Color(colourIn(theme, 'haze')), 0.75);
  return [...surfaces].map(([kind, surface]) => {
    // The sky is drawn as a wall, because it must hide the rest of the map behind it.
    if (kind === 'sky') return new Mesh(geometryOf(surface, sky), new MeshBasicMaterial({ color: sky, fog: false }));
    const glass = SEE_THROUGH[kind];
    if (!glass) {
      const geometry = geometryOf(surface, new Color(ground), new Color(ramp));
      return new Mesh(geometry, new MeshBasicMaterial({ ...lit, vertexColors: true }));
    }
    const [tone, opacity] = glass;
    // A volume's face often lies on a wall, and must be drawn in front of it.
    const material = new MeshBasicMaterial({ ...GLASS, opacity, polygonOffset: true, polygonOffsetUnits: -4 });
    return new Mesh(geometryOf(surface, new Color(colourIn(theme, tone))), material);
  });
}

import {
  BufferGeometry,
  Color,
  DoubleSide,
  Group,
  LineBasicMaterial,
  LineSegments,
  Mesh,
  MeshBasicMaterial,
  type MeshLambertMaterial,
  Vector3,
} from 'three';
import { DEGREE } from '../drawing/geometry.ts';
import type { Theme } from '../drawing/palette.ts';
import { type Point3, plus } from '../drawing/solids.ts';
import { colourIn } from '../drawing/theme-colours.ts';
import { faceGeometry } from '../three-d/brush-geometry.ts';
import { Capsules } from '../three-d/capsules.ts';
import { VIEW_DISTANCE } from '../three-d/daylight.ts';
import { GLASS, measuringGrid } from '../three-d/measuring-grid.ts';
import { Outdoors } from '../three-d/outdoors.ts';
import type { Sight } from './sight.ts';
import { panelsOf, SKYLINE } from './skyline.ts';
import type { Surface } from './surfaces.ts';

type Ruled = Mesh<BufferGeometry, MeshLambertMaterial>;

function hills({ crest, opacity }: (typeof SKYLINE)[number]): Mesh<BufferGeometry, MeshBasicMaterial> {
  const corners = panelsOf(crest, 0.92 * VIEW_DISTANCE).flatMap((panel) => [0, 1, 2, 0, 2, 3].map((at) => panel[at]));
  const geometry = new BufferGeometry().setFromPoints(corners.map((corner) => new Vector3(...(corner ?? []))));
  return new Mesh(
    geometry,
    new MeshBasicMaterial({ transparent: true, opacity, fog: false, depthWrite: false, side: DoubleSide }),
  );
}

function reshape(mesh: Ruled, surfaces: Surface[], theme: Theme): void {
  mesh.geometry.dispose();
  mesh.geometry = faceGeometry(
    surfaces.map(({ corners, tone }) => ({ faces: [corners], color: new Color(colourIn(theme, tone)) })),
  );
}

/** A line far longer than the view is deep loses its depth when it is clipped, and sinks into its own face. */
const LONGEST_LINE = 1024;

function piecesOf(from: Point3, to: Point3): Vector3[] {
  const [start, end] = [new Vector3(...from), new Vector3(...to)];
  const pieces = Math.min(128, Math.ceil(start.distanceTo(end) / LONGEST_LINE));
  return Array.from({ length: 2 * pieces }, (_, index) => start.clone().lerp(end, Math.ceil(index / 2) / pieces));
}

function outlinesOf(surfaces: Surface[]): BufferGeometry {
  const ends = surfaces
    .filter(({ edged }) => edged)
    .flatMap(({ corners }) => corners.flatMap((corner, index) => piecesOf(corners.at(index - 1) as Point3, corner)));
  return new BufferGeometry().setFromPoints(ends);
}

/** Paints sights with three.js, on a canvas that it keeps behind a shape of an SVG picture. */
export class WebglWorld {
  private readonly outdoors: Outdoors;
  private readonly opening: SVGGraphicsElement;
  private readonly solid: Ruled = new Mesh(new BufferGeometry(), measuringGrid(1.8));
  private readonly moving: Ruled = new Mesh(new BufferGeometry(), this.solid.material);
  private readonly glass: Ruled = new Mesh(new BufferGeometry(), this.solid.material.clone());
  private readonly edges = new LineSegments(new BufferGeometry(), new LineBasicMaterial());
  private readonly marks = new Capsules();
  private readonly ranges = SKYLINE.map(hills);
  private readonly skyline = new Group().add(...this.ranges);
  private readonly observers: (ResizeObserver | MutationObserver)[];
  private shown: { sight: Sight; theme: Theme } | undefined;

  /** The picture must be positioned and have no background, so that the canvas shows through it. */
  constructor(context: WebGL2RenderingContext, opening: SVGGraphicsElement) {
    const { solid, moving, glass } = this;
    this.opening = opening;
    this.outdoors = new Outdoors(context);
    glass.material.setValues({ ...GLASS, opacity: 0.2 });
    // Solid faces are pushed back a little, to lose against their own outlines and a pool that shares their plane.
    solid.material.setValues({ polygonOffset: true, polygonOffsetFactor: 1, polygonOffsetUnits: 1 });
    solid.castShadow = solid.receiveShadow = moving.receiveShadow = true;
    this.outdoors.scene.add(solid, moving, glass, this.edges, this.marks, this.skyline);

    const picture = opening.ownerSVGElement as SVGSVGElement;
    this.canvas.style.position = 'absolute';
    picture.before(this.canvas);
    const refit = (): void => {
      this.fit();
      if (this.shown) this.show(this.shown.sight);
    };
    const [resized, rethemed] = [new ResizeObserver(refit), new MutationObserver(refit)];
    resized.observe(picture);
    rethemed.observe(document.documentElement, { attributeFilter: ['data-theme'] });
    this.observers = [resized, rethemed];
  }

  private get canvas(): HTMLCanvasElement {
    return this.outdoors.renderer.domElement;
  }

  show(sight: Sight): void {
    const { outdoors, shown } = this;
    const { lens, still, moving, marks } = sight;
    const theme = document.documentElement.dataset['theme'] === 'dark' ? 'dark' : 'light';
    this.shown = { sight, theme };
    if (JSON.stringify(lens.box) !== JSON.stringify(shown?.sight.lens.box)) this.fit();
    if (theme !== shown?.theme) {
      outdoors.daylight.paint(theme);
      this.edges.material.color.set(colourIn(theme, 'muted'));
      for (const { material } of this.ranges) material.color.set(colourIn(theme, 'standing'));
    }
    const before = theme === shown?.theme ? shown.sight.still : undefined;
    if (before?.length !== still.length || still.some((surfaces, index) => surfaces !== before[index])) {
      const surfaces = still.flat();
      reshape(
        this.solid,
        surfaces.filter(({ glass }) => !glass),
        theme,
      );
      reshape(
        this.glass,
        surfaces.filter(({ glass }) => glass),
        theme,
      );
      this.edges.geometry.dispose();
      this.edges.geometry = outlinesOf(surfaces);
      outdoors.daylight.recast();
    }
    reshape(this.moving, moving, theme);
    this.marks.show(marks, theme);
    this.skyline.position.set(...lens.eye);
    const fov = (2 * Math.atan(lens.box.height / 2 / lens.focal)) / DEGREE;
    outdoors.aim(lens.eye, plus(lens.eye, lens.forward, 64), fov, lens.up);
    outdoors.render();
  }

  /** Whoever made the context releases it, and with it all that is on the GPU. */
  dispose(): void {
    for (const observer of this.observers) observer.disconnect();
    this.outdoors.renderer.dispose();
    this.canvas.remove();
  }

  private fit(): void {
    const { canvas } = this;
    const { left, top, width, height } = this.opening.getBoundingClientRect();
    if (width === 0 || height === 0) return;
    Object.assign(canvas.style, { left: 0, top: 0, width: `${width}px`, height: `${height}px` });
    const corner = canvas.getBoundingClientRect();
    Object.assign(canvas.style, { left: `${left - corner.left}px`, top: `${top - corner.top}px` });
    this.outdoors.resize(width, height);
  }
}

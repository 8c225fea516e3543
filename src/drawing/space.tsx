import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { polyline, px } from './geometry.ts';
import { colour } from './palette.ts';
import { useRegistry } from './registry.ts';
import { axesOf, type Capsule, dot, type Model, type Point3, type Polyhedron, plus, projection } from './solids.ts';

function normalOf(face: Point3[]): Point3 {
  const [a, b, c] = face as [Point3, Point3, Point3];
  const [u, v] = [plus(b, a, -1), plus(c, a, -1)];
  const normal: Point3 = [u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]];
  return plus([0, 0, 0], normal, 1 / Math.hypot(...normal));
}

interface Patch {
  /** The patch's place in the painting order, lowest first. */
  depth: number;
  shape: VNode;
}

const LIGHT: Point3 = [0.3, -0.5, 0.81];
/** Opaque solids are the ground, and go under all else; glass goes round what it holds. */
const [GROUND, FAR_GLASS, NEAR_GLASS] = [-2e6, -1e6, 1e6];

function paint({ camera, solids }: Model): VNode[] {
  const project = projection(camera);
  const { back } = axesOf(camera);

  function capsule({ from, to, radius, tone }: Capsule): Patch {
    const d = polyline([project(from), project(to)]);
    const width = 2 * radius * camera.scale;
    const shape = (
      <>
        <path d={d} stroke={colour('card')} stroke-width={px(width)} />
        <path d={d} stroke={colour(tone)} stroke-width={px(width)} opacity="0.6" />
      </>
    );
    return { depth: dot(plus(from, to), back) / 2, shape };
  }

  function polyhedron({ faces, tone, glass, edged }: Polyhedron): Patch[] {
    return faces.flatMap((face): Patch[] => {
      const normal = normalOf(face);
      const near = dot(normal, back) > 1e-9;
      const d = `${polyline(face.map(project))}z`;
      const shade = Math.round(50 * (1 - dot(normal, LIGHT))) / 100;
      if (glass) {
        const paints = { fill: colour(tone), 'fill-opacity': near ? 0.03 + shade / 10 : 0.03, stroke: colour(tone) };
        const shape = <path d={d} {...paints} stroke-width={near ? 1.5 : 1} stroke-opacity={near ? 1 : 0.2} />;
        return [{ depth: near ? NEAR_GLASS : FAR_GLASS, shape }];
      }
      const shape = (
        <>
          <path d={d} fill={colour(tone)} {...(edged && { stroke: colour('muted'), 'stroke-opacity': 0.5 })} />
          <path d={d} fill="#000" opacity={shade / 4} />
        </>
      );
      return near ? [{ depth: GROUND + face.reduce((sum, at) => sum + dot(at, back), 0) / face.length, shape }] : [];
    });
  }

  return solids
    .flatMap((solid) => ('faces' in solid ? polyhedron(solid) : capsule(solid)))
    .sort((a, b) => a.depth - b.depth)
    .map(({ shape }) => shape);
}

/** Paints a model as SVG, or hands it to three.js once the reader has asked for that. Labels stay SVG either way. */
export function Space({ model }: { model: Model }): VNode | null {
  const showModel = useRegistry().input?.showModel;
  useLayoutEffect(() => showModel?.(model), [showModel, model]);
  return showModel ? null : <g>{paint(model)}</g>;
}

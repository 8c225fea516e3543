import {
  BufferGeometry,
  CapsuleGeometry,
  type Color,
  DoubleSide,
  EdgesGeometry,
  LineBasicMaterial,
  LineSegments,
  Mesh,
  MeshLambertMaterial,
  Vector3,
} from 'three';
import type { Capsule, Polyhedron } from '../drawing/solids.ts';

export type Part = Mesh<BufferGeometry, MeshLambertMaterial> | LineSegments<BufferGeometry, LineBasicMaterial>;

const CAPSULE_AXIS = new Vector3(0, 1, 0);

export function capsuleParts({ from, to, radius }: Capsule, color: Color): Part[] {
  const span = new Vector3(...to).sub(new Vector3(...from));
  const mesh = new Mesh(new CapsuleGeometry(radius, span.length(), 8, 20), new MeshLambertMaterial({ color }));
  mesh.position.set(...from).addScaledVector(span, 0.5);
  if (span.length() > 0) mesh.quaternion.setFromUnitVectors(CAPSULE_AXIS, span.normalize());
  mesh.castShadow = true;
  return [mesh];
}

export function polyhedronParts({ faces, glass }: Polyhedron, color: Color): Part[] {
  const fans = faces.flatMap((face) => face.slice(2).flatMap((corner, index) => [face[0], face[index + 1], corner]));
  const geometry = new BufferGeometry().setFromPoints(fans.map((corner) => new Vector3(...(corner ?? []))));
  geometry.computeVertexNormals();
  if (!glass) {
    const mesh = new Mesh(geometry, new MeshLambertMaterial({ color }));
    mesh.receiveShadow = true;
    return [mesh];
  }
  const pane = new MeshLambertMaterial({ color, transparent: true, opacity: 0.1, depthWrite: false, side: DoubleSide });
  return [new Mesh(geometry, pane), new LineSegments(new EdgesGeometry(geometry), new LineBasicMaterial({ color }))];
}

import {
  type BufferGeometry,
  Color,
  CylinderGeometry,
  Group,
  InstancedMesh,
  MeshBasicMaterial,
  Object3D,
  SphereGeometry,
  Vector3,
} from 'three';
import type { Theme } from '../drawing/palette.ts';
import type { Capsule } from '../drawing/solids.ts';
import { colourIn } from '../drawing/theme-colours.ts';

const MOST = 1024;
const CYLINDER_AXIS = new Vector3(0, 1, 0);

const [placing, span, paint] = [new Object3D(), new Vector3(), new Color()];

function instanced(geometry: BufferGeometry): InstancedMesh<BufferGeometry, MeshBasicMaterial> {
  const mesh = new InstancedMesh(geometry, new MeshBasicMaterial(), MOST);
  mesh.frustumCulled = false;
  // The shader reads colours only if there are some when it is compiled.
  mesh.setColorAt(0, paint);
  mesh.count = 0;
  return mesh;
}

/** Many unlit balls and rods, such as the dots of a path, which may all change on every display frame. */
export class Capsules extends Group {
  private readonly balls = instanced(new SphereGeometry(1, 12, 8));
  private readonly rods = instanced(new CylinderGeometry(1, 1, 1, 8, 1, true));

  constructor() {
    super();
    this.add(this.balls, this.rods);
  }

  show(capsules: readonly Capsule[], theme: Theme): void {
    const { balls, rods } = this;
    balls.count = rods.count = 0;
    for (const { from, to, radius, tone } of capsules.slice(0, MOST)) {
      span.set(...to).sub(placing.position.set(...from));
      const length = span.length();
      placing.position.addScaledVector(span, 0.5);
      placing.scale.set(radius, length || radius, radius);
      if (length > 0) placing.quaternion.setFromUnitVectors(CYLINDER_AXIS, span.normalize());
      placing.updateMatrix();
      const mesh = length > 0 ? rods : balls;
      mesh.setColorAt(mesh.count, paint.set(colourIn(theme, tone)));
      mesh.setMatrixAt(mesh.count++, placing.matrix);
    }
    for (const { instanceMatrix, instanceColor } of [balls, rods]) {
      instanceMatrix.needsUpdate = true;
      if (instanceColor) instanceColor.needsUpdate = true;
    }
  }
}

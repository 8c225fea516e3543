import {
  BoxGeometry,
  type ColorRepresentation,
  CylinderGeometry,
  EdgesGeometry,
  Group,
  InstancedMesh,
  LineBasicMaterial,
  LineSegments,
  MeshLambertMaterial,
  Object3D,
  SphereGeometry,
  Vector3,
} from 'three';
import { playerSolids } from '../drawing/solids.ts';
import type { Frame } from '../recording/frame.ts';
import type { Recording } from '../recording/recording.ts';

const MOST_BONES = 16;
const CYLINDER_AXIS = new Vector3(0, 1, 0);

const placing = new Object3D();
const [start, span] = [new Vector3(), new Vector3()];

/** The mannequin in its hull, built once and posed on every display frame. */
export class Avatar extends Group {
  private readonly skin = new MeshLambertMaterial({ transparent: true });
  private readonly wire = new LineBasicMaterial({ transparent: true });
  private readonly bones = new InstancedMesh(new CylinderGeometry(1, 1, 1, 12, 1, true), this.skin, MOST_BONES);
  private readonly joints = new InstancedMesh(new SphereGeometry(1, 12, 8), this.skin, 2 * MOST_BONES);
  private readonly hull = new LineSegments(new EdgesGeometry(new BoxGeometry().translate(0, 0, 0.5)), this.wire);

  constructor() {
    super();
    this.bones.frustumCulled = this.joints.frustumCulled = false;
    this.add(this.bones, this.joints, this.hull);
  }

  pose(recording: Recording, frame: Frame, colour: ColorRepresentation, opacity = 1): void {
    const { bones, joints } = this;
    for (const material of [this.skin, this.wire]) Object.assign(material, { opacity }).color.set(colour);
    this.position.set(frame.x, frame.y, frame.feet);
    this.hull.scale.set(2 * recording.body.halfWidth, 2 * recording.body.halfWidth, frame.top - frame.feet);
    bones.count = joints.count = 0;
    for (const solid of playerSolids(recording, frame, [0, 0, 0])) {
      if ('faces' in solid) continue;
      placing.scale.setScalar(solid.radius);
      for (const end of [solid.from, solid.to]) {
        placing.position.set(...end);
        place(joints);
      }
      span.set(...solid.to).sub(start.set(...solid.from));
      if (span.length() === 0) continue;
      placing.position.copy(start).addScaledVector(span, 0.5);
      placing.scale.y = span.length();
      placing.quaternion.setFromUnitVectors(CYLINDER_AXIS, span.normalize());
      place(bones);
    }
  }
}

function place(mesh: InstancedMesh): void {
  placing.updateMatrix();
  mesh.setMatrixAt(mesh.count++, placing.matrix);
  mesh.instanceMatrix.needsUpdate = true;
}

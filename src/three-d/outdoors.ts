import { PerspectiveCamera, Scene, WebGLRenderer } from 'three';
import type { Point3 } from '../drawing/solids.ts';
import { Daylight, VIEW_DISTANCE } from './daylight.ts';

/** A scene under the open sky, seen in perspective. The playground and the first-person view both paint through it. */
export class Outdoors {
  readonly renderer: WebGLRenderer;
  readonly scene = new Scene();
  readonly daylight = new Daylight();
  readonly camera = new PerspectiveCamera(70, 1, 3, VIEW_DISTANCE);

  constructor(context: WebGL2RenderingContext) {
    this.renderer = new WebGLRenderer({ canvas: context.canvas, context });
    this.renderer.shadowMap.enabled = true;
    this.scene.fog = this.daylight.fog;
    this.scene.add(this.daylight);
  }

  /** The size is in CSS pixels. */
  resize(width: number, height: number): void {
    this.renderer.setDrawingBufferSize(width, height, Math.min(2, devicePixelRatio));
    this.camera.aspect = width / height;
    this.daylight.recast();
  }

  /** `fov` is from top to bottom, in degrees. */
  aim(eye: Point3, target: Point3, fov: number, up: Point3 = [0, 0, 1]): void {
    const { camera } = this;
    camera.fov = fov;
    camera.updateProjectionMatrix();
    camera.position.set(...eye);
    camera.up.set(...up);
    camera.lookAt(...target);
    this.daylight.follow(camera.position);
  }

  render(): void {
    this.renderer.render(this.scene, this.camera);
  }
}

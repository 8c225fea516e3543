import { AmbientLight, Color, DirectionalLight, OrthographicCamera, Scene, Vector3, WebGLRenderer } from 'three';
import type { Box } from '../drawing/geometry.ts';
import { axesOf, type Camera, type Model, plus } from '../drawing/solids.ts';
import { capsuleParts, type Part, polyhedronParts } from './meshes.ts';

const DISTANCE = 8192;
const SUN = new Vector3(0.45, -0.6, 1).setLength(DISTANCE);

/** A camera that sees exactly what the SVG projection does, so that the picture's labels fit over it. */
function matchingCamera(camera: Camera, picture: Box): OrthographicCamera {
  const { target, centre, scale } = camera;
  const { up, back } = axesOf(camera);
  const [left, top] = [(picture.x - centre[0]) / scale, (centre[1] - picture.y) / scale];
  const [right, bottom] = [left + picture.width / scale, top - picture.height / scale];
  const eye = new OrthographicCamera(left, right, top, bottom, 1, 2 * DISTANCE);
  eye.position.set(...plus(target, back, DISTANCE));
  eye.up.set(...up);
  eye.lookAt(...target);
  return eye;
}

/** Paints a figure's model with lights and shadows. Creating one throws where there is no WebGL. */
export class Stage {
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly sun = new DirectionalLight(0xffffff, 1.9);
  private readonly observers: (ResizeObserver | MutationObserver)[];
  private parts: Part[] = [];
  private shown: [Model, Box] | undefined;

  constructor(holder: HTMLElement) {
    this.renderer = new WebGLRenderer({ antialias: true, alpha: true, preserveDrawingBuffer: true });
    this.renderer.shadowMap.enabled = true;
    this.sun.castShadow = true;
    this.sun.shadow.mapSize.set(1024, 1024);
    this.sun.shadow.radius = 3;
    this.scene.add(new AmbientLight(0xffffff, 1.7), this.sun, this.sun.target);
    holder.append(this.canvas);

    const repaint = (): void => this.shown && this.show(...this.shown);
    const [resized, rethemed] = [new ResizeObserver(repaint), new MutationObserver(repaint)];
    resized.observe(holder);
    rethemed.observe(document.documentElement, { attributeFilter: ['data-theme'] });
    this.observers = [resized, rethemed];
  }

  get canvas(): HTMLCanvasElement {
    return this.renderer.domElement;
  }

  show(model: Model, picture: Box): void {
    this.shown = [model, picture];
    const { camera, solids } = model;
    const style = getComputedStyle(this.canvas);
    const stale = this.parts;
    this.parts = solids.flatMap((solid) => {
      const color = new Color(style.getPropertyValue(`--${solid.tone}`).trim());
      return 'faces' in solid ? polyhedronParts(solid, color) : capsuleParts(solid, color);
    });
    for (const part of stale) part.removeFromParent();
    this.scene.add(...this.parts);
    this.aimSun(camera, picture.width / camera.scale / 2);
    this.renderer.setPixelRatio(devicePixelRatio);
    this.renderer.setSize(this.canvas.clientWidth, this.canvas.clientHeight, false);
    this.renderer.render(this.scene, matchingCamera(camera, picture));
    // The old model is released last, since three.js drops a shader with its last material and would compile it again.
    release(stale);
  }

  dispose(): void {
    for (const observer of this.observers) observer.disconnect();
    release(this.parts);
    this.renderer.dispose();
    this.renderer.forceContextLoss();
    this.canvas.remove();
  }

  private aimSun({ target }: Camera, reach: number): void {
    this.sun.target.position.set(...target);
    this.sun.position.set(...target).add(SUN);
    const depth = { near: DISTANCE - 2 * reach, far: DISTANCE + 2 * reach };
    Object.assign(this.sun.shadow.camera, { left: -reach, right: reach, top: reach, bottom: -reach, ...depth });
    this.sun.shadow.camera.updateProjectionMatrix();
  }
}

function release(parts: Part[]): void {
  for (const { geometry, material } of parts) {
    geometry.dispose();
    material.dispose();
  }
}

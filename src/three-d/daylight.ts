import {
  BackSide,
  Color,
  DirectionalLight,
  Float32BufferAttribute,
  Fog,
  Group,
  HemisphereLight,
  Mesh,
  MeshBasicMaterial,
  SphereGeometry,
  Vector3,
} from 'three';
import type { Theme } from '../drawing/palette.ts';
import { colourIn } from '../drawing/theme-colours.ts';

export const VIEW_DISTANCE = 9000;

const LIGHTS: Record<Theme, { sun: string; fill: string }> = {
  light: { sun: '#fff1dc', fill: '#e4edff' },
  dark: { sun: '#ffe9d2', fill: '#cfdcff' },
};
const TOWARDS_SUN = new Vector3(-0.6, 0.46, 0.66).setLength(4096);
/** Shadows cover this far each way from a point, which moves in steps so that the map is seldom redrawn. */
const SHADOW_REACH = 2304;
const SHADOW_STEP = 512;

/** A sky, its haze, and a sun whose shadows follow the camera. Up is +z. */
export class Daylight extends Group {
  readonly fog = new Fog(0, 1200, VIEW_DISTANCE * 0.9);
  private readonly sun = new DirectionalLight(0xffffff, 1.85);
  private readonly fill = new HemisphereLight(0xffffff, 0xe6ded2, 2.05);
  private readonly dome = new Mesh(
    new SphereGeometry(VIEW_DISTANCE * 0.95, 24, 48).rotateX(Math.PI / 2),
    new MeshBasicMaterial({ vertexColors: true, side: BackSide, fog: false, depthWrite: false }),
  );

  constructor() {
    super();
    const { sun, fill, dome } = this;
    fill.position.set(0, 0, 1);
    sun.castShadow = true;
    sun.shadow.mapSize.set(2048, 2048);
    Object.assign(sun.shadow, { autoUpdate: false, normalBias: 3, bias: -0.0002, radius: 1.5 });
    const sides = { left: -SHADOW_REACH, right: SHADOW_REACH, top: SHADOW_REACH, bottom: -SHADOW_REACH };
    Object.assign(sun.shadow.camera, { ...sides, near: 1, far: 8192 }).up.set(0, 0, 1);
    this.add(sun, sun.target, fill, dome);
  }

  paint(theme: Theme): void {
    const { sun, fill } = LIGHTS[theme];
    const [zenith, horizon] = [colourIn(theme, 'sky'), colourIn(theme, 'haze')];
    this.fog.color.set(horizon);
    this.sun.color.set(sun);
    this.fill.color.set(fill);
    const points = this.dome.geometry.getAttribute('position');
    const colours = Array.from({ length: points.count }, (_, index) => {
      const height = Math.max(0, points.getZ(index) / VIEW_DISTANCE);
      return new Color(horizon).lerp(new Color(zenith), 1 - (1 - height) ** 4).toArray();
    });
    this.dome.geometry.dispose();
    this.dome.geometry.setAttribute('color', new Float32BufferAttribute(colours.flat(), 3));
    this.recast();
  }

  /** Redraws the shadows. Call it when something that casts one has changed. */
  recast(): void {
    this.sun.shadow.needsUpdate = true;
  }

  follow(eye: Vector3): void {
    const { sun, dome } = this;
    dome.position.copy(eye);
    const focus = new Vector3(eye.x + SHADOW_STEP, eye.y, 0)
      .divideScalar(SHADOW_STEP)
      .round()
      .multiplyScalar(SHADOW_STEP);
    if (focus.equals(sun.target.position) && sun.position.z > 1) return;
    sun.target.position.copy(focus);
    sun.position.copy(focus).add(TOWARDS_SUN);
    this.recast();
  }
}

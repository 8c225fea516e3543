import {
  CircleGeometry,
  InstancedMesh,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  PerspectiveCamera,
  Scene,
  SphereGeometry,
  Vector3,
  WebGLRenderer,
} from 'three';
import { clamp, DEGREE } from '../../drawing/geometry.ts';
import { colourIn, type Theme } from '../../drawing/palette.ts';
import type { Game } from '../../movement/game.ts';
import type { Triple } from '../../movement/run.ts';
import { POINT } from '../../movement/world/hull.ts';
import { type Frame, stanceOf } from '../../recording/frame.ts';
import type { Recording } from '../../recording/recording.ts';
import { Avatar } from '../../three-d/avatar.ts';
import { Daylight, VIEW_DISTANCE } from '../../three-d/daylight.ts';
import type { Playground } from '../playground.ts';
import { type Moment, momentOf } from './moment.ts';
import { Scenery } from './scenery.ts';

const MOST_DOTS = 512;
const FRAMES_PER_DOT = 4;
/** The ghost fades out between these distances, so as never to fill the view. */
const GHOST_FADE = [40, 180] as const;

class Dots extends InstancedMesh<SphereGeometry, MeshBasicMaterial> {
  constructor(radius: number) {
    super(new SphereGeometry(radius, 8, 6), new MeshBasicMaterial(), MOST_DOTS);
    this.frustumCulled = false;
  }

  show(points: readonly Triple[]): void {
    this.count = Math.min(MOST_DOTS, points.length);
    for (const [index, point] of points.slice(0, MOST_DOTS).entries())
      this.setMatrixAt(index, new Matrix4().makeTranslation(...point));
    this.instanceMatrix.needsUpdate = true;
  }
}

function placeOf(frame: Frame | undefined): unknown {
  return frame && [frame.x, frame.y, frame.feet, frame.eye, frame.command.yaw];
}

/** Paints the playground with three.js. */
export class CourseView {
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly camera = new PerspectiveCamera(70, 1, 3, VIEW_DISTANCE);
  private readonly daylight = new Daylight();
  private readonly body = new Avatar();
  private readonly ghost = new Avatar();
  private readonly blot = new Mesh(
    new CircleGeometry(17, 24),
    new MeshBasicMaterial({ color: 0, transparent: true, opacity: 0.22 }),
  );
  private readonly trail = new Dots(1.6);
  private readonly missiles = new Dots(4);
  private built: { scenery: Scenery; game: Game; theme: Theme } | undefined;
  private traced: Recording | undefined;
  private size: readonly [number, number] = [0, 0];
  /** Describes the picture on the canvas. */
  private painted = '';

  constructor(context: WebGL2RenderingContext) {
    this.renderer = new WebGLRenderer({ canvas: context.canvas, context });
    this.renderer.shadowMap.enabled = true;
    this.camera.up.set(0, 0, 1);
    this.scene.fog = this.daylight.fog;
    this.scene.add(this.daylight, this.body, this.ghost, this.blot, this.trail, this.missiles);
  }

  resize(width: number, height: number): void {
    this.size = [width, height];
    this.renderer.setDrawingBufferSize(width, height, Math.min(2, devicePixelRatio));
    this.daylight.recast();
    this.painted = '';
  }

  /** Does nothing if the picture would be the same. */
  paint(playground: Playground, theme: Theme): void {
    const { game, station, demonstration } = playground;
    const moment = momentOf(playground);
    const picture = JSON.stringify([
      game.id,
      station.id,
      theme,
      { ...moment, body: placeOf(moment.body), ghost: placeOf(moment.ghost) },
    ]);
    if (picture === this.painted || this.size[1] === 0) return;
    this.painted = picture;

    const stale = this.built?.game === game && this.built.theme === theme ? undefined : this.rebuild(game, theme);
    if (demonstration !== this.traced) this.trace(demonstration);
    this.aim(moment);
    this.populate(moment, playground, theme);
    this.renderer.render(this.scene, this.camera);
    // Only now, or three.js would drop the shaders and compile them again.
    stale?.dispose();
  }

  /** Returns the scenery that it replaced. */
  private rebuild(game: Game, theme: Theme): Scenery | undefined {
    const stale = this.built?.scenery.removeFromParent();
    const scenery = new Scenery(game, theme, getComputedStyle(this.renderer.domElement).fontFamily);
    this.built = { scenery, game, theme };
    this.scene.add(scenery);
    this.daylight.paint(theme);
    this.trail.material.color.set(colourIn(theme, 'gain'));
    this.missiles.material.color.set(colourIn(theme, 'wish'));
    return stale;
  }

  private trace(recording: Recording | undefined): void {
    this.traced = recording;
    const dotted = recording?.frames.filter(({ index }) => index % FRAMES_PER_DOT === 0) ?? [];
    this.trail.show(dotted.map(({ x, y, feet }) => [x, y, feet + 1]));
  }

  private aim({ eye, target, fov, body }: Moment): void {
    const { camera } = this;
    camera.aspect = this.size[0] / this.size[1];
    // A narrow screen shows a spectator the whole width, and more above and below.
    const shape = body ? Math.min(4 / 3, camera.aspect / 1.15) : 4 / 3;
    camera.fov = (2 * Math.atan(Math.tan((fov * DEGREE) / 2) / shape)) / DEGREE;
    camera.updateProjectionMatrix();
    camera.position.set(...eye);
    camera.lookAt(...target);
    this.daylight.follow(camera.position);
  }

  private populate(
    { body, ghost, trail, missiles, lift }: Moment,
    { attempt, demonstration }: Playground,
    theme: Theme,
  ): void {
    this.body.visible = this.blot.visible = body !== undefined;
    if (body) {
      this.body.pose(attempt.recording, body, colourIn(theme, stanceOf(body)));
      const { x, y, feet, onGround } = body;
      const floor = onGround
        ? feet
        : attempt.simulation.solids.traceVertical(POINT, { x, y, z: feet + 1 }, -2048).end.z;
      this.blot.position.set(x, y, floor + 1.3);
    }
    const distance = ghost ? this.camera.position.distanceTo(new Vector3(ghost.x, ghost.y, ghost.eye)) : 0;
    const opacity = 0.6 * clamp((distance - GHOST_FADE[0]) / (GHOST_FADE[1] - GHOST_FADE[0]), 0, 1);
    this.ghost.visible = opacity > 0;
    if (ghost && demonstration) this.ghost.pose(demonstration, ghost, colourIn(theme, 'gain'), opacity);
    this.trail.visible = trail;
    this.missiles.visible = missiles.length > 0;
    this.missiles.show(missiles);
    this.built?.scenery.lift.position.setZ(lift);
  }
}

import { CircleGeometry, Mesh, MeshBasicMaterial, Vector3 } from 'three';
import { clamp, DEGREE } from '../../drawing/geometry.ts';
import type { Theme, Tone } from '../../drawing/palette.ts';
import type { Capsule } from '../../drawing/solids.ts';
import { colourIn } from '../../drawing/theme-colours.ts';
import type { Triple } from '../../movement/run.ts';
import { POINT } from '../../movement/world/hull.ts';
import type { MyGame } from '../../my-game/my-game.ts';
import { type Frame, stanceOf } from '../../recording/frame.ts';
import type { Recording } from '../../recording/recording.ts';
import { Avatar } from '../../three-d/avatar.ts';
import { Capsules } from '../../three-d/capsules.ts';
import { Outdoors } from '../../three-d/outdoors.ts';
import type { Landscape } from '../place.ts';
import type { Playground } from '../playground.ts';
import { type Moment, momentOf } from './moment.ts';
import { Scenery } from './scenery.ts';

const FRAMES_PER_DOT = 4;
/** The ghost fades out between these distances, so as never to fill the view. */
const GHOST_FADE = [40, 180] as const;

function ballsAt(points: readonly Triple[], radius: number, tone: Tone): Capsule[] {
  return points.map((at) => ({ from: at, to: at, radius, tone }));
}

function placeOf(frame: Frame | undefined): unknown {
  return frame && [frame.x, frame.y, frame.feet, frame.eye, frame.command.yaw];
}

/** Paints the playground with three.js. */
export class CourseView {
  private readonly outdoors: Outdoors;
  private readonly body = new Avatar();
  private readonly ghost = new Avatar();
  private readonly blot = new Mesh(
    new CircleGeometry(17, 24),
    new MeshBasicMaterial({ color: 0, transparent: true, opacity: 0.22 }),
  );
  private readonly trail = new Capsules();
  private readonly missiles = new Capsules();
  private built: { scenery: Scenery; landscape: Landscape; mine: MyGame; theme: Theme } | undefined;
  private traced: Recording | undefined;
  private size: readonly [number, number] = [0, 0];
  /** A key for what was last painted, so that the same picture is not painted twice. */
  private painted = '';

  constructor(context: WebGL2RenderingContext) {
    this.outdoors = new Outdoors(context);
    this.outdoors.scene.add(this.body, this.ghost, this.blot, this.trail, this.missiles);
  }

  resize(width: number, height: number): void {
    this.size = [width, height];
    this.outdoors.resize(width, height);
    this.painted = '';
  }

  /** Does nothing if the picture would be the same. */
  paint(playground: Playground, theme: Theme): void {
    const { mine, place, demonstration } = playground;
    const moment = momentOf(playground);
    const picture = JSON.stringify([place.id, { ...moment, body: placeOf(moment.body), ghost: placeOf(moment.ghost) }]);
    const { built } = this;
    const isBuilt = built?.landscape === place.landscape && built.mine === mine && built.theme === theme;
    if ((isBuilt && picture === this.painted) || this.size[1] === 0) return;
    this.painted = picture;

    const stale = isBuilt ? undefined : this.rebuild(place.landscape, mine, theme);
    if (stale || demonstration !== this.traced) this.trace(demonstration, theme);
    this.aim(moment);
    this.populate(moment, playground, theme);
    this.outdoors.render();
    // The old scenery is disposed of after painting, or three.js would drop the shaders and compile them again.
    stale?.dispose();
  }

  /** Returns the scenery that it replaced. */
  private rebuild(landscape: Landscape, mine: MyGame, theme: Theme): Scenery | undefined {
    const stale = this.built?.scenery.removeFromParent();
    const scenery = new Scenery(landscape, mine, theme, getComputedStyle(this.outdoors.renderer.domElement).fontFamily);
    this.built = { scenery, landscape, mine, theme };
    this.outdoors.scene.add(scenery);
    this.outdoors.daylight.paint(theme);
    return stale;
  }

  private trace(recording: Recording | undefined, theme: Theme): void {
    this.traced = recording;
    const dotted = recording?.frames.filter(({ index }) => index % FRAMES_PER_DOT === 0) ?? [];
    const places = dotted.map(({ x, y, feet }): Triple => [x, y, feet + 1]);
    this.trail.show(ballsAt(places, 1.6, 'gain'), theme);
  }

  private aim({ eye, target, fov, body }: Moment): void {
    // A narrow screen shows a spectator the whole width, and more above and below.
    const shape = body ? Math.min(4 / 3, this.outdoors.camera.aspect / 1.15) : 4 / 3;
    this.outdoors.aim(eye, target, (2 * Math.atan(Math.tan((fov * DEGREE) / 2) / shape)) / DEGREE);
  }

  private populate(
    { body, ghost, trail, missiles, lifts }: Moment,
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
    const distance = ghost ? this.outdoors.camera.position.distanceTo(new Vector3(ghost.x, ghost.y, ghost.eye)) : 0;
    const opacity = 0.6 * clamp((distance - GHOST_FADE[0]) / (GHOST_FADE[1] - GHOST_FADE[0]), 0, 1);
    this.ghost.visible = opacity > 0;
    if (ghost && demonstration) this.ghost.pose(demonstration, ghost, colourIn(theme, 'gain'), opacity);
    this.trail.visible = trail;
    this.missiles.visible = missiles.length > 0;
    this.missiles.show(ballsAt(missiles, 4, 'wish'), theme);
    for (const [index, mesh] of this.built?.scenery.lifts.entries() ?? []) mesh.position.setZ(lifts[index] ?? 0);
  }
}

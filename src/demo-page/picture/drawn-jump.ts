import { DEGREE } from '../../drawing/geometry.ts';
import { boxPlanes } from '../../maps/polygons.ts';
import type { Game } from '../../movement/game.ts';
import type { Brush, Cut, Triple } from '../../movement/run.ts';
import { Recording } from '../../recording/recording.ts';
import type { JumpDetail, Moment } from '../worker/messages.ts';

/** A jump, ready to be drawn. */
export interface DrawnJump {
  /** The first-person view needs the jump in the map's own coordinates. */
  inWorld: Recording;
  /** Turned so that the jump starts at the origin and lands on the x axis. */
  turned: Recording;
  best: Recording | undefined;
  /** The angle by which it was turned. The hull is square to the map, and not to the jump. */
  bearing: number;
  /** The turned world, to be cut through at this height over the take-off. */
  worldAt(height: number): Brush[];
}

const EVERYWHERE: Brush['box'] = [
  [-1e5, -1e5, -1e5],
  [1e5, 1e5, 1e5],
];

function recordingOf(game: Game, moments: readonly Moment[], world: readonly Brush[]): Recording {
  const [{ origin, velocity }, ...played] = moments as [Moment, ...Moment[]];
  const commands = played.map(({ command }) => command);
  const recording = new Recording(game, { version: 1, game: game.id, world, start: { origin, velocity }, commands });
  for (const [index, { command, origin, velocity, ...stance }] of moments.entries()) {
    const [[x, y, z], [vx, vy, vz], { onGround, ducked }] = [origin, velocity, stance];
    recording.add(index === 0 ? { ...command, msec: 0 } : command, {
      player: { origin: { x, y, z }, velocity: { x: vx, y: vy, z: vz }, ...stance },
      hull: ducked ? game.body.ducked : game.body.standing,
      writeRow: (data, offset) => data.set([x, y, z, vx, vy, vz, Number(onGround), Number(ducked)], offset),
    });
  }
  return recording;
}

export function drawnJumpOf(game: Game, { moments, takeOff, best, world, scenery }: JumpDetail): DrawnJump {
  const [ground, landing] = [moments[takeOff - 1] as Moment, moments.at(-1) as Moment];
  const [x0, y0, z0] = ground.origin;
  const floor = z0 + (ground.ducked ? game.body.ducked : game.body.standing).bottom - game.restGap;
  const angle = Math.atan2(landing.origin[1] - y0, landing.origin[0] - x0);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const turn = ([x, y, z]: Triple): Triple => [x * cos + y * sin, y * cos - x * sin, z];

  function turned(list: readonly Moment[]): Recording {
    const turnedMoments = list.map(({ origin: [x, y, z], velocity, command, ...stance }) => ({
      ...stance,
      origin: turn([x - x0, y - y0, z - floor]),
      velocity: turn(velocity),
      command: { ...command, yaw: (command.yaw ?? 0) - angle / DEGREE },
    }));
    return recordingOf(game, turnedMoments, []);
  }

  // A turned box is no box, so each of its faces becomes a cut.
  const worldAt = (height: number): Brush[] =>
    world.map((brush) => ({
      ...brush,
      box: EVERYWHERE,
      cut: [...boxPlanes(...brush.box), ...(brush.cut ?? [])].map(
        ([x, y, z, d]): Cut => [...turn([x, y, z]), d - x * x0 - y * y0 - z * (floor + height)],
      ),
    }));

  return {
    inWorld: recordingOf(game, moments, scenery),
    turned: turned(moments),
    best: best && turned(best.moments),
    bearing: angle / DEGREE,
    worldAt,
  };
}

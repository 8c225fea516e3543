import { greatest, max, min, rollups, sum } from 'd3-array';
import { clamp, DEGREE } from '../drawing/geometry.ts';
import type { Tone } from '../drawing/palette.ts';
import { plus } from '../drawing/solids.ts';
import { checkRun } from '../movement/check/check-run.ts';
import type { Game } from '../movement/game.ts';
import type { BrushKind, Run, Triple } from '../movement/run.ts';
import { LONGEST_MSEC } from '../my-game/my-game.ts';
import { recordRun } from '../recording/record-run.ts';
import { frameAt } from '../recording/recording.ts';
import { wrapAngle } from '../techniques/hands.ts';
import type { Place } from './place.ts';

const TONES: Record<BrushKind, Tone> = {
  solid: 'solid',
  slick: 'velocity',
  water: 'velocity',
  slime: 'gain',
  lava: 'loss',
  ladder: 'in-duck',
  jumppad: 'wish',
  teleporter: 'ducked',
  push: 'gain',
  mover: 'gain',
};
/** A player who falls this far below both the run and the world is put back at the start. */
const DEPTH = 1024;
/** A solid that is narrower than this is something to jump on, and is coloured apart from the ground. */
const GROUND_WIDTH = 8192;

/** The length of frame in which the run spends most of its time, as far as a person can play in it. */
function mainMsec({ commands }: Run, game: Game): number {
  const times = rollups(
    commands,
    (group) => sum(group, ({ msec, frames = 1 }) => msec * frames),
    ({ msec }) => msec,
  );
  return clamp(greatest(times, ([, time]) => time)?.[0] || game.frame.usualMsec, 1, LONGEST_MSEC);
}

/** A run's world and start, with the run as the ghost. Throws a `RunError` if the run cannot be played. */
export function runPlace(run: Run): Place {
  const { game } = checkRun(run);
  const { world, start, settings = {} } = run;
  const demonstration = recordRun(game, run);
  const { x, y, feet, speed, vx, vy } = frameAt(demonstration, 0);
  const { yaw = speed > 0 ? Math.atan2(vy, vx) / DEGREE : 0, pitch = 0 } = run.commands[0] ?? {};
  const [cos, sin] = [Math.cos(yaw * DEGREE), Math.sin(yaw * DEGREE)];
  const from = (ahead: number, left: number, up: number): Triple =>
    plus([x, y, feet], [ahead * cos - left * sin, ahead * sin + left * cos, up]);
  const lowestFloor = min(world, ({ box }) => box[0][2]) ?? feet;
  const fall = max(demonstration.frames, (frame) => feet - frame.feet) ?? 0;
  const pieces = world.map((brush) => {
    const isBlock = !brush.kind && brush.box[1][0] - brush.box[0][0] < GROUND_WIDTH;
    return { brush, tone: isBlock ? 'standing' : TONES[brush.kind ?? 'solid'] };
  });
  return {
    id: 'run',
    title: run.name || 'A run',
    home: { game, name: game.name, msec: mainMsec(run, game), settings },
    keepsGame: true,
    weapon: run.commands.find(({ fire }) => fire)?.fire || undefined,
    landscape: { pieces, writing: () => [] },
    overview: [from(-220, -200, 130), from(160, 0, 30)],
    abyss: Math.min(lowestFloor, feet - fall) - DEPTH,
    visit: () => ({
      setup: { world, start, settings },
      view: { yaw: wrapAngle(yaw), pitch: clamp(wrapAngle(pitch), -89, 89) },
      demonstration,
      task: 'You start where this run does, at its speed, and the run is the green ghost. It sets off when you do. “Watch” shows it first.',
    }),
    lacks: () => '',
  };
}

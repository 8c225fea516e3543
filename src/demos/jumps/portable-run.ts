import { wallsAlong } from '../../maps/index.ts';
import type { Brush, Command, Cut, Run, Triple } from '../../movement/run.ts';
import { wrapAngle } from '../../techniques/hands.ts';
import type { Analysis } from '../analysis.ts';
import { commandOf, startOf } from '../core-input.ts';
import { type DemoFrame, feetOf } from '../demo.ts';
import { FOLLOWS_WITHIN, type JumpReplay } from './jump-replay.ts';
import type { Jump } from './jumps.ts';

/** How much of the run-up to try to keep, in seconds. */
const RUN_UPS = [1.5, 0.8, 0.3];
/** More walls than this would not fit in a link. */
const MOST_WALLS = 24;

function rounded(value: number, digits: number): number {
  return Number(value.toFixed(digits)) + 0;
}

/** Turns the world by quarter turns about a point, and puts that point at the origin. Neither changes the movement. */
class Placement {
  private readonly centre: Triple;
  private readonly quarters: number;

  constructor(centre: Triple, [x, y]: Triple) {
    this.centre = centre;
    this.quarters = Math.round(Math.atan2(y - centre[1], x - centre[0]) / (Math.PI / 2));
  }

  direction([x, y, z]: Triple): Triple {
    const [cos, sin] = [
      Math.round(Math.cos((this.quarters * Math.PI) / 2)),
      Math.round(Math.sin((this.quarters * Math.PI) / 2)),
    ];
    return [rounded(x * cos + y * sin, 6), rounded(y * cos - x * sin, 6), rounded(z, 6)];
  }

  point([x, y, z]: Triple): Triple {
    return this.direction([x - this.centre[0], y - this.centre[1], z - this.centre[2]]);
  }

  brush({ box, cut, ...rest }: Brush): Brush {
    const [a, b] = [this.point(box[0]), this.point(box[1])];
    const corner = (pick: typeof Math.min): Triple => [pick(a[0], b[0]), pick(a[1], b[1]), pick(a[2], b[2])];
    const [cx, cy, cz] = this.centre;
    const cuts = cut?.map(
      ([x, y, z, d]): Cut => [...this.direction([x, y, z]), rounded(d - x * cx - y * cy - z * cz, 4)],
    );
    return { ...rest, box: [corner(Math.min), corner(Math.max)], ...(cuts && { cut: cuts }) };
  }

  command({ yaw = 0, pitch = 0, ...rest }: Command): Command {
    return { ...rest, yaw: rounded(wrapAngle(yaw - 90 * this.quarters), 3), pitch: rounded(pitch, 1) };
  }

  run({ world, start, commands, ...rest }: Run): Run {
    return {
      ...rest,
      world: world.map((brush) => this.brush(brush)),
      start: { ...start, origin: this.point(start.origin), velocity: this.direction(start.velocity ?? [0, 0, 0]) },
      commands: commands.map((command) => this.command(command)),
    };
  }
}

/** The jump with its run-up, from the last frame on the ground at least this long before the take-off. */
function withRunUp({ demo: { frames } }: Analysis, { flight }: Jump, run: Run, seconds: number): Run {
  const earliest = (frames[flight.takeOff] as DemoFrame).time - seconds;
  let first = flight.takeOff - 1;
  const isTooLate = ({ time, onGround }: DemoFrame): boolean => time > earliest || (!onGround && time > earliest - 1);
  while (first > 0 && isTooLate(frames[first] as DemoFrame)) first--;
  const runUp = frames
    .slice(first + 1, flight.takeOff)
    .map((frame, index) => commandOf(frame, frames[first + index] as DemoFrame));
  return { ...run, start: startOf(frames[first] as DemoFrame), commands: [...runUp, ...run.commands] };
}

/**
 * A jump as a run for the lab, the playground and links: along +x from the origin, with its run-up and the map's walls
 * where the core still lands it as recorded. There is none if no version does.
 */
export function portableRun(analysis: Analysis, jump: Jump, { run, skipped }: JumpReplay): Run | undefined {
  const { game, frames, format } = analysis.demo;
  const flown = frames.slice(jump.flight.takeOff - 1, jump.flight.landing + 1);
  const [ground, { origin: landing }] = [flown[0] as DemoFrame, flown.at(-1) as DemoFrame];
  const [x, y] = ground.origin;
  const placement = new Placement([Math.round(x), Math.round(y), Math.round(feetOf(game, ground))], landing);

  const map = analysis.worldOf(jump);
  const walls =
    map &&
    wallsAlong(
      map,
      flown.map(({ origin }) => origin),
    );
  const worlds = walls && walls.length <= MOST_WALLS ? [walls, run.world] : [run.world];
  const runUps =
    format === 'goldsrc' && skipped === 0 ? RUN_UPS.map((seconds) => withRunUp(analysis, jump, run, seconds)) : [];
  const versions = worlds.flatMap((world) => [...runUps, run].map((each) => placement.run({ ...each, world })));
  const [toX, toY, toZ] = placement.point(landing);
  return versions.find((version) => {
    const sim = game.start(version);
    for (const command of version.commands) sim.step(command);
    const { origin } = sim.player;
    return Math.hypot(origin.x - toX, origin.y - toY, origin.z - toZ) <= FOLLOWS_WITHIN;
  });
}

/** A jump in its map's own coordinates, with as much of its run-up as the core follows there. */
export function runOnMap(analysis: Analysis, jump: Jump, { run, skipped }: JumpReplay): Run | undefined {
  const { game, frames } = analysis.demo;
  const world = analysis.worldOf(jump);
  if (!world) return undefined;
  const [toX, toY, toZ] = (frames[jump.flight.landing] as DemoFrame).origin;
  const runUps = skipped === 0 ? RUN_UPS.map((seconds) => withRunUp(analysis, jump, run, seconds)) : [];
  const follows = (version: Run): boolean => {
    const sim = game.start({ ...version, world });
    // The run must be valid among its own floors too, which stand in wherever the map is missing.
    if (!game.start(version).solids.fits(sim.hull, sim.player.origin)) return false;
    for (const command of version.commands) sim.step(command);
    const { origin } = sim.player;
    return Math.hypot(origin.x - toX, origin.y - toY, origin.z - toZ) <= FOLLOWS_WITHIN;
  };
  return runUps.find(follows) ?? run;
}

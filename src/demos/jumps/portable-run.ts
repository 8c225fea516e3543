import { wallsAlong } from '../../maps/index.ts';
import type { AnySetup } from '../../movement/game.ts';
import type { Run, Triple } from '../../movement/run.ts';
import type { Analysis } from '../analysis.ts';
import { commandOf, startOf } from '../core-input.ts';
import { type DemoFrame, feetOf } from '../demo.ts';
import { FOLLOWS_WITHIN, type JumpReplay } from './jump-replay.ts';
import type { Jump } from './jumps.ts';
import { Placement } from './placement.ts';

/** How much of the run-up to try to keep, in seconds. */
const RUN_UPS = [1.5, 0.8, 0.3];
/** More walls than this would not fit in a link. */
const MOST_WALLS = 24;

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

/** The jump with the longest run-up first, and last with none. A plugin's prestrafe cannot be replayed. */
function versionsOf(analysis: Analysis, jump: Jump, { run, skipped }: JumpReplay): Run[] {
  const runUps = analysis.demo.format === 'goldsrc' && skipped === 0 ? RUN_UPS : [];
  return [...runUps.map((seconds) => withRunUp(analysis, jump, run, seconds)), run];
}

function endsAt({ demo }: Analysis, run: Omit<Run, 'world'> & AnySetup, [x, y, z]: Triple): boolean {
  const sim = demo.game.start(run);
  for (const command of run.commands) sim.step(command);
  const { origin } = sim.player;
  return Math.hypot(origin.x - x, origin.y - y, origin.z - z) <= FOLLOWS_WITHIN;
}

/**
 * A jump as a run for the lab, the playground and links: along +x from the origin, with its run-up and the map's walls
 * where the core still lands it as recorded. There is none if no version does.
 */
export function portableRun(analysis: Analysis, jump: Jump, replay: JumpReplay): Run | undefined {
  const [{ game }, [ground]] = [analysis.demo, jump.frames];
  const { origin: landing } = jump.frames.at(-1) as DemoFrame;
  const [x, y] = ground.origin;
  const placement = new Placement([Math.round(x), Math.round(y), Math.round(feetOf(game, ground))], landing);
  const [map, path] = [analysis.worldOf(jump), jump.frames.map(({ origin }) => origin)];
  const walls = map && wallsAlong(map, path);
  const versions = versionsOf(analysis, jump, replay);
  return (walls && walls.length <= MOST_WALLS ? [walls, replay.run.world] : [replay.run.world])
    .flatMap((world) => versions.map((version) => placement.run({ ...version, world })))
    .find((version) => endsAt(analysis, version, placement.point(landing)));
}

/** A jump in its map's own coordinates, with as much of its run-up as the core follows there. */
export function runOnMap(analysis: Analysis, jump: Jump, replay: JumpReplay): Run | undefined {
  const world = analysis.worldOf(jump);
  if (!world) return undefined;
  const { origin } = jump.frames.at(-1) as DemoFrame;
  const follows = (version: Run): boolean => {
    // The run must be valid among its own floors too, which stand in wherever the map is missing.
    const { solids, hull, player } = analysis.demo.game.start(version);
    return solids.fits(hull, player.origin) && endsAt(analysis, { ...version, world }, origin);
  };
  return versionsOf(analysis, jump, replay).find(follows) ?? replay.run;
}

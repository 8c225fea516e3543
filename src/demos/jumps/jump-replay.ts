import { checkFields } from '../../movement/check/check-run.ts';
import { RunError } from '../../movement/check/run-error.ts';
import type { AnySetup } from '../../movement/game.ts';
import type { Command, Run, Settings, Start } from '../../movement/run.ts';
import type { World } from '../../movement/world/world.ts';
import { changedSettings } from '../../runs/changed-settings.ts';
import { commandOf, startOf } from '../core-input.ts';
import type { Demo, DemoFrame } from '../demo.ts';
import { commandOfTick, startOfTick, withFittingMove } from '../gokz/core-input.ts';
import { landingFloorOf } from './distance.ts';
import { floorsFor } from './floors.ts';
import type { Jump } from './jumps.ts';

/** A replay that is never further than this from the recording, in units, can say what a change is worth. */
export const FOLLOWS_WITHIN = 0.3;

/** A replay does not show a duck that has only begun, which raises a jump. This much of one is enough. */
const DUCK_BEGUN = 0.01;

export interface JumpReplay {
  /** The jump alone, on floors that stand in for the map. It holds nothing but numbers and the jump's name. */
  run: Run;
  /** The same, in the map if only that makes it follow the recording. */
  setup: AnySetup;
  /** How many frames of the flight had passed at the run's start. It is 0 unless a plugin changed the take-off. */
  skipped: number;
  /** The furthest that the replay of `setup` gets from the recording, and the first frame on which it is too far. */
  error: number;
  partsAt: number | undefined;
}

/** The starts to try, likeliest first. The rounding of a demo's speed can hide on which side of the cap it was. */
function startsOf({ format }: Demo, frames: Jump['frames']): { start: Start; skipped: number }[] {
  const [ground] = frames;
  const onGround =
    format === 'gokz'
      ? [startOfTick(ground), startOfTick(ground, DUCK_BEGUN)]
      : [startOf(ground), startOf(ground, 0), startOf(ground, 1)];
  // A plugin may change the speed as a jump begins, which only a start in the air can take in.
  const inAir = frames
    .slice(1, -1)
    .slice(0, 2)
    .map((frame) => (format === 'gokz' ? startOfTick : startOf)(frame));
  return [
    ...onGround.map((start) => ({ start, skipped: 0 })),
    ...inAir.map((start, at) => ({ start, skipped: at + 1 })),
  ];
}

type Trial = Pick<JumpReplay, 'setup' | 'skipped' | 'error' | 'partsAt'> & { commands: Command[] };

function tryOut(demo: Demo, frames: readonly DemoFrame[], setup: AnySetup, skipped: number): Trial {
  const sim = demo.game.start(setup);
  const trial: Trial = { setup, skipped, commands: [], error: 0, partsAt: undefined };
  for (let index = skipped + 1; index < frames.length; index++) {
    const frame = frames[index] as DemoFrame;
    const command =
      demo.format === 'gokz'
        ? withFittingMove(sim, commandOfTick(frame), frame)
        : commandOf(frame, frames[index - 1] as DemoFrame);
    sim.step(command);
    trial.commands.push(command);
    const { x, y, z } = sim.player.origin;
    const miss = Math.sqrt((x - frame.origin[0]) ** 2 + (y - frame.origin[1]) ** 2 + (z - frame.origin[2]) ** 2);
    trial.error = Math.max(trial.error, miss);
    if (!(miss <= FOLLOWS_WITHIN)) trial.partsAt ??= index - 1;
  }
  return trial;
}

function isPlayable(run: Run): boolean {
  try {
    return Boolean(checkFields(run));
  } catch (error) {
    if (error instanceof RunError) return false;
    throw error;
  }
}

/** What is known of the server beyond one jump's own frames. */
interface Server {
  settings: Settings;
  world?: World | undefined;
}

/** Plays a jump's commands on the core. There is no replay if frames are missing, or if the file's numbers are absurd. */
export function replayJump(demo: Demo, { card, flight, frames }: Jump, server: Server): JumpReplay | undefined {
  if (!flight.whole) return undefined;
  const { game } = demo;
  const settings = changedSettings({ game: game.id, settings: { ...frames[0].settings, ...server.settings } });
  const floors = floorsFor(game, frames, landingFloorOf(demo, flight));
  const blank = { version: 1, name: card.name, game: game.id, settings, world: floors } as const;
  const starts = startsOf(demo, frames);
  if (!isPlayable({ ...blank, start: starts[0]?.start as Start, commands: [] })) return undefined;

  const trials: Trial[] = [];
  for (const { start, skipped } of starts) {
    trials.push(tryOut(demo, frames, { settings, world: floors, start }, skipped));
    if (trials.at(-1)?.partsAt === undefined) break;
  }
  const onFloors = trials.find(({ partsAt }) => partsAt === undefined) ?? (trials[0] as Trial);
  const run: Run = { ...blank, start: onFloors.setup.start, commands: onFloors.commands };
  if (onFloors.partsAt === undefined || !server.world) return { ...onFloors, run };
  const inMap = tryOut(demo, frames, { ...onFloors.setup, world: server.world }, 0);
  return { ...inMap, run };
}

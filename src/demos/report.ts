import type { GameMap } from '../maps/index.ts';
import type { GameId, Run } from '../movement/run.ts';
import { Analysis } from './analysis.ts';
import type { Cost } from './costs/costs.ts';
import { costliestHabit, type Habit } from './costs/habit.ts';
import type { Demo } from './demo.ts';
import type { JumpCard } from './jumps/jumps.ts';
import { type Agreement, agreementOf } from './map-replay.ts';

export interface JumpReport extends JumpCard {
  /** Block and edge need the map, and a gap under the jump. */
  block: number | null;
  edge: number | null;
  /** The furthest that the replay gets from the recording, in units. */
  replayError: number | null;
  costs: Cost[];
  /** The jump alone, in the map's coordinates. There is none if frames of it are missing. */
  run: Run | null;
}

/** Everything that Wishdir can say of a demo, as plain JSON. */
export interface DemoReport extends Pick<Demo, 'complete' | 'kept' | 'cutOff'> {
  game: GameId;
  /** The name of the map on which the recording begins. */
  map: string;
  frames: number;
  hops: Analysis['hops'];
  habit: Habit | null;
  /** These two are there only if a map was given. */
  checksum?: NonNullable<Analysis['checksum']>;
  agreement?: Agreement;
  jumps: JumpReport[];
}

export function reportOf(demo: Demo, map?: GameMap): DemoReport {
  const analysis = new Analysis(demo, map);
  const { world, checksum, hops } = analysis;
  const untouched: { frame: number; costs: Cost[] }[] = [];
  const jumps = analysis.jumps.map((jump): JumpReport => {
    const { replay, costs, touched } = analysis.study(jump);
    if (!touched) untouched.push({ frame: jump.card.frame, costs });
    const [block, edge] = [jump.gap?.block ?? null, jump.gap?.edge ?? null];
    return { ...jump.card, block, edge, replayError: replay?.error ?? null, costs, run: replay?.run ?? null };
  });
  const { game, maps, frames, complete, kept, cutOff } = demo;
  return {
    game: game.id,
    map: maps[0]?.name ?? '',
    frames: frames.length,
    complete,
    kept,
    cutOff,
    hops,
    habit: costliestHabit(untouched),
    ...(world && checksum && { checksum, agreement: agreementOf(demo, world) }),
    jumps,
  };
}

import type { Analysis } from '../../demos/analysis.ts';
import type { Cost } from '../../demos/costs/costs.ts';
import type { Habit } from '../../demos/costs/habit.ts';
import type { Demo, DemoFrame } from '../../demos/demo.ts';
import type { JumpCard } from '../../demos/jumps/jumps.ts';
import type { Agreement, FreeReplay } from '../../demos/map-replay.ts';
import type { Block } from '../../maps/index.ts';
import type { Brush, Command, GameId, Run } from '../../movement/run.ts';
import type { MapLink } from '../../viewer/links/run-paths.ts';

/** What the page shows of a whole demo. The demo itself stays in the worker. */
export interface Summary extends Pick<Demo, 'complete' | 'kept' | 'cutOff'> {
  /** Counts the demos opened, so that a late answer about an earlier one can be told apart. */
  serial: number;
  isExample: boolean;
  game: GameId;
  /** A GOKZ mode. */
  mode: string | undefined;
  /** The names of its maps, in the order that they were first played. A demo that outlasted a reload has none. */
  maps: string[];
  takesMap: boolean;
  checksum: Analysis['checksum'];
  seconds: number;
  /** The highest speed in each of some equal spans of time. */
  speeds: number[];
  hops: Analysis['hops'];
  jumps: JumpCard[];
  /** The take-off frame of the jump to show first. */
  first: number | undefined;
}

/** What takes a replay of every jump, and so comes after the list. */
export interface Findings {
  serial: number;
  habit: Habit | null;
  /** How many jumps could be replayed for their costs. */
  studied: number;
  /** It takes the map and a complete demo. */
  onMap: (Agreement & FreeReplay) | undefined;
}

/** The state after a command, recorded or replayed. */
export interface Moment extends Pick<DemoFrame, 'origin' | 'velocity' | 'onGround' | 'ducked' | 'inDuck' | 'viewZ'> {
  command: Command;
}

export interface JumpDetail {
  serial: number;
  card: JumpCard;
  gap: Block | undefined;
  /** The recorded frames from a little before the take-off, with each one's keys and whether it gained speed. */
  moments: Moment[];
  keys: string[];
  gained: boolean[];
  /** The place in `moments` of the first frame in the air. */
  takeOff: number;
  /** The best strafing from the same take-off. Its moments begin with the same run-up. */
  best: { moments: Moment[]; gain: number } | undefined;
  world: readonly Brush[];
  /** Whether `world` is the map's own walls, and not floors that stand in for them. */
  onMap: boolean;
  /** The first-person view sees further out and higher up than `world` reaches. */
  scenery: readonly Brush[];
  /** `touched` says that it follows the recording only in the map. */
  replay: { error: number; partsAt: number | undefined; touched: boolean } | undefined;
  forDistance: boolean;
  turnsCorner: boolean;
  costs: Cost[];
  /** The jump for the lab, the playground and links. */
  run: Run | undefined;
  /** The jump for the playground on its own map, which the browser keeps. */
  practice: { run: Run; map: MapLink } | undefined;
}

export type Request =
  { files: File[] } | { example: true } | { packed: string } | { jumpAt: number } | { keepMap: true };

export type Reply =
  /** The answer to files, the example or a packed demo. Without a summary, what was open stays open. */
  | { opened: { summary: Summary | undefined; sameDemo: boolean; notices: string[]; failed: boolean } }
  | { findings: Findings }
  /** The reader's demo, for the tab to keep. There is nothing if it is too long. */
  | { packed: string | undefined }
  | { detail: JumpDetail };

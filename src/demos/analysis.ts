import { type Block, type GameMap, type MapWorld, playsMaps } from '../maps/index.ts';
import type { Settings } from '../movement/run.ts';
import { type Cost, costsOf, isForDistance } from './costs/costs.ts';
import { WhatIf } from './costs/what-if.ts';
import { type Demo, DemoError } from './demo.ts';
import { lacksCap } from './jumps/cap.ts';
import { type JumpReplay, replayJump } from './jumps/jump-replay.ts';
import { type Jump, jumpsIn } from './jumps/jumps.ts';
import { gapUnder, standsIn, touchesLadder } from './jumps/on-map.ts';
import { mapIndexOf, worldOfDemo } from './map-replay.ts';

export interface ListedJump extends Jump {
  /** The gap that it crossed, where the map is known. */
  gap?: Block | undefined;
}

/** What replaying one jump shows. */
export interface Study {
  replay: JumpReplay | undefined;
  /** It is there only if the replay follows the recording, and the jump was for distance. */
  whatIf: WhatIf | undefined;
  costs: Cost[];
  /** The jump met a wall or a ceiling, so a change may gain just by missing it. That says nothing of a habit. */
  touched: boolean;
}

/** A demo with its jumps, on its map if that is known. Listing is quick, and a jump is replayed only when asked for. */
export class Analysis {
  readonly demo: Demo;
  readonly jumps: readonly ListedJump[];
  readonly world: MapWorld | undefined;
  /** Whether the map's checksum is the demo's. A single-player demo has none to compare. */
  readonly checksum: 'same' | 'different' | 'unknown' | undefined;
  private readonly mapIndex: number;
  private readonly settings: Settings;

  constructor(demo: Demo, map?: GameMap) {
    if (map && !playsMaps(demo.game)) {
      throw new DemoError(`This is a CS 1.6 or Half-Life map, so it does not go with a replay of ${demo.game.name}.`);
    }
    const index = map ? mapIndexOf(demo, map) : -1;
    this.demo = demo;
    this.mapIndex = Math.max(0, index);
    this.world = map && worldOfDemo(demo, map);
    this.checksum = map && (index < 0 ? 'different' : demo.maps[index]?.checksum ? 'same' : 'unknown');
    const jumps = jumpsIn(demo);
    this.settings = lacksCap(demo, jumps) ? { bhopCap: false } : {};
    this.jumps = jumps.flatMap((jump) => this.placed(jump));
  }

  /** The map, if this jump was made on it. A file with another checksum may be another version of it, or another map. */
  worldOf({ frames: [ground] }: Jump): MapWorld | undefined {
    if (ground.map !== this.mapIndex || !this.world) return undefined;
    return this.checksum === 'same' || standsIn(ground, this.world) ? this.world : undefined;
  }

  private placed(jump: Jump): ListedJump[] {
    const world = this.worldOf(jump);
    if (!world) return [jump];
    if (touchesLadder(jump, world)) return [];
    const gap = gapUnder(this.demo, jump, world);
    const name = gap?.deep && jump.card.name === 'Longjump' ? 'Highjump' : jump.card.name;
    return [{ ...jump, card: { ...jump.card, name }, gap }];
  }

  study(jump: ListedJump): Study {
    const world = this.worldOf(jump);
    const replay = replayJump(this.demo, jump, { settings: this.settings, world });
    const touched = world !== undefined && replay?.setup.world === world;
    const follows = replay && replay.partsAt === undefined;
    const whatIf = follows && isForDistance(jump) ? new WhatIf(this.demo, jump, replay) : undefined;
    return { replay, whatIf, touched, costs: whatIf ? costsOf(whatIf, jump.gap) : [] };
  }

  /** How many hops came on the first frame that they could, among those whose every frame is in the file. */
  get hops(): { count: number; perfect: number } {
    const hops = this.jumps.filter(({ card }) => card.late !== null);
    return { count: hops.length, perfect: hops.filter(({ card }) => card.late === 0).length };
  }
}

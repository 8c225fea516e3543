import { LIQUIDS } from '../facts.ts';
import type { Brush, BrushKind } from '../run.ts';
import { type Point, Vector } from '../vector.ts';
import { type Hull, POINT } from './hull.ts';
import { Region } from './region.ts';
import type { ContactRule } from './trace.ts';
import { Tracer } from './tracer.ts';
import { Volume } from './volume.ts';
import type { Ladder, Trigger, World } from './world.ts';

const NOTHING = new Region([]);
const middle = new Vector();

function regionOf(volumes: readonly Volume[], ...kinds: BrushKind[]): Region {
  if (volumes.length === 0) return NOTHING;
  const chosen = volumes.filter(({ kind }) => kinds.includes(kind));
  return chosen.length > 0 ? new Region(chosen) : NOTHING;
}

/** The brushes of a run, sorted by what they do. */
export class BrushWorld extends Tracer implements World {
  declare private readonly liquids: Region;
  declare private readonly ladders: Region;
  declare private readonly triggers: Region;
  declare readonly hasLiquids: boolean;
  declare readonly hasLadders: boolean;
  declare readonly hasTriggers: boolean;
  /** The movers at their resting places. Its traces ignore them: each simulation has a tracer with its own. */
  declare readonly movers: readonly Volume[];

  constructor(brushes: readonly Brush[], rule: ContactRule) {
    const solids: Volume[] = [];
    const others: Volume[] = [];
    for (const brush of brushes) {
      const volume = new Volume(brush);
      (volume.kind === 'solid' || volume.kind === 'slick' ? solids : others).push(volume);
    }
    super(new Region(solids), rule);
    this.liquids = regionOf(others, ...LIQUIDS);
    this.ladders = regionOf(others, 'ladder');
    this.triggers = regionOf(others, 'jumppad', 'teleporter', 'push');
    this.hasLiquids = this.liquids !== NOTHING;
    this.hasLadders = this.ladders !== NOTHING;
    this.hasTriggers = this.triggers !== NOTHING;
    this.movers = regionOf(others, 'mover').volumes;
  }

  liquidAt(point: Point): BrushKind | undefined {
    return this.liquids.touching(this.rule.liquidProbe, point)?.kind;
  }

  ladderAt(hull: Hull, at: Point): Ladder | undefined {
    const ladder = this.ladders.touching(hull, at);
    return ladder && { normalFrom: (point) => this.traceAgainst([ladder], POINT, point, ladder.centre(middle)).normal };
  }

  triggersAt(hull: Hull, at: Point): readonly Trigger[] {
    return this.triggers.near(hull, at, at).filter((trigger) => trigger.touches(hull, at));
  }
}

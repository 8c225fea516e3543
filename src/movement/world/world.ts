import type { Brush, BrushKind } from '../run.ts';
import { Region } from './region.ts';
import type { ContactRule } from './trace.ts';
import { Tracer } from './tracer.ts';
import { Volume } from './volume.ts';

const NOTHING = new Region([]);

function regionOf(volumes: readonly Volume[], ...kinds: BrushKind[]): Region {
  if (volumes.length === 0) return NOTHING;
  const chosen = volumes.filter(({ kind }) => kinds.includes(kind));
  return chosen.length > 0 ? new Region(chosen) : NOTHING;
}

/** The brushes of a run, sorted by what they do. */
export class World extends Tracer {
  declare readonly liquids: Region;
  declare readonly ladders: Region;
  declare readonly triggers: Region;
  /** Most worlds have none of these, and every frame asks. */
  declare readonly hasLiquids: boolean;
  declare readonly hasLadders: boolean;
  declare readonly hasTriggers: boolean;
  /** At their resting places. Traces ignore them: where they are now is a simulation's state, given to `including`. */
  declare readonly movers: readonly Volume[];

  constructor(brushes: readonly Brush[], rule: ContactRule) {
    const solids: Volume[] = [];
    const others: Volume[] = [];
    for (const brush of brushes) {
      const volume = new Volume(brush);
      (volume.kind === 'solid' || volume.kind === 'slick' ? solids : others).push(volume);
    }
    super(new Region(solids), rule);
    this.liquids = regionOf(others, 'water', 'slime', 'lava');
    this.ladders = regionOf(others, 'ladder');
    this.triggers = regionOf(others, 'jumppad', 'teleporter');
    this.hasLiquids = this.liquids !== NOTHING;
    this.hasLadders = this.ladders !== NOTHING;
    this.hasTriggers = this.triggers !== NOTHING;
    this.movers = regionOf(others, 'mover').volumes;
  }

  /** A tracer that also meets these movers, wherever they are at the time. */
  including(movers: readonly Volume[]): Tracer {
    return new Tracer(movers.length > 0 ? new Region([...this.solids.volumes, ...movers]) : this.solids, this.rule);
  }
}

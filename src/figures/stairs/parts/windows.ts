import { pairs, sort } from 'd3-array';
import { type Region, sweepRegions } from '../../../drawing/contour-map.tsx';
import { clamp, mix, type Range } from '../../../drawing/geometry.ts';
import { type Approach, Climber, kindOfDrift } from '../../../techniques/stairs.ts';
import { offsetOn } from './params.ts';

export const MAP_SPEEDS: Range = [100, 500];
const [COLUMNS, ROWS] = [401, 65];
/** A climb is forgiving if it is also clean this many columns, each 1 u/s, to either side. */
const SLACK = [-2, -1, 0, 1, 2];

/** Climbs that are clean but not forgiving are left out: they are thousands of specks, and no hand can aim for one. */
export const LAYERS = ['leading', 'trailing', 'forgiving'] as const;
type Layer = (typeof LAYERS)[number] | 'colliding' | 'clean';

export type MapStairs = Omit<Approach, 'speed'> & { airDuck: boolean };

/** What the first tap is, and `clean` too if the whole climb gets to the top. */
function layersOf(climber: Climber, airDuck: boolean): Layer[] {
  if (!climber.press()) return ['colliding'];
  const { offset } = climber;
  if (!climber.tap(airDuck)) return ['colliding'];
  const first = kindOfDrift(climber.offset - offset) === 'trailing' ? 'trailing' : 'leading';
  while (!climber.arrived) if (!climber.tap(airDuck)) return [first];
  return [first, 'clean'];
}

/** Climbs from every speed and offset. The regions come in the order of `LAYERS`. */
export function* sweepClimbs(stairs: MapStairs): Generator<number, Region[]> {
  const climbs: Layer[][][] = [];
  for (let column = 0; column < COLUMNS; column++) {
    const speed = MAP_SPEEDS[0] + ((MAP_SPEEDS[1] - MAP_SPEEDS[0]) * column) / (COLUMNS - 1);
    const waiting = new Climber({ ...stairs, speed });
    const offsetOf = (row: number): number => offsetOn(stairs.tread, (stairs.tread * row) / (ROWS - 1));
    climbs.push(Array.from({ length: ROWS }, (_, row) => layersOf(waiting.from(offsetOf(row)), stairs.airDuck)));
    yield column / COLUMNS;
  }
  const cells = { across: [0, COLUMNS - 1], up: [0, ROWS - 1], columns: COLUMNS, rows: ROWS } as const;
  const has = (layer: Layer, column: number, row: number): boolean =>
    !!climbs[clamp(Math.round(column), 0, COLUMNS - 1)]?.[Math.round(row)]?.includes(layer);
  const regions: Region[] = [];
  for (const layer of LAYERS) {
    const holds = (column: number, row: number): number =>
      Number(layer === 'forgiving' ? SLACK.every((off) => has('clean', column + off, row)) : has(layer, column, row));
    const outlining = sweepRegions(cells, [{ level: 0.5 }], holds);
    let outlined = outlining.next();
    while (!outlined.done) outlined = outlining.next();
    regions.push(...outlined.value);
  }
  return regions;
}

/** The stretches of speed that a region holds at one first offset, given as a share of the tread. */
export function speedsIn({ rings }: Region, share: number): Range[] {
  // Corners lie on whole thousandths, so a line between two of them passes through none.
  const level = Math.min(999, Math.floor(1000 * share)) + 0.5;
  const crossings = rings
    .flatMap((ring) => pairs(ring))
    .filter(([[, from], [, to]]) => from < level !== to < level)
    .map(([[x1, y1], [x2, y2]]) => mix(...MAP_SPEEDS, mix(x1, x2, (level - y1) / (y2 - y1)) / 1000));
  return pairs(sort(crossings)).filter((_, index) => index % 2 === 0);
}

/** The seconds, in whole frames, until a tap's feet are in the ground layer of the step `gained` above. */
export function flightTime({ game, rise, msec, airDuck }: MapStairs, gained: number): number | undefined {
  const drop = (airDuck ? 2 : 1) * game.duck.airLift + game.restGap - gained * rise - game.ground.reach;
  if (drop < 0) return undefined;
  const dt = msec / 1000;
  return Math.ceil(Math.sqrt((2 * drop) / game.defaults.gravity) / dt) * dt;
}

/** By formula, the speed that repeats a round of taps which gain these numbers of steps. */
export function repeatingSpeed(stairs: MapStairs, gains: readonly number[]): number | undefined {
  const onGround = ((stairs.airDuck ? 2 : 1) * stairs.msec) / 1000;
  let [distance, time] = [0, 0];
  for (const gained of gains) {
    const flight = flightTime(stairs, gained);
    if (flight === undefined) return undefined;
    distance += gained * stairs.tread;
    time += flight + onGround;
  }
  return distance / time;
}

/** By formula, the offset from which a tap at this speed meets the next riser just as it would land `gained` steps up. */
export function windowEdge(stairs: MapStairs, gained: number, speed: number): number | undefined {
  const flight = flightTime(stairs, gained);
  return flight && (gained + 1) * stairs.tread - speed * flight;
}

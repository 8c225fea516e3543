import { plus } from '../../drawing/solids.ts';
import type { Game } from '../../movement/game.ts';
import type { Brush, Triple } from '../../movement/run.ts';
import { type MyGame, stock } from '../../my-game/my-game.ts';
import type { Lettering } from '../../three-d/lettering.ts';
import type { Landscape, Piece, Place, Visit } from '../place.ts';
import { Rig } from './rig.ts';
import { RUNWAY_LENGTH } from './speed-stations.ts';
import { around, LANE_WIDTH, piece, type Span, type Station, trim } from './station.ts';
import { FIRST_STATION, hasKind, hasRules, homeGame, STATIONS } from './stations.ts';

const FLOOR_DEPTH: Span = [-192, 0];
const WALL = 128;
const SIGN_WIDTH = 224;

/** The y of the middle of a station's lane. */
export function laneOf(station: Station): number {
  return (STATIONS.indexOf(FIRST_STATION) - STATIONS.indexOf(station)) * LANE_WIDTH;
}

/** A point of a station, in the course's coordinates. */
function inLane(station: Station, point: Triple): Triple {
  return plus(point, [0, laneOf(station), 0]);
}

function placed(station: Station, { brush, ...rest }: Piece): Piece {
  const moved: Brush = { ...brush, box: [inLane(station, brush.box[0]), inLane(station, brush.box[1])] };
  if (brush.cut) moved.cut = brush.cut.map(([x, y, z, d]) => [x, y, z, d + y * laneOf(station)]);
  if (brush.target) moved.target = inLane(station, brush.target);
  return { ...rest, brush: moved };
}

const LENGTH: Span = [-768, RUNWAY_LENGTH + 768];

function floorOf({ hole }: Station): Piece[] {
  const width: Span = [-LANE_WIDTH / 2, LANE_WIDTH / 2];
  const slabs: [Span, Span][] = hole
    ? [
        [[LENGTH[0], hole[0][0]], width],
        [[hole[0][1], LENGTH[1]], width],
        [hole[0], [width[0], hole[1][0]]],
        [hole[0], [hole[1][1], width[1]]],
      ]
    : [[LENGTH, width]];
  return slabs.map(([x, y]) => piece(x, y, FLOOR_DEPTH, 'solid'));
}

function walls(): Piece[] {
  const lanes = STATIONS.map(laneOf);
  const [right, left] = [Math.min(...lanes) - LANE_WIDTH / 2, Math.max(...lanes) + LANE_WIDTH / 2];
  const [back, front] = LENGTH;
  const sides: [Span, Span][] = [
    [
      [back - WALL, back],
      [right, left],
    ],
    [
      [front, front + WALL],
      [right, left],
    ],
    [LENGTH, [right - WALL, right]],
    [LENGTH, [left, left + WALL]],
  ];
  return sides.map(([x, y]) => piece(x, y, [0, WALL], 'solid'));
}

/** The middle of the face of a station's sign, which stands on the left of its lane unless the station says otherwise. */
function signOf({ sign = [430, 290, 150] }: Station): Triple {
  return sign;
}

function signpost(station: Station): Piece[] {
  const [x, y, z] = signOf(station);
  return [
    trim([x, x + 4], around(y, SIGN_WIDTH), around(z, 64), 'card'),
    trim([x - 1, x + 5], around(y, SIGN_WIDTH + 2), [z + 32, z + 38], station.tone),
    ...[-1, 1].map((side) => trim([x + 4, x + 8], around(y + side * 80, 4), [0, z], 'standing')),
  ];
}

const SIGNS = STATIONS.map((station) => {
  const at = inLane(station, signOf(station));
  const width = SIGN_WIDTH - 16;
  return {
    station,
    title: { at: plus(at, [0, 0, 10]), size: 32, width },
    note: { at: plus(at, [0, 0, -17]), size: 17, width },
  };
});

const PIECES: readonly Piece[] = [
  ...STATIONS.flatMap((station) =>
    [...floorOf(station), ...signpost(station), ...station.pieces].map((part) => placed(station, part)),
  ),
  ...walls(),
];

const MARKS: readonly Lettering[] = STATIONS.flatMap((station) =>
  station.marks.map((mark) => ({ ...mark, at: inLane(station, mark.at) })),
);

/** The course without what the game has no rules for. A lift that cannot move stays as a step. */
function worldOf(game: Game): Brush[] {
  return PIECES.flatMap(({ brush, trim }) => {
    if (trim) return [];
    if (hasKind(game, brush)) return [brush];
    return brush.kind === 'mover' ? [{ box: brush.box }] : [];
  });
}

function missingRules(station: Station, mine: MyGame): string {
  return hasRules(station, mine) ? '' : `${mine.name} has ${station.lack}.`;
}

function visit(station: Station, mine: MyGame): Visit {
  const { game, settings } = mine;
  const world = worldOf(game);
  const view = { yaw: 0, pitch: 0 };
  function setupFrom(feet: Triple): Visit['setup'] {
    const origin = plus(inLane(station, feet), [0, 0, game.restGap - game.body.standing.bottom]);
    return { world, start: { origin }, ...(Object.keys(settings).length > 0 && { settings }) };
  }
  const missing = missingRules(station, mine);
  for (const target of missing ? [] : (station.targets ?? [0])) {
    const setup = setupFrom(station.spawnFor?.(target) ?? station.spawn);
    const rig = new Rig(mine, setup, laneOf(station));
    station.demonstrate(rig, target);
    rig.wait(0.6, { yaw: rig.last.command.yaw ?? 0 });
    if (station.reached?.(rig.recording, target) ?? true)
      return { setup, view, demonstration: rig.recording, task: station.task(mine, target) };
  }
  const reason = missing || 'With these settings, our scripted player cannot do this one.';
  const task = `${reason} “Watch” shows it in ${homeGame(station).name}.`;
  return { setup: setupFrom(station.spawn), view, demonstration: undefined, task };
}

const LANDSCAPE: Landscape = {
  pieces: PIECES,
  writing: (mine) => [
    ...MARKS,
    ...SIGNS.flatMap(({ station, title, note }) => {
      const missing = hasRules(station, mine) ? '' : `${mine.game.name}: ${station.lack}`;
      return [
        { ...title, text: station.title },
        { ...note, text: missing || mine.game.name, tone: missing ? ('loss' as const) : ('muted' as const) },
      ];
    }),
  ],
};

/** The stations as places, in their order. */
export const COURSE: readonly Place[] = STATIONS.map((station) => ({
  id: station.id,
  title: station.title,
  home: stock(homeGame(station)),
  landscape: LANDSCAPE,
  overview: [inLane(station, station.overview[0]), inLane(station, station.overview[1])],
  abyss: -1024,
  visit: (mine) => visit(station, mine),
  lacks: (mine) => missingRules(station, mine),
  neighbourAt: ({ y }) => COURSE[STATIONS.findIndex((other) => Math.abs(y - laneOf(other)) <= LANE_WIDTH / 2)],
}));

export function placeOf(station: Station): Place {
  return COURSE[STATIONS.indexOf(station)] as Place;
}

import { DEGREE } from '../../drawing/geometry.ts';
import { plus } from '../../drawing/solids.ts';
import { MapError, type MapWorld, playsMaps } from '../../maps/index.ts';
import { lookOf } from '../../maps/look/surfaces.ts';
import { cs16 } from '../../movement/games/index.ts';
import type { Run } from '../../movement/run.ts';
import { type MyGame, stock } from '../../my-game/my-game.ts';
import { CS16_SURF } from '../../my-game/presets.ts';
import { Recorder } from '../../recording/recorder.ts';
import { wrapAngle } from '../../techniques/hands.ts';
import type { Place } from '../place.ts';
import { runPlace } from '../run-place.ts';
import { runAmongWalls } from './run-among-walls.ts';

/** A player who falls this far below the map is put back at the start. */
const DEPTH = 1024;
const STILL = 'Nothing opens, breaks or moves.';

/** The game to open a map in. A surf map cannot be surfed with the stock air acceleration. */
function gameFor(name: string, wanted: MyGame): MyGame {
  const isSetUp = playsMaps(wanted.game) && Object.keys(wanted.settings).length > 0;
  if (/^surf/i.test(name) && !isSetUp) return CS16_SURF.mine;
  return playsMaps(wanted.game) ? wanted : stock(cs16);
}

function fromSpawn(name: string, world: MapWorld, wanted: MyGame, shared: SharedByPlaces): Place | undefined {
  const home = gameFor(name, wanted);
  const spawn = world.map.spawns.find(({ origin }) => {
    const { hull, player } = home.game.start({ world, start: { origin } });
    return world.fits(hull, player.origin);
  });
  if (!spawn) return undefined;
  const { origin, yaw } = spawn;
  const [cos, sin] = [Math.cos(yaw * DEGREE), Math.sin(yaw * DEGREE)];
  // The player is shown standing, and not in the air where the map first puts them.
  const settling = home.game.start({ world, start: { origin } });
  const { end, fraction } = world.traceVertical(settling.hull, settling.player.origin, -128);
  const start = { origin: fraction < 1 ? ([end.x, end.y, end.z] as const) : origin };
  return {
    ...shared,
    id: 'map',
    title: name,
    home,
    overview: [
      plus(start.origin, [-150 * cos + 50 * sin, -150 * sin - 50 * cos, 60]),
      plus(start.origin, [200 * cos, 200 * sin, 0]),
    ],
    visit: ({ settings }) => ({
      setup: { world: [], start, settings },
      view: { yaw: wrapAngle(yaw), pitch: 0 },
      demonstration: undefined,
      task: `Your map, in its own light. Blue slopes can be surfed, green boxes push you and purple ones teleport you. ${STILL} The file stays in this browser.`,
    }),
    lacks: () => '',
  };
}

function fromRun(name: string, world: MapWorld, run: Run, shared: SharedByPlaces): Place {
  const place = runPlace(run);
  if (!playsMaps(place.home.game))
    throw new MapError(`This run is in ${place.home.name}, which cannot play on that map.`);
  const recorder = new Recorder(place.home.game, run, world);
  for (const { frames = 1, ...command } of run.commands) recorder.play(frames, command);
  const visit = place.visit(place.home);
  return {
    ...place,
    ...shared,
    id: 'map-run',
    title: `${place.title}, on ${name}`,
    visit: () => ({ ...visit, demonstration: recorder.recording, task: `${visit.task} ${STILL}` }),
  };
}

type SharedByPlaces = Pick<Place, 'landscape' | 'abyss' | 'world' | 'plays' | 'runOf'>;

/** The places that a map offers: the start of a run on it, if there is one, and its spawn point. */
export function mapPlaces(name: string, world: MapWorld, wanted: MyGame, run?: Run): [Place, ...Place[]] {
  const shared: SharedByPlaces = {
    world,
    landscape: { pieces: [], writing: () => [], map: lookOf(world) },
    abyss: world.terrain.bounds.minZ - DEPTH,
    plays: playsMaps,
    runOf: (recording) => runAmongWalls(recording, world),
  };
  const places = [run && fromRun(name, world, run, shared), fromSpawn(name, world, wanted, shared)];
  const [first, ...others] = places.filter((place) => place !== undefined);
  if (!first) throw new MapError('This map has no spawn point at which a player fits.');
  return [first, ...others];
}

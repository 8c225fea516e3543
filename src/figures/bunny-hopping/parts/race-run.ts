import type { Game } from '../../../movement/game.ts';
import type { GameId } from '../../../movement/run.ts';
import { frameByX } from '../../../recording/alongside.ts';
import { Recorder } from '../../../recording/recorder.ts';
import { frameAt, type Recording } from '../../../recording/recording.ts';
import { backHopper } from '../../../techniques/back-hop.ts';
import { hopping } from '../../../techniques/hop.ts';
import { bestStrafer, type Pilot, swaying } from '../../../techniques/strafe.ts';
import { framesIn } from '../../common-params.ts';
import { capHopper, capPunishes } from './cap-run.ts';
import { openFloor } from './games.ts';
import { fastestTakeOff, hopsLateBy } from './jumps.ts';
import { landingsOf } from './landings.ts';

export const LONGEST_RACE = 4000;
/** No racer takes longer than this over the longest course. */
const LONGEST_SECONDS = 14;

function pilotFor(game: Game, msec: number, caps: boolean): Pilot {
  if (game.jump.boost) return backHopper({ game, msec, runUpMsec: 0 });
  if (caps && capPunishes(game)) return capHopper(game, msec, fastestTakeOff(game, msec) - 0.01, true);
  return hopping(hopsLateBy(0), bestStrafer({ game, msec, keys: game.air.strafeKeys }, swaying(6)));
}

const races = new Map<string, Recording>();

/** A game's best hopping, from running speed. Moving the finish line does not change it, so it is kept. */
export function race(game: Game, caps: boolean): Recording {
  const key = `${game.id} ${caps}`;
  const known = races.get(key);
  if (known) return known;
  const msec = game.frame.usualMsec;
  const recorder = new Recorder(game, openFloor(game, game.ground.runSpeed, game.jump.cap ? { bhopCap: caps } : {}));
  const pilot = pilotFor(game, msec, caps);
  recorder.play(framesIn(LONGEST_SECONDS, msec), () => pilot(recorder.simulation));
  races.set(key, recorder.recording);
  return recorder.recording;
}

/** One game's race, cut down to what the page must carry. */
export interface RaceResult {
  id: GameId;
  time: number;
  speed: number;
  /** The time and the distance at each landing. */
  landings: [time: number, x: number][];
}

export function raceResult(game: Game, caps: boolean, finish: number): RaceResult {
  const recording = race(game, caps);
  const { time, speed } = frameAt(recording, frameByX(recording, finish) + 1);
  const landings = landingsOf(recording).filter(({ touch }) => touch.x < finish);
  return {
    id: game.id,
    time,
    speed: Number(speed.toFixed(2)),
    landings: landings.map(({ touch }) => [Number(touch.time.toFixed(2)), Math.round(touch.x)]),
  };
}

import type { Game } from '../../../movement/game.ts';
import { cs16, halfLife } from '../../../movement/games/goldsrc/index.ts';
import { GAMES } from '../../../movement/games/index.ts';
import { runSpeed } from '../../../techniques/course.ts';
import { hopping, timedJumps } from '../../../techniques/hop.ts';
import { Recorder } from '../../../techniques/recorder.ts';
import { bestStrafer, swaying } from '../../../techniques/strafe.ts';
import type { Take } from '../../../techniques/take.ts';
import { USUAL_MSEC } from '../../common-params.ts';
import { capHopper, fastestTakeOff } from './cap-run.ts';
import { openFloor, strafeKeys } from './games.ts';
import { leapingFirst } from './pilots.ts';

export const LONGEST_RACE = 4000;

export interface Entry {
  game: Game;
  take: Take;
}

function race(game: Game, caps: boolean): Entry {
  const msec = USUAL_MSEC[game.id];
  const goldSrc = [halfLife, cs16].find(({ id }) => id === game.id);
  const recorder = new Recorder(game, openFloor(game, runSpeed(game), goldSrc && { bhopCap: caps }));
  const pilot =
    goldSrc && caps
      ? capHopper(goldSrc, msec, fastestTakeOff(goldSrc, msec) - 0.01, true)
      : hopping(leapingFirst(timedJumps()), bestStrafer({ game, msec, keys: strafeKeys(game) }, swaying(6)));
  recorder.play(
    5000,
    () => pilot(recorder.simulation),
    ({ x }) => x >= LONGEST_RACE,
  );
  return { game, take: recorder.take };
}

const fields = new Map<boolean, Entry[]>();

/** Every game's run over the longest course. Moving the finish line changes none of them, so they are kept. */
export function fieldOf(caps: boolean): Entry[] {
  const field = fields.get(caps) ?? GAMES.map((game) => race(game, caps));
  fields.set(caps, field);
  return field;
}

/** The take up to the frame that crosses a finish line. */
export function upTo(take: Take, finish: number): Take {
  const last = take.frames.findIndex(({ x }) => x >= finish);
  return {
    ...take,
    run: { ...take.run, commands: take.run.commands.slice(0, last) },
    frames: take.frames.slice(0, last + 1),
  };
}

import type { Game } from '../../../movement/game.ts';
import { cs16, GAMES, halfLife } from '../../../movement/games/index.ts';
import { Recorder } from '../../../recording/recorder.ts';
import type { Recording } from '../../../recording/recording.ts';
import { hopping, timedJumps } from '../../../techniques/hop.ts';
import { bestStrafer, swaying } from '../../../techniques/strafe.ts';
import { capHopper, fastestTakeOff } from './cap-run.ts';
import { openFloor, strafeKeys } from './games.ts';
import { leapingFirst } from './pilots.ts';

export const LONGEST_RACE = 4000;

export interface Entry {
  game: Game;
  recording: Recording;
}

function race(game: Game, caps: boolean): Entry {
  const msec = game.frame.usualMsec;
  const goldSrc = [halfLife, cs16].find(({ id }) => id === game.id);
  const recorder = new Recorder(game, openFloor(game, game.ground.runSpeed, goldSrc && { bhopCap: caps }));
  const pilot =
    goldSrc && caps
      ? capHopper(goldSrc, msec, fastestTakeOff(goldSrc, msec) - 0.01, true)
      : hopping(leapingFirst(timedJumps()), bestStrafer({ game, msec, keys: strafeKeys(game) }, swaying(6)));
  recorder.play(
    5000,
    () => pilot(recorder.simulation),
    ({ x }) => x >= LONGEST_RACE,
  );
  return { game, recording: recorder.recording };
}

const fields = new Map<boolean, Entry[]>();

/** Every game's run over the longest course. Moving the finish line changes none of them, so they are kept. */
export function fieldOf(caps: boolean): Entry[] {
  const field = fields.get(caps) ?? GAMES.map((game) => race(game, caps));
  fields.set(caps, field);
  return field;
}

/** The take up to the frame that crosses a finish line. */
export function upTo(recording: Recording, finish: number): Recording {
  const last = recording.frames.findIndex(({ x }) => x >= finish);
  return {
    ...recording,
    run: { ...recording.run, commands: recording.run.commands.slice(0, last) },
    frames: recording.frames.slice(0, last + 1),
  };
}

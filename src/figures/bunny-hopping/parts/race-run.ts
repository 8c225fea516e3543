import type { Game } from '../../../movement/game.ts';
import { GAMES } from '../../../movement/games/index.ts';
import { Recorder } from '../../../recording/recorder.ts';
import type { Recording } from '../../../recording/recording.ts';
import { hopping, leapingFirst, timedJumps } from '../../../techniques/hop.ts';
import { bestStrafer, swaying } from '../../../techniques/strafe.ts';
import { capHopper, fastestTakeOff } from './cap-run.ts';
import { openFloor, uncappedFloor } from './games.ts';

export const LONGEST_RACE = 4000;

export interface Entry {
  game: Game;
  recording: Recording;
}

function race(game: Game, caps: boolean): Entry {
  const msec = game.frame.usualMsec;
  const recorder = new Recorder(game, (caps ? openFloor : uncappedFloor)(game, game.ground.runSpeed));
  const pilot =
    caps && game.jump.cap
      ? capHopper(game, msec, fastestTakeOff(game, msec) - 0.01, true)
      : hopping(leapingFirst(timedJumps()), bestStrafer({ game, msec, keys: game.air.strafeKeys }, swaying(6)));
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

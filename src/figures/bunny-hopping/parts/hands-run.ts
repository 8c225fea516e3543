import type { Game } from '../../../movement/game.ts';
import type { Setup } from '../../../movement/run.ts';
import { Recorder } from '../../../recording/recorder.ts';
import type { Recording } from '../../../recording/recording.ts';
import { hopping } from '../../../techniques/hop.ts';
import { humanStrafer } from '../../../techniques/human-strafer.ts';
import { hopsLateBy } from './jumps.ts';

/** Under very low gravity, the hops are followed only this far. */
const LONGEST_MSEC = 12_000;

/** Perfect hops with a person's strafes, up to the frame on which the next would jump. */
export function humanHops(game: Game, msec: number, setup: Setup, hops: number, strafes: number): Recording {
  const recorder = new Recorder(game, setup);
  const strafer = humanStrafer({ game, msec, keys: game.air.strafeKeys }, { strafes });
  const pilot = hopping(hopsLateBy(0), strafer);
  let jumps = 0;
  for (let time = 0; time < LONGEST_MSEC; time += msec) {
    const command = pilot(recorder.simulation);
    if (command.jump && jumps++ === hops) break;
    recorder.step(command);
  }
  return recorder.recording;
}

/** The mean speed of the mouse, in degrees a second. */
export function meanTurnRate(recording: Recording): number {
  let turned = 0;
  for (let index = 2; index <= recording.last; index++)
    turned += Math.abs((recording.commandOn(index).yaw ?? 0) - (recording.commandOn(index - 1).yaw ?? 0));
  return turned / recording.column('time')(recording.last);
}

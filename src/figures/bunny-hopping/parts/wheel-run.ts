import { randomLcg } from 'd3-random';
import type { Game } from '../../../movement/game.ts';
import type { Command } from '../../../movement/run.ts';
import { Recorder } from '../../../recording/recorder.ts';
import type { Recording } from '../../../recording/recording.ts';
import { leapingFirst, timedJumps, wheelJumps } from '../../../techniques/hop.ts';
import { framesIn } from '../../common-params.ts';
import { hopSpeed, openFloor } from './games.ts';

export const LANDINGS = 10;
const TRIALS = 100;
const SPUN_BEFORE_LANDING = 4;

/** Coasts through `LANDINGS` landings and a little more, unless the player is left on the floor. */
export function wheelHops(game: Game, msec: number, rate: number, seed: number): Recording {
  const recorder = new Recorder(game, openFloor(game, hopSpeed(game)));
  const key = leapingFirst(wheelJumps(rate, msec, randomLcg(seed)));
  const command = (): Command => ({ msec, jump: key(recorder.simulation) });
  let [jumps, lastAirborne] = [0, 0];
  recorder.play(framesIn(20, msec), command, ({ index, onGround }) => {
    if (onGround) return index - lastAirborne > framesIn(1, msec);
    if (index > lastAirborne + 1) jumps++;
    lastAirborne = index;
    return jumps === LANDINGS;
  });
  recorder.play(framesIn(0.2, msec), command);
  return recorder.recording;
}

/** Jump is simply held where the game has autohop. Elsewhere a script presses it, to the same effect. */
export function autoHops(game: Game, msec: number, frames: number): Recording {
  const builtIn = 'autoBhop' in game.defaults;
  const recorder = new Recorder(game, openFloor(game, hopSpeed(game), builtIn ? { autoBhop: true } : {}));
  const script = timedJumps();
  recorder.play(frames, () => ({ msec, jump: builtIn || script(recorder.simulation) }));
  return recorder.recording;
}

/** Replays the end of one hop many times, with the wheel started at evenly spread angles, and counts the perfect landings. */
export function perfectShare(game: Game, msec: number, rate: number): number {
  const scout = new Recorder(game, openFloor(game, hopSpeed(game)));
  scout.step({ msec, jump: true });
  const flight = scout.play(1000, { msec }, ({ onGround }) => onGround).index;
  const approach = game.start(scout.recording.run);
  for (const command of scout.recording.run.commands.slice(0, flight - SPUN_BEFORE_LANDING)) approach.step(command);

  let perfect = 0;
  for (let trial = 0; trial < TRIALS; trial++) {
    const sim = approach.copy();
    const wheel = wheelJumps(rate, msec, () => (trial + 0.5) / TRIALS);
    for (let frame = 0; frame <= SPUN_BEFORE_LANDING; frame++) sim.step({ msec, jump: wheel(sim) });
    if (!sim.player.onGround) perfect++;
  }
  return perfect / TRIALS;
}

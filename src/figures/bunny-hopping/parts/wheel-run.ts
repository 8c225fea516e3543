import type { Game } from '../../../movement/game.ts';
import { cs16, csgo, halfLife, hl2, source, tf2 } from '../../../movement/games/index.ts';
import type { Command } from '../../../movement/run.ts';
import { Recorder } from '../../../recording/recorder.ts';
import type { Recording } from '../../../recording/recording.ts';
import { leapingFirst, wheelJumps } from '../../../techniques/hop.ts';
import { framesIn } from '../../common-params.ts';
import { type Choice, gameSwitch } from '../../params.ts';
import { hopSpeed, openFloor } from './games.ts';
import { type Landing, landingsOf } from './landings.ts';

/** The games in which a jump needs a fresh press on the ground, so that a wheel helps. */
export const wheelGames = (): Choice<Game> => gameSwitch(source, halfLife, cs16, csgo, hl2, tf2);

export const LANDINGS = 10;
const TRIALS = 100;
const SPUN_BEFORE_LANDING = 4;

/**
 * The linear congruential generator of Numerical Recipes. Links name its seeds, so its constants must stay. d3-random
 * has the same one, but would bring all its other generators into the page.
 */
function seededRandom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (1664525 * state + 1013904223) % 2 ** 32;
    return state / 2 ** 32;
  };
}

/** Coasts through `LANDINGS` landings and a little more, unless the player is left on the floor. */
export function wheelHops(game: Game, msec: number, rate: number, seed: number): Recording {
  const recorder = new Recorder(game, openFloor(game, hopSpeed(game)));
  const key = leapingFirst(wheelJumps(rate, msec, seededRandom(seed)));
  const command = (): Command => ({ msec, jump: key(recorder.simulation) });
  let [jumps, lastAirborne, wasRising] = [0, 0, true];
  recorder.play(framesIn(20, msec), command, ({ index, onGround, vz }) => {
    if (vz > 0 && !wasRising) jumps++;
    wasRising = vz > 0;
    if (!onGround) lastAirborne = index;
    return jumps === LANDINGS || index - lastAirborne > framesIn(1, msec);
  });
  recorder.play(framesIn(0.2, msec), command);
  return recorder.recording;
}

/** Replays the end of one hop many times, with the wheel started at evenly spread angles, and counts the perfect landings. */
export function perfectShare(game: Game, msec: number, rate: number): number {
  const scout = new Recorder(game, openFloor(game, hopSpeed(game)));
  scout.step({ msec, jump: true });
  scout.play(1000, { msec }, ({ onGround }) => onGround);
  const flight = (landingsOf(scout.recording)[0] as Landing).touch.index;
  const approach = game.start(scout.recording.run);
  for (const command of scout.recording.run.commands.slice(0, flight - SPUN_BEFORE_LANDING)) approach.step(command);

  let perfect = 0;
  for (let trial = 0; trial < TRIALS; trial++) {
    const sim = approach.copy();
    const wheel = wheelJumps(rate, msec, () => (trial + 0.5) / TRIALS);
    for (let frame = 0; frame <= SPUN_BEFORE_LANDING; frame++) sim.step({ msec, jump: wheel(sim) });
    if (sim.player.velocity.z > 0) perfect++;
  }
  return perfect / TRIALS;
}

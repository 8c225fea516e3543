import type { Game, Simulation } from '../../../movement/game.ts';
import type { Command, Setup } from '../../../movement/run.ts';
import { lastThat } from '../../../recording/halving.ts';
import { Recorder } from '../../../recording/recorder.ts';
import type { Recording } from '../../../recording/recording.ts';

/** A way of getting onto a ledge. `pilot` gives each frame's command, and nothing once it has finished. */
export interface Attempt {
  game: Game;
  setup: Setup;
  pilot(sim: Simulation, played: number): Command | undefined;
}

/** Frames from the jump to the duck. The Source engine goes highest with both keys at once; in Quake III they would cancel. */
export function firstTuck({ duck }: Game): number {
  return duck.airLift > 0 && !duck.tapLifts ? 0 : 1;
}

/** Whether the player stands on something that begins at x = 0. */
export function isOnLedge({ game, player }: Simulation): boolean {
  return player.onGround && player.origin.x + game.body.halfWidth > 0;
}

function fly({ pilot }: Attempt, sim: Simulation, step: (command: Command) => void): void {
  for (let played = 0, command = pilot(sim, 0); command; command = pilot(sim, ++played)) step(command);
}

export function record(attempt: Attempt): { recording: Recording; made: boolean } {
  const recorder = new Recorder(attempt.game, attempt.setup);
  fly(attempt, recorder.simulation, (command) => recorder.step(command));
  return { recording: recorder.recording, made: isOnLedge(recorder.simulation) };
}

/** Plays an attempt as `record` does, but keeps no frames. */
export function succeeds(attempt: Attempt): boolean {
  const sim = attempt.game.start(attempt.setup);
  fly(attempt, sim, (command) => sim.step(command));
  return isOnLedge(sim);
}

/** The tallest ledge, in whole units, that an attempt gets onto. A right `guess` saves the search. */
export function tallest(attemptAt: (height: number) => Attempt, guess?: number): number {
  const climbs = (height: number): boolean => succeeds(attemptAt(height));
  return guess !== undefined && climbs(guess) && !climbs(guess + 1) ? guess : lastThat(climbs, 0, 127);
}

import type { Game } from '../movement/game.ts';
import { SOLID_BOX } from '../movement/games/washoi/facts.ts';
import type { WashoiPlayer } from '../movement/games/washoi/player.ts';
import type { Command, Setup } from '../movement/run.ts';
import type { Frame } from '../recording/frame.ts';
import { Recorder } from '../recording/recorder.ts';

export type Rules = 'manual' | 'code';

/** Records the box that solids really meet, which in Washoi depends on the rules and on swimming. */
export class BodyRecorder extends Recorder {
  /** Games other than Washoi ignore `rules`. */
  constructor(game: Game, setup: Setup, rules: Rules = 'manual') {
    super(game, game.id === 'washoi' ? { ...setup, settings: { ...setup.settings, rules } } : setup);
    this.fit(this.last);
  }

  get washoiPlayer(): WashoiPlayer {
    return this.simulation.player as WashoiPlayer;
  }

  override step(command: Command): Frame {
    return this.fit(super.step(command));
  }

  private fit(frame: Frame): Frame {
    if (this.recording.run.game !== 'washoi') return frame;
    const { bottom, top } = this.simulation.settings.rules === 'code' ? SOLID_BOX : this.washoiPlayer.box;
    frame.feet = frame.z + bottom;
    frame.top = frame.z + top;
    return frame;
  }
}

import type { Recorder } from '../../../recording/recorder.ts';
import type { Recording } from '../../../recording/recording.ts';
import { frameTable, type Table } from '../../table.ts';

/** What one frame on the ground did to the speed. */
export interface Entry {
  taken: number;
  added: number;
}

export const NO_ENTRY: Entry = { taken: 0, added: 0 };

/** Watches a recorder's frames from the inside. The list fills as it plays, with an entry for each frame's number. */
export function keepLedger(recorder: Recorder): Entry[] {
  const { simulation } = recorder;
  const entries = [NO_ENTRY];
  simulation.onStage = (stage) => {
    const { index, speed: before } = recorder.last;
    const { x, y } = simulation.player.velocity;
    const change = Math.sqrt(x * x + y * y) - before;
    const { taken } = entries[index + 1] ?? NO_ENTRY;
    if (stage === 'friction') entries[index + 1] = { taken: -change, added: 0 };
    // A ground speed limit acts in the same stage as the keys, so what it cuts is counted with the losses.
    if (stage === 'accelerate')
      entries[index + 1] = { taken: Math.max(taken, -change), added: Math.max(0, change + taken) };
  };
  return entries;
}

export function ledgerTable(recording: Recording, entries: readonly Entry[]): Table {
  return frameTable(recording, {
    taken: ({ index }) => entries[index]?.taken ?? 0,
    added: ({ index }) => entries[index]?.added ?? 0,
  });
}

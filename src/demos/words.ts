import { grouped } from '../movement/check/run-error.ts';
import type { Analysis } from './analysis.ts';
import type { Habit } from './costs/habit.ts';
import type { JumpCard } from './jumps/jumps.ts';
import type { Agreement, FreeReplay } from './map-replay.ts';
import type { DemoReport } from './report.ts';

/** "1:07". */
export function clock(seconds: number): string {
  const whole = Math.max(0, Math.floor(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

/** A jump's distance for a table. Brackets mark a jump that is not between level floors, and a tilde one that lacks frames. */
export function distanceCell({ distance, reach, sync }: JumpCard, digits: number): string {
  if (distance === null) return `(${reach.toFixed(0)})`;
  return sync === null ? `~${distance.toFixed(0)}` : distance.toFixed(digits);
}

export function distanceInWords({ distance, reach, sync }: JumpCard, digits: number): string {
  return distance === null || sync === null ? `about ${reach.toFixed(0)}` : distance.toFixed(digits);
}

export function percent(share: number | null): string {
  return share === null ? '–' : `${Math.round(100 * share)}%`;
}

export function hopsInWords({ count, perfect }: DemoReport['hops']): string {
  const verb = perfect === 1 ? 'was' : 'were';
  return `${perfect} of ${count} ${count === 1 ? 'hop' : 'hops'} ${verb} perfect (${percent(perfect / count)}).`;
}

export function habitInWords({ jumps, meanGain, advice }: Habit): string {
  const units = `${meanGain.toFixed(1)} units`;
  return `${advice} The mistake cost ${jumps === 1 ? `${units} in one jump` : `${units} a jump, on average, in ${jumps} jumps`}.`;
}

export const HOW_TO_RECORD =
  'For a complete demo, start a game on your own computer (New Game, or “map NAME” in the console), and then type “record NAME”.';

type Facts = Pick<DemoReport, 'complete' | 'kept' | 'cutOff'> & Pick<Analysis, 'checksum'>;

function incompleteness(kept: number): string {
  const what = kept < 0.995 ? `holds only ${Math.floor(100 * kept)}% of your frames` : 'was recorded with lag';
  return (
    `This demo ${what}, as happens on a remote server: the game saves a frame only when a packet arrives. ` +
    `Its distances and speeds are rough, and a jump that lacks frames has no strafes or replay. ${HOW_TO_RECORD}`
  );
}

/** What a reader must know before trusting the numbers, a paragraph each. */
export function demoNotes({ complete, kept, cutOff, checksum }: Facts): string[] {
  const notes = [];
  if (!complete) notes.push(incompleteness(kept));
  if (cutOff) notes.push('The file is cut off, so this is only the part before the cut.');
  if (checksum === 'different') {
    notes.push(
      'The map’s checksum is not the demo’s: this is another map, or another version of it. It is used only for jumps that start on one of its floors.',
    );
  }
  return notes;
}

export function agreementInWords({ tested, matched }: Agreement): string {
  if (tested === 0) return 'You do not move on this map.';
  const share = Math.floor((1000 * matched) / tested) / 10;
  return `On this map, ${grouped(matched)} of ${grouped(tested)} moving frames (${share}%) replay within 0.02 units of the demo.`;
}

export function freeReplayInWords({ followed, frames, drift, restarts }: FreeReplay): string {
  const how = `with no correction${restarts > 0 ? ' except after a death, a teleport or a missing frame' : ''}`;
  if (followed < frames) {
    return (
      `Played from the start ${how}, it keeps within a unit for ${grouped(followed)} of ${grouped(frames)} frames. ` +
      'One door, other player or plugin is enough to lose it, so each jump is replayed from its own take-off.'
    );
  }
  return `Played from start to end ${how}, it is never more than ${Math.max(1, Math.ceil(1000 * drift)) / 1000} units off.`;
}

import type { Command } from '../../movement/run.ts';
import type { Recording } from '../../recording/recording.ts';
import type { Span } from '../edit/commands.ts';
import { heldKeys, KEYS, type Key } from '../edit/keys.ts';

/** What the timeline draws as bars. It scans every frame for each bar on each redraw, so they are packed as bits. */
export const FLAGS = {
  ...(Object.fromEntries(KEYS.map((key, bit) => [key, 1 << bit])) as Record<Key, number>),
  ground: 1 << KEYS.length,
  standing: 1 << (KEYS.length + 1),
  'in-duck': 1 << (KEYS.length + 2),
  ducked: 1 << (KEYS.length + 3),
};

export function markFlags(flags: Uint16Array, recording: Recording, [first, last]: Span): void {
  const onGround = recording.column('onGround');
  const inDuck = recording.column('inDuck');
  const ducked = recording.column('ducked');
  let command: Command | undefined;
  let keys = 0;
  for (let frame = first; frame <= last; frame++) {
    if (command !== recording.commandOn(frame)) {
      command = recording.commandOn(frame);
      keys = heldKeys(command);
    }
    const stance = inDuck(frame) ? FLAGS['in-duck'] : ducked(frame) ? FLAGS.ducked : FLAGS.standing;
    flags[frame] = keys | (onGround(frame) ? FLAGS.ground : 0) | stance;
  }
}

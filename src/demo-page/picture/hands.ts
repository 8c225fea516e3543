import type { Strip } from '../../drawing/timeline.tsx';
import { frameAt, type Recording } from '../../recording/recording.ts';
import { wrapAngle } from '../../techniques/hands.ts';
import type { JumpDetail } from '../worker/messages.ts';

/** A row for each key that was used, and one for the mouse. A turn wears the same colour as the key that goes with it. */
export function handStrips({ keys, takeOff }: JumpDetail, recording: Recording): Strip[] {
  const sideKey = (key: 'A' | 'D'): Strip => ({
    name: key,
    cell({ index }) {
      const down = keys[index] ?? '';
      if (index >= takeOff && down.endsWith('AD')) return { text: 'both', tone: 'loss' };
      return down.includes(key) && { text: '', tone: key === 'A' ? 'standing' : 'velocity' };
    },
  });
  const alongKey = (key: 'W' | 'S'): Strip[] =>
    keys.some((down) => down.includes(key))
      ? [{ name: key, cell: ({ index }) => keys[index]?.includes(key) && { text: '', tone: 'in-duck' } }]
      : [];
  const mouse: Strip = {
    name: 'mouse',
    cell({ index, command }) {
      const turn = wrapAngle((command.yaw ?? 0) - (frameAt(recording, index - 1).command.yaw ?? 0));
      return (
        Math.abs(turn) > 1e-6 && (turn > 0 ? { text: 'left', tone: 'standing' } : { text: 'right', tone: 'velocity' })
      );
    },
  };
  const buttons: Strip = {
    name: 'legs',
    cell: ({ command: { jump, duck } }) =>
      duck ? { text: '+duck', tone: 'ducked' } : jump && { text: '+jump', tone: 'ink' },
  };
  return [...alongKey('W'), ...alongKey('S'), sideKey('A'), sideKey('D'), mouse, buttons];
}

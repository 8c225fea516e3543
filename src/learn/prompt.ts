import type { Practice } from './practice.ts';
import type { Hopping } from './rules.ts';
import { msecToLanding } from './show.ts';
import type { Words } from './steps.ts';

/** How long before a landing the reader is told to hop, and to change sides, in the game's time. */
const HOP_NOTICE_MSEC = 220;
const CHANGE_NOTICE_MSEC = 120;

/** What to do at this moment, in a few words over the picture. */
export function promptFor({ go, phase }: Practice, { pad, forward, left, right, jump: key }: Words): string {
  const { rules, step, jumps, recorder } = go;
  const jump = pad ? 'Jump' : key;
  const keys = (side: string): string => (rules.keys === 'side' ? side : `${forward} + ${side}`);
  if (phase === 'resting') return pad ? 'Lift your thumbs' : 'Let go of the keys';
  if (phase === 'ready') {
    if (!step.strafes) return `${rules.hopping === 'hold' ? 'Hold' : 'Press'} ${jump} to start`;
    return pad ? 'Slide left to start' : `Hold ${keys(left)} to start, and sweep left`;
  }
  const landing =
    jumps.length < step.jumps ? msecToLanding(recorder.simulation, rules.mine.msec, HOP_NOTICE_MSEC) : Infinity;
  const goesLeft = (Math.max(1, jumps.length) + Number(landing <= CHANGE_NOTICE_MSEC)) % 2 === 1;
  const hand = pad ? 'slide' : `${keys(goesLeft ? left : right)}, sweep`;
  const hops: Record<Hopping, string> = {
    hold: `keep ${jump} down`,
    early: `hold ${jump}`,
    wheel: pad ? 'hold Jump' : 'roll the wheel',
    key: landing === 0 ? `tap ${jump}` : 'wait for the floor',
  };
  const hopsNow = step.hops && (rules.hopping === 'hold' || landing <= HOP_NOTICE_MSEC);
  const parts = [step.strafes && (goesLeft ? `← ${hand} left` : `${hand} right →`), hopsNow && hops[rules.hopping]];
  return parts.filter(Boolean).join(' · ');
}

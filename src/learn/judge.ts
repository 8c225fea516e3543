import { greatest, pairs, rollup, sum } from 'd3-array';
import { count, fixed } from '../drawing/format.ts';
import { forecast } from '../playground/coach/air-ledger.ts';
import { frameAt } from '../recording/recording.ts';
import { wrapAngle } from '../techniques/hands.ts';
import { airGain, Go, type Jump } from './go.ts';
import type { Hopping, Rules } from './rules.ts';
import { demonstrate } from './show.ts';
import { STEPS, USUAL_WORDS, type Words } from './steps.ts';

/** The share of the frames in the air on which the keys must be right, and the mouse go with them. */
const LEAST_AGREEMENT = 0.6;
/** How late a hop may be. No person hits a single tick at will, so where the game demands that, near is enough. */
const LATEST_MSEC: Record<Hopping, number> = { hold: 30, early: 30, wheel: 80, key: 120 };
/** The mouse is read over this long, as it reports in steps. Below this many degrees a second it is still. */
const MOUSE_MSEC = 40;
const STILL = 4;
/** A slip on fewer of the frames than this is not why a go failed. */
const NOTABLE = 0.2;

type Slip = 'no-key' | 'forward' | 'no-forward' | 'still' | 'against';
type Fault =
  | Slip
  | 'stopped-early'
  | 'key-first'
  | 'mouse-first'
  | 'changed-late'
  | 'slow-turn'
  | 'fast-turn'
  | 'same-side'
  | 'air-jump'
  | 'pressed-early'
  | 'held'
  | 'no-hop'
  | 'late';

export interface Result {
  passed: boolean;
  fault: Fault | undefined;
  /** One sentence about the go. */
  sentence: string;
  /** The gain in the air as a share of the demonstration's, and how many hops were in time, where those are scored. */
  gain: number | undefined;
  hopsInTime: number | undefined;
}

interface Reading {
  /** The side of the key: 1 is left. */
  key: number;
  slip: Slip | undefined;
}

function readHands({ jumps, recorder: { recording }, rules }: Go): Reading[] {
  const { msec } = rules.mine;
  const reach = Math.max(1, Math.round(MOUSE_MSEC / msec / 2));
  const yawOn = (index: number): number => frameAt(recording, index).command.yaw ?? 0;
  return jumps.flatMap(({ frames }) =>
    frames.map(({ index, command: { forward = 0, side = 0 } }) => {
      const rate = (1000 * wrapAngle(yawOn(index + reach) - yawOn(index - reach))) / (2 * reach * msec);
      const [key, mouse] = [-Math.sign(side), Math.abs(rate) < STILL ? 0 : Math.sign(rate)];
      const slips: [Slip, boolean][] = [
        ['no-key', key === 0],
        ['forward', rules.keys === 'side' && forward > 0],
        ['no-forward', rules.keys === 'diagonal' && forward <= 0],
        ['still', mouse === 0],
        ['against', mouse !== key],
      ];
      return { key, slip: slips.find(([, happened]) => happened)?.[0] };
    }),
  );
}

/** The share of a slip's frames that lie in an unbroken stretch just before a change of key, and just after one. */
function aroundChanges(readings: Reading[], slip: Slip): { before: number; after: number } {
  const keyed = readings.filter(({ key }) => key !== 0);
  let [before, after] = [0, 0];
  for (const [index, { key }] of keyed.entries()) {
    if (index === 0 || key === keyed[index - 1]?.key) continue;
    // The mouse is still for a moment as it turns back, which does not break a stretch.
    const stretch = (some: Reading[]): number => {
      const end = some.findIndex((each) => !each.slip);
      return end < 0 ? 0 : some.slice(0, end).filter((each) => each.slip === slip).length;
    };
    before += stretch(keyed.slice(0, index).reverse());
    after += stretch(keyed.slice(index));
  }
  const all = readings.filter((each) => each.slip === slip).length;
  return { before: before / all, after: after / all };
}

/** With the right keys and direction, the turn was either too slow or too fast: whichever missed more speed. */
function turnFault({ jumps, recorder: { recording } }: Go): Fault {
  const missed = { 'slow-turn': 0, 'fast-turn': 0 };
  for (const { frames } of jumps) {
    const sim = recording.resume(frames[0]?.index ?? 0);
    for (const { command } of frames.slice(1)) {
      const { fault, ideal, expected } = forecast(sim, command);
      if (fault === 'slow-turn' || fault === 'fast-turn') missed[fault] += ideal ** 2 - expected ** 2;
      sim.step(command);
    }
  }
  return missed['fast-turn'] > missed['slow-turn'] ? 'fast-turn' : 'slow-turn';
}

function sideOf({ frames }: Jump): number {
  return Math.sign(sum(frames, ({ command }) => command.side ?? 0));
}

/** The old key swings the velocity on after the landing, so the new one then has to brake it. */
function changedLate({ jumps }: Go): boolean {
  const changes = jumps.flatMap(({ frames }) => pairs(frames, (one, next) => next.speed - one.speed));
  const braked = -sum(changes.filter((change) => change < 0)) > sum(changes.filter((change) => change > 0)) / 2;
  const late = jumps.filter((jump) => (jump.frames[0]?.command.side ?? 0) * sideOf(jump) < 0);
  return braked && late.length > 1;
}

function strafeFault(go: Go, gain: number): Fault | undefined {
  const readings = readHands(go);
  const agreeing = readings.filter(({ slip }) => !slip).length / readings.length;
  const oneSided = go.jumps.length > 1 && pairs(go.jumps.map(sideOf)).every(([one, next]) => one === next && one !== 0);
  const changes = pairs(readings.filter(({ key }) => key !== 0)).filter(([one, next]) => one.key !== next.key).length;
  if (oneSided && changes < go.jumps.length - 1) return 'same-side';
  if (gain >= go.step.mark && agreeing >= LEAST_AGREEMENT) return undefined;
  const slips = readings.flatMap(({ slip }) => slip ?? []);
  const [slip] =
    greatest(
      rollup(
        slips,
        ({ length }) => length,
        (each) => each,
      ),
      ([, frames]) => frames,
    ) ?? [];
  if (!slip || slips.length < NOTABLE * readings.length) return changedLate(go) ? 'changed-late' : turnFault(go);
  if (go.jumps.length === 1) return slip;
  const { before, after } = aroundChanges(readings, slip);
  if (slip === 'still' && before > 0.5) return 'stopped-early';
  if (slip === 'against' && before + after > 0.5) return before > after ? 'mouse-first' : 'key-first';
  return slip;
}

function hopFault({ jumps, rules, recorder, jumpedInAir, step }: Go): Fault | undefined {
  if (jumpedInAir) return 'air-jump';
  if (jumps.length >= step.jumps)
    return jumps.some(({ lateMsec }) => lateMsec > LATEST_MSEC[rules.hopping]) ? 'late' : undefined;
  const { frames = [] } = jumps.at(-1) ?? {};
  if (frames.every(({ command }) => command.jump) && recorder.last.command.jump) return 'held';
  return frames.some(({ vz, command }) => vz < 0 && command.jump) ? 'pressed-early' : 'no-hop';
}

function sentenceOn(fault: Fault, { jumps, rules: { hopping } }: Go, words: Words): string {
  const { pad, forward, left, right } = words;
  const [hand, jump] = pad ? ['thumb', 'Jump'] : ['mouse', words.jump];
  const worst = greatest(jumps, ({ lateMsec }) => lateMsec);
  const cures: Record<Hopping, string> = {
    hold: `keep ${jump} held down the whole time`,
    early: `press ${jump} on the way down, and hold it until you are off again`,
    wheel: pad
      ? 'hold Jump from before you land until you are off again'
      : 'roll the wheel briskly, right through the landing',
    key: `tap ${jump} just after your feet touch`,
  };
  const cure = cures[hopping];
  const sentences: Record<Fault, string> = {
    'no-key': pad
      ? 'Your thumb was off the pad for much of the time in the air: keep it sliding.'
      : `For much of the time in the air you held neither ${left} nor ${right}, or both at once.`,
    forward: `You held ${forward} in the air, which spoils the strafe: use ${left} or ${right} alone.`,
    'no-forward': `You let go of ${forward}: in this game it stays down in the air, together with ${left} or ${right}.`,
    still: `Your ${hand} was still for much of the jump: keep it moving until you land.`,
    against: `Your mouse went against your key: ${left} goes with left, and ${right} with right.`,
    'stopped-early': pad
      ? 'Your thumb stopped before it turned back: keep it moving until you land.'
      : 'Your mouse stopped before you changed key: keep it moving until you land.',
    'key-first': 'You changed key before your mouse turned back: change both together.',
    'mouse-first': 'Your mouse turned back before you changed key: change both together.',
    'changed-late': 'You changed sides only after landing, which braked you: change just before you land.',
    'slow-turn': `You turned too slowly: move your ${hand} further in each jump.`,
    'fast-turn': `You turned too sharply, which brakes: move your ${hand} more gently.`,
    'same-side': 'You strafed the same way in every jump: change sides each time you land.',
    'air-jump': `You pressed jump in the air, which spent your second jump: ${cure}.`,
    'pressed-early': `Your last press came before the landing, so it did nothing: ${cure}.`,
    held: `Holding ${jump} down gives only one jump in this game: ${cure}.`,
    'no-hop': `You landed and did not jump again: ${cure}.`,
    late: `You stayed on the floor for ${fixed(worst?.lateMsec ?? 0)} ms after one landing: ${cure}.`,
  };
  return sentences[fault];
}

/** Says what happened to the speed, also where a good go still loses some. */
function praise({ step, jumps, recorder }: Go): string {
  // The frame that finds the floor has taken a little off the running speed, which is no fault of the hops.
  const [from, to] = [
    Math.round(frameAt(recorder.recording, 1).speed),
    Math.round(jumps.at(-1)?.frames.at(-1)?.speed ?? 0),
  ];
  const speeds = `from ${from} to ${to} u/s`;
  if (!step.hops)
    return to > from
      ? `Your strafing took you ${speeds}.`
      : `You strafed well, and went ${speeds}: each hop costs speed in this game.`;
  const hops = count(jumps.length - 1, 'hop');
  if (step.strafes)
    return to > from
      ? `A chain of ${hops} took you ${speeds}.`
      : `A good chain, though you went ${speeds}: the floor took back what your strafes won.`;
  return to < from
    ? `All ${hops} were quick, and you went ${speeds}: in this game even a moment on the floor costs speed.`
    : `All ${hops} were in time, and you kept all your speed.`;
}

/** In Quake III the keys gain some speed by themselves, which is no credit to the mouse. */
function withoutMouse({ rules, step, recorder }: Go): Go {
  const go = new Go(rules, step);
  for (const command of recorder.recording.run.commands.slice(1)) go.play({ ...command, yaw: 0 });
  return go;
}

/** Scores a go that is over against the demonstration of the same step. */
export function judge(go: Go, shown: Go, words: Words): Result {
  const { step, jumps, rules } = go;
  const perJump = (some: Go): number => airGain(some) / some.jumps.length;
  const free = Math.max(0, perJump(withoutMouse(shown)));
  const possible = perJump(shown) - free;
  const gain = possible > 0 ? Math.max(0, (perJump(go) - free) / possible) : 0;
  const fault = (step.hops ? hopFault(go) : undefined) ?? (step.strafes ? strafeFault(go, gain) : undefined);
  const inTime = jumps.slice(1).filter(({ lateMsec }) => lateMsec <= LATEST_MSEC[rules.hopping]);
  return {
    passed: !fault,
    fault,
    sentence: fault ? sentenceOn(fault, go, words) : praise(go),
    gain: step.strafes ? gain : undefined,
    hopsInTime: step.hops ? inTime.length : undefined,
  };
}

/** A pasted config can take hopping out of a game, and then even the demonstration fails. */
export function canHop(rules: Rules): boolean {
  return STEPS.every((step) => {
    const shown = demonstrate(rules, step);
    return shown.recorder.last.onGround && judge(shown, shown, USUAL_WORDS).passed;
  });
}

import { type DemoFrame, settingOf, speedOf } from '../demo.ts';
import { capOf } from '../jumps/cap.ts';
import { framesInWords, type Idea } from './idea.ts';
import type { WhatIf } from './what-if.ts';
import { WHY } from './why.ts';

/** What a practised player's turn on the ground makes of the running speed: 275 from 250. */
export const GOOD_PRESTRAFE = 1.1;
/** How far under the cap a player can aim to be. */
const CAP_MARGIN = 1;

function capIn({ demo, ground, replay }: WhatIf): number {
  return replay.run.settings?.['bhopCap'] === false ? Infinity : capOf(demo, ground);
}

/** What the game leaves of a speed over the cap. */
function leftByCap({ demo }: WhatIf, cap: number): number {
  const { above = 1, leaves = 1 } = demo.game.jump.cap ?? {};
  return (cap * leaves) / above;
}

function capIdea(whatIf: WhatIf, cap: number): Idea {
  const { prestrafe, name } = whatIf.jump.card;
  const left = Math.round(leftByCap(whatIf, cap));
  return {
    kind: 'cap',
    change: whatIf.atSpeed(cap - CAP_MARGIN),
    sentence: `You jumped ${prestrafe > cap + 0.1 ? `at ${prestrafe.toFixed(1)} u/s,` : 'just'} over the cap of ${Math.round(cap)}, and were cut to ${left}.`,
    why: /countjump/i.test(name) && whatIf.demo.game.jump.tires ? WHY.countjump(whatIf) : WHY.cap(whatIf),
  };
}

/** Jumps with the speed and the stamina of the landing before. */
function lateHopIdea(whatIf: WhatIf, late: number, landed: DemoFrame, cap: number): Idea {
  const speed = speedOf(landed);
  const allowed = Math.min(speed, whatIf.demo.mode?.hopLimit ?? Infinity);
  const kept = allowed > cap ? leftByCap(whatIf, cap) : allowed;
  const lost = Math.round(speed - whatIf.jump.card.prestrafe);
  const limit = kept < speed ? ` Even a perfect hop is sure of only ${Math.round(kept)} u/s.` : '';
  return {
    kind: 'late-hop',
    change: lost > 0 ? whatIf.atSpeed(allowed, { stamina: landed.stamina }) : undefined,
    sentence: `You hopped ${framesInWords(late)} late, and the ground took ${lost} u/s.${limit}`,
    why: WHY.lateHop(whatIf, late, speed),
  };
}

function prestrafeIdea(whatIf: WhatIf, goal: number, advice: string, why = WHY.prestrafe(whatIf, goal)): Idea[] {
  const { prestrafe } = whatIf.jump.card;
  const sentence = `Your prestrafe was ${prestrafe.toFixed(1)} u/s, and ${advice} ${Math.round(goal)}.`;
  return prestrafe < goal - 1 ? [{ kind: 'prestrafe', change: whatIf.atSpeed(goal), sentence, why }] : [];
}

/** What could have been better about the speed with which the jump began. */
export function takeOffIdeas(whatIf: WhatIf): Idea[] {
  const { demo, jump, ground } = whatIf;
  const { name, prestrafe, late } = jump.card;
  const [cap, running] = [capIn(whatIf), settingOf(demo, ground, 'maxSpeed')];
  // The demo rounds speeds down, so a jump that seems just under the cap may have been cut.
  const wasCut = prestrafe > cap - CAP_MARGIN && speedOf(whatIf.frames[0] as DemoFrame) < 0.9 * prestrafe;
  if (prestrafe > cap || wasCut) return [capIdea(whatIf, cap)];
  if (late && jump.before) return [lateHopIdea(whatIf, late, demo.frames[jump.before.landing] as DemoFrame, cap)];
  if (/countjump/i.test(name) && demo.game.jump.tires && cap < Infinity && prestrafe > running) {
    return prestrafeIdea(whatIf, cap - CAP_MARGIN, 'strafing in the ducktaps can bring it to', WHY.countjump(whatIf));
  }
  if (name !== 'Longjump' && name !== 'Highjump') return [];
  return (demo.mode?.prestrafes ?? true)
    ? prestrafeIdea(whatIf, GOOD_PRESTRAFE * running, 'turning as you run up gives')
    : prestrafeIdea(whatIf, running, 'a full run gives');
}

/** Takes off as many whole frames later as the floor had room for. `edge` is measured along x or y, as servers do. */
export function edgeIdeas(whatIf: WhatIf, edge: number, block: number): Idea[] {
  const { ground, replay, msec } = whatIf;
  const [[x, y, z], [vx, vy]] = [ground.origin, ground.velocity];
  const [landingX, landingY] = (whatIf.frames.at(-1) as DemoFrame).origin;
  const ahead = Math.abs(Math.abs(landingX - x) > Math.abs(landingY - y) ? vx : vy);
  const frames = Math.floor(edge / ((ahead * msec) / 1000));
  // A hop cannot wait on the ground without losing its speed.
  if (!(frames >= 1 && frames < Infinity) || replay.skipped > 0 || whatIf.jump.before) return [];
  const seconds = (frames * msec) / 1000;
  return [
    {
      kind: 'edge',
      change: { start: { ...replay.setup.start, origin: [x + vx * seconds, y + vy * seconds, z] } },
      sentence: `You left the ground ${framesInWords(frames)} before the edge, with ${edge.toFixed(1)} units of floor to spare.`,
      why: WHY.gap(whatIf, block),
    },
  ];
}

import { type DemoFrame, settingOf, speedOf } from '../demo.ts';
import { capOf } from '../jumps/cap.ts';
import { framesInWords, type Idea } from './idea.ts';
import type { Rehearsal } from './rehearsal.ts';
import { WHY } from './why.ts';

/** What a practised player's turn on the ground makes of the running speed: 275 from 250. */
export const GOOD_PRESTRAFE = 1.1;
/** How far under the cap a player can aim to be. */
const CAP_MARGIN = 1;

function capIn({ demo, ground, replay }: Rehearsal): number {
  return replay.run.settings?.['bhopCap'] === false ? Infinity : capOf(demo, ground);
}

function capIdea(rehearsal: Rehearsal, cap: number): Idea {
  const { prestrafe, name } = rehearsal.jump.card;
  const { above = 1, leaves = 1 } = rehearsal.demo.game.jump.cap ?? {};
  const left = Math.round((cap * leaves) / above);
  return {
    kind: 'cap',
    change: rehearsal.atSpeed(cap - CAP_MARGIN),
    sentence: `You jumped ${prestrafe > cap + 0.1 ? `at ${prestrafe.toFixed(1)} u/s,` : 'just'} over the cap of ${Math.round(cap)}, and were cut to ${left}.`,
    why: /countjump/i.test(name) && rehearsal.demo.game.jump.tires ? WHY.countjump(rehearsal) : WHY.cap(rehearsal),
  };
}

/** Jumps with the speed and the stamina of the landing before. */
function lateHopIdea(rehearsal: Rehearsal, late: number, landed: DemoFrame): Idea {
  const speed = speedOf(landed);
  const kept = Math.min(speed, rehearsal.demo.mode?.hopLimit ?? Infinity);
  const lost = Math.round(speed - rehearsal.jump.card.prestrafe);
  return {
    kind: 'late-hop',
    change: lost > 0 ? rehearsal.atSpeed(kept, { stamina: landed.stamina }) : undefined,
    sentence: `You hopped ${framesInWords(late)} late, and the ground took ${lost} u/s.`,
    why: WHY.lateHop(rehearsal, late, speed),
  };
}

function prestrafeIdea(rehearsal: Rehearsal, goal: number, advice: string, why: Idea['why']): Idea[] {
  const { prestrafe } = rehearsal.jump.card;
  const sentence = `Your prestrafe was ${prestrafe.toFixed(1)} u/s, and ${advice} ${Math.round(goal)}.`;
  return prestrafe < goal - 1 ? [{ kind: 'prestrafe', change: rehearsal.atSpeed(goal), sentence, why }] : [];
}

/** What could have been better about the speed with which the jump began. */
export function takeOffIdeas(rehearsal: Rehearsal): Idea[] {
  const { demo, jump, ground } = rehearsal;
  const { name, prestrafe, late } = jump.card;
  const [cap, running] = [capIn(rehearsal), settingOf(demo, ground, 'maxSpeed')];
  // The demo rounds speeds down, so a jump that seems just under the cap may have been cut.
  const wasCut = prestrafe > cap - CAP_MARGIN && speedOf(rehearsal.frames[0] as DemoFrame) < 0.9 * prestrafe;
  if (prestrafe > cap || wasCut) return [capIdea(rehearsal, cap)];
  if (late && jump.before) return [lateHopIdea(rehearsal, late, demo.frames[jump.before.landing] as DemoFrame)];
  if (/countjump/i.test(name) && demo.game.jump.tires && cap < Infinity && prestrafe > running) {
    return prestrafeIdea(
      rehearsal,
      cap - CAP_MARGIN,
      'strafing in the ducktaps can bring it to',
      WHY.countjump(rehearsal),
    );
  }
  if (name !== 'Longjump' && name !== 'Highjump') return [];
  return (demo.mode?.prestrafes ?? true)
    ? prestrafeIdea(rehearsal, GOOD_PRESTRAFE * running, 'turning as you run up gives', WHY.prestrafe(rehearsal))
    : prestrafeIdea(rehearsal, running, 'a full run gives', WHY.gap(rehearsal));
}

/** Takes off as many whole frames later as the floor had room for. `edge` is measured along x or y, as servers do. */
export function edgeIdeas(rehearsal: Rehearsal, edge: number, block: number): Idea[] {
  const { ground, replay, msec } = rehearsal;
  const [[x, y, z], [vx, vy]] = [ground.origin, ground.velocity];
  const [landingX, landingY] = (rehearsal.frames.at(-1) as DemoFrame).origin;
  const ahead = Math.abs(Math.abs(landingX - x) > Math.abs(landingY - y) ? vx : vy);
  const frames = Math.floor(edge / ((ahead * msec) / 1000));
  // A hop cannot wait on the ground without losing its speed.
  if (!(frames >= 1 && frames < Infinity) || replay.skipped > 0 || rehearsal.jump.before) return [];
  const seconds = (frames * msec) / 1000;
  return [
    {
      kind: 'edge',
      change: { start: { ...replay.setup.start, origin: [x + vx * seconds, y + vy * seconds, z] } },
      sentence: `You left the ground ${framesInWords(frames)} before the edge, with ${edge.toFixed(1)} units of floor to spare.`,
      why: WHY.gap(rehearsal, block),
    },
  ];
}

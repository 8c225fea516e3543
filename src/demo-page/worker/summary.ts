import type { Analysis, ListedJump } from '../../demos/analysis.ts';
import { costliestHabit } from '../../demos/costs/habit.ts';
import { type Demo, speedOf } from '../../demos/demo.ts';
import { agreementOf, freeReplay } from '../../demos/map-replay.ts';
import { playsMaps } from '../../maps/index.ts';
import type { Findings, Summary } from './messages.ts';

const MOST_SPANS = 600;
/** A longjump or countjump is shown first unless a hop is this many units longer. */
const LONGJUMP_BONUS = 20;
const MOST_TRIED = 10;

function speedsOf({ frames }: Demo, seconds: number): number[] {
  const speeds = new Array<number>(Math.ceil(Math.min(MOST_SPANS, frames.length / 2))).fill(NaN);
  for (const frame of frames) {
    const span = Math.max(0, Math.min(speeds.length - 1, Math.floor((frame.time / seconds) * speeds.length)));
    speeds[span] = Math.max(speeds[span] || 0, frame.alive ? speedOf(frame) : 0);
  }
  // A span without a frame keeps the speed before it.
  for (const [span, speed] of speeds.entries()) if (Number.isNaN(speed)) speeds[span] = speeds[span - 1] ?? 0;
  return speeds;
}

/** A player looks at their best jump first, and it should be one that there is something to say about. */
function firstToShow(analysis: Analysis): ListedJump | undefined {
  const merit = ({ card: { distance, name } }: ListedJump): number =>
    (distance ?? 0) + (/(long|high|count)jump/i.test(name) ? LONGJUMP_BONUS : 0);
  const best = analysis.jumps.toSorted((a, b) => merit(b) - merit(a)).slice(0, MOST_TRIED);
  return best.find((jump) => analysis.study(jump).whatIf) ?? best[0];
}

export function summaryOf(analysis: Analysis, serial: number, isExample: boolean): Summary {
  const { demo, jumps, hops, checksum } = analysis;
  const { game, mode, maps, frames, complete, kept, cutOff } = demo;
  const seconds = frames.reduce((latest, { time }) => Math.max(latest, time), 0.001);
  return {
    serial,
    isExample,
    game: game.id,
    mode: mode?.name,
    maps: [...new Set(maps.flatMap(({ name }) => name || []))],
    takesMap: playsMaps(game) && !isExample,
    checksum,
    complete,
    kept,
    cutOff,
    seconds,
    speeds: speedsOf(demo, seconds),
    hops,
    jumps: jumps.map(({ card }) => card),
    first: (isExample ? jumps[0] : firstToShow(analysis))?.card.frame,
  };
}

/** Replays every jump. It yields after each, so that the worker can answer the page in between. */
export function* findingsOf(analysis: Analysis, serial: number): Generator<undefined, Findings> {
  const { demo, world } = analysis;
  const studied = [];
  for (const jump of analysis.jumps) {
    const { whatIf, costs, touched } = analysis.study(jump);
    if (whatIf && !touched) studied.push({ frame: jump.card.frame, costs });
    yield;
  }
  const onMap = world && demo.complete ? { ...agreementOf(demo, world), ...freeReplay(demo, world) } : undefined;
  return { serial, habit: costliestHabit(studied), studied: studied.length, onMap };
}

import { clamp } from '../../drawing/geometry.ts';
import { type Settings, settingsOf, valuesOf } from '../../figures/state.ts';
import type { Run } from '../../movement/run.ts';
import { type Surroundings, surroundingsOf } from '../../recording/surroundings.ts';
import { type Bounds, boundsOf } from '../bounds.ts';
import { inGame } from '../edit/game.ts';
import { linedUp } from '../replay/line-up.ts';
import { type Replayed, replayWhole } from '../replay/replayer.ts';
import type { Work } from '../work.ts';
import { boundsToShow, sweptBy } from './framing.ts';
import { LOOK, type Look, windowOf } from './look.ts';
import { type Subject, spanAlongside } from './subject.ts';
import { isWhole } from './words.ts';

/** What is drawn over a run: another run, or its own input in a second game. */
export interface Comparison {
  run: Run;
  kind: 'run' | 'game';
  /** The names of whatever the second game has no rules for. */
  lost: readonly string[];
}

function lookOf(chosen: Settings): Look {
  return valuesOf(LOOK, settingsOf(LOOK, chosen));
}

export function comparisonOf({ run, look, other }: Omit<Work, 'frame'>): Comparison | undefined {
  if (other) return { run: other, kind: 'run', lost: [] };
  const { overlay } = lookOf(look);
  return overlay === 'none' || overlay === run.game ? undefined : { ...inGame(run, overlay), kind: 'game' };
}

/** The picture's settings for one frame. If it lies outside the chosen frames, the timeline shifts by whole lengths to hold it. */
export function lookAt(chosen: Settings, frame: number, lastFrame: number): Look {
  const look = lookOf(chosen);
  const [first, last] = windowOf(look, lastFrame);
  const length = last - first + 1;
  const turned = Math.floor((clamp(frame, 0, lastFrame) - first) / length) * length;
  const from = clamp(first + turned, 0, lastFrame + 1 - length);
  return turned ? { ...look, from, to: from + length - 1 } : look;
}

/** A replayed run and how to picture it, whichever frame is on show. */
export interface Staging extends Omit<Subject, 'now' | 'framing' | 'names' | keyof Surroundings> {
  comparison: Comparison | undefined;
  /** Where the other run has been lined up, which is the start if `look.align` asks for a jump that a run lacks. */
  linedUpAt: Look['align'];
  bounds: Bounds;
  surroundingsAt(now: number): Surroundings;
}

export function stagingOf(own: Replayed, look: Look, comparison?: Comparison, other?: Replayed): Staging {
  const { recording } = own;
  const replays: Subject['replays'] = other ? [own, other] : [own];
  const align = comparison?.kind === 'run' && isWhole({ replays }) ? look.align : 'none';
  const moved = other && align !== 'none' ? linedUp(other.recording, recording, align) : undefined;
  const overlay = moved?.recording ?? other?.recording;
  const span = windowOf(look, recording.last);
  const drawn = overlay ? [recording, overlay] : [recording];
  const path = boundsOf(drawn.map((each) => sweptBy(each, spanAlongside(each, recording, span))));
  return {
    recording,
    overlay,
    replays,
    comparison,
    linedUpAt: moved?.at ?? 'none',
    look,
    span,
    path,
    bounds: boundsToShow(path, recording.run.world),
    surroundingsAt: surroundingsOf(own),
  };
}

/** Replays a piece of work to its end at once, where there is no page to keep responsive. */
export function stageWhole(work: Work): Staging {
  const [own, comparison] = [replayWhole(work.run), comparisonOf(work)];
  const look = lookAt(work.look, work.frame, own.recording.last);
  return stagingOf(own, look, comparison, comparison && replayWhole(comparison.run));
}

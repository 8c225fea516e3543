import { runsOverTime } from '../../figures/evaluate.tsx';
import type { LiveFigure } from '../hooks/use-figure.ts';
import type { FigureState } from './figure-state.ts';

/** What the reader sees, with every parameter spelled out, so that no later change of defaults can alter it. */
export function sharedState({ evaluation, state, now, stale }: LiveFigure): FigureState {
  // A sweep that is under way may yet move the frame that the figure picks for itself.
  const frame = stale ? state.frame : now;
  return {
    tweaks: evaluation.settings,
    view: state.view,
    marks: state.marks,
    frame: runsOverTime(evaluation) ? frame : undefined,
  };
}

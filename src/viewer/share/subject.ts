import type { ComponentChildren } from 'preact';
import type { Theme } from '../../drawing/palette.ts';
import { type Evaluation, shownFrame } from '../../figures/evaluate.tsx';
import { neededTweaks } from '../../figures/state.ts';
import { placeControls } from '../controls/placement.ts';
import { conditionsOf } from '../export/conditions.ts';
import type { FrameSpan } from '../export/gif-plan.ts';
import { type FigureState, writeState } from '../links/figure-state.ts';
import { embedPath, figurePath, sitePath } from '../links/paths.ts';
import { embedHeights } from './embed-heights.ts';
import type { Subject } from './snippets.ts';

/** Only what differs from the default state. */
export function changesIn(evaluation: Evaluation, { frame, view }: FigureState): FigureState {
  const tweaks = neededTweaks(evaluation.figure.params, evaluation.settings);
  // A figure in 3D exports the same drawing as its diagram.
  return {
    tweaks,
    frame: frame === shownFrame(evaluation) ? undefined : frame,
    view: view === '3d' ? undefined : view,
  };
}

const LONGEST_FILE_STEM = 100;

/** Different states get different names, so that uploading one to a wiki does not replace another. */
export function fileStem(evaluation: Evaluation, state: FigureState): string {
  const changes = writeState(changesIn(evaluation, state)).flat();
  const stem = ['wishdir', evaluation.figure.id, ...changes].join('-');
  if (stem.length <= LONGEST_FILE_STEM) return stem;
  // A checksum stands for the settings that do not fit.
  const sum = [...stem].reduce((total, letter) => (total * 131 + letter.charCodeAt(0)) % 36 ** 7, 0).toString(36);
  return `${stem.slice(0, LONGEST_FILE_STEM - 8)}-${sum}`;
}

/** `theme` is written into the links; without it they follow each reader's own. */
export function subjectOf(evaluation: Evaluation, state: FigureState, origin: string, theme?: Theme): Subject {
  const { figure } = evaluation;
  const controls = placeControls(figure.params, evaluation.settings).main;
  const isDefault = writeState(changesIn(evaluation, state)).length === 0 && theme !== 'dark';
  return {
    title: figure.title,
    settings: conditionsOf(evaluation),
    link: origin + figurePath(figure, { ...state, theme }),
    picture: isDefault ? origin + sitePath(`/figures/${figure.id}.png`) : undefined,
    fileName: `${fileStem(evaluation, state)}.png`,
    embed: origin + embedPath(figure, { ...state, theme }),
    heights: embedHeights(evaluation, controls.length),
  };
}

/** Whatever the share dialog opens on: a figure, or a run in the lab. */
export interface Shared {
  noun: string;
  evaluation: Evaluation;
  /** The frame on show, if it runs over time. */
  frame: number | undefined;
  /** The first and last frame of an animation, if not all. */
  span?: FrameSpan;
  /** How fast it plays, which an animation copies. */
  pace: number;
  subject(theme?: Theme): Subject;
  /** For a picture of one frame or, with none, of them all: the file's name, and the address printed on it. */
  stem(frame: number | undefined): string;
  address(frame: number | undefined): string;
  /** Shown under the link. */
  aboutLink?: ComponentChildren;
}

export function sharedFigure(evaluation: Evaluation, state: FigureState, pace: number, origin: string): Shared {
  return {
    noun: 'figure',
    evaluation,
    frame: state.frame,
    pace,
    subject: (theme) => subjectOf(evaluation, state, origin, theme),
    stem: (frame) => fileStem(evaluation, { ...state, frame }),
    address: (frame) => origin + figurePath(evaluation.figure, changesIn(evaluation, { ...state, frame })),
  };
}

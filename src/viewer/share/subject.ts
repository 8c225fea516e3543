import type { ComponentChildren } from 'preact';
import type { Theme } from '../../drawing/palette.ts';
import { type Evaluation, shownFrame } from '../../figures/evaluate.tsx';
import { neededTweaks } from '../../figures/state.ts';
import { placeControls } from '../controls/placement.ts';
import { conditionsOf } from '../export/conditions.ts';
import type { FrameSpan } from '../export/gif-plan.ts';
import { type FigureState, writeState } from '../links/figure-state.ts';
import { embedPath, figurePath, sitePath } from '../links/paths.ts';
import { queryOf } from '../links/query.ts';
import type { Marked } from '../marks/marked.tsx';
import { NO_WORDS, withWords } from '../marks/words.ts';
import { embedHeights } from './embed-heights.ts';
import type { Subject } from './snippets.ts';

/** The parts of a state that differ from the default. */
function changesIn(evaluation: Evaluation, { frame, view, marks }: FigureState): FigureState {
  const tweaks = neededTweaks(evaluation.figure.params, evaluation.settings);
  // A figure in 3D exports the same drawing as its diagram.
  return {
    tweaks,
    frame: frame === shownFrame(evaluation) ? undefined : frame,
    view: view === '3d' ? undefined : view,
    marks,
  };
}

/** The path to print on a picture. It leaves out the writer's words, which the picture has already. */
export function printedPath(evaluation: Evaluation, state: FigureState): string {
  return figurePath(evaluation.figure, changesIn(evaluation, { ...state, marks: withWords(state.marks, NO_WORDS) }));
}

const LONGEST_FILE_STEM = 100;

export function checksumOf(text: string): string {
  return [...text].reduce((total, letter) => (total * 131 + letter.charCodeAt(0)) % 36 ** 7, 0).toString(36);
}

/** Different states get different names, so that uploading one to a wiki does not replace another. */
export function fileStem(evaluation: Evaluation, state: FigureState): string {
  const changes = writeState(changesIn(evaluation, { ...state, marks: undefined })).flat();
  const marks = state.marks ? [checksumOf(JSON.stringify(state.marks))] : [];
  const stem = ['wishdir', evaluation.figure.id, ...changes, ...marks].join('-');
  if (stem.length <= LONGEST_FILE_STEM) return stem;
  // A checksum stands for the settings that do not fit.
  return `${stem.slice(0, LONGEST_FILE_STEM - 8)}-${checksumOf(stem)}`;
}

/** `theme` is written into the links; without it they follow each reader's own. */
export function subjectOf(evaluation: Marked, state: FigureState, origin: string, theme?: Theme): Subject {
  const { figure } = evaluation;
  const controls = placeControls(figure.params, evaluation.settings).main;
  const isDefault = writeState(changesIn(evaluation, state)).length === 0 && theme !== 'dark';
  return {
    title: evaluation.marked?.title || figure.title,
    settings: conditionsOf(evaluation),
    link: origin + figurePath(figure, { ...state, theme }),
    picture: isDefault ? origin + sitePath(`/figures/${figure.id}.png`) : undefined,
    previewed: isDefault,
    fileName: `${fileStem(evaluation, state)}.png`,
    embed: origin + embedPath(figure, { ...state, theme }),
    heights: embedHeights(evaluation, controls.length),
  };
}

/** Whatever the share dialog opens on: a figure, or a run in the lab. */
export interface Shared {
  noun: string;
  evaluation: Marked;
  /** The frame on show, if it runs over time. */
  frame: number | undefined;
  /** The first and last frame of an animation, if not all. */
  span?: FrameSpan;
  /** How fast it plays, which an animation copies. */
  pace: number;
  subject(theme?: Theme): Subject;
  /** Where the project's server draws this state. A run that is too long for an address has no such place. */
  served(theme: Theme): string | undefined;
  /** For a picture of one frame or, with none, of them all: the file's name, and the address printed on it. */
  stem(frame: number | undefined): string;
  address(frame: number | undefined): string;
  /** Shown under the link. */
  aboutLink?: ComponentChildren;
}

export function sharedFigure(evaluation: Marked, state: FigureState, pace: number, origin: string): Shared {
  return {
    noun: 'figure',
    evaluation,
    frame: state.frame,
    pace,
    subject: (theme) => subjectOf(evaluation, state, origin, theme),
    served(theme) {
      const query = queryOf(
        writeState({ ...changesIn(evaluation, state), theme: theme === 'dark' ? theme : undefined }),
      );
      return origin + sitePath(`/figures/${evaluation.figure.id}.png${query}`);
    },
    stem: (frame) => fileStem(evaluation, { ...state, frame }),
    address: (frame) => origin + printedPath(evaluation, { ...state, frame }),
  };
}

export function stemIn(theme: Theme, shared: Shared, frame: number | undefined): string {
  return shared.stem(frame) + (theme === 'dark' ? '-dark' : '');
}

/** Whether the writer's words have letters that pictures do not carry, and that a server may have no font for. */
export function borrowsLetters({ marked }: Marked): boolean {
  const words = [marked?.title, ...(marked?.notes ?? []).map(({ text }) => text)].join('');
  return /(?![\p{sc=Latin}\p{sc=Cyrillic}])[\p{L}\p{Emoji_Presentation}]/u.test(words);
}

/** What has been chosen in the share dialog, and what it knows of the host. */
export interface Choices {
  /** The theme of pictures, and whether links and embeds keep to it too. */
  theme: Theme;
  keepTheme: boolean;
  drawsPictures: boolean;
}

/** The subject, with the picture that the site itself has of it in the chosen theme, if any. */
export function subjectAsChosen(shared: Shared, { theme, keepTheme, drawsPictures }: Choices): Subject {
  const subject = shared.subject(keepTheme ? theme : undefined);
  const picture = drawsPictures ? shared.served(theme) : theme === 'light' ? subject.picture : undefined;
  // A run travels after the "#", which a preview never sees.
  const previewed = picture !== undefined && !subject.link.includes('#');
  return { ...subject, picture, previewed, fileName: `${stemIn(theme, shared, shared.frame)}.png` };
}

import { ghostOf, readGhost } from '../viewer/marks/ghost.ts';
import { withMarks } from '../viewer/marks/marked.tsx';
import { figureWords, type PreviewWords, runWords } from './preview-words.ts';
import '../movement/games/load-all.ts';
import { evaluate, runSweep } from '../figures/evaluate.tsx';
import { loadFigure } from '../figures/load.ts';
import { settingsOf } from '../figures/state.ts';
import { diagramOf } from '../lab/picture/diagram.tsx';
import { stageWhole } from '../lab/picture/staging.ts';
import { queryOfWork, workInLink } from '../lab/store/link.ts';
import { RunError } from '../movement/check/run-error.ts';
import type { Outlines } from '../viewer/export/outlines.tsx';
import { posterSvg } from '../viewer/export/poster.tsx';
import { embedHeights } from '../viewer/share/embed-heights.ts';
import type { Subject } from '../viewer/share/snippets.ts';
import { printedPath, subjectOf } from '../viewer/share/subject.ts';
import { offersEyes, throughEyes } from '../viewer/through-eyes.tsx';
import type { WantedFigure, WantedRun } from './wanted.ts';

/** A picture, and all that a preview or an embed says about it. */
export interface Drawn extends PreviewWords, Pick<Subject, 'embed' | 'heights'> {
  svg: string;
}

/** What a picture needs to know of the site. It is sent with every job, as a thread keeps no state. */
export interface SiteFacts {
  /** The site's public address, without a slash at its end. */
  site: string;
  outlines: Outlines;
}

export async function sweep({ id, state }: WantedFigure): Promise<string> {
  const figure = await loadFigure(id);
  return JSON.stringify(runSweep(figure, settingsOf(figure.params, state.tweaks)));
}

export async function drawFigure(
  { id, state: wanted }: WantedFigure,
  { site, outlines }: SiteFacts,
  sweptJson = 'null',
  ghostSweptJson = 'null',
): Promise<Drawn> {
  const figure = await loadFigure(id);
  const swept: unknown = JSON.parse(sweptJson);
  const diagram = evaluate(figure, settingsOf(figure.params, wanted.tweaks), swept);
  // As on its page, a figure with nothing to see in first person shows its diagram.
  const state = wanted.view === 'eyes' && !offersEyes(figure, swept) ? { ...wanted, view: undefined } : wanted;
  const pinned = readGhost(figure, state.marks);
  const ghost = pinned && ghostOf(evaluate(figure, pinned.settings, JSON.parse(ghostSweptJson)));
  const evaluation = withMarks(state.view === 'eyes' ? throughEyes(diagram) : diagram, state.marks, ghost);
  const address = site + printedPath(evaluation, state);
  const svg = posterSvg(evaluation, { ...state, theme: state.theme ?? 'light', address, outlines });
  const { embed, heights } = subjectOf(evaluation, state, site, state.theme);
  return { svg, embed, heights, ...figureWords(evaluation) };
}

export async function drawRun({ token, search, theme }: WantedRun, { site, outlines }: SiteFacts): Promise<Drawn> {
  const { work } = await workInLink({ search, hash: `#${token}` });
  const staging = stageWhole(work);
  const [{ problem }] = staging.replays;
  if (problem) throw new RunError(problem);
  const evaluation = withMarks(diagramOf(staging, work.run), work.marks);
  const address = `Made in the lab at ${site}/lab/`;
  return {
    svg: posterSvg(evaluation, { theme: theme ?? 'light', frame: work.frame, address, outlines }),
    embed: `${site}/embed/lab/${queryOfWork(work, theme)}#${token}`,
    heights: embedHeights(evaluation, 0),
    ...runWords(evaluation),
  };
}

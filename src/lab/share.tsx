import type { VNode } from 'preact';
import { grouped } from '../movement/check/run-error.ts';
import { settingsInWords } from '../viewer/links/in-words.ts';
import { sitePath } from '../viewer/links/paths.ts';
import { labPath } from '../viewer/links/run-paths.ts';
import { withMarks } from '../viewer/marks/marked.tsx';
import { embedHeights } from '../viewer/share/embed-heights.ts';
import { showShareDialog } from '../viewer/share/open.tsx';
import { checksumOf } from '../viewer/share/subject.ts';
import { diagramOf } from './picture/diagram.tsx';
import type { Staging } from './picture/staging.ts';
import { fileStem, saveRun } from './store/files.ts';
import { queryOfWork, tokenOfWork } from './store/link.ts';
import type { Work } from './work.ts';

/** Discord takes no longer message than this. */
const LONGEST_LINK = 2000;
/** Common proxies refuse an address of over 8 kB. */
const LONGEST_PICTURE_ADDRESS = 8000;

function LongLink({ work, length }: { work: Work; length: number }): VNode {
  return (
    <p class="long-link">
      This link has {grouped(length)} characters. Chats and forums may cut one of over {grouped(LONGEST_LINK)}, so send
      the file instead.{' '}
      <button type="button" onClick={() => saveRun(work.run)}>
        Download run file
      </button>
    </p>
  );
}

/** Opens the figures' own share dialog on a run. Like that dialog, this loads only on request. */
export async function shareRun(work: Work, staging: Staging, pace: number): Promise<void> {
  const token = await tokenOfWork(work);
  const evaluation = withMarks(diagramOf(staging, work.run), work.marks);
  const { origin } = location;
  const { length } = origin + labPath(token, queryOfWork(work));
  // Each run, view and set of notes has a name of its own, so that one upload never replaces another.
  const name = `${fileStem(work.run)}-${checksumOf(token + queryOfWork({ ...work, frame: 0 }))}`;
  const stem = (frame?: number): string => (frame === undefined ? name : `${name}-frame-${frame}`);
  await showShareDialog({
    noun: 'run',
    evaluation,
    frame: work.frame,
    span: staging.span,
    pace,
    stem,
    // A run's own link is too long to print, so the picture names only the lab.
    address: () => `Made in the lab at ${origin}${sitePath('/lab/')}`,
    aboutLink: length > LONGEST_LINK && <LongLink work={work} length={length} />,
    served(theme) {
      const address = origin + sitePath(`/lab.png?run=${token}&${queryOfWork(work, theme).slice(1)}`);
      return address.length <= LONGEST_PICTURE_ADDRESS ? address : undefined;
    },
    subject: (theme) => ({
      title: evaluation.marked?.title || evaluation.figure.title,
      settings: settingsInWords(evaluation),
      link: origin + labPath(token, queryOfWork(work, theme)),
      embed: origin + sitePath(`/embed/lab/${queryOfWork(work, theme)}#${token}`),
      picture: undefined,
      fileName: `${stem(work.frame)}.png`,
      heights: embedHeights(evaluation, 0),
    }),
  });
}

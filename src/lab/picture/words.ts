import { brief, count } from '../../drawing/format.ts';
import type { Headline } from '../../drawing/headline.tsx';
import type { Run } from '../../movement/run.ts';
import { frameAlongside } from '../../recording/alongside.ts';
import { frameAt } from '../../recording/recording.ts';
import { extent } from '../replay/thin.ts';
import { CHARTS } from './charts.ts';
import type { Staging } from './staging.ts';
import type { Subject } from './subject.ts';

/** The most characters in a run's title, in the line above its picture, and in a player's label. */
export const LONGEST = { title: 90, note: 90, label: 20 };

/** Makes one line of at most `longest` characters, without those that XML forbids. */
function oneLine(text: string | undefined, longest: number): string {
  const letters = [
    ...(text ?? '')
      .slice(0, 4 * longest)
      .replace(/[\s\p{Cc}\p{Cs}\ufffe\uffff]+/gu, ' ')
      .trim(),
  ];
  return letters.length > longest ? `${letters.slice(0, longest - 1).join('')}…` : letters.join('');
}

export function titleOf({ name }: Pick<Run, 'name'>): string {
  return oneLine(name, LONGEST.title) || 'Untitled run';
}

/** Writes "airAccelerate" as "Air accelerate". */
export function labelOf(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}

/** The labels of the run and its overlay: their games if that is all that differs, and otherwise their titles. */
export function namesOf({ recording, overlay, comparison }: Staging, run: Run): Subject['names'] {
  if (comparison?.kind !== 'run') return [recording.game.name, overlay?.game.name ?? ''];
  const [own, other] = [oneLine(titleOf(run), LONGEST.label), oneLine(titleOf(comparison.run), LONGEST.label)];
  return own === other ? ['This run', 'The overlay'] : [own, other];
}

type Replays = Pick<Subject, 'replays'>;

/** Whether every frame has been replayed. Until then, no result may be stated or exported. */
export function isWhole({ replays }: Replays): boolean {
  return replays.every(({ played, recording }) => played === recording.last);
}

/** What keeps the run, or else its overlay, from playing as it is written. */
export function troublesOf({ replays: [own, other], comparison }: Staging): string[] {
  if (own.problem) return [own.problem];
  if (!other?.problem) return [];
  return [`In ${comparison?.kind === 'run' ? 'the overlay' : other.recording.game.name}: ${other.problem}`];
}

export function headlineOf({ recording, overlay, comparison, replays, span, look }: Staging, about?: string): Headline {
  const { most, unit, column } = CHARTS[look.chart === 'none' ? 'speed' : look.chart];
  if (!isWhole({ replays })) {
    const verdict = replays.some(({ unfinished }) => unfinished)
      ? 'The run is still being replayed.'
      : 'The run is too slow to replay to its end.';
    return { label: most, value: '…', tone: 'velocity', verdict };
  }
  const [first, last] = [frameAt(recording, span[0]), frameAt(recording, span[1])];
  const lasts = `${count(span[1] - span[0], 'frame')} in ${brief(last.time - first.time)} s`;
  const [from, to] = [brief(first.speed, 0), brief(last.speed, 0)];
  // Another run's results have their own lines in the picture.
  const second = comparison?.kind === 'game' ? overlay : undefined;
  const other = second ? `, against ${brief(frameAlongside(second, last).speed, 0)} in ${second.game.name}` : '';
  return {
    label: overlay ? `${most}, ${second ? recording.game.name : 'this run'}` : most,
    value: `${brief(extent(recording.column(column), span)[1], 1)}${unit}`,
    tone: 'velocity',
    verdict:
      oneLine(about, LONGEST.note) || `${lasts}, ${from === to ? 'ending at' : `from ${from} to`} ${to} u/s${other}.`,
  };
}

import { brief, count } from '../../drawing/format.ts';
import type { Headline } from '../../drawing/headline.tsx';
import { choice, type Params } from '../../figures/params.ts';
import type { Settings } from '../../figures/state.ts';
import type { Run } from '../../movement/run.ts';
import { frameAlongside, frameAt } from '../../recording/recording.ts';
import { extent } from '../replay/thin.ts';
import { CHARTS } from './charts.ts';
import type { Subject } from './subject.ts';

export const LONGEST = { title: 90, note: 90 };

/** One line of at most `longest` characters, without those that XML forbids. */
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

/** "airAccelerate" as "Air accelerate". */
export function labelOf(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}

type Replays = Pick<Subject, 'replays'>;

/** Whether every frame has been replayed. Until then, no result may be stated or exported. */
export function isWhole({ replays }: Replays): boolean {
  return replays.every(({ played, recording }) => played === recording.last);
}

/** What keeps the run, or else its overlay, from playing as it is written. */
export function troublesOf({ replays: [own, other] }: Replays): string[] {
  if (own.problem) return [own.problem];
  return other?.problem ? [`In ${other.recording.game.name}: ${other.problem}`] : [];
}

export function headlineOf(
  { recording, overlay, replays, span, look }: Pick<Subject, 'recording' | 'overlay' | 'replays' | 'span' | 'look'>,
  about?: string,
): Headline {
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
  const other = overlay ? `, against ${brief(frameAlongside(overlay, last).speed, 0)} in ${overlay.game.name}` : '';
  return {
    label: overlay ? `${most}, ${recording.game.name}` : most,
    value: `${brief(extent(recording.column(column), span)[1], 1)}${unit}`,
    tone: 'velocity',
    verdict:
      oneLine(about, LONGEST.note) || `${lasts}, ${from === to ? 'ending at' : `from ${from} to`} ${to} u/s${other}.`,
  };
}

/** The frame length and the changed settings, as the parameters that a poster and a snippet write out. */
export function settingsOfRun({ commands, settings = {} }: Run): { params: Params; settings: Settings } {
  const [least, most] = extent((index) => commands[index]?.msec ?? 0, [0, Math.max(0, commands.length - 1)]);
  const words = { frameLength: `${least === most ? '' : `${brief(least, 3)} to `}${brief(most, 3)} ms`, ...settings };
  const entries = Object.entries<string | number | boolean>(words).map(
    ([name, value]) => [name, value === true ? 'on' : value === false ? 'off' : String(value)] as const,
  );
  return {
    params: Object.fromEntries(
      entries.map(([name, text]) => [name, choice({ label: labelOf(name), options: { [text]: text } })]),
    ),
    settings: Object.fromEntries(entries),
  };
}

import { brief, count } from '../../drawing/format.ts';
import type { Headline } from '../../drawing/headline.tsx';
import { choice, type Params } from '../../figures/params.ts';
import type { Settings } from '../../figures/state.ts';
import type { Run } from '../../movement/run.ts';
import { frameAlongside } from '../../recording/alongside.ts';
import { frameAt } from '../../recording/recording.ts';
import { changedSettings } from '../../runs/changed-settings.ts';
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

function settingsOfRun({ commands, settings = {} }: Run): Record<string, string | number | boolean> {
  const [least, most] = extent((index) => commands[index]?.msec ?? 0, [0, Math.max(0, commands.length - 1)]);
  return { frameLength: `${least === most ? '' : `${brief(least, 3)} to `}${brief(most, 3)} ms`, ...settings };
}

const LINED_UP = { jump: 'lined up at the take-off', start: 'lined up at the start', none: 'where it was played' };

/** Another run's place in the picture, and each setting in which it differs. */
function overlayConditions(other: Run, run: Run, at: Staging['linedUpAt']): [string, string | number | boolean][] {
  const changed = (each: Run): ReturnType<typeof settingsOfRun> =>
    settingsOfRun({ ...each, settings: changedSettings(each) });
  const [own, its] = [changed(run), changed(other)];
  const differing = Object.keys({ ...own, ...its }).filter((name) => own[name] !== its[name]);
  return [
    ['overlay', LINED_UP[at]],
    ...differing.map((name): [string, string | number | boolean] => [
      `overlay’s${labelOf(name)}`,
      its[name] ?? 'default',
    ]),
  ];
}

/** Gives the frame length and the changed settings as parameters, which a poster and a snippet write out. */
export function conditionsOf({ comparison, linedUpAt }: Staging, run: Run): { params: Params; settings: Settings } {
  const ofOverlay = comparison?.kind === 'run' ? overlayConditions(comparison.run, run, linedUpAt) : [];
  const entries = [...Object.entries(settingsOfRun(run)), ...ofOverlay].map(
    ([name, value]) => [name, value === true ? 'on' : value === false ? 'off' : String(value)] as const,
  );
  return {
    params: Object.fromEntries(
      entries.map(([name, text]) => [name, choice({ label: labelOf(name), options: { [text]: text } })]),
    ),
    settings: Object.fromEntries(entries),
  };
}

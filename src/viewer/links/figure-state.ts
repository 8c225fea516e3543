import type { Theme } from '../../drawing/palette.ts';
import type { Figure } from '../../figures/define.ts';
import type { Param } from '../../figures/params.ts';
import { gameOf, neededTweaks, type Settings, settingsOf } from '../../figures/state.ts';
import { noticeFor, quoted, type Reading, readNumber, readValue } from './read-value.ts';

/** A writer's title, notes and ghost, as the link spells them. Only `../marks/`, which loads on request, reads them. */
export type Marks = Record<string, string>;

/** Matches the names of marks in a link. A note is `text1`, because HTML reads `&note1` as the sign ¬ and then `e1`. */
export const MARK_NAME = /^(title|(text|pin)\d+|ghost\..+)$/;

export function marksIn(fields: Map<string, string>, prefix = ''): Marks | undefined {
  let marks: Marks | undefined;
  for (const [name, value] of fields) {
    const own = name.slice(prefix.length);
    if (name.startsWith(prefix) && MARK_NAME.test(own)) marks = Object.assign(marks ?? {}, { [own]: value });
  }
  return marks;
}

/** Everything that a reader can do to a figure, and so everything that a link must carry. */
export interface FigureState {
  /** Only what the reader has touched: the rest follows the game. */
  tweaks: Settings;
  /** The frame on show. Without one, the figure shows the frame that makes its point. */
  frame?: number | undefined;
  /** A view replaces the diagram with the same scene painted by three.js, or with the run in first person. */
  view?: '3d' | 'eyes' | undefined;
  /** Set only in links that should not follow their reader's theme. The page applies it, not the figure. */
  theme?: Theme | undefined;
  marks?: Marks | undefined;
}

export const DEFAULT_STATE: FigureState = { tweaks: {} };

/** Names that links use beside a figure's own parameters. */
export const RESERVED_NAMES = ['frame', 'theme', 'view', 'title', 'ghost'];

/** `prefix` is "ducktap." in an article, where several figures share one address. */
export function readState(
  { params, spatial }: Pick<Figure, 'params' | 'spatial'>,
  fields: Map<string, string>,
  prefix = '',
): { state: FigureState; notices: string[] } {
  const field = (name: string): string | undefined => fields.get(`${prefix}${name}`.toLowerCase());
  const readings = new Map<string, Reading>();
  const written: Settings = {};
  // The game comes first, as it decides how other values are read.
  for (const [name, param] of Object.entries<Param | undefined>({ game: undefined, ...params })) {
    const other = param?.kind === 'slider' && param.otherUnit?.name;
    const text = field(name) ?? (other && field(other) ? field(other) + other : undefined);
    if (!param || text === undefined) continue;
    const reading = readValue(param, text, gameOf(params, written));
    readings.set(name, reading);
    if (reading.setting !== undefined) written[name] = reading.setting;
  }

  const used = settingsOf(params, written);
  const notices = Object.entries(params).flatMap(([name, param]) => {
    const reading = readings.get(name);
    return (reading && noticeFor(param, reading, used[name])) ?? [];
  });
  const frameText = field('frame');
  const frame = frameText === undefined ? undefined : readNumber(frameText);
  if (frameText !== undefined && frame === undefined) {
    notices.push(`The frame is a number, not ${quoted(frameText)}: showing the usual one.`);
  }
  const view = (['eyes', spatial ? '3d' : undefined] as const).find((each) => each === field('view')?.toLowerCase());
  return { state: { tweaks: neededTweaks(params, written), frame, view, marks: marksIn(fields, prefix) }, notices };
}

export function writeState(
  { tweaks, frame, view, theme, marks }: FigureState,
  prefix = '',
): [string, number | string][] {
  const fields: Settings = {
    ...tweaks,
    ...(view && { view }),
    ...(theme && { theme }),
    ...(frame !== undefined && { frame }),
    ...marks,
  };
  return Object.entries(fields)
    .filter(([, value]) => value !== '')
    .map(([name, value]) => [name === 'theme' ? name : `${prefix}${name}`, value]);
}

/** Whether an address sets anything in a figure, even to its default, and so overrides the reader's game. */
export function setsAnything({ params }: Pick<Figure, 'params'>, fields: Map<string, string>, prefix = ''): boolean {
  const otherUnits = Object.values(params).flatMap((param) => (param.kind === 'slider' && param.otherUnit?.name) || []);
  const marks = Object.keys(marksIn(fields, prefix) ?? {});
  return [...Object.keys(params), ...otherUnits, ...marks, 'frame', 'view'].some((name) =>
    fields.has(prefix + name.toLowerCase()),
  );
}

/** An address that sets nothing opens in each reader's own game, so the plain default has to name one of its values. */
export function sameForEveryone({ params }: Pick<Figure, 'params'>, state: FigureState): FigureState {
  if (writeState({ ...state, theme: undefined }).length > 0) return state;
  const [name = ''] = params['game'] ? ['game'] : Object.keys(params);
  return { ...state, tweaks: { [name]: settingsOf(params)[name] ?? '' } };
}

import { clamp } from '../../drawing/geometry.ts';
import type { Choice, PackedInput, Param, Params, Slider } from '../../figures/params.ts';
import { applies, gameOf, isWhole, limitsOf, type Settings, settingsOf } from '../../figures/state.ts';
import type { Game } from '../../movement/game.ts';

/** A setting read from what somebody wrote. With no `setting` the text was unreadable. */
export interface Reading {
  setting?: number | string;
  /** Why the setting is not what was written. */
  problem?: string;
}

const QUOTED_LENGTH = 24;

export function quoted(text: string): string {
  return `“${text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text}”`;
}

/** Takes a decimal comma and a real minus sign, but not "1,000", which could be one or a thousand. */
export function readNumber(text: string): number | undefined {
  const plain = text.trim().replace('−', '-');
  if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(plain) || !/^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i.test(plain)) {
    return undefined;
  }
  return Number(plain.replace(',', '.'));
}

function toThousandths(value: number): number {
  return Number(value.toFixed(3));
}

function readSlider(param: Slider, text: string, game: Game | undefined): Reading {
  const { label, unit, otherUnit } = param;
  const [min, max] = limitsOf(param, game);
  const endsIn = (ending: string): boolean => ending !== '' && text.toLowerCase().endsWith(ending);
  const other = otherUnit && endsIn(otherUnit.name) ? otherUnit : undefined;
  const ending = other?.name ?? unit;
  const written = readNumber(endsIn(ending) ? text.slice(0, -ending.length) : text);
  if (written === undefined)
    return { problem: `${label} takes a plain number such as ${param.max}, not ${quoted(text)}` };
  // Games with whole milliseconds round a frame rate's length down.
  const value = other ? (isWhole(param, game) ? Math.floor : toThousandths)(other.convert(written)) : written;
  const setting = clamp(value, min, max);
  if (setting === value) return { setting };
  const hint = otherUnit && !other && value > max ? ` (or write “${value} ${otherUnit.name}”)` : '';
  return { setting, problem: `${label} runs from ${min} to ${max}, not to ${value}${hint}` };
}

function readChoice({ label, options, keyFor }: Choice, text: string): Reading {
  const wanted = keyFor?.(text) ?? text.toLowerCase();
  const option = options.find((each) => each.key === wanted || each.label.toLowerCase() === wanted);
  return option ? { setting: option.key } : { problem: `${label} has no option ${quoted(text)} here` };
}

function readInput({ label, accepts }: PackedInput, text: string): Reading {
  return accepts(text) ? { setting: text } : { problem: `${label} is damaged` };
}

export function readValue(param: Param, text: string, game?: Game): Reading {
  if (param.kind === 'input') return readInput(param, text.trim());
  return param.kind === 'slider' ? readSlider(param, text.trim(), game) : readChoice(param, text.trim());
}

/** A setting as readers see it: "6 frames", "CS 1.6". */
export function inWords(param: Param, setting: number | string | undefined): string {
  if (param.kind === 'input') return param.inWords(String(setting ?? ''));
  if (param.kind === 'choice') return param.options.find(({ key }) => key === setting)?.label ?? '';
  return `${setting}${/^[°%]?$/.test(param.unit) ? '' : ' '}${unitFor(param, Number(setting))}`;
}

export function unitFor({ unit }: Slider, value: number): string {
  return value === 1 ? unit.replace(/^(frame|tick)s$/, '$1') : unit;
}

/** What to tell a reader whose `reading` ended up as `used`; nothing if that is what they wrote. */
export function noticeFor(param: Param, reading: Reading, used: number | string | undefined): string | undefined {
  const rule = param.kind === 'slider' && param.atMost ? 'has no room for more' : 'takes whole numbers';
  const problem = reading.problem ?? (reading.setting !== used && `${param.label} ${rule}`);
  return problem ? `${problem}: showing ${inWords(param, used)}.` : undefined;
}

/** What to tell a reader whose own values are not allowed in the game that `tweaks` has just switched to. */
export function noticesOfSwitch(params: Params, tweaks: Settings): string[] {
  const [game, used] = [gameOf(params, tweaks), settingsOf(params, tweaks)];
  return Object.entries(params).flatMap(([name, param]) => {
    if (!(name in tweaks && applies(params, name, used))) return [];
    const notice = noticeFor(param, readValue(param, String(tweaks[name]), game), used[name]);
    return notice ? `In ${game.name}, ${notice}` : [];
  });
}

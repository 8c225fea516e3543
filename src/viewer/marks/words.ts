import type { Marks } from '../links/figure-state.ts';
import { packText, tidied, unpackText } from './link-text.ts';

export const MOST = { notes: 6, titleLetters: 80, noteLetters: 140 };

/** What a note's arrow points at. None is in pixels, so each finds the same thing in any layout. */
export type Pin =
  | { to: 'frame'; frame: number }
  /** `panel` is a key of `Landmarks.panels`, and the place is in that panel's own units. */
  | { to: 'place'; panel: string; across: number; up: number }
  /** `label` is a key of `Landmarks.labels`. */
  | { to: 'label'; label: string };

export interface Note {
  text: string;
  pin?: Pin | undefined;
}

/** What a writer has added to a picture. */
export interface Words {
  title: string;
  notes: Note[];
}

function writePin(pin: Pin): string {
  if (pin.to === 'frame') return `f${pin.frame}`;
  return pin.to === 'label' ? `l${pin.label}` : `${pin.panel}x${pin.across}y${pin.up}`;
}

function readPin(text: string): Pin | undefined {
  if (/^f\d{1,7}$/.test(text)) return { to: 'frame', frame: Number(text.slice(1)) };
  if (/^l[a-z\d-]{1,40}$/.test(text)) return { to: 'label', label: text.slice(1) };
  const [, panel, across, up] = /^([a-z]+\d+)x(-?[\d.]+)y(-?[\d.]+)$/.exec(text) ?? [];
  const isPlace = panel && Number.isFinite(Number(across) + Number(up));
  return isPlace ? { to: 'place', panel, across: Number(across), up: Number(up) } : undefined;
}

/** The words in a link, within `MOST`, and a sentence for each thing that was left out. */
export function readWords(marks: Marks = {}): Words & { notices: string[] } {
  const notices = new Set<string>();
  function textOf(packed: string, what: string, most: number): string {
    // The text is cut first, since decoding takes quadratic time. No text within the limit packs into more than this.
    const letters = [...unpackText(packed.slice(0, 10 * most))];
    if (letters.length <= most) return letters.join('');
    notices.add(`A ${what} has at most ${most} characters: the rest is left out.`);
    return `${letters.slice(0, most - 1).join('')}…`;
  }

  const numbers = Object.keys(marks)
    .flatMap((name) => /^text(\d+)$/.exec(name)?.[1] ?? [])
    .sort((one, other) => Number(one) - Number(other));
  if (numbers.length > MOST.notes) notices.add(`A picture has at most ${MOST.notes} notes: the rest are left out.`);
  const notes = numbers.slice(0, MOST.notes).map((number): Note => {
    const written = marks[`pin${number}`];
    const pin = written ? readPin(written.toLowerCase()) : undefined;
    if (written && !pin) notices.add('A note’s arrow is damaged in the link, and is left out.');
    return { text: textOf(marks[`text${number}`] ?? '', 'note', MOST.noteLetters), pin };
  });
  const title = textOf(marks['title'] ?? '', 'title', MOST.titleLetters);
  return { title, notes: notes.filter(({ text }) => text), notices: [...notices] };
}

/** `marks` with these words in place of its own. */
export function withWords(marks: Marks | undefined, { title, notes }: Words): Marks | undefined {
  const written = notes
    .filter(({ text }) => tidied(text))
    .flatMap(({ text, pin }, index) => [
      [`text${index + 1}`, packText(tidied(text))],
      [`pin${index + 1}`, pin ? writePin(pin) : ''],
    ]);
  const ghost = Object.entries(marks ?? {}).filter(([name]) => name.startsWith('ghost.'));
  const fields = [...ghost, ['title', packText(tidied(title))], ...written].filter(([, value]) => value);
  return fields.length > 0 ? Object.fromEntries(fields) : undefined;
}

export const NO_WORDS: Words = { title: '', notes: [] };

/** The writer's text for where it has no box of its own. It cannot close its quotation and go on in the site's voice. */
export function inQuotes(text: string): string {
  return `“${text.replace(/["“”„‟″＂〝〞❝❞ˮʺ]|['‘’]{2,}/g, '’')}”`;
}

import { spoken } from '../drawing/headline.tsx';
import { conditionsOf } from '../viewer/export/conditions.ts';
import { nameBeside } from '../viewer/marks/ghost.ts';
import type { Marked } from '../viewer/marks/marked.tsx';
import { inQuotes } from '../viewer/marks/words.ts';

/** What a link's preview and its oEmbed say. */
export interface PreviewWords {
  title: string;
  description: string;
}

/** The label comes first, so that a chat which cuts the text short cannot lose it. */
function byTheWriter(what: string, texts: (string | undefined)[]): string {
  const quoted = texts.flatMap((text) => (text ? inQuotes(text) : []));
  return quoted.length > 0 ? `Writer’s ${what}: ${quoted.join(' ')}` : '';
}

function readoutOf({ outcome: { headline } }: Marked): string {
  return `${headline.label}: ${headline.value}`;
}

function notesOf({ marked }: Marked): string[] {
  return marked?.notes.map(({ text }) => text) ?? [];
}

export function figureWords(evaluation: Marked): PreviewWords {
  const { figure, outcome, marked } = evaluation;
  const ghost = marked?.ghost;
  const own = [
    `${spoken(outcome.headline)} ${conditionsOf(evaluation)}`,
    ghost && `Ghost (${nameBeside(ghost, evaluation) || 'the same'}): ${ghost.outcome.headline.value}`,
  ];
  return {
    title: byTheWriter('title', [marked?.title]) || `${figure.title} (${readoutOf(evaluation)})`,
    description: [...own, byTheWriter('notes', notesOf(evaluation))].filter(Boolean).join(' · '),
  };
}

/** A run's name and its sentence are the writer's too. */
export function runWords(evaluation: Marked): PreviewWords {
  const { name, about } = evaluation.outcome.recording.run;
  const notes = byTheWriter('notes', [about, ...notesOf(evaluation)]);
  return {
    title: byTheWriter('title', [evaluation.marked?.title || name]) || 'A run made in the lab',
    description: [readoutOf(evaluation), conditionsOf(evaluation), notes].filter(Boolean).join(' · '),
  };
}

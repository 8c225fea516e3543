import { FIGURES, findFigure } from '../figures/catalogue.ts';
import type { Figure } from '../figures/define.ts';
import { settingsInWords } from '../viewer/links/in-words.ts';
import { articlesInOrder } from './content.ts';
import { evaluateAt } from './evaluations.ts';
import { HOME_FIGURE, HOME_TITLE, SITE_DESCRIPTION } from './home.ts';

/** What goes on the picture that chat apps show for a link. */
export interface Preview {
  figure: Figure;
  title: string;
  note: string;
}

/** Every link preview by its name, which is the picture's path under `/previews/`. */
export async function allPreviews(): Promise<Map<string, Preview>> {
  const previews = new Map([['site', { figure: findFigure(HOME_FIGURE), title: HOME_TITLE, note: SITE_DESCRIPTION }]]);
  for (const { id, data } of await articlesInOrder()) {
    previews.set(id, { figure: findFigure(data.cover), title: data.title, note: data.description });
  }
  for (const figure of FIGURES) {
    const note = `Shown at its defaults. ${settingsInWords(evaluateAt(figure))}`;
    previews.set(`figures/${figure.id}`, { figure, title: figure.title, note });
  }
  return previews;
}

import type { VNode } from 'preact';
import { render } from 'preact-render-to-string';
import type { Shape } from '../src/drawing/picture.tsx';
import type { Input } from '../src/drawing/registry.ts';
import type { Figure } from '../src/figures/define.ts';
import { evaluate, pictureOf } from '../src/figures/evaluate.tsx';
import { indexEntry, singleExtremes } from '../src/figures/index-entry.ts';
import { settingsOf } from '../src/figures/state.ts';
import '../src/movement/games/load-all.ts';
import { themeVariables } from '../src/site/theme.ts';
import { readState } from '../src/viewer/links/figure-state.ts';
import { fieldsOf, queryOf } from '../src/viewer/links/query.ts';

const ROWS_PER_SHEET = 3;
/** Enough of a viewer for handles to be drawn. */
const IDLE_INPUT: Input = { set: () => undefined, dial: () => undefined };

const CSS = `body{margin:0}main{display:grid;grid-template-columns:880px 346px;gap:6px;width:1232px;background:#888}
section{background:var(--card);color:var(--muted);font:12px monospace}section>svg{display:block;width:100%;height:auto}`;

/** One state, wide and at a phone's width. Themes alternate, so that a few rows show every pairing. */
function row(figure: Figure, query: string, index: number): VNode[] {
  const { state, notices } = readState(figure, fieldsOf(query));
  const evaluation = evaluate(figure, settingsOf(figure.params, state.tweaks));
  console.log(figure.id, query, ...notices, JSON.stringify(evaluation.outcome.results));
  return (['wide', 'narrow'] as Shape[]).map((shape, column) => (
    <section style={themeVariables((index + column) % 2 ? 'dark' : 'light')}>
      {query || 'default'}
      {pictureOf(evaluation, shape, state.frame, IDLE_INPUT)}
    </section>
  ));
}

/** Pages of HTML that show a figure in each of these states, and perhaps at each extreme too. */
export function contactSheet(figure: Figure, queries: string[], extremes = false): string[] {
  const extra = extremes ? singleExtremes(indexEntry(figure)).map((tweaks) => queryOf(Object.entries(tweaks))) : [];
  const rows = [...queries, ...extra].map((query, index) => row(figure, query, index));
  return Array.from({ length: Math.ceil(rows.length / ROWS_PER_SHEET) }, (_, sheet) => {
    const shown = rows.slice(sheet * ROWS_PER_SHEET, (sheet + 1) * ROWS_PER_SHEET);
    return `<style>${CSS}</style>${render(<main>{shown}</main>)}`;
  });
}

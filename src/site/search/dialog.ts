import type { Result } from './search.ts';
import type { Answer } from './worker.ts';

const TYPING_MSEC = 100;

function element<Tag extends 'a' | 'li' | 'mark' | 'span' | 'strong'>(
  tag: Tag,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function itemFor({ title, url, excerpt }: Result): HTMLElement {
  const words = excerpt.flatMap(({ text, marked }) => [marked ? element('mark', text) : text, ' ']);
  const link = element('a', element('strong', title), element('span', ...words));
  link.href = url;
  return element('li', link);
}

/** The arrows walk from the field through the results. A search field would take the first Escape to clear itself. */
function steer(dialog: HTMLDialogElement, event: KeyboardEvent): void {
  const stops = [...dialog.querySelectorAll<HTMLElement>('input, li a')];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (event.isComposing || (!step && event.key !== 'Escape')) return;
  event.preventDefault();
  if (step) stops[stops.indexOf(event.target as HTMLElement) + step]?.focus();
  else dialog.close();
}

export function connectSearch(): void {
  const dialog = document.getElementById('search') as HTMLDialogElement;
  const input = dialog.querySelector('input') as HTMLInputElement;
  const [status, list] = [dialog.querySelector('p'), dialog.querySelector('ol')] as [HTMLElement, HTMLElement];

  document.getElementById('search-opener')?.addEventListener('click', () => dialog.showModal());
  document.addEventListener('keydown', (event) => {
    if (event.key !== '/' || (event.target as Element).matches('input, textarea, select')) return;
    event.preventDefault();
    dialog.showModal();
  });
  dialog.addEventListener('keydown', (event) => steer(dialog, event));
  dialog.addEventListener('click', ({ target }) => (target as Element).closest('a, form button') && dialog.close());

  const retry = document.getElementById('search-again') as HTMLElement;
  let worker: Worker | undefined;
  let waiting = 0;
  /** The query whose first result is to be followed, since Enter may come before the results do. */
  let entered: string | undefined;

  function show(results: Result[], message: string): void {
    list.replaceChildren(...results.map(itemFor));
    status.textContent = message;
    retry.hidden = worker !== undefined;
    if (entered === input.value) list.querySelector('a')?.click();
    entered = undefined;
  }

  /** A worker that has failed is dropped, and with it the browser's memory of the failure. */
  function ask(): void {
    clearTimeout(waiting);
    worker ??= new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data: { query, results } }: MessageEvent<Answer>) => {
      if (query === input.value)
        show(
          results,
          results.length > 0 || !query.trim() ? '' : `Nothing here answers “${query}”. Try fewer words, or other ones.`,
        );
    };
    worker.onerror = () => {
      worker?.terminate();
      worker = undefined;
      show([], 'Search did not load. Check the connection.');
    };
    worker.postMessage(input.value);
  }

  retry.addEventListener('click', () => {
    input.focus();
    ask();
  });
  input.addEventListener('input', () => {
    clearTimeout(waiting);
    waiting = window.setTimeout(ask, TYPING_MSEC);
  });
  dialog.addEventListener('submit', (event) => {
    event.preventDefault();
    entered = input.value;
    ask();
  });
}

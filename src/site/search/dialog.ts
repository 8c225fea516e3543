import type { Result } from './search.ts';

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
  dialog.addEventListener('click', ({ target }) => (target as Element).closest('a, button') && dialog.close());

  async function showResults(): Promise<void> {
    const query = input.value;
    try {
      const results = await (await import('./search.ts')).search(query);
      if (query !== input.value) return;
      list.replaceChildren(...results.map(itemFor));
      status.textContent = results.length > 0 || !query.trim() ? '' : `Nothing found for “${query}”.`;
    } catch {
      status.textContent = 'The search index could not be loaded.';
    }
  }

  let waiting = 0;
  input.addEventListener('input', () => {
    clearTimeout(waiting);
    waiting = window.setTimeout(showResults, TYPING_MSEC);
  });
  // Enter may come before the results of the last letters typed.
  dialog.addEventListener('submit', async (event) => {
    event.preventDefault();
    await showResults();
    list.querySelector('a')?.click();
  });
}

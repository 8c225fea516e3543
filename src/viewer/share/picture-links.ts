import { serverDrawsPictures } from './hosting.ts';

/** Where the server draws any state, keeps the PNG and SVG links on a figure's page at the state on show. */
export async function followState(line: HTMLElement): Promise<void> {
  if (!(await serverDrawsPictures())) return;
  // The figure keeps this link at its state, with whatever follows the reader's own game spelled out.
  const article = line.querySelector('[data-article-of]') as HTMLAnchorElement;
  function follow(): void {
    const search = article.search.replaceAll(new RegExp(`([?&])${article.hash.slice(1)}\\.`, 'g'), '$1');
    for (const link of line.querySelectorAll<HTMLAnchorElement>('[data-picture]')) link.search = search;
  }
  new MutationObserver(follow).observe(article, { attributeFilter: ['href'] });
  follow();
  line.querySelector('[data-pictures-show]')?.replaceChildren('As it is now');
}

/** Marks the numbers in the prose that quote a figure's example, and ends their paragraphs with what they are for. */
export function markValues(figureId: string, example: string | undefined): void {
  for (const value of document.querySelectorAll<HTMLElement>(`data[data-quotes="${figureId}"]`)) {
    // A sentence that names the example's game needs a mark only while a rate or setting differs.
    if (example && example !== value.dataset['game']) value.title = example;
    else value.removeAttribute('title');
    // A paragraph may quote several figures.
    const paragraph = value.closest('p, li, td');
    const marked = [...(paragraph?.querySelectorAll<HTMLElement>('data[title]') ?? [])];
    const examples = [...new Set(marked.map(({ title }) => title))].join('; ');
    if (examples) paragraph?.setAttribute('data-numbers-for', examples);
    else paragraph?.removeAttribute('data-numbers-for');
  }
}

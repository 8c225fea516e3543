/** An element of the playground's page, by its `data-part`. */
export function part<E extends HTMLElement = HTMLElement>(name: string): E {
  return document.querySelector(`[data-part="${name}"]`) as E;
}

/** Sets an element's text, unless it already has that text. */
export function write(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function mark(element: HTMLElement, name: string, value: string | number | boolean): void {
  if (element.dataset[name] !== String(value)) element.dataset[name] = String(value);
}

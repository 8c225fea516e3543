import type { VNode } from 'preact';
import { render } from 'preact-render-to-string';

/**
 * Preact writes HTML, where an empty attribute is just its name. XML forbids that, and a path of no points has one.
 * Nor may its text hold "]]>".
 */
export function toXml(drawing: VNode): string {
  return render(drawing)
    .replace(/(<path[^>]*? d)(?=[ />])/g, '$1=""')
    .replaceAll(']]>', ']]&gt;');
}

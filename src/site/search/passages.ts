import type { Element, Nodes } from 'hast';
import { fromHtml } from 'hast-util-from-html';
import { EXIT, visit } from 'unist-util-visit';

/** What search finds: the part of a page from one heading to the next, or a row of a reference table. */
export interface Passage {
  /** The heading's id, or nothing for the top of the page. */
  anchor: string;
  /** The page's title, then the heading, then a row's label. */
  titles: string[];
  /** The ids of everything in the passage that a link can point at. */
  ids: string[];
  /** What else readers call the things that it explains. */
  names: string[];
  text: string;
}

const INLINE = new Set(['a', 'b', 'code', 'data', 'em', 'i', 'kbd', 'span', 'strong']);

function isSkipped({ tagName, properties: { className, dataSearchSkip } }: Element): boolean {
  const isFormula = Array.isArray(className) && className.includes('katex');
  return dataSearchSkip !== undefined || isFormula || tagName === 'script' || tagName === 'style';
}

function textOf(node: Nodes): string {
  if (node.type === 'text') return node.value;
  return 'children' in node ? node.children.map(textOf).join('') : '';
}

const tidy = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** A number means nothing without its column's name, so a row becomes "Gravity: Half-Life 800, …". */
function rowPassage({ children, properties }: Element, { anchor, titles }: Passage): Passage {
  const [heading, ...cells] = children.filter((child) => child.type === 'element');
  const numbers = cells
    .filter((cell) => textOf(cell) !== '–')
    .map((cell) => `${cell.properties['dataColumn']} ${textOf(cell)}`);
  const text = `${heading && textOf(heading)}: ${numbers.join(', ')}.`;
  const { dataSearchRow: label, dataSearchNames: names = [] } = properties;
  return { anchor, titles: [...titles, String(label)], ids: [], names: [String(names)], text };
}

/** Reads the element marked `data-search`, less whatever is marked `data-search-skip`. `data-search-names` adds names. */
export function passagesOf(html: string): Passage[] {
  let passage: Passage = { anchor: '', titles: [], ids: [], names: [], text: '' };
  const passages = [passage];

  function read(node: Nodes): void {
    if (node.type === 'text') passage.text += node.value;
    if (node.type !== 'element') return;
    if (node.properties['dataSearchRow']) return void passages.push(rowPassage(node, passage));
    const { id, dataSearchNames, dataSearch: title } = node.properties;
    const isHeading = /^h[23]$/.test(node.tagName) && id && !isSkipped(node);
    if (isHeading) {
      const titles = [...passage.titles.slice(0, 1), tidy(textOf(node))];
      passage = { anchor: String(id), titles, ids: [], names: [], text: '' };
      passages.push(passage);
    }
    if (id) passage.ids.push(String(id));
    if (dataSearchNames) passage.names.push(String(dataSearchNames));
    if (title) passage.titles = [String(title)];
    if (isHeading || node.tagName === 'h1' || isSkipped(node)) return;
    node.children.forEach(read);
    if (!INLINE.has(node.tagName)) passage.text += ' ';
  }

  visit(fromHtml(html), 'element', (element) => {
    if (!element.properties['dataSearch']) return undefined;
    read(element);
    return EXIT;
  });
  return passages.map((each) => ({ ...each, text: tidy(each.text) })).filter(({ text }) => text);
}

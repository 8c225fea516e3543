/// <reference types="mdast-util-mdx-jsx" />
import type { Root } from 'hast';
import { visit } from 'unist-util-visit';

/** Links name a figure by its id, so a heading with the same slug ("## Friction") gives way and becomes "about-friction". */
export function figureIdsFirst(): (tree: Root) => void {
  return (tree) => {
    const figureIds = new Set<unknown>();
    visit(tree, (node) => {
      if (node.type !== 'mdxJsxFlowElement' || node.name !== 'Figure') return;
      figureIds.add(node.attributes.find((attribute) => 'name' in attribute && attribute.name === 'id')?.value);
    });
    visit(tree, 'element', ({ properties }) => {
      if (figureIds.has(properties['id'])) properties['id'] = `about-${properties['id']}`;
    });
  };
}

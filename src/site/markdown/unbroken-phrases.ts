/// <reference types="mdast-util-mdx-jsx" />
import type { Root, RootContent } from 'hast';
import { SKIP, visit } from 'unist-util-visit';

const UNIT = String.raw`(?:u|u/s|units?|ms|s|seconds?|fps|frames?|ticks?|degrees?|°/s|cm|health|[kM]B)(?![\w-])`;
const GAPS = new RegExp(
  [
    String.raw`(?<=\d) (?=${UNIT})`,
    String.raw`(?<=\b(?:CS|Counter-Strike)) (?=1\.\d)`,
    String.raw`(?<=\b(?:Quake|Half-Life|Fortress)) (?=(?:III|II|2|3)\b)`,
  ].join('|'),
  'g',
);

export function unbroken(text: string): string {
  return text.replace(GAPS, '\u00a0');
}

function isValue(node: RootContent | undefined): boolean {
  return node?.type === 'mdxJsxTextElement' && node.name === 'Value';
}

/** Keeps a number with its unit, and a game with its version, on one line. It must run after headings get their ids. */
export function unbrokenPhrases(): (tree: Root) => void {
  return (tree) => {
    visit(tree, (node, index = 0, parent) => {
      if (node.type === 'element' && (node.tagName === 'code' || node.tagName === 'math')) return SKIP;
      if (node.type !== 'text') return undefined;
      // A `Value` becomes a number only later, so a digit stands in for it.
      const standIn = isValue(parent?.children[index - 1]) ? '0' : '';
      node.value = unbroken(`${standIn}${node.value}`).slice(standIn.length);
      return undefined;
    });
  };
}

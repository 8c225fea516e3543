import type { VNode } from 'preact';
import { type TextLine, useLettering } from '../../drawing/lettering.tsx';

/** One line at a settled place: live text in a page, and outlines in an exported picture. */
export function Text(line: TextLine): VNode {
  return useLettering()(line);
}

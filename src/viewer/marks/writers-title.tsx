import type { VNode } from 'preact';
import type { Marked } from './marked.tsx';

/** The writer's title, in a box that says whose it is. The site's own stays above it. */
export function WritersTitle({ of: { marked } }: { of: Marked }): VNode | null {
  if (!marked?.title) return null;
  return (
    <p class="writers-title">
      <small>The writer’s title</small> <bdi>{marked.title}</bdi>
    </p>
  );
}

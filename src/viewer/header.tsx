import type { VNode } from 'preact';
import type { Figure } from '../figures/define.ts';
import type { Place } from './links/address.ts';

/** The title, and a button that shows only while the figure is docked. */
export function Header({ figure, place }: { figure: Figure; place: Place }): VNode {
  const Title = place === 'alone' || place === 'embed' ? 'h1' : 'p';
  return (
    <div class="header">
      <Title class="title" id={`${figure.id}-title`}>
        {figure.title}
      </Title>
      <button
        type="button"
        class="close"
        aria-label="Put the figure back"
        onClick={({ currentTarget }) => currentTarget.form?.hidePopover()}
      >
        ×
      </button>
    </div>
  );
}

import type { ComponentChildren, VNode } from 'preact';

export interface MenuItem {
  label: string;
  /** A second, quieter line. */
  detail?: string | undefined;
  /** For an item that switches something on and off: whether it is on. */
  on?: boolean;
  /** Leaves the menu open, for an item whose label reports what it did. */
  staysOpen?: boolean;
  act(): void;
}

interface MenuProps {
  id: string;
  /** An item that does not apply may be `false`. */
  items: (MenuItem | false | undefined)[];
  /** What the button says. */
  children: ComponentChildren;
}

/** A button and its list of actions, as a native popover that Tab walks through. */
export function Menu({ id, items, children }: MenuProps): VNode {
  function closeIfLeft({ currentTarget, relatedTarget }: FocusEvent): void {
    const list = currentTarget as HTMLElement;
    const next = relatedTarget as Node | null;
    if (next && next !== list.previousSibling && !list.contains(next)) list.hidePopover();
  }

  return (
    <>
      <button type="button" popovertarget={id} style={`anchor-name:--${id}`}>
        {children}
      </button>
      <div id={id} class="menu" popover="auto" style={`position-anchor:--${id}`} onFocusOut={closeIfLeft}>
        {items.map(
          (item) =>
            item && (
              <button
                type="button"
                aria-pressed={item.on}
                aria-live={item.staysOpen ? 'polite' : undefined}
                onClick={({ currentTarget }) => {
                  if (!item.staysOpen) currentTarget.parentElement?.hidePopover();
                  item.act();
                }}
              >
                {item.label}
                {item.detail && <small>{item.detail}</small>}
              </button>
            ),
        )}
      </div>
    </>
  );
}

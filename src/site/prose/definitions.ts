// A term is a link and not a button, since a line may break between a button and the comma after it.
// So it must open and close its definition itself. The browser closes one on Escape, or a press elsewhere.

function definitionOf(target: EventTarget | null): HTMLElement | null {
  const id = (target as Element | null)?.closest('a.defined')?.getAttribute('aria-details');
  return id ? document.getElementById(id) : null;
}

function openDefinition(): HTMLElement | null {
  return document.querySelector('.definition:popover-open');
}

/** A second tap has closed the definition before its click arrives, and that click must not open it again. */
let openAtPress: HTMLElement | null = null;

document.addEventListener('pointerdown', () => {
  openAtPress = openDefinition();
});

document.addEventListener('click', (event) => {
  const definition = definitionOf(event.target);
  if (!definition || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const byKeyboard = event.detail === 0;
  definition.togglePopover(definition !== (byKeyboard ? openDefinition() : openAtPress));
});

document.addEventListener('focusout', ({ relatedTarget }) => {
  const open = openDefinition();
  if (open !== definitionOf(relatedTarget) && !open?.contains(relatedTarget as Node | null)) open?.hidePopover();
});

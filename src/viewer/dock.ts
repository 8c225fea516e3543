import { formOf } from './hooks/use-shape.ts';

/** The pixels kept in view above and below a phrase: about two lines, so that its sentence can be read. */
const SENTENCE_MARGIN = 60;

/** Ends the watch on the phrase that docked a figure last. */
let stopWatching: (() => void) | undefined;

/** Scrolls as little as it takes to bring a span of the screen between its top and `floor`. */
function bringIntoView(top: number, bottom: number, floor: number): void {
  scrollBy(0, Math.min(top, Math.max(0, bottom - floor)));
}

/** A `:has()` rule could do this, but would have the whole article styled again each time that a picture changed. */
function markDocking(host: HTMLElement): void {
  const prose = host.closest('.prose');
  prose?.toggleAttribute('data-makes-way', prose.querySelector('form:popover-open') !== null);
}

function undock(host: HTMLElement, form: HTMLElement): void {
  form.popover = null;
  markDocking(host);
  // The picture takes its wide layout again before the next paint, and only then is its place let go.
  requestAnimationFrame(() =>
    setTimeout(() => {
      if (!form.popover) host.style.height = '';
    }),
  );
}

/** Lifts a figure to the screen's edge and holds its place. As a popover, it leaves on Escape or a press elsewhere. */
function dock(host: HTMLElement, form: HTMLElement, phrase: HTMLElement): void {
  host.style.height = `${host.getBoundingClientRect().height}px`;
  form.popover = 'auto';
  form.ontoggle = ({ newState }) => newState === 'closed' && undock(host, form);
  form.togglePopover(true);
  markDocking(host);

  stopWatching?.();
  const close = (): void => void (form.popover && form.togglePopover(false));
  // A reader who has scrolled the paragraph away has moved on.
  const paragraph = new IntersectionObserver((entries) => entries.at(-1)?.isIntersecting || close());
  paragraph.observe(phrase.closest('p, li, td') ?? phrase);
  addEventListener('popstate', close);
  stopWatching = () => {
    paragraph.disconnect();
    removeEventListener('popstate', close);
  };

  // The dock's height is known once it has been drawn in the layout for its new width.
  requestAnimationFrame(() =>
    setTimeout(() => {
      const [docked, { top, right, bottom }] = [form.getBoundingClientRect(), phrase.getBoundingClientRect()];
      const isUnderText = docked.left < Math.max(right, innerWidth / 2);
      if (form.popover && isUnderText) bringIntoView(top - SENTENCE_MARGIN, bottom + SENTENCE_MARGIN, docked.top);
    }),
  );
}

/** Shows a figure together with the phrase that set it: where it stands if both fit on the screen, or else docked. */
export function showWithPhrase(host: HTMLElement, phrase: HTMLElement): void {
  const before = phrase.getBoundingClientRect().top;
  host.closest('details')?.toggleAttribute('open', true);
  scrollBy(0, phrase.getBoundingClientRect().top - before);

  const form = formOf(host);
  const [picture, words] = [
    (form.querySelector('.room') ?? form).getBoundingClientRect(),
    phrase.getBoundingClientRect(),
  ];
  const top = Math.min(picture.top, words.top - SENTENCE_MARGIN);
  // A phrase may take the figure out of the reader's game, and its last line then says so.
  const end = 'myGame' in document.documentElement.dataset ? form.getBoundingClientRect() : picture;
  const bottom = Math.max(end.bottom, words.bottom + SENTENCE_MARGIN);
  if (form.popover || bottom - top > innerHeight) dock(host, form, phrase);
  else bringIntoView(top, bottom, innerHeight);
}

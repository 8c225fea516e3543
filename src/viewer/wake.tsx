import { hydrate } from 'preact';
import type { Figure } from '../figures/define.ts';
import { gamesNeeded, loadGames } from '../figures/games-needed.ts';
import { showWithPhrase } from './dock.ts';
import { fetchFigure } from './fetch-figure.ts';
import { type FigureOptions, OPEN_EVENT } from './hooks/use-figure.ts';
import { shapeOf } from './hooks/use-shape.ts';
import { withAmpersands } from './links/damage.ts';
import { figureMeant } from './links/mend.ts';
import { Viewer } from './viewer.tsx';

/** What the build leaves in a figure's `data-figure` attribute. */
export type BuiltOptions = Pick<FigureOptions, 'place' | 'swept' | 'autoplay' | 'hasEyes'> & Pick<Figure, 'article'>;

const waking = new WeakMap<HTMLElement, Promise<void>>();

async function hydrateFigure(host: HTMLElement): Promise<void> {
  const { article, ...built }: BuiltOptions = JSON.parse(host.getAttribute('data-figure') ?? '');
  const figure = await fetchFigure(host.id, article);
  await loadGames(gamesNeeded(figure, {}));
  host.querySelector(`[data-scene]:not([data-scene=${shapeOf(host)}])`)?.remove();
  hydrate(<Viewer figure={figure} host={host} {...built} />, host);
  // The address is applied in a second render, which must finish before the figure is marked as live.
  await new Promise((resolve) => setTimeout(resolve));
  host.toggleAttribute('data-live', true);
}

function wake(host: HTMLElement): Promise<void> {
  // LoadFailures.astro hears this event, and shows the figure's notice.
  const fail = (error: unknown): void => {
    host.dispatchEvent(new Event('error'));
    reportError(error);
  };
  const promise = waking.get(host) ?? hydrateFigure(host).catch(fail);
  waking.set(host, promise);
  return promise;
}

/** A phrase in the prose is a link to a figure's state; following it needs no reload. */
async function followPhrase(event: MouseEvent): Promise<void> {
  const phrase = (event.target as Element).closest<HTMLAnchorElement>('a[data-sets-figure]');
  const host = phrase && document.getElementById(phrase.hash.slice(1));
  if (!host || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  // Like any link it makes a step in the history, so that Back undoes the phrase and stays in the article.
  if (history.state?.phrase !== phrase.href) history.pushState({ ...history.state, phrase: phrase.href }, '');
  await wake(host);
  host.dispatchEvent(new CustomEvent(OPEN_EVENT, { detail: phrase.search }));
  if (host.matches('[data-live]')) showWithPhrase(host, phrase);
  else host.querySelector('.not-loaded')?.scrollIntoView({ block: 'nearest' });
}

/** Wakes each figure as it nears the screen. */
export function wakeFigures(): void {
  const whole = withAmpersands(location.href);
  if (whole !== location.href) history.replaceState(history.state, '', whole);
  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) if (isIntersecting) wake(target as HTMLElement);
    },
    { rootMargin: '600px' },
  );
  const hosts = [...document.querySelectorAll<HTMLElement>('figure[data-figure]')];
  for (const host of hosts) observer.observe(host);
  const meant = figureMeant(
    location,
    hosts.map(({ id }) => id),
  );
  if (meant && location.hash !== `#${meant}`) location.replace(`#${meant}`);
  document.addEventListener('click', followPhrase);
}

import { hydrate, render } from 'preact';
import type { Figure } from '../figures/define.ts';
import { sweepKey } from '../figures/evaluate.tsx';
import { gamesNeeded, loadGames } from '../figures/games-needed.ts';
import { settingsOf } from '../figures/state.ts';
import { fetchFigure } from './fetch-figure.ts';
import { type FigureOptions, OPEN_EVENT } from './hooks/use-figure.ts';
import { readerAt, UNKNOWN } from './hooks/use-reader.ts';
import { shapeOf } from './hooks/use-shape.ts';
import { ownQuery } from './links/address.ts';
import { withAmpersands } from './links/damage.ts';
import { figureMeant } from './links/mend.ts';
import { followedIn, linkedSession, UNTOUCHED } from './session.ts';
import { Viewer } from './viewer.tsx';

/** What the build leaves in a figure's `data-figure` attribute. */
export type BuiltOptions = Pick<FigureOptions, 'place' | 'swept' | 'autoplay' | 'hasEyes'> &
  Pick<Figure, 'article' | 'title' | 'caption'>;

const waking = new WeakMap<HTMLElement, Promise<void>>();

/** Brings a figure to life in the state that the address or the reader's game asks for, and fetches no other game. */
async function startFigure(host: HTMLElement): Promise<void> {
  const { article, title, caption, ...built }: BuiltOptions = JSON.parse(host.getAttribute('data-figure') ?? '');
  const figure = { ...(await fetchFigure(host.id, article)), title, caption };
  const [reader, query] = [readerAt(built.place), ownQuery(figure, built.place)];
  const session = query ? linkedSession(figure, built.place, built.hasEyes, location.search) : UNTOUCHED;
  const wanted = settingsOf(figure.params, { ...followedIn(session, figure, reader), ...session.state.tweaks });
  const usual = settingsOf(figure.params);
  // While another sweep is worked out, the figure goes on showing the one that was built.
  const states = sweepKey(figure, wanted) === sweepKey(figure, usual) ? [wanted] : [wanted, usual];
  await loadGames(states.flatMap((settings) => gamesNeeded(figure, settings)));

  host.querySelector(`[data-scene]:not([data-scene=${shapeOf(host)}])`)?.remove();
  // Both take over the built markup, but only `render` corrects what differs.
  const takeOver = reader === UNKNOWN && session === UNTOUCHED ? hydrate : render;
  takeOver(<Viewer figure={figure} host={host} start={{ reader, session, query }} {...built} />, host);
  // A sweep or a late change of address starts in a second render, which must finish before the figure is marked as live.
  await new Promise((resolve) => setTimeout(resolve));
  host.toggleAttribute('data-live', true);
}

function wake(host: HTMLElement): Promise<void> {
  // LoadFailures.astro hears this event, and shows the figure's notice.
  const fail = (error: unknown): void => {
    host.dispatchEvent(new Event('error'));
    reportError(error);
  };
  const promise = waking.get(host) ?? startFigure(host).catch(fail);
  waking.set(host, promise);
  return promise;
}

/** A phrase in the prose is a link to a figure's state; following it needs no reload. */
async function followPhrase(event: MouseEvent): Promise<void> {
  const phrase = (event.target as Element).closest<HTMLAnchorElement>('a[data-sets-figure]');
  const host = phrase && document.getElementById(phrase.hash.slice(1));
  if (!host || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const [dock] = await Promise.all([import('./dock.ts').catch(reportError), wake(host)]);
  // Like any link it makes a step in the history, so that Back undoes the phrase and stays in the article.
  if (history.state?.phrase !== phrase.href) history.pushState({ ...history.state, phrase: phrase.href }, '');
  host.dispatchEvent(new CustomEvent(OPEN_EVENT, { detail: phrase.search }));
  const isLive = host.matches('[data-live]');
  if (isLive && dock) dock.showWithPhrase(host, phrase);
  else host.querySelector(isLive ? '.room' : '.not-loaded')?.scrollIntoView({ block: 'nearest' });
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

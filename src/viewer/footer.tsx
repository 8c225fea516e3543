import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { ParamControls } from './controls/param-controls.tsx';
import type { LiveFigure } from './hooks/use-figure.ts';
import { useWhenWorkedOut } from './hooks/use-when-worked-out.ts';
import { linkedTheme, type Place } from './links/address.ts';
import { articlePath } from './links/paths.ts';
import { MoreMenu } from './more-menu.tsx';
import type { OpenPanels } from './panels.tsx';

/** A field that is selected as it appears, so that one key copies it. */
function selectWhole(field: HTMLInputElement | null): void {
  field?.focus();
}

/** The quiet last line: the caption, the game, Share and More. */
export function Footer({ live, place, panels }: { live: LiveFigure; place: Place; panels: OpenPanels }): VNode {
  const { figure } = live.evaluation;
  const inEyes = live.state.view === 'eyes';
  const [linkToCopy, setLinkToCopy] = useState<string>();
  useLayoutEffect(() => setLinkToCopy(undefined), [live.state]);

  // The build cannot know the link's theme, and hydration changes no attribute. A figure's page has its own such link.
  useLayoutEffect(() => {
    if (place === 'article') return;
    const href = articlePath(figure, { ...live.brief, theme: linkedTheme() });
    for (const link of document.querySelectorAll(`a[data-article-of=${figure.id}]`)) link.setAttribute('href', href);
  });

  const openDialog = useWhenWorkedOut(live, () =>
    import('./share/open.tsx').then(({ openShareDialog }) => openShareDialog(live)).catch(() => live.fail('Sharing')),
  );

  function share(): void {
    if (live.playback.playing) live.set({ frame: live.now });
    openDialog();
  }

  return (
    <>
      <div class="footer">
        <p>{figure.caption}</p>
        <div class="actions">
          {'game' in figure.params && <ParamControls live={live} group="game" />}
          {(place === 'aside' || place === 'embed') && (
            <a href={articlePath(figure)} data-article-of={figure.id} target={place === 'embed' ? '_blank' : undefined}>
              {place === 'embed' ? 'On Wishdir' : 'In the article'}
            </a>
          )}
          {live.hasEyes && (
            <button type="button" onClick={() => live.change({ view: inEyes ? undefined : 'eyes' })}>
              {inEyes ? 'Diagram' : 'First person'}
            </button>
          )}
          <button type="button" onClick={share}>
            Share
          </button>
          <MoreMenu live={live} place={place} panels={panels} showLink={setLinkToCopy} />
        </div>
      </div>
      {linkToCopy && (
        <label class="copy-by-hand">
          Copy this link:
          <input
            readOnly
            value={linkToCopy}
            ref={selectWhole}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
        </label>
      )}
    </>
  );
}

import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { ParamControls } from './controls/param-controls.tsx';
import { useCopy } from './hooks/use-copy.ts';
import type { LiveFigure } from './hooks/use-figure.ts';
import { useWhenWorkedOut } from './hooks/use-when-worked-out.ts';
import type { Place } from './links/address.ts';
import { figurePath } from './links/paths.ts';
import { sharedState } from './links/share-link.ts';

const ICONS = {
  link: 'M6.5 9.5l3-3M7 4.5l1.2-1.2a3.2 3.2 0 0 1 4.5 4.5L11.5 9M9 11.5l-1.2 1.2a3.2 3.2 0 0 1-4.5-4.5L4.5 7',
  done: 'M3 8.5l3.5 3.5L13 4.5',
  share: 'M8 10V2M5 4.5 8 1.8l3 2.7M3 8v5.5h10V8',
};

/** On a phone only the icon shows. */
function Tool({ icon, label, onClick }: { icon: keyof typeof ICONS; label: string; onClick(): void }): VNode {
  return (
    <button type="button" class={`tool ${icon === 'share' ? '' : 'copy-link'}`} aria-live="polite" onClick={onClick}>
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
      <span>{label}</span>
    </button>
  );
}

export function Header({ live, place }: { live: LiveFigure; place: Place }): VNode {
  const { figure } = live.evaluation;
  const { copied, copy } = useCopy();
  const [linkToCopy, setLinkToCopy] = useState<string>();
  useLayoutEffect(() => setLinkToCopy(undefined), [live.state]);
  const Title = place === 'alone' || place === 'embed' ? 'h1' : 'p';

  async function copyLink(): Promise<void> {
    const link = location.origin + figurePath(figure, sharedState(live));
    if (!(await copy(() => navigator.clipboard.writeText(link)))) setLinkToCopy(link);
  }

  const openDialog = useWhenWorkedOut(live, () =>
    import('./share/open.tsx').then(
      ({ openShareDialog }) => openShareDialog(live),
      () => live.fail('Sharing'),
    ),
  );

  function share(): void {
    if (live.playback.playing) live.set({ frame: live.now });
    openDialog();
  }

  return (
    <>
      <div class="header">
        <Title class="title" id={`${figure.id}-title`}>
          {figure.title}
        </Title>
        {'game' in figure.params && <ParamControls live={live} group="game" />}
        <Tool icon={copied ? 'done' : 'link'} label={copied ? 'Copied' : 'Copy link'} onClick={copyLink} />
        <Tool icon="share" label="Share" onClick={share} />
      </div>
      {linkToCopy && (
        <label class="copy-by-hand">
          Copy this link:
          <input readOnly value={linkToCopy} onFocus={({ currentTarget }) => currentTarget.select()} />
        </label>
      )}
    </>
  );
}

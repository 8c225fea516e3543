import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Theme } from '../../drawing/palette.ts';
import { choice } from '../../figures/params.ts';
import { ChoiceControl } from '../controls/choice-control.tsx';
import { useCopy } from '../hooks/use-copy.ts';
import { sitePath } from '../links/paths.ts';
import { Files } from './files.tsx';
import { readPictureAddress } from './picture-address.ts';
import { bbcode, iframe, markdown, post, wikiText } from './snippets.ts';
import { borrowsLetters, type Shared, subjectAsChosen } from './subject.ts';
import { Upload } from './upload.tsx';

const THEMES = choice({ label: 'Theme', options: { light: 'Light', dark: 'Dark' } });

function Snippet({ name, hint, text }: { name: string; hint: string; text: string }): VNode {
  const { copied, copy } = useCopy();
  const [refused, setRefused] = useState(false);
  const id = `share-${name.toLowerCase().replaceAll(' ', '-')}`;

  async function copyText(): Promise<void> {
    const allowed = await copy(() => navigator.clipboard.writeText(text));
    setRefused(!allowed);
    if (!allowed) document.getElementById(id)?.focus();
  }

  return (
    <div class="snippet">
      <p>
        <label for={id}>{name}</label>{' '}
        <span role="status">{refused ? 'The clipboard is blocked: copy the selected text.' : hint}</span>
      </p>
      <input id={id} readOnly value={text} onFocus={({ currentTarget }) => currentTarget.select()} />
      <button type="button" aria-label={`${copied ? 'Copied' : 'Copy'} ${name}`} aria-live="polite" onClick={copyText}>
        {copied ? 'Copied' : 'Copy'}
      </button>
    </div>
  );
}

interface ShareDialogProps {
  shared: Shared;
  drawsPictures: boolean;
  onClose(): void;
}

export function ShareDialog({ shared, drawsPictures, onClose }: ShareDialogProps): VNode {
  const [theme, setTheme] = useState<Theme>(
    document.documentElement.getAttribute('data-theme') === 'dark' ? 'dark' : 'light',
  );
  const [keepTheme, setKeepTheme] = useState(false);
  const [pasted, setPasted] = useState('');
  const own = subjectAsChosen(shared, { theme, keepTheme, drawsPictures });
  const asks = !own.picture || borrowsLetters(shared.evaluation);
  const uploaded = asks && readPictureAddress(pasted).address;
  const subject = uploaded ? { ...own, picture: uploaded, previewed: false } : own;
  const pictured = subject.picture ? 'link and picture' : 'no picture yet';

  return (
    <>
      <header>
        <h2>Share this {shared.noun}</h2>
        <button type="button" onClick={onClose}>
          Close
        </button>
      </header>
      <Files shared={shared} theme={theme} link={subject.link} />
      <div class="texts">
        <Snippet name="Link" hint="opens exactly this state" text={subject.link} />
        {shared.aboutLink}
        {asks && <Upload served={own.picture} pasted={pasted} onPaste={setPasted} />}
        <Snippet name="Post" hint={`Discord, Reddit; ${pictured}`} text={post(subject)} />
        <Snippet name="Markdown" hint={`GitHub; ${pictured}`} text={markdown(subject)} />
        <Snippet name="BBCode" hint={`Steam, forums; ${pictured}`} text={bbcode(subject)} />
        <Snippet name="Wiki text" hint="upload the PNG under its own name" text={wikiText(subject)} />
        <Snippet name="iframe" hint="the live figure, on your own site" text={iframe(subject)} />
        <div class="theme">
          <ChoiceControl
            id="share-theme"
            name="theme"
            param={THEMES}
            value={theme}
            onPick={(key) => setTheme(key as Theme)}
          />
          <label>
            <input type="checkbox" checked={keepTheme} onChange={() => setKeepTheme(!keepTheme)} /> Links and embeds too
          </label>
        </div>
        <p class="licence">
          Free to reuse under CC BY 4.0.{' '}
          <a href={sitePath('/sharing/')} target="_blank" rel="noopener">
            What works where
          </a>
        </p>
      </div>
    </>
  );
}

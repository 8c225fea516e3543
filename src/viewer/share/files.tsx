import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { brief } from '../../drawing/format.ts';
import { spoken } from '../../drawing/headline.tsx';
import type { Theme } from '../../drawing/palette.ts';
import { runsOverTime, tableOf } from '../../figures/evaluate.tsx';
import { download } from '../download.ts';
import type { Outlines } from '../export/outlines.tsx';
import { fetchOutlines, pngBlob, svgBlob } from '../export/pictures.ts';
import { posterSvg } from '../export/poster.tsx';
import { csvOf } from '../frame-table.tsx';
import { useCopy } from '../hooks/use-copy.ts';
import type { Shared } from './subject.ts';

interface FilesProps {
  shared: Shared;
  theme: Theme;
  link: string;
}

interface Still {
  svg: string;
  png: Blob;
  preview: string;
}

/** The figure's picture as it would be saved, and the buttons that save it. */
export function Files({ shared, theme, link }: FilesProps): VNode {
  const { evaluation, pace } = shared;
  const { figure, outcome } = evaluation;
  const [still, setStill] = useState<Still>();
  const [message, setMessage] = useState('');
  const [gif, setGif] = useState<{ progress: number; job: AbortController }>();
  const { copied, copy } = useCopy();
  const stem = shared.stem(shared.frame);
  const fail = (error: Error): void => setMessage(`That did not work: ${error.message}.`);

  function poster(outlines: Outlines, address: string, frame: number | undefined): string {
    return posterSvg(evaluation, { theme, address, frame, outlines });
  }

  // Made in advance: a browser allows copying and sharing only straight after the click.
  useEffect(() => {
    let stale = false;
    let preview = '';
    async function prepare(): Promise<void> {
      const svg = poster(await fetchOutlines(), shared.address(shared.frame), shared.frame);
      const png = await pngBlob(svg);
      if (stale) return;
      preview = URL.createObjectURL(png);
      setStill({ svg, png, preview });
    }
    prepare().catch(fail);
    return () => {
      stale = true;
      setStill(undefined);
      URL.revokeObjectURL(preview);
    };
  }, [theme]);

  useEffect(() => () => gif?.job.abort(), [gif?.job]);

  async function saveGif(): Promise<void> {
    const job = new AbortController();
    const address = shared.address(undefined);
    setMessage('');
    setGif({ progress: 0, job });
    try {
      const [{ gifBlob }, outlines] = await Promise.all([import('../export/gif.ts'), fetchOutlines()]);
      const file = await gifBlob({
        take: outcome.take,
        span: shared.span,
        pace,
        svgOf: (frame) => poster(outlines, address, frame),
        onProgress: (progress) => setGif((old) => (old?.job === job ? { progress, job } : old)),
        signal: job.signal,
      });
      job.signal.throwIfAborted();
      download(`${shared.stem(undefined)}.gif`, file);
      setMessage(`Saved a GIF of ${brief(file.size / 1e6)} MB, playing at ${pace}× speed.`);
    } catch (error) {
      if (!job.signal.aborted) fail(error as Error);
    }
    setGif((old) => (old?.job === job ? undefined : old));
  }

  async function copyPng({ png }: Still): Promise<void> {
    const allowed = await copy(() => navigator.clipboard.write([new ClipboardItem({ [png.type]: png })]));
    if (!allowed) setMessage('The clipboard is blocked. Download the picture, or copy it from its own menu.');
  }

  function shareToApp({ png }: Still): void {
    const files = [new File([png], `${stem}.png`, { type: png.type })];
    navigator
      .share({ title: figure.title, url: link, ...(navigator.canShare?.({ files }) && { files }) })
      .catch((error: Error) => error.name === 'AbortError' || fail(error));
  }

  const withStill = (label: string, act: (still: Still) => void): VNode => (
    <button type="button" disabled={!still} onClick={() => still && act(still)}>
      {label}
    </button>
  );

  return (
    <div class="files">
      <div class="preview">
        {still && <img src={still.preview} alt={`${figure.title}. ${spoken(outcome.headline)}`} />}
      </div>
      <div class="buttons">
        {'share' in navigator && withStill('Share to an app…', shareToApp)}
        {withStill('Download PNG', ({ png }) => download(`${stem}.png`, png))}
        {withStill(copied ? 'Copied' : 'Copy PNG', copyPng)}
        {withStill('Download SVG', ({ svg }) => download(`${stem}.svg`, svgBlob(svg)))}
        {runsOverTime(evaluation) && (
          <button type="button" onClick={gif ? () => setGif(undefined) : saveGif}>
            {gif ? 'Cancel GIF' : 'Download GIF'}
          </button>
        )}
        <button type="button" onClick={() => download(`${stem}.csv`, csvOf(tableOf(evaluation)))}>
          Download CSV
        </button>
      </div>
      {gif && <progress aria-label="Making the GIF" value={gif.progress} />}
      <p role="status">{message}</p>
    </div>
  );
}

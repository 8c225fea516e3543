import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { brief } from '../../drawing/format.ts';
import { spoken } from '../../drawing/headline.tsx';
import type { Theme } from '../../drawing/palette.ts';
import { runsOverTime } from '../../figures/evaluate.tsx';
import { tableOf } from '../../figures/table.ts';
import { download } from '../download.ts';
import { gifBlob } from '../export/gif.ts';
import type { Outlines } from '../export/outlines.tsx';
import { fetchOutlines, pngBlob, svgBlob } from '../export/pictures.ts';
import { posterSvg } from '../export/poster.tsx';
import { csvOf } from '../frame-table.tsx';
import { useCopy } from '../hooks/use-copy.ts';
import { type Shared, stemIn } from './subject.ts';

interface FilesProps {
  shared: Shared;
  theme: Theme;
  link: string;
}

interface Still {
  outlines: Outlines;
  svg: string;
  png: Blob;
  preview: string;
}

/** The figure's picture as it would be saved, and the buttons that save it. */
export function Files({ shared, theme, link }: FilesProps): VNode {
  const { evaluation, pace } = shared;
  const { figure, outcome } = evaluation;
  const [still, setStill] = useState<Still>();
  const [failed, setFailed] = useState(false);
  const [attempt, setAttempt] = useState(0);
  const [message, setMessage] = useState('');
  const [gif, setGif] = useState<{ progress: number; job: AbortController }>();
  const { copied, copy } = useCopy();
  const stem = stemIn(theme, shared, shared.frame);

  function poster(outlines: Outlines, address: string, frame: number | undefined): string {
    return posterSvg(evaluation, { theme, address, frame, outlines });
  }

  // The picture is made in advance, because a browser allows copying and sharing only straight after the click.
  useEffect(() => {
    let stale = false;
    let preview = '';
    async function prepare(): Promise<void> {
      const outlines = await fetchOutlines();
      const svg = poster(outlines, shared.address(shared.frame), shared.frame);
      const png = await pngBlob(svg);
      if (stale) return;
      preview = URL.createObjectURL(png);
      setStill({ outlines, svg, png, preview });
    }
    prepare().catch(() => stale || setFailed(true));
    return () => {
      stale = true;
      setStill(undefined);
      setFailed(false);
      URL.revokeObjectURL(preview);
    };
  }, [theme, attempt]);

  useEffect(() => () => gif?.job.abort(), [gif?.job]);

  async function saveGif({ outlines }: Still): Promise<void> {
    const job = new AbortController();
    const address = shared.address(undefined);
    setGif({ progress: 0, job });
    try {
      const file = await gifBlob({
        recording: outcome.recording,
        span: shared.span,
        pace,
        svgOf: (frame) => poster(outlines, address, frame),
        onProgress: (progress) => setGif((old) => (old?.job === job ? { progress, job } : old)),
        signal: job.signal,
      });
      job.signal.throwIfAborted();
      download(`${stemIn(theme, shared, undefined)}.gif`, file);
      setMessage(`Saved a GIF of ${brief(file.size / 1e6)} MB, playing at ${pace}× speed.`);
    } catch {
      if (!job.signal.aborted) setMessage('The GIF could not be made. Try again, or download the PNG.');
    }
    setGif((old) => (old?.job === job ? undefined : old));
  }

  function cancelGif(): void {
    setGif(undefined);
    setMessage('The GIF was cancelled.');
  }

  async function copyPng({ png }: Still): Promise<void> {
    const allowed = await copy(() => navigator.clipboard.write([new ClipboardItem({ [png.type]: png })]));
    if (!allowed) setMessage('The clipboard is blocked. Download the picture, or copy it from its own menu.');
  }

  function shareToApp({ png }: Still): void {
    const files = [new File([png], `${stem}.png`, { type: png.type })];
    navigator
      .share({ title: figure.title, url: link, ...(navigator.canShare({ files }) && { files }) })
      .catch(({ name }: Error) => {
        if (name !== 'AbortError') setMessage('The browser would not share this. Download the PNG and copy the link.');
      });
  }

  // The second click of a double click is ignored, as it would save a file twice or cancel the GIF just begun.
  const withStill = (label: string, act: (still: Still) => void): VNode => (
    <button type="button" disabled={!still} onClick={({ detail }) => still && detail < 2 && act(still)}>
      {label}
    </button>
  );

  return (
    <div class="files">
      <div class="preview">
        {still && <img src={still.preview} alt={`${figure.title}. ${spoken(outcome.headline)}`} />}
        {failed && (
          <p role="alert">
            The picture could not be made. Check your connection.{' '}
            <button type="button" onClick={() => setAttempt(attempt + 1)}>
              Try again
            </button>
          </p>
        )}
      </div>
      {/* A message is about the last press, so the next one clears it. */}
      <div class="buttons" onClickCapture={({ detail }) => detail < 2 && setMessage('')}>
        {navigator.canShare?.({ url: link }) && withStill('Share to an app…', shareToApp)}
        {withStill('Download PNG', ({ png }) => download(`${stem}.png`, png))}
        {withStill(copied ? 'Copied' : 'Copy PNG', copyPng)}
        {withStill('Download SVG', ({ svg }) => download(`${stem}.svg`, svgBlob(svg)))}
        {runsOverTime(evaluation) && (gif ? withStill('Cancel GIF', cancelGif) : withStill('Download GIF', saveGif))}
        <button type="button" onClick={() => download(`${shared.stem(shared.frame)}.csv`, csvOf(tableOf(evaluation)))}>
          Download CSV
        </button>
      </div>
      {gif && <progress aria-label="Making the GIF" value={gif.progress} />}
      <p role="status">{message}</p>
    </div>
  );
}

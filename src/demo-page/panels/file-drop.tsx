import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { OpenDemo } from '../use-demo.ts';

/** Takes files that are dropped anywhere on the page, and says whether some are being held over it. */
function useDrops(open: (files: File[]) => void): boolean {
  const [over, setOver] = useState(false);
  const latest = useRef(open);
  latest.current = open;
  useEffect(() => {
    const listening = new AbortController();
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(event.type === 'dragover');
      if (event.type === 'drop') latest.current([...event.dataTransfer.files]);
    }
    for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, onDrag, listening);
    return () => listening.abort();
  }, []);
  return over;
}

function invitation({ summary, reading }: OpenDemo): string {
  if (reading) return 'Reading…';
  if (!summary || summary.isExample) return 'or drop it here: a CS 1.6 or Half-Life .dem, or a GOKZ .replay.';
  return summary.takesMap && (summary.checksum ?? 'different') === 'different'
    ? `Add ${summary.maps[0] ?? 'its map’s '}.bsp for block, edge and the real walls.`
    : 'or drop another here.';
}

export function FileDrop({ demo }: { demo: OpenDemo }): VNode {
  const over = useDrops(demo.open);
  const isOwn = demo.summary && !demo.summary.isExample;
  return (
    <div class="file-drop" data-over={over || undefined}>
      <label class="choose">
        {isOwn ? `Choose a demo${demo.summary?.takesMap ? ' or map' : ''}` : 'Choose your demo'}
        <input
          type="file"
          multiple
          class="visually-hidden"
          onChange={({ currentTarget }) => {
            demo.open([...(currentTarget.files ?? [])]);
            // The same file may be chosen again, once it has been recorded anew.
            currentTarget.value = '';
          }}
        />
      </label>
      <p>
        <span>{invitation(demo)}</span>{' '}
        <span class="private">
          It is read in your browser, and never leaves it.{demo.unkept && ' This tab cannot keep it over a reload.'}
        </span>{' '}
        {isOwn && (
          <button type="button" class="quiet" onClick={demo.close}>
            Close this demo
          </button>
        )}
      </p>
      <div role="alert" class={demo.failed ? 'note warning' : 'note'}>
        {demo.notices.join(' ')}
      </div>
    </div>
  );
}

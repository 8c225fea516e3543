import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Run } from '../../movement/run.ts';
import { runToToken } from '../../runs/token.ts';
import { useCopy } from '../../viewer/hooks/use-copy.ts';
import { labPath, playMapPath, playRunPath } from '../../viewer/links/run-paths.ts';
import type { JumpDetail } from '../worker/messages.ts';

/** A link opens beside the demo, which then keeps its map and can be compared with what opened. */
export const NEW_TAB = { target: '_blank', rel: 'noopener' };

export interface RunLinksProps {
  detail: JumpDetail;
  keepMap(): void;
}

function CopyLink({ link }: { link: string }): VNode {
  const [byHand, setByHand] = useState(false);
  const { copied, copy } = useCopy();
  if (byHand) {
    return (
      <input
        readOnly
        aria-label="Copy this link by hand"
        value={link}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
    );
  }
  return (
    <button
      type="button"
      class="quiet"
      onClick={async () => setByHand(!(await copy(() => navigator.clipboard.writeText(link))))}
    >
      {copied ? 'Copied' : 'Copy a link'}
    </button>
  );
}

function useToken(run: Run | undefined): string | undefined {
  const [token, setToken] = useState<string>();
  useEffect(() => void (run && runToToken(run).then(setToken)), [run]);
  return token;
}

/** The ways to take a jump elsewhere. Without its map, a jump that the core cannot land as recorded has none. */
export function RunLinks({ detail: { run, practice }, keepMap }: RunLinksProps): VNode {
  const [token, tokenOnMap] = [useToken(run), useToken(practice?.run)];
  return (
    <p class="run-links" hidden={!run && !practice}>
      {practice && tokenOnMap && (
        // The map is stored only for a reader who reaches for this link, and so before the new tab looks for it.
        <a href={playMapPath(practice.map, tokenOnMap)} onPointerDown={keepMap} onFocus={keepMap} {...NEW_TAB}>
          Practise it on the map
        </a>
      )}
      {token && (
        <>
          {!practice && (
            <a href={playRunPath(token)} {...NEW_TAB}>
              Practise it
            </a>
          )}
          <a href={labPath(token)} {...NEW_TAB}>
            Open in the lab
          </a>
          <CopyLink link={location.origin + labPath(token)} />
        </>
      )}
    </p>
  );
}

import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Cost } from '../../demos/costs/costs.ts';
import { fixed } from '../../drawing/format.ts';
import type { Run } from '../../movement/run.ts';
import { runToToken } from '../../runs/token.ts';
import { useCopy } from '../../viewer/hooks/use-copy.ts';
import { labPath, playMapPath, playRunPath, sitePath } from '../../viewer/links/paths.ts';
import { queryOf } from '../../viewer/links/query.ts';
import type { JumpDetail, Summary } from '../worker/messages.ts';
import { titleOf, trustIn } from './verdict.ts';

/** The demo is held nowhere but in this page, so its links open beside it. */
const NEW_TAB = { target: '_blank', rel: 'noopener' };

function CostRow({ gain, sentence, why: { figure, values } }: Cost): VNode {
  return (
    <li>
      <span class="gain">{`+${fixed(gain, 1)} u`}</span>
      <span>{sentence}</span>
      <a href={sitePath(`/figures/${figure}/${queryOf(Object.entries(values))}`)} {...NEW_TAB}>
        Why
      </a>
    </li>
  );
}

function PractiseOnMap({ run, map }: NonNullable<JumpDetail['practice']>): VNode | null {
  const [token, setToken] = useState<string>();
  useEffect(() => void runToToken(run).then(setToken), [run]);
  if (!token) return null;
  return (
    <a href={playMapPath(map, token)} {...NEW_TAB}>
      Practise it on the map
    </a>
  );
}

function RunLinks({ run, practice }: { run: Run; practice: JumpDetail['practice'] }): VNode | null {
  const [token, setToken] = useState<string>();
  const [byHand, setByHand] = useState(false);
  const { copied, copy } = useCopy();
  useEffect(() => void runToToken(run).then(setToken), [run]);
  if (!token) return null;
  const link = location.origin + labPath(token);
  return (
    <>
      <p class="run-links">
        {practice ? (
          <PractiseOnMap {...practice} />
        ) : (
          <a href={playRunPath(token)} {...NEW_TAB}>
            Practise it
          </a>
        )}
        <a href={labPath(token)} {...NEW_TAB}>
          Open in the lab
        </a>
        <button
          type="button"
          class="quiet"
          onClick={async () => setByHand(!(await copy(() => navigator.clipboard.writeText(link))))}
        >
          {copied ? 'Copied' : 'Copy a link'}
        </button>
      </p>
      {byHand && (
        <input
          readOnly
          aria-label="Copy this link by hand"
          value={link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      )}
    </>
  );
}

/** What each change would have been worth, dearest first. */
export function Costs({ detail, summary }: { detail: JumpDetail; summary: Summary }): VNode {
  const { costs, run, practice } = detail;
  return (
    <section class="costs">
      <h2>{titleOf(detail)}</h2>
      <p class="trust">{trustIn(detail, summary)}</p>
      {costs.length > 0 && <ol aria-label="What each change is worth">{costs.map(CostRow)}</ol>}
      {costs.length > 1 && (
        <p class="trust">Each gain is a replay with that one thing changed, so they do not add up.</p>
      )}
      {run && <RunLinks run={run} practice={practice} />}
      {!run && practice && (
        <p class="run-links">
          <PractiseOnMap {...practice} />
        </p>
      )}
    </section>
  );
}

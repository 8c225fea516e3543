import type { VNode } from 'preact';
import type { Cost } from '../../demos/costs/costs.ts';
import { fixed } from '../../drawing/format.ts';
import { sitePath } from '../../viewer/links/paths.ts';
import type { Summary } from '../worker/messages.ts';
import { NEW_TAB, RunLinks, type RunLinksProps } from './run-links.tsx';
import { titleOf, trustIn } from './verdict.ts';
import { queryOfWhy } from './why-query.ts';

function CostRow({ gain, sentence, why }: Cost): VNode {
  return (
    <li>
      <span class="gain">{`+${fixed(gain, 1)} u`}</span>
      <span>{sentence}</span>
      <a href={sitePath(`/figures/${why.figure}/${queryOfWhy(why)}`)} {...NEW_TAB}>
        Why
      </a>
    </li>
  );
}

/** What each change would have been worth, dearest first. */
export function Costs({ detail, summary, keepMap }: RunLinksProps & { summary: Summary }): VNode {
  const { costs } = detail;
  return (
    <section class="costs">
      <h2>{titleOf(detail)}</h2>
      <p class="trust">{trustIn(detail, summary)}</p>
      {costs.length > 0 && <ol aria-label="What each change is worth">{costs.map(CostRow)}</ol>}
      {costs.length > 1 && (
        <p class="trust">Each gain is a replay with that one thing changed, so they do not add up.</p>
      )}
      <RunLinks detail={detail} keepMap={keepMap} />
    </section>
  );
}

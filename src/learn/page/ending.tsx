import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useCopy } from '../../viewer/hooks/use-copy.ts';
import { sitePath } from '../../viewer/links/paths.ts';
import { linesFor, nextArticle } from '../finish.ts';
import type { Rules } from '../rules.ts';

function Lines({ lead, lines }: { lead: string; lines: string[] }): VNode | null {
  const { copied, copy } = useCopy();
  const [refused, setRefused] = useState(false);
  if (lines.length === 0) return null;
  return (
    <>
      <p>{lead}</p>
      <div class="lines">
        <pre>{lines.join('\n')}</pre>
        {/* A console takes one line at a time, so the copy joins them as it would. */}
        <button
          type="button"
          onClick={async () => setRefused(!(await copy(() => navigator.clipboard.writeText(lines.join('; ')))))}
        >
          {copied ? 'Copied' : 'Copy'}
        </button>
      </div>
      {refused && <p role="alert">The browser would not copy these lines. Select them and copy them by hand.</p>}
    </>
  );
}

interface EndingProps {
  rules: Rules;
  /** Every step has been passed. */
  complete: boolean;
  /** The articles' titles, by their ids. */
  titles: Record<string, string>;
  onForget(): void;
}

/** What to type in the reader's own game, and where to go from here. */
export function Ending({ rules, complete, titles, onForget }: EndingProps): VNode {
  const { own, server } = linesFor(rules);
  const name = rules.mine.standsInFor ?? rules.mine.game.name;
  const article = nextArticle(rules);
  return (
    <section class="ending" aria-label="In your game">
      <h2>{complete ? 'You can bunny hop. Now take it into your game.' : 'When you are ready for your game'}</h2>
      {own.length + server.length === 0 && <p>{name} needs no console lines for this: its usual keys will do.</p>}
      <Lines lead="Type this in the console:" lines={own} />
      <Lines lead="On a server of your own, this gives the settings that you practised with:" lines={server} />
      <div class="buttons">
        <a class="primary" href={sitePath(`/${article}/`)}>
          Read next: {titles[article] ?? 'why it works'}
        </a>
        <a href={sitePath('/play/?station=runway')}>Hop freely on the runway</a>
        <button type="button" class="link" onClick={onForget}>
          Start the course over
        </button>
      </div>
    </section>
  );
}

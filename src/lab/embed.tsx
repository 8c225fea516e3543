import { render, type VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { pictureOf } from '../figures/evaluate.tsx';
import { Transport } from '../viewer/controls/transport.tsx';
import { embedSizes } from '../viewer/embed-sizes.ts';
import { useMarks } from '../viewer/hooks/use-marks.ts';
import { useShape } from '../viewer/hooks/use-shape.ts';
import { settingsInWords } from '../viewer/links/in-words.ts';
import { labPath } from '../viewer/links/run-paths.ts';
import { WritersTitle } from '../viewer/marks/writers-title.tsx';
import { diagramOf } from './picture/diagram.tsx';
import { troublesOf } from './picture/words.ts';
import { queryOfWork, tokenIn, workInLink } from './store/link.ts';
import { useShowing } from './use-showing.ts';
import type { Work } from './work.ts';

/** A run to watch and scrub. It stores nothing. */
function Embed({ host, linked }: { host: HTMLElement; linked: Work }): VNode {
  const [work, setWork] = useState(linked);
  const showing = useShowing(work, (change) => setWork((old) => ({ ...old, ...change(old) })));
  const { staging, now, set } = showing;
  const [failure, setFailure] = useState<string>();
  const diagram = useMemo(() => diagramOf(staging, work.run), [staging]);
  const [evaluation] = useMarks(undefined, diagram, work.marks, () => setFailure('The writer’s notes did not load.'));
  const shape = useShape(host) ?? 'wide';
  return (
    <form style={embedSizes(evaluation.figure)}>
      <div class="header">
        <h1 class="title">{evaluation.figure.title}</h1>
      </div>
      <WritersTitle of={evaluation} />
      <div class="room">
        <div class="scene">{pictureOf(evaluation, shape, now, { set, dial: () => undefined })}</div>
      </div>
      <div class="deck">
        <Transport live={{ ...showing, evaluation }} />
      </div>
      <div class="footer">
        <p>{failure ?? troublesOf(staging)[0] ?? settingsInWords(evaluation)}</p>
        <div class="actions">
          <a href={labPath(tokenIn(location), queryOfWork({ ...work, frame: now }))} target="_blank" rel="noopener">
            Open in the Wishdir lab
          </a>
        </div>
      </div>
    </form>
  );
}

export async function showEmbed(host: HTMLElement): Promise<void> {
  try {
    const { work } = await workInLink(location);
    render(<Embed key={location.hash} host={host} linked={work} />, host);
  } catch (error) {
    const refusal = (
      <div class="header" role="alert">
        <h1 class="title">{(error as Error).message}</h1>
      </div>
    );
    render(refusal, host);
  }
  host.toggleAttribute('data-live', true);
}

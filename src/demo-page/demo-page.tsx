import { render, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import { gameById } from '../movement/games/index.ts';
import { Costs } from './panels/costs.tsx';
import { FileDrop } from './panels/file-drop.tsx';
import { JumpFigure } from './panels/jump-figure.tsx';
import { JumpList } from './panels/jump-list.tsx';
import { Overview } from './panels/overview.tsx';
import { Statistics } from './panels/statistics.tsx';
import { useDemo } from './use-demo.ts';

function DemoPage(): VNode {
  const demo = useDemo();
  const [eyes, setEyes] = useState(false);
  const { summary, detail, chosen, choose } = demo;
  const key = detail && `${detail.serial} ${detail.card.frame}`;
  return (
    <>
      <FileDrop demo={demo} />
      {summary && <Overview demo={demo} summary={summary} />}
      {summary && summary.jumps.length > 0 && (
        <div class="jumps">
          <JumpList jumps={summary.jumps} chosen={chosen} onChoose={choose} />
          {detail && <Costs key={`costs ${key}`} detail={detail} summary={summary} keepMap={demo.keepMap} />}
          {detail && (
            <JumpFigure key={key} game={gameById(summary.game)} detail={detail} eyes={eyes} onEyes={setEyes} />
          )}
          {detail && <Statistics detail={detail} />}
        </div>
      )}
    </>
  );
}

export function wakeDemoPage(host: HTMLElement): void {
  render(<DemoPage />, host.appendChild(document.createElement('div')));
  host.dataset['live'] = '';
}

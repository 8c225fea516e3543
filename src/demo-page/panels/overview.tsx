import type { VNode } from 'preact';
import { agreementInWords, clock, demoNotes, freeReplayInWords, habitInWords, hopsInWords } from '../../demos/words.ts';
import { count } from '../../drawing/format.ts';
import { gameById } from '../../movement/games/index.ts';
import { SpeedChart } from '../picture/speed-chart.tsx';
import type { OpenDemo } from '../use-demo.ts';
import type { Summary } from '../worker/messages.ts';

function Habit({ summary, findings, choose }: Pick<OpenDemo, 'findings' | 'choose'> & { summary: Summary }): VNode {
  if (summary.jumps.length === 0)
    return <p class="habit">There is no jump in this demo that leaves the ground and lands.</p>;
  if (!findings) return <p class="habit">Replaying every jump…</p>;
  const { habit, studied } = findings;
  if (!habit)
    return (
      <p class="habit">{studied > 0 ? 'No change that we tried gains anything.' : 'No jump here could be priced.'}</p>
    );
  return (
    <p class="habit">
      <span class="kicker">The one thing to change</span> <strong>{habit.name}.</strong> {habitInWords(habit)}{' '}
      {summary.jumps.length > 1 && (
        <button type="button" class="quiet" onClick={() => choose(habit.worstFrame)}>
          Show the worst
        </button>
      )}
    </p>
  );
}

/** The whole demo at a glance. */
export function Overview({ demo, summary }: { demo: OpenDemo; summary: Summary }): VNode {
  const { isExample, game, mode, maps, seconds, jumps, hops, checksum } = summary;
  const { findings, chosen, choose } = demo;
  const where = isExample
    ? 'An example, played by a script'
    : `${mode ?? gameById(game).name}${maps.length > 0 ? ` on ${maps.join(', then ')}` : ''}`;
  const onMap = findings?.onMap;
  return (
    <section class="overview" aria-label="The whole demo">
      <div>
        <p class="about">
          <strong>{where}</strong>: {count(jumps.length, 'jump')} in {clock(seconds)}.{' '}
          {hops.count > 0 && hopsInWords(hops)}
        </p>
        <Habit summary={summary} findings={findings} choose={choose} />
      </div>
      <SpeedChart summary={summary} chosen={chosen} onChoose={choose} />
      {demoNotes(summary).map((warning) => (
        <p class="note warning">{warning}</p>
      ))}
      {onMap && (
        <p class="note">
          {agreementInWords(onMap)} {checksum !== 'different' && onMap.tested > 0 && freeReplayInWords(onMap)}
        </p>
      )}
    </section>
  );
}

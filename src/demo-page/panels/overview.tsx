import type { VNode } from 'preact';
import { clock, demoNotes, habitInWords, hopsInWords } from '../../demos/words.ts';
import { count, fixed } from '../../drawing/format.ts';
import { grouped } from '../../movement/check/run-error.ts';
import { gameById } from '../../movement/games/index.ts';
import { SpeedChart } from '../picture/speed-chart.tsx';
import type { OpenDemo } from '../use-demo.ts';
import type { Findings, Summary } from '../worker/messages.ts';

function freeReplayInWords({ freeReplay }: Findings): string {
  if (!freeReplay?.followed) return '';
  const { followed, frames, drift } = freeReplay;
  if (followed < frames)
    return `Played from the start with no correction, it keeps within a unit for ${grouped(followed)} frames.`;
  return `Played from start to end with no correction, it is never more than ${fixed(Math.ceil(1000 * drift) / 1000, 3)} units off.`;
}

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
  const { isExample, game, mode, map, seconds, jumps, hops, checksum, ...facts } = summary;
  const { findings, chosen, choose } = demo;
  const where = isExample ? 'An example, played by a script' : `${mode ?? gameById(game).name} on ${map}`;
  const warnings = demoNotes({ ...facts, ...(checksum && { checksum }) });
  const onMap = findings?.agreement && demoNotes({ ...facts, cutOff: false, agreement: findings.agreement });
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
      {warnings.map((warning) => (
        <p class="note warning">{warning}</p>
      ))}
      {findings && onMap && (
        <p class="note">{`${onMap.join(' ')} ${checksum === 'different' ? '' : freeReplayInWords(findings)}`}</p>
      )}
    </section>
  );
}

import type { VNode } from 'preact';
import { fixed } from '../../drawing/format.ts';
import { lastFrame } from '../../figures/evaluate.tsx';
import { frameAt } from '../../recording/recording.ts';
import type { LiveFigure } from '../hooks/use-figure.ts';
import { PACES } from '../hooks/use-playback.ts';
import { PlayButton } from './play-button.tsx';
import { Range } from './range.tsx';

export type Playable = Pick<LiveFigure, 'evaluation' | 'now' | 'playback' | 'state' | 'set'>;

/** Play and the scrubber, and with `steps` also single frames, the clock and slow motion. */
export function Transport({ live, steps = true }: { live: Playable; steps?: boolean }): VNode {
  const { evaluation, now, playback } = live;
  const last = lastFrame(evaluation);
  const seconds = `${fixed(frameAt(evaluation.outcome.recording, now).time, 3)} s`;

  function toggle(): void {
    // A figure that rests on its own choice of frame has not been watched yet.
    const from = playback.playing || (live.state.frame !== undefined && now < last) ? now : 0;
    live.set({ frame: from });
    if (!playback.playing) playback.play(from);
  }

  return (
    <div class="transport">
      <PlayButton playing={playback.playing} onClick={toggle} />
      <Range
        name="frame"
        aria-label="Frame"
        aria-valuetext={`frame ${now} of ${last}, ${seconds}`}
        min={0}
        max={last}
        step={1}
        value={now}
        onSlide={(frame) => live.set({ frame })}
      />
      {steps && (
        <div class="steps">
          <button type="button" aria-label="Previous frame" onClick={() => live.set({ frame: now - 1 })}>
            ‹
          </button>
          <button type="button" aria-label="Next frame" onClick={() => live.set({ frame: now + 1 })}>
            ›
          </button>
          <span class="clock">{seconds}</span>
          <select
            aria-label="Playback speed"
            value={playback.pace}
            onChange={({ currentTarget }) => playback.setPace(Number(currentTarget.value))}
          >
            {PACES.map((pace) => (
              <option value={pace}>{`${pace}×`}</option>
            ))}
          </select>
        </div>
      )}
    </div>
  );
}

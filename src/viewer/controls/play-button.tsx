import type { VNode } from 'preact';

const ICONS = { play: 'M5 3v10l8.5-5z', pause: 'M4 3h3v10H4zM9 3h3v10H9z' };

export function PlayButton({ playing, onClick }: { playing: boolean; onClick(): void }): VNode {
  return (
    <button type="button" class="play" aria-label={playing ? 'Pause' : 'Play'} onClick={onClick}>
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={playing ? ICONS.pause : ICONS.play} />
      </svg>
    </button>
  );
}

import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { JumpCard } from '../../demos/jumps/jumps.ts';
import { clock, distanceCell, percent } from '../../demos/words.ts';

interface JumpListProps {
  jumps: readonly JumpCard[];
  chosen: number | undefined;
  onChoose(frame: number): void;
}

/** The prestrafe is rounded down, so that 299.7 does not read as the cap of 300. */
function Row(card: JumpCard): VNode {
  const { frame, time, name, distance, prestrafe, sync } = card;
  return (
    <label key={frame}>
      <input type="radio" name="jump" value={frame} />
      <span>
        <span class="time">{clock(time)}</span> {name}
      </span>{' '}
      <span class={distance === null ? 'rough' : undefined}>{distanceCell(card, 1)}</span>{' '}
      <span>{Math.floor(prestrafe)}</span> <span>{percent(sync)}</span>
    </label>
  );
}

/** The rows are radio buttons, so the arrow keys step through the jumps. */
export function JumpList({ jumps, chosen, onChoose }: JumpListProps): VNode {
  const list = useRef<HTMLDivElement>(null);
  // A long demo has thousands of rows, so choosing one does not draw them again.
  const rows = useMemo(() => jumps.map(Row), [jumps]);

  useLayoutEffect(() => {
    const holder = list.current as HTMLDivElement;
    const radio = holder.querySelector<HTMLInputElement>(`[value="${chosen}"]`);
    if (!radio) return;
    radio.checked = true;
    // Only the list scrolls: `scrollIntoView` would move the page as well.
    const [row, frame] = [(radio.parentElement as HTMLElement).getBoundingClientRect(), holder.getBoundingClientRect()];
    if (row.top < frame.top + row.height || row.bottom > frame.bottom)
      holder.scrollTop += row.top - frame.top - frame.height / 2;
  }, [jumps, chosen]);

  return (
    <div
      class="jump-list"
      role="radiogroup"
      aria-label="Jumps, each with its distance, prestrafe and sync"
      ref={list}
      onChange={({ target }) => onChoose(Number((target as HTMLInputElement).value))}
    >
      <div class="headings" aria-hidden="true">
        <span>Jump</span> <span>Distance</span> <span>Pre</span> <span>Sync</span>
      </div>
      {rows}
    </div>
  );
}

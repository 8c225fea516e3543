import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { JumpCard } from '../../demos/jumps/jumps.ts';
import { clock } from '../../demos/words.ts';
import { fixed } from '../../drawing/format.ts';

interface JumpListProps {
  jumps: readonly JumpCard[];
  chosen: number | undefined;
  onChoose(frame: number): void;
}

export function percent(share: number | null): string {
  return share === null ? '–' : `${Math.round(100 * share)}%`;
}

function Row({ frame, time, name, distance, reach, prestrafe, sync }: JumpCard): VNode {
  return (
    <tr key={frame}>
      <th scope="row">
        <label>
          <input type="radio" name="jump" value={frame} />
          <span class="time">{clock(time)}</span> {name}
        </label>
      </th>
      <td class={distance === null ? 'rough' : undefined}>
        {distance === null ? `(${fixed(reach)})` : fixed(distance, 1)}
      </td>
      <td>{fixed(prestrafe)}</td>
      <td>{percent(sync)}</td>
    </tr>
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
    const [row, frame] = [radio.getBoundingClientRect(), holder.getBoundingClientRect()];
    if (row.top < frame.top + row.height || row.bottom > frame.bottom)
      holder.scrollTop += row.top - frame.top - frame.height / 2;
  }, [jumps, chosen]);

  return (
    <div class="jump-list" ref={list} onChange={({ target }) => onChoose(Number((target as HTMLInputElement).value))}>
      <table>
        <thead>
          <tr>
            <th scope="col">Jump</th>
            <th scope="col">Distance</th>
            <th scope="col">Pre</th>
            <th scope="col">Sync</th>
          </tr>
        </thead>
        <tbody>{rows}</tbody>
      </table>
    </div>
  );
}

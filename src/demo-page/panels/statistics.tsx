import type { VNode } from 'preact';
import { percent } from '../../demos/words.ts';
import { brief, fixed } from '../../drawing/format.ts';
import type { JumpDetail } from '../worker/messages.ts';

/** The card and the table of strafes that the player's server would print. */
export function Statistics({ detail: { card, gap, costs } }: { detail: JumpDetail }): VNode {
  const { prestrafe, maxSpeed, strafes, sync, overlap, deadAir } = card;
  const entries = Object.entries({
    Prestrafe: fixed(prestrafe, 2),
    Max: fixed(maxSpeed, 2),
    Gain: fixed(maxSpeed - prestrafe, 2),
    ...(sync !== null && { Strafes: strafes.length, Sync: percent(sync), Overlap: overlap, 'Dead air': deadAir }),
    ...(gap?.block && { Block: gap.block }),
    ...(gap && { Edge: fixed(gap.edge, 2) }),
  });
  return (
    <section class="statistics" aria-label="Statistics of the jump">
      <dl>
        {entries.map(([name, value]) => (
          <div>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {strafes.length > 0 && (
        <table>
          <thead>
            <tr>
              {['Strafe', 'Gain', 'Loss', 'Frames', 'Sync'].map((name) => (
                <th scope="col">{name}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {strafes.map(({ key, gain, loss, frames, sync }, index) => (
              <tr class={costs[0]?.strafe === index + 1 ? 'worst' : undefined}>
                <th scope="row">{`${index + 1} ${key}`}</th>
                <td>{fixed(gain, 1)}</td>
                <td>{brief(loss, 1)}</td>
                <td>{frames}</td>
                <td>{percent(sync)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}

import { count, fixed } from '../../drawing/format.ts';
import { inset } from '../../drawing/geometry.ts';
import { MARGIN } from '../../drawing/headline.tsx';
import { Label } from '../../drawing/label.tsx';
import { panels } from '../../drawing/panels.tsx';
import { topView } from '../../drawing/view.ts';
import { frameAt } from '../../recording/recording.ts';
import { strafingOf } from '../../techniques/jump-stats.ts';
import { defineFigure } from '../define.ts';
import { FromAbove } from './parts/from-above.tsx';
import { needsMachine } from './parts/jump-pilot.ts';
import { acrossBlocks, gainToneOf, longjumpOf } from './parts/longjump-run.ts';
import { longjumpParams } from './parts/params.ts';
import { StatsCard } from './parts/stats-card.tsx';

/** How far from the path a strafe's key is written, in game units. */
const KEY_ASIDE = 32;

export default defineFigure({
  title: 'Sync is the share of frames that gain speed',
  caption: 'The same jump, and the card that a server prints for it. Green frames gained speed and red ones did not.',
  params: longjumpParams('strafes', 'sync'),
  notCs2: true,
  height: { wide: 240, narrow: 320 },

  compute(values) {
    const outcome = longjumpOf(values);
    const { strafes, sync } = outcome.jump.stats;
    const hand = needsMachine(values) ? 'a machine' : 'a smooth hand';
    const nearest = Math.abs(100 * sync - values.sync) > 2 ? `, as near to ${fixed(values.sync)}% as it can get` : '';
    return {
      ...outcome,
      headline: {
        label: 'sync',
        value: `${fixed(100 * sync)}%`,
        tone: 'gain',
        verdict: `${count(strafes, 'strafe')} by ${hand}${nearest}.`,
      },
    };
  },

  draw({ recording, jump }, { box, now }) {
    const { flight, gap } = jump;
    const [stage, card] = panels(box, [
      { weight: 7, stacked: 1 },
      { weight: 2, stacked: 1, least: 180 },
    ]);
    const middle = frameAt(recording, flight.takeOff.index + (flight.frames >> 1)).y / 2;
    const view = topView(stage, { across: acrossBlocks(gap), up: [middle - 60, middle + 60] });
    return (
      <>
        <FromAbove view={view} jump={jump} now={now} toneOf={(frame) => gainToneOf(jump, frame)}>
          {strafingOf(recording, flight).strafes.map(({ key, first, frames }) => {
            const { x, y } = frameAt(recording, flight.takeOff.index + first + (frames >> 1));
            const at = view.at(x, y + (key === 'D' ? KEY_ASIDE : -KEY_ASIDE));
            return <Label text={key} at={at} side="centre" tone="wish" size={14} crowded="hide" />;
          })}
          <Label
            text="from above"
            at={[view.at(gap / 2, 0)[0], stage.y]}
            side="below"
            gap={0}
            face="plain"
            crowded="hide"
          />
        </FromAbove>
        <StatsCard box={inset(card, { left: MARGIN / 2, right: MARGIN, bottom: 6 })} jump={jump} />
      </>
    );
  },
});

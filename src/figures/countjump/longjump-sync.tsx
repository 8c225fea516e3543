import { fixed } from '../../drawing/format.ts';
import { inset, splitRows } from '../../drawing/geometry.ts';
import { MARGIN } from '../../drawing/headline.tsx';
import { Label } from '../../drawing/label.tsx';
import { topView } from '../../drawing/view.ts';
import { frameAt } from '../../recording/recording.ts';
import { defineFigure } from '../define.ts';
import { FromAbove } from './parts/from-above.tsx';
import { MOST_SMOOTH_SYNC } from './parts/jump-pilot.ts';
import { acrossBlocks, gainsOf, gainToneOf, longjumpOf } from './parts/longjump-run.ts';
import { longjumpParams } from './parts/params.ts';
import { StatsCard } from './parts/stats-card.tsx';
import { SyncBar } from './parts/sync-bar.tsx';

export default defineFigure({
  title: 'Sync is the share of frames that gain speed',
  caption: 'The same jump, with the key held and a cell for each frame. Under it is the card that a server prints.',
  params: longjumpParams('strafes', 'sync'),
  notCs2: true,
  height: { wide: 330, narrow: 280 },

  compute(values) {
    const outcome = longjumpOf(values);
    const { sync } = outcome.jump.stats;
    const gains = gainsOf(outcome.jump);
    const who = values.sync > MOST_SMOOTH_SYNC ? 'A machine gains' : 'The player gains';
    const nearest =
      Math.abs(100 * sync - values.sync) > 2 ? `, as near to ${fixed(values.sync)}% as these hands get` : '';
    return {
      ...outcome,
      headline: {
        label: 'sync',
        value: `${fixed(100 * sync)}%`,
        tone: 'gain',
        verdict: `${who} speed on ${gains.filter(Boolean).length} of ${gains.length} frames${nearest}.`,
      },
    };
  },

  draw({ recording, jump }, { box, now }) {
    const { flight, gap } = jump;
    const [stage, under] = splitRows(box, -162);
    const [bar, card] = splitRows(inset(under, { top: 10, left: MARGIN, right: MARGIN, bottom: 6 }), 60, 42);
    const middle = frameAt(recording, flight.takeOff.index + (flight.frames >> 1)).y;
    const reach = Math.max(36, Math.abs(middle) / 2 + 20);
    const view = topView(stage, { across: acrossBlocks(gap), up: [middle / 2 - reach, middle / 2 + reach] });
    return (
      <>
        <FromAbove view={view} jump={jump} now={now} toneOf={(frame) => gainToneOf(jump, frame)}>
          <Label
            text="from above"
            at={[view.at(gap / 2, 0)[0], stage.y]}
            side="below"
            gap={0}
            face="plain"
            crowded="hide"
          />
        </FromAbove>
        <SyncBar box={bar} jump={jump} now={now} />
        <StatsCard box={card} jump={jump} />
      </>
    );
  },
});

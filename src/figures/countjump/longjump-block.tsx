import { Dimension } from '../../drawing/arrow.tsx';
import { fixed } from '../../drawing/format.ts';
import { clamp, inset } from '../../drawing/geometry.ts';
import { MARGIN } from '../../drawing/headline.tsx';
import { panels } from '../../drawing/panels.tsx';
import { Player } from '../../drawing/player.tsx';
import { Marker } from '../../drawing/shapes.tsx';
import { SideScene } from '../../drawing/side-scene.tsx';
import { sideView } from '../../drawing/view.ts';
import { defineFigure } from '../define.ts';
import { distanceHeadline } from './parts/distance-headline.ts';
import { LipLens } from './parts/lip-lens.tsx';
import { acrossBlocks, longjumpOf } from './parts/longjump-run.ts';
import { longjumpParams } from './parts/params.ts';

export default defineFigure({
  title: 'You leave on your heel and land on your toe',
  caption: 'The first and last moments of the same jump. The box round the player is the hull.',
  params: longjumpParams('block'),
  notCs2: true,
  restsOn: ['walls, steps and slopes'],
  height: { wide: 230, narrow: 310 },

  compute(values) {
    const { recording, results, jump } = longjumpOf(values);
    const cause = `${fixed(jump.stats.travel, 1)} u of travel and ${2 * recording.body.halfWidth} of hull`;
    return { recording, results, jump, headline: distanceHeadline(jump, cause) };
  },

  draw({ recording, jump }, { box }) {
    const { edge, flight, stats, gap, made, spare } = jump;
    const [stage, lens] = panels(box, [
      { weight: 5, stacked: 1 },
      { weight: 2, stacked: 1 },
    ]);
    const view = sideView(stage, { across: acrossBlocks(gap), up: [-30, 100] });
    const [from, to] = [view.at(edge.x, 27), view.at(edge.x + stats.travel, 27)];
    return (
      <>
        <SideScene view={view} recording={recording}>
          <Player view={view} recording={recording} frame={edge} label="take-off" />
          <Player view={view} recording={recording} frame={flight.landing} label={made ? 'landing' : 'short'} />
        </SideScene>
        <Dimension from={from} to={to} text={`travel ${fixed(stats.travel, 1)}`} side="above" tone="velocity" />
        <Marker at={view.at(0, 0)} tone="gain" />
        <Dimension from={view.at(0, -22)} to={view.at(gap, -22)} text={`${gap} block`} side="above" />
        <LipLens
          box={inset(lens, { top: 20, left: MARGIN, right: MARGIN, bottom: 8 })}
          of={view}
          recording={recording}
          lip={[gap, 0]}
          frame={flight.landing}
          span={clamp(1.5 * Math.abs(spare), 14, 75)}
          centre={gap + spare - clamp(spare / 2, -25, 25)}
          label="the toe as it comes down"
          made={made}
        />
      </>
    );
  },
});

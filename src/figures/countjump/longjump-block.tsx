import { Dimension } from '../../drawing/arrow.tsx';
import { fixed } from '../../drawing/format.ts';
import type { Point } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import { Player } from '../../drawing/player.tsx';
import { Lines, Marker } from '../../drawing/shapes.tsx';
import { SideScene } from '../../drawing/side-scene.tsx';
import { sideView } from '../../drawing/view.ts';
import { defineFigure } from '../define.ts';
import { RULER } from './parts/block-jump.ts';
import { distanceHeadline } from './parts/distance-headline.ts';
import { acrossBlocks, longjumpOf } from './parts/longjump-run.ts';
import { longjumpParams } from './parts/params.ts';

export default defineFigure({
  title: 'Only a corner of your box has to touch each edge',
  caption: 'The first and last moments of the same jump. The box round the player is the hull.',
  params: longjumpParams('block'),
  notCs2: true,
  restsOn: ['walls, steps and slopes'],
  height: { wide: 300, narrow: 150 },

  compute(values) {
    const { recording, results, jump } = longjumpOf(values);
    const cause = `${fixed(jump.stats.travel, 1)} u of travel and ${2 * recording.body.halfWidth} of hull`;
    return { recording, results, jump, headline: distanceHeadline(jump, cause) };
  },

  draw({ recording, jump }, { box }) {
    const { edge, flight, stats, gap, made } = jump;
    const { halfWidth } = recording.body;
    const view = sideView(box, { across: acrossBlocks(gap), up: [-47, 84] });
    const [from, to] = [edge.x, edge.x + stats.travel];
    const ruler = (x: number): Point => view.at(x, -10);
    const heel = view.at(from - halfWidth, 0);
    const toe = view.at(flight.landing.x + halfWidth, flight.landing.feet);
    const tone = made ? 'gain' : 'loss';
    return (
      <>
        <SideScene view={view} recording={recording}>
          <Player view={view} recording={recording} frame={edge} label="take-off" />
          <Player view={view} recording={recording} frame={flight.landing} label={made ? 'landing' : 'short'} />
        </SideScene>
        <Lines lines={[from, to].map((x) => [view.at(x, 0), ruler(x)])} tone="velocity" dashed />
        <Dimension
          from={ruler(from)}
          to={ruler(to)}
          text={`you travel ${fixed(stats.travel, 1)}`}
          side="above"
          tone="velocity"
        />
        {[from - halfWidth, to].map((x) => (
          <Dimension from={ruler(x)} to={ruler(x + halfWidth)} text={`+${halfWidth}`} side="below" tone="gain" />
        ))}
        <Dimension from={view.at(0, RULER)} to={view.at(gap, RULER)} text={`${gap} block`} side="above" />
        <Marker at={heel} tone="gain" size={10} />
        <Marker at={toe} tone={tone} size={10} />
        <Label text="heel" at={heel} side="above-left" tone="gain" />
        <Label text="toe" at={toe} side="above-right" tone={tone} />
      </>
    );
  },
});

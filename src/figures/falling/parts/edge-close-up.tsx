import type { VNode } from 'preact';
import { Arrow } from '../../../drawing/arrow.tsx';
import { brief } from '../../../drawing/format.ts';
import { boxBetween, contains, inset, type Point, shifted } from '../../../drawing/geometry.ts';
import { Label } from '../../../drawing/label.tsx';
import { Line, Marker, Rect } from '../../../drawing/shapes.tsx';
import { Terrain } from '../../../drawing/terrain.tsx';
import type { View } from '../../../drawing/view.ts';
import { GROUND_REACH } from '../../../movement/games/goldsrc/facts.ts';
import type { Frame } from '../../../recording/frame.ts';
import type { Recording } from '../../../recording/recording.ts';
import { Boot } from './boot.tsx';

interface EdgeCloseUpProps {
  lens: View;
  recording: Recording;
  /** The player before the frame, after its move, and at its end. */
  before: Frame;
  moved: Frame;
  after: Frame;
  overlap: number;
  /** How far the hull slides after the hit. */
  slide: number;
  works: boolean;
}

/** The hull's rear corner through the frame that hits the ledge. */
export function EdgeCloseUp({ lens, recording, before, moved, after, overlap, slide, works }: EdgeCloseUpProps): VNode {
  const heelOf = ({ x, feet }: Frame): Point => lens.at(x - recording.body.halfWidth, feet);
  const end = heelOf(moved);
  const hits = overlap > 0 && slide > 0;
  const contact = lens.at(-overlap, 0);
  const tone = works ? 'gain' : 'loss';
  const [left] = lens.across;
  return (
    <>
      <Terrain view={lens} world={recording.run.world} />
      <Rect box={boxBetween(lens.at(left, 0), lens.at(0, GROUND_REACH))} tone="gain" opacity={0.22} />
      <Boot heel={end} />
      <Rect box={boxBetween(lens.at(-slide, 0), shifted(lens.at(0, 0), 0, 6))} tone="gain" />
      {hits && <Line points={[heelOf(before), contact]} tone="velocity" width={2.5} />}
      <Arrow from={hits ? contact : heelOf(before)} to={end} tone="velocity" />
      <Marker at={heelOf(before)} />
      <Marker at={end} tone={tone} />
      <Label
        text={'counts as\nground'}
        at={lens.at(left, 1)}
        side={lens.scale > 15 ? 'right' : 'above-right'}
        gap={6}
        tone="gain"
        face="plain"
        bare
      />
      {contains(inset(lens.box, { top: 22, left: 30 }), heelOf(before)) && (
        <Label text="1. falls" at={heelOf(before)} gap={7} tone="ink" face="plain" />
      )}
      {contains(lens.box, end) && (
        <Label
          text={
            works
              ? '2. slides off\nthe ledge'
              : after.onGround && after.feet > 0
                ? '2. stays on\nthe ledge'
                : '2. falls past'
          }
          at={end}
          side={contains(inset(lens.box, { right: 66 }), end) ? 'below-right' : 'above-left'}
          gap={7}
          tone={tone}
        />
      )}
      <Label
        text={slide > 0 ? `hit the last ${brief(slide, 1)} u` : 'no place works'}
        at={shifted(lens.at(0, 0), 0, 42)}
        side="left"
        gap={6}
        tone={slide > 0 ? 'gain' : 'loss'}
        bare
      />
    </>
  );
}

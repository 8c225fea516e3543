import type { VNode } from 'preact';
import { Arrow } from '../../../drawing/arrow.tsx';
import { brief, signed } from '../../../drawing/format.ts';
import {
  type Box,
  between,
  boxBetween,
  contains,
  type Point,
  pointIn,
  shifted,
  splitColumns,
} from '../../../drawing/geometry.ts';
import { HullOutline } from '../../../drawing/hull-outline.tsx';
import { Label } from '../../../drawing/label.tsx';
import { Magnifier } from '../../../drawing/magnifier.tsx';
import { Player } from '../../../drawing/player.tsx';
import { Marker, Rect } from '../../../drawing/shapes.tsx';
import { SideScene } from '../../../drawing/side-scene.tsx';
import { Terrain } from '../../../drawing/terrain.tsx';
import { closeUp, sideView, type View } from '../../../drawing/view.ts';
import type { Recording } from '../../../recording/recording.ts';
import { type Stage, waistOf } from '../../../recording/stages.ts';
import { type Change, differs } from './stage-words.ts';

/** The velocity's arrow reaches where the player would be after this long. */
const ARROW_SECONDS = 0.13;

interface LensProps extends Change {
  box: Box;
  view: View;
  recording: Recording;
}

const gap = (from: Point, to: Point): number => Math.hypot(to[0] - from[0], to[1] - from[1]);
const tipOf = (at: Stage, { vx, vz }: Stage): Point => [at.x + vx * ARROW_SECONDS, waistOf(at) + vz * ARROW_SECONDS];

/** Both ends of a change if they fit in a close-up, and otherwise where it ends. */
function middleOf(from: Point, to: Point, span: number): Point {
  return gap(from, to) < 0.8 * span ? between(from, to) : to;
}

/** The tip of the velocity's arrow, before and after. */
function TipLens({ box, view, before, after }: LensProps): VNode {
  const [from, to] = [tipOf(after, before), tipOf(after, after)];
  const [forward, up] = [after.vx - before.vx, after.vz - before.vz];
  const acts = differs(Math.hypot(forward, up), 0);
  // Rounding moves the tip a tenth as far as anything else does.
  const span = Math.min(64, Math.max(after.name === 'snap' ? 1.5 : 20, 1.9 * Math.hypot(forward, up))) * ARROW_SECONDS;
  const lens = closeUp(box, middleOf(from, to, span), span);
  const origin = lens.at(after.x, waistOf(after));
  const within = (tip: Point, far: Point): Point => between(tip, far, Math.min(1, box.width / (gap(tip, far) || 1)));
  // A change straight along the arrow would be lost on top of it.
  const lift = !differs(up, 0) && Math.abs(after.vz) < 50 ? 18 : 0;
  const [was, is] = [lens.at(...from), lens.at(...to)];
  const tone = (Math.abs(forward) > 0.05 ? forward : up) > 0 ? 'gain' : 'loss';
  const fromBelow = after.vz > 50 || up > 50;
  // Names above and below an upright change would lie on its arrow.
  const upright = Math.abs(up) > Math.abs(forward);
  // The floor cancels a fall in the same stage as friction, which itself never pushes up.
  const floor = after.name === 'friction' && up > 0 ? 'floor: ' : '';
  const parts = [
    differs(forward, 0) && `${signed(forward, 2)} forward`,
    differs(up, 0) && `${floor}${signed(up, 2)} up`,
  ];
  return (
    <Magnifier of={view} lens={lens} label="tip of the velocity" tone={acts ? 'wish' : 'muted'}>
      {acts && <Arrow from={within(was, origin)} to={was} tone="velocity" width={7} opacity={0.22} />}
      <Arrow from={within(is, origin)} to={is} tone="velocity" width={7} opacity={acts ? 0.6 : 1} />
      <Arrow from={shifted(within(is, was), 0, -lift)} to={shifted(is, 0, -lift)} tone={tone} width={3} />
      {acts && gap(was, is) > 30 && contains(box, was) && (
        <>
          <Label text="before" at={was} side={upright ? 'right' : 'below'} gap={10} face="plain" crowded="hide" />
          <Label
            text="after"
            at={shifted(is, 0, -lift)}
            side={upright ? 'right' : 'above'}
            gap={10}
            tone="velocity"
            crowded="hide"
          />
        </>
      )}
      <Label
        text={parts.filter(Boolean).join('\n') || 'no change'}
        at={pointIn(box, 0.5, fromBelow ? 0 : 1)}
        side={fromBelow ? 'below' : 'above'}
        tone={acts ? tone : 'muted'}
        face={acts ? 'number' : 'plain'}
        crowded="fixed"
      />
    </Magnifier>
  );
}

const TOE_SPAN = 12;

/** The hull's lower front corner, before and after. */
function ToeLens({ box, view, recording, before, after, reach }: LensProps & Pick<StageSceneProps, 'reach'>): VNode {
  const toeOf = ({ x, feet }: Stage): Point => [x + recording.body.halfWidth, feet];
  const [from, to] = [toeOf(before), toeOf(after)];
  const moved = gap(from, to) > 0.005;
  const acts = moved || before.onGround !== after.onGround || after.name === 'classify';
  const lens = closeUp(box, shifted(middleOf(from, to, TOE_SPAN), 0, 0.5), TOE_SPAN);
  return (
    <Magnifier of={view} lens={lens} label="corner of the hull" tone={acts ? 'wish' : 'muted'}>
      <Terrain view={lens} world={recording.run.world} />
      {reach !== undefined && lens.up[0] < reach && (
        <>
          <Rect
            box={boxBetween(lens.at(lens.across[0], reach), lens.at(lens.across[1], 0))}
            tone="gain"
            opacity={0.3}
          />
          <Label text={'ground\nlayer'} at={lens.at(lens.across[1], reach)} side="above-left" tone="gain" bare />
        </>
      )}
      {moved && <HullOutline view={lens} recording={recording} frame={before} former />}
      <HullOutline view={lens} recording={recording} frame={after} />
      {after.onGround && <Rect box={{ ...box, y: lens.at(0, 0)[1], height: 4 }} tone="gain" />}
      <Arrow from={lens.at(...from)} to={lens.at(...to)} tone="wish" width={3} />
      {moved && (
        <Label text={`${brief(gap(from, to))} u`} at={lens.at(...to)} side="above-right" tone="wish" face="number" />
      )}
      <Label
        text={after.onGround ? 'on the ground' : 'in the air'}
        at={pointIn(box, 1, 1)}
        side="above-left"
        tone={after.onGround ? 'gain' : 'muted'}
        crowded="fixed"
        bare
      />
    </Magnifier>
  );
}

/** The stages that work on the hull. The rest work on the velocity. */
const HULL_STAGES = ['start', 'classify', 'duck', 'move'];

interface StageSceneProps extends Change {
  box: Box;
  recording: Recording;
  /** How far the ground test reaches, if this stage is such a test. */
  reach: number | undefined;
}

/** The player as one stage left them, with a close-up of what that stage works on. */
export function StageScene({ box, recording, reach, ...change }: StageSceneProps): VNode {
  const { before, after, stages } = change;
  const [whole, beside] = splitColumns(box, 0.45 * box.width, 10);
  const lens = { ...beside, y: beside.y + 26, height: Math.min(1.25 * beside.width, beside.height - 28) };
  const { x, feet } = stages[0] as Stage;
  const view = sideView(whole, { across: [x - recording.body.halfWidth - 6, x + 62], up: [-12, feet > 10 ? 132 : 96] });
  const origin = view.at(after.x, waistOf(after));
  const [was, is] = [view.at(...tipOf(after, before)), view.at(...tipOf(after, after))];
  return (
    <>
      <SideScene view={view} recording={recording}>
        <Player view={view} recording={recording} frame={after} />
      </SideScene>
      <Arrow from={origin} to={was} tone="velocity" opacity={0.25} />
      <Arrow from={origin} to={is} tone="velocity" />
      {gap(was, is) > 20 && <Arrow from={was} to={is} tone="gain" dashed width={2} />}
      <Marker at={origin} />
      {HULL_STAGES.includes(after.name) ? (
        <ToeLens box={lens} view={view} recording={recording} reach={reach} {...change} />
      ) : (
        <TipLens box={lens} view={view} recording={recording} {...change} />
      )}
    </>
  );
}

import type { VNode } from 'preact';
import { Dimension } from '../../../drawing/arrow.tsx';
import { brief } from '../../../drawing/format.ts';
import { type Box, contains, type Point, pointIn } from '../../../drawing/geometry.ts';
import { HullOutline } from '../../../drawing/hull-outline.tsx';
import { Label } from '../../../drawing/label.tsx';
import { Magnifier } from '../../../drawing/magnifier.tsx';
import { Dots, Marker } from '../../../drawing/shapes.tsx';
import type { View } from '../../../drawing/view.ts';
import { closeUp } from '../../../drawing/view.ts';
import type { Frame } from '../../../recording/frame.ts';
import { frameAt } from '../../../recording/recording.ts';
import { type Climb, type Staircase, stepAt } from '../../../techniques/stairs.ts';
import { Steps } from './stair-scene.tsx';
import { TAP_TONES, tapAt, toesOf } from './taps.ts';

const PIXELS_PER_UNIT = 10;

interface LandingLensProps {
  box: Box;
  of: View;
  climb: Climb;
  stairs: Staircase;
  now: number;
}

/** How the tap on show ends: in the ground layer, or against a riser. */
export function LandingLens({ box, of, climb, stairs, now }: LandingLensProps): VNode | null {
  const { recording } = climb;
  const tap = tapAt(climb, now);
  if (!tap) return null;
  const { end, kind } = tap;
  const hit = kind === 'colliding';
  const before = frameAt(recording, end.index - 1);
  const toes = toesOf(recording, end);
  const step = stepAt(stairs, toes);
  const [level, riser] = [step * stairs.rise, (step + 1) * stairs.tread];
  const span = box.height / PIXELS_PER_UNIT;
  const lens = closeUp(box, [toes - 1, Math.max(level + span / 6, Math.max(before.feet, end.feet) - span / 4)], span);
  const cornerAt = (frame: Frame): Point => lens.at(toesOf(recording, frame), frame.feet);
  const flight = recording.frames.slice(tap.press.index + 1, end.index + 1).map(cornerAt);
  const gapFoot = lens.at(toesOf(recording, before), level);
  const layer = lens.at(toes - 8, level);
  const number = climb.taps.indexOf(tap) + 1;
  return (
    <Magnifier of={of} lens={lens} label={`tap ${number} ${hit ? 'hits' : 'lands'} on frame ${end.index}`}>
      <Steps view={lens} stairs={stairs} />
      <HullOutline view={lens} recording={recording} frame={end} />
      <Dots points={flight.filter((dot) => contains(box, dot))} tone={TAP_TONES[kind]} size={5} />
      <Marker at={cornerAt(end)} tone={TAP_TONES[kind]} size={9} />
      {hit && !before.onGround && contains(box, gapFoot) && (
        <Dimension from={gapFoot} to={cornerAt(before)} text={`${brief(before.feet - level)} u up`} side="left" />
      )}
      {!hit && step < stairs.steps && (
        <Label
          text={`${brief(riser - toes, 1)} u to\nthe riser`}
          at={pointIn(box, 1, 0)}
          side="below-left"
          tone="ink"
        />
      )}
      {contains(box, layer, -18) && (
        <Label
          text="↑ ground layer"
          at={lens.at(Math.max(toes - 12, step * stairs.tread + 0.5), level)}
          side="below-right"
          gap={2}
          tone="gain"
          bare
        />
      )}
    </Magnifier>
  );
}

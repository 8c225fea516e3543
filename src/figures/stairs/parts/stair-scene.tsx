import type { VNode } from 'preact';
import { brief } from '../../../drawing/format.ts';
import { type Box, boxBetween, clamp, type Point, type Range, rectanglePath } from '../../../drawing/geometry.ts';
import { Label } from '../../../drawing/label.tsx';
import { colour, type Tone } from '../../../drawing/palette.ts';
import { Player } from '../../../drawing/player.tsx';
import { Line, Marker } from '../../../drawing/shapes.tsx';
import { Ghosts, SideScene } from '../../../drawing/side-scene.tsx';
import { Trail } from '../../../drawing/trail.tsx';
import { topView, type View } from '../../../drawing/view.ts';
import { GROUND_REACH } from '../../../movement/games/goldsrc/facts.ts';
import type { Climb, Staircase } from '../../../techniques/stairs.ts';
import { type Frame, frameAt } from '../../../techniques/take.ts';
import { TAP_TONES, tapAt, toesOf } from './taps.ts';

/** What a lifted player needs above the line of the steps’ edges. */
const HEADROOM = 88;
/** The pixels under a lift that its label takes. */
const LABEL_ROOM = 20;

/** A window `size` long on a range: centred if the range fits, and otherwise following a place. */
function windowOn([from, to]: Range, size: number, follow: number): Range {
  const start = to - from < size ? (from + to - size) / 2 : clamp(follow - size / 2, from, to - size);
  return [start, start + size];
}

/** The whole staircase if it fits at one of these `scales`, in pixels per unit. If not, the view follows the player. */
export function stairView(box: Box, stairs: Staircase, current: Frame, scales: Range, left = -40): View {
  const across: Range = [left, (stairs.steps + 1) * stairs.tread + 8];
  const [bottom, top] = [-20, stairs.steps * stairs.rise + 80];
  const scale = clamp(Math.min(box.width / (across[1] - left), box.height / (top - bottom)), ...scales);
  const height = box.height / scale;
  // Following the slope, not the player's own height, keeps the view from jolting at each lift.
  const level = ((current.x + 16) / stairs.tread) * stairs.rise + Math.max(0, HEADROOM - height / 2);
  return topView(box, {
    across: windowOn(across, box.width / scale, current.x + 16),
    up: windowOn([bottom, Math.max(top, bottom + height)], height, level),
  });
}

/** The ground layer on every tread in sight. */
export function TreadLayers({ view, stairs: { tread, rise, steps } }: { view: View; stairs: Staircase }): VNode {
  const corner = (x: number, z: number): Point => view.at(clamp(x, ...view.across), clamp(z, ...view.up));
  const layers = Array.from({ length: steps + 1 }, (_, step) => {
    const [from, to] = [step === 0 ? -Infinity : step * tread, step === steps ? Infinity : (step + 1) * tread];
    return rectanglePath(boxBetween(corner(from, step * rise), corner(to, step * rise + GROUND_REACH)));
  });
  return <path d={layers.join('')} fill={colour('gain')} fill-opacity="0.25" />;
}

interface ClimbSceneProps {
  view: View;
  climb: Climb;
  stairs: Staircase;
  now: number;
  /** What is written under each lift. */
  marks: 'offsets' | 'numbers';
}

/** The player on the stairs, with a dot for the hull's front lower corner on each frame, in the colour of its tap. */
export function ClimbScene({ view, climb, stairs, now, marks }: ClimbSceneProps): VNode {
  const { take, taps, crash } = climb;
  const current = frameAt(take, now);
  const cornerAt = (frame: Frame): Point => view.at(toesOf(take, frame), frame.feet);
  const inSight = (frame: Frame): boolean =>
    toesOf(take, frame) > view.across[0] && toesOf(take, frame) < view.across[1] && frame.feet > view.up[0];
  const toneOf = ({ index }: Frame): Tone => TAP_TONES[tapAt(climb, index)?.kind ?? 'last'];
  return (
    <SideScene view={view} take={take}>
      <TreadLayers view={view} stairs={stairs} />
      <Ghosts view={view} take={take} frames={take.frames.slice(0, 1).filter(inSight)} current={current} />
      <Player view={view} take={take} frame={current} />
      {taps.map(({ press, step, offset, kind, airDuck }, index) => {
        if (!inSight(press)) return null;
        const foot = cornerAt(press);
        const edge = view.at(step * stairs.tread, press.feet);
        const lifted = frameAt(take, press.index + (airDuck ? 2 : 1));
        const tone = TAP_TONES[kind];
        return (
          <>
            <Line points={[foot, [foot[0], cornerAt(lifted)[1]]]} tone={tone} opacity={0.5} />
            {marks === 'offsets' && <Line points={[edge, foot]} tone="in-duck" width={3.5} />}
            <Marker at={foot} tone={tone} size={5} />
            {foot[1] + LABEL_ROOM < view.box.y + view.box.height && (
              <Label
                text={marks === 'offsets' ? brief(offset, 1) : `${index + 1}`}
                at={foot}
                side="below"
                gap={5}
                tone="ink"
                face="number"
                crowded={index === 0 ? 'move' : 'hide'}
                bare
              />
            )}
          </>
        );
      })}
      <Trail frames={take.frames.filter(inSight)} at={cornerAt} tone={toneOf} />
      {crash && <Marker at={cornerAt(crash)} tone="loss" size={9} />}
    </SideScene>
  );
}

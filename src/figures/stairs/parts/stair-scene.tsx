import { groups, range } from 'd3-array';
import type { VNode } from 'preact';
import { type Box, boxBetween, clamp, type Point, type Range } from '../../../drawing/geometry.ts';
import { Label } from '../../../drawing/label.tsx';
import type { Tone } from '../../../drawing/palette.ts';
import { Player } from '../../../drawing/player.tsx';
import { Area, Boxes, Clip, Dots, Lines } from '../../../drawing/shapes.tsx';
import { Ghosts } from '../../../drawing/side-scene.tsx';
import { star } from '../../../drawing/star.ts';
import { Terrain } from '../../../drawing/terrain.tsx';
import { textWidth } from '../../../drawing/text.ts';
import { Trail } from '../../../drawing/trail.tsx';
import { topView, type View } from '../../../drawing/view.ts';
import { GROUND_REACH } from '../../../movement/games/goldsrc/facts.ts';
import type { Frame } from '../../../recording/frame.ts';
import { frameAt } from '../../../recording/recording.ts';
import { block, FAR } from '../../../techniques/course.ts';
import { type Climb, type Staircase, stepAt, type Tap } from '../../../techniques/stairs.ts';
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
  // A fast tap can carry the player well past the top of short stairs.
  const across: Range = [left, Math.max((stairs.steps + 1) * stairs.tread + 8, current.x + 20)];
  const [bottom, top] = [-27, stairs.steps * stairs.rise + 80];
  const scale = clamp(Math.min(box.width / (across[1] - left), box.height / (top - bottom)), ...scales);
  const height = box.height / scale;
  // Following the slope, not the player's own height, keeps the view from jolting at each lift.
  const level = ((current.x + 16) / stairs.tread) * stairs.rise + Math.max(0, HEADROOM - height / 2);
  return topView(box, {
    across: windowOn(across, box.width / scale, current.x + 16),
    up: windowOn([bottom, Math.max(top, bottom + height)], height, level),
  });
}

/** The steps in sight and the ground layer on each. They are cut into columns, which are far cheaper to draw than layers. */
function Steps({ view, stairs }: { view: View; stairs: Staircase }): VNode {
  const { tread, rise, steps } = stairs;
  const corner = (x: number, z: number): Point => view.at(clamp(x, ...view.across), clamp(z, ...view.up));
  const columns = range(stepAt(stairs, view.across[0]), stepAt(stairs, view.across[1]) + 1).map((step) => ({
    from: step === 0 ? -FAR : step * tread,
    to: step === steps ? FAR : (step + 1) * tread,
    top: step * rise,
  }));
  const layers = columns.map(({ from, to, top }) => boxBetween(corner(from, top), corner(to, top + GROUND_REACH)));
  // Each column reaches under the next, so that no join shows.
  const world = columns.map(({ from, to, top }) => block([from, to + 1], [-FAR, top]));
  return (
    <>
      <Terrain view={view} world={world} />
      <Boxes boxes={layers} tone="gain" opacity={0.25} />
    </>
  );
}

export interface ClimbSceneProps {
  view: View;
  climb: Climb;
  stairs: Staircase;
  now: number;
  /** What is written under each lift. Taps are numbered from 1. */
  mark(tap: Tap, number: number): string;
  /** Draws each lift's offset as a bar along its tread. */
  measured?: boolean;
}

/** The player on the stairs, with a dot for the hull's front lower corner on each frame, in the colour of its tap. */
export function ClimbScene({ view, climb, stairs, now, mark, measured }: ClimbSceneProps): VNode {
  const { recording, taps, crash } = climb;
  const current = frameAt(recording, now);
  const cornerAt = (frame: Frame): Point => view.at(toesOf(recording, frame), frame.feet);
  const inSight = (frame: Frame): boolean =>
    toesOf(recording, frame) > view.across[0] && toesOf(recording, frame) < view.across[1] && frame.feet > view.up[0];
  const toneOf = ({ index }: Frame): Tone => TAP_TONES[tapAt(climb, index)?.kind ?? 'last'];
  const lifts = taps
    .filter(({ press }) => inSight(press))
    .map((tap) => ({ ...tap, text: mark(tap, taps.indexOf(tap) + 1), foot: cornerAt(tap.press) }));
  const edgeX = (step: number): number => view.at(step * stairs.tread, 0)[0];
  const offsets = lifts.map(({ step, foot }): Point[] => [[edgeX(step), foot[1]], foot]);
  const upright = ({ press, airDuck }: Tap): Point[] =>
    recording.frames.slice(press.index, press.index + (airDuck ? 3 : 2)).map(cornerAt);
  return (
    <Clip box={view.box}>
      <Steps view={view} stairs={stairs} />
      <Ghosts
        view={view}
        recording={recording}
        frames={recording.frames.slice(0, 1).filter(inSight)}
        current={current}
      />
      <Player view={view} recording={recording} frame={current} />
      {measured && <Lines lines={offsets} tone="in-duck" width={3.5} />}
      {groups(lifts, ({ kind }) => TAP_TONES[kind]).map(([tone, alike]) => (
        <>
          <Lines lines={alike.map(upright)} tone={tone} width={1.5} opacity={0.7} />
          <Dots points={alike.map(({ foot }) => foot)} tone={tone} size={6} />
        </>
      ))}
      {lifts
        .filter(({ foot }) => foot[1] + LABEL_ROOM < view.box.y + view.box.height)
        .map(({ text, step, foot }) => (
          <Label
            text={text}
            // A label near an edge moves in, so that the riser does not cross it.
            at={step ? [Math.max(foot[0], edgeX(step) + textWidth(text, 'bold') / 2 + 3), foot[1]] : foot}
            side="below"
            gap={5}
            tone="ink"
            crowded={step === 0 ? 'move' : 'hide'}
            bare
          />
        ))}
      <Trail frames={recording.frames.filter(inSight)} at={cornerAt} tone={toneOf} />
      {crash && <Area points={star(cornerAt(crash))} tone="loss" opacity={1} />}
    </Clip>
  );
}

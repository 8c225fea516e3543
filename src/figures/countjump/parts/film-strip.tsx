import type { VNode } from 'preact';
import { Arrow } from '../../../drawing/arrow.tsx';
import { fixed, signed } from '../../../drawing/format.ts';
import { type Box, boxAround, boxBetween, clamp, type Point, shifted, splitRows } from '../../../drawing/geometry.ts';
import { Label } from '../../../drawing/label.tsx';
import { colour, type Tone } from '../../../drawing/palette.ts';
import { Player } from '../../../drawing/player.tsx';
import { Clip, Line, Rect } from '../../../drawing/shapes.tsx';
import { Terrain } from '../../../drawing/terrain.tsx';
import { Trail } from '../../../drawing/trail.tsx';
import { pinnedView } from '../../../drawing/view.ts';
import { GROUND_REACH } from '../../../movement/games/goldsrc/facts.ts';
import type { Frame } from '../../../recording/frame.ts';
import { frameAt, type Recording } from '../../../recording/recording.ts';
import { lossOn, ON_TIME } from './landing-run.ts';

/** Each frame is drawn this many units to the right of the one before. */
const FRAME_SPACING = 36;
const FLOOR_PIXELS = 24;
/** Room under the scene for the frames' numbers, the mice and what each notch did. */
const NOTES = 92;

function Mouse({ at, tone }: { at: Point; tone: Tone }): VNode {
  return (
    <>
      <rect {...boxAround(at, 20, 30)} rx="10" stroke={colour(tone)} stroke-width="1.5" />
      <Line points={[shifted(at, 0, -8), shifted(at, 0, -2)]} tone={tone} width={5} />
    </>
  );
}

/** What the notch on this frame did. */
function effectOf(recording: Recording, frame: Frame): { text: string; tone: Tone } {
  const next = frameAt(recording, frame.index + 1);
  if (next.command.duck) return { text: 'held', tone: 'in-duck' };
  if (frame.inDuck && !frame.ducked && !next.onGround) return { text: 'lifts', tone: 'gain' };
  return next.ducked
    ? { text: 'stuck', tone: 'loss' }
    : { text: frame.onGround ? 'wasted' : 'in the air:\nwasted', tone: 'muted' };
}

interface FilmStripProps {
  box: Box;
  recording: Recording;
  now: number;
  /** How many frames there is room for, and the first of them unless that would leave `now` out. */
  frames: number;
  from: number;
}

/** A dot for each frame round the landing. Each notch of the wheel gets a mouse, and a drawing of the player. */
export function FilmStrip({ box, recording, now, frames, from }: FilmStripProps): VNode {
  const [stage, notes] = splitRows(box, -NOTES);
  const first = clamp(from, now + 1 - frames, now);
  const scale = stage.width / (frames * FRAME_SPACING);
  const view = pinnedView(
    stage,
    scale,
    [(first - 0.5) * FRAME_SPACING, 0],
    [stage.x, stage.y + stage.height - FLOOR_PIXELS],
  );
  const shown = recording.frames.slice(first, first + frames);
  // The unit fits only beside a loss that has no neighbours.
  const unit = shown.filter((frame) => lossOn(recording, frame) > 0.01).length > 1 ? '' : ' u/s';
  const lift = shown.find(
    ({ index, onGround }) =>
      !onGround && frameAt(recording, index - 1).inDuck && frameAt(recording, index - 1).onGround,
  );
  const drawn = shown.filter((frame) => frame.command.duck || frame === lift || frame.index === now);
  const pinned = { side: 'centre', crowded: 'fixed', bare: true } as const;

  function notesOn(frame: Frame): VNode {
    const [x, floor] = view.at(frame.index * FRAME_SPACING, 0);
    const loss = lossOn(recording, frame);
    const effect = frame.command.duck ? effectOf(recording, frame) : undefined;
    const onTime = frame.index === ON_TIME;
    return (
      <>
        {loss > 0.01 && (
          <Label text={fixed(-loss) + unit} at={[x, floor + 12]} face="number" size={13} tone="loss" {...pinned} />
        )}
        <Label
          text={signed(frame.index - ON_TIME)}
          at={[x, notes.y + 12]}
          face="number"
          tone={onTime ? 'gain' : 'muted'}
          {...pinned}
        />
        {effect && (
          <>
            <Mouse at={[x, notes.y + 40]} tone={effect.tone} />
            <Label {...effect} at={[x, notes.y + 58]} {...pinned} side="below" gap={0} />
          </>
        )}
      </>
    );
  }

  const column = (index: number): Box =>
    boxBetween(
      [view.at((index - 0.5) * FRAME_SPACING, 0)[0], box.y],
      [view.at((index + 0.5) * FRAME_SPACING, 0)[0], box.y + box.height],
    );
  return (
    <>
      <Clip box={box}>
        <Rect box={column(ON_TIME)} tone="gain" opacity={0.1} radius={6} />
      </Clip>
      <Clip box={stage}>
        <Terrain view={view} world={recording.run.world} />
        <Rect
          box={boxBetween(view.at(view.across[0], 0), view.at(view.across[1], GROUND_REACH))}
          tone="gain"
          opacity={0.25}
        />
        {drawn.map((frame) => (
          <g opacity={frame.ducked && !frame.onGround && frame.index !== now ? 0.45 : undefined}>
            <Player view={view} recording={recording} frame={frame} x={frame.index * FRAME_SPACING} />
          </g>
        ))}
        <Trail frames={shown} at={({ index, z }) => view.at(index * FRAME_SPACING, z)} tone="ink" />
        <Line points={shown.map(({ index, z }) => view.at(index * FRAME_SPACING, z))} tone="ink" opacity={0.4} />
        {lift && (
          <Arrow
            from={view.at(lift.index * FRAME_SPACING, 0)}
            to={view.at(lift.index * FRAME_SPACING, lift.feet)}
            tone="gain"
            width={5}
          />
        )}
      </Clip>
      {shown.map(notesOn)}
      <Label
        text={
          [ON_TIME - 1, ON_TIME].some((index) => frameAt(recording, index).onGround)
            ? 'first frame on the ground'
            : 'you would have landed by now'
        }
        at={[view.at(ON_TIME * FRAME_SPACING, 0)[0], box.y]}
        side="below"
        gap={2}
        tone="gain"
        crowded="hide"
      />
    </>
  );
}

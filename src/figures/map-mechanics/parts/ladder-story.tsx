import type { VNode } from 'preact';
import { Arrow } from '../../../drawing/arrow.tsx';
import { type Box, clamp, inset, type Point, pointIn, shifted, splitRows } from '../../../drawing/geometry.ts';
import { Label } from '../../../drawing/label.tsx';
import { Player } from '../../../drawing/player.tsx';
import { climbing } from '../../../drawing/poses.ts';
import { Line, Rect } from '../../../drawing/shapes.tsx';
import { SideScene } from '../../../drawing/side-scene.tsx';
import { Trail } from '../../../drawing/trail.tsx';
import { sideView } from '../../../drawing/view.ts';
import type { Frame } from '../../../recording/frame.ts';
import { frameAt, type Recording } from '../../../recording/recording.ts';
import { isOnLadder, type LadderLeap, type Still, touches } from './ladder-leap.ts';
import { Rungs } from './rungs.tsx';

const [BOTTOM, WALL, NARROWEST] = [-6, 6, 86];
const [TITLE, CAPTION] = [22, 36];
/** The velocity arrow reaches as far as the player would go in this many seconds. */
const ARROW_TIME = 0.055;

function isHeld(recording: Recording, frame: Frame): boolean {
  const known = frame.index > 0 ? isOnLadder(recording, frame) : undefined;
  return known ?? (touches(frame, recording) && !frame.onGround && Math.abs(frame.vx) < 1);
}

interface PanelProps {
  box: Box;
  recording: Recording;
  still: Still;
  /** The frame of the panel before. */
  from: number;
  now: number;
  top: number;
  ending: 'gain' | 'loss' | undefined;
}

/** Plays from the previous panel's moment to its own, and stays there. */
function Panel({ box, recording, still, from, now, top, ending }: PanelProps): VNode {
  const [stage, foot] = splitRows(box, -CAPTION);
  const width = Math.max(NARROWEST, (stage.width * (top - BOTTOM)) / stage.height);
  const view = sideView(stage, { across: [WALL - width, WALL], up: [BOTTOM, top] });
  const waiting = now < from;
  const frame = waiting ? still.frame : frameAt(recording, clamp(now, from, still.frame.index));
  const at = ({ x, z }: Frame): Point => view.at(x, z);
  const reach = ARROW_TIME * view.scale;
  const start = frameAt(recording, 0);
  return (
    <>
      <Rect box={stage} tone={ending ?? 'wash'} opacity={ending ? 0.09 : 0.55} />
      <SideScene view={view} recording={recording}>
        <Rungs view={view} />
        {start.feet > 1 && <Line points={[view.at(view.across[0], start.feet), view.at(0, start.feet)]} dashed />}
        <Player
          view={view}
          recording={recording}
          frame={frame}
          ghost={waiting}
          tone={(frame === still.frame && ending) || 'standing'}
          pose={isHeld(recording, frame) ? climbing(frame) : undefined}
        />
        {!waiting && (
          <>
            <Trail
              frames={recording.frames.slice(from, frame.index + 1)}
              at={at}
              tone={({ command }) => (command.jump ? 'wish' : 'ink')}
            />
            <Arrow from={at(frame)} to={shifted(at(frame), frame.vx * reach, -frame.vz * reach)} tone="velocity" />
          </>
        )}
      </SideScene>
      {frame.command.jump && !waiting && (
        <Label text="+jump" at={view.at(frame.x, frame.top)} side="above-left" gap={2} tone="wish" />
      )}
      <Label
        text={still.caption}
        at={pointIn(foot, 0.5, 0)}
        side="below"
        gap={2}
        tone={ending ?? 'ink'}
        crowded="fixed"
      />
    </>
  );
}

interface StoryProps {
  box: Box;
  name: string;
  run: LadderLeap;
  now: number;
  /** The height of the world in sight. */
  top: number;
}

/** One game's move as a comic strip. The last panel is green if the player ends on the ladder. */
export function LadderStory({ box, name, run: { recording, story, bounced }, now, top }: StoryProps): VNode {
  const strip = inset(box, { top: TITLE, left: 4 });
  const pitch = strip.width / story.length;
  return (
    <>
      <Label text={name} at={[box.x + 16, box.y + 10]} side="right" gap={0} tone="ink" size={14} crowded="fixed" />
      {story.map((still, place) => (
        <Panel
          box={{ ...strip, x: strip.x + place * pitch, width: pitch - 4 }}
          recording={recording}
          still={still}
          from={story[place - 1]?.frame.index ?? 0}
          now={now}
          top={top}
          ending={place < story.length - 1 ? undefined : bounced ? 'loss' : 'gain'}
        />
      ))}
    </>
  );
}

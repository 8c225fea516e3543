import type { VNode } from 'preact';
import { Arrow } from '../../../drawing/arrow.tsx';
import { fixed } from '../../../drawing/format.ts';
import { type Box, pointIn, shifted } from '../../../drawing/geometry.ts';
import { Label } from '../../../drawing/label.tsx';
import type { Tone } from '../../../drawing/palette.ts';
import { Player } from '../../../drawing/player.tsx';
import { Ghosts, SideScene } from '../../../drawing/side-scene.tsx';
import { Trail } from '../../../drawing/trail.tsx';
import { sideView } from '../../../drawing/view.ts';
import { frameAt, type Recording } from '../../../recording/recording.ts';

/** The velocity's arrow reaches where the player would be after this long. */
const ARROW_SECONDS = 0.12;

interface LaneProps {
  box: Box;
  recording: Recording;
  now: number;
  title: string;
  /** The line of code that makes this version what it is. */
  rule: string;
  tone: Tone;
}

/** One version's jump, always to the same scale: a player who goes too far leaves the picture. */
export function PortLane({ box, recording, now, title, rule, tone }: LaneProps): VNode {
  const view = sideView(box, { across: [-34, Infinity], up: [-24, 152], follow: 0 });
  const edge = view.across[1];
  const [current, landing] = [frameAt(recording, now), frameAt(recording, Infinity)];
  const inSight = current.x < edge - recording.body.halfWidth;
  const waist = (current.feet + current.top) / 2;
  const tip = current.x + current.vx * ARROW_SECONDS;
  const lastSeen = recording.frames.findLast(({ x }) => x < 0.6 * edge);
  // The speed is written ahead of the player while there is room for it.
  const ahead = current.x < edge - 110 ? 1 : -1;
  const heading = { gap: 0, tone, crowded: 'fixed' } as const;
  return (
    <>
      <SideScene view={view} recording={recording}>
        <Trail frames={recording.frames} at={({ x, feet }) => view.at(x, feet)} now={now} tone={tone} />
        {inSight ? (
          <Player view={view} recording={recording} frame={current} />
        ) : (
          <Ghosts view={view} recording={recording} frames={[lastSeen]} current={current} />
        )}
        {inSight ? (
          <Arrow from={view.at(current.x, waist)} to={view.at(tip, waist)} tone="velocity" />
        ) : (
          <Arrow from={view.at(edge - 100, 66)} to={view.at(edge - 8, 66)} tone="velocity" dashed />
        )}
      </SideScene>
      <Label text={title} at={shifted(pointIn(box, 0, 0), 14, 14)} side="right" {...heading} />
      <Label text={rule} at={shifted(pointIn(box, 1, 0), -14, 14)} side="left" face="number" {...heading} />
      <Label
        text={`${fixed(current.speed)} u/s`}
        at={inSight ? view.at(current.x + ahead * recording.body.halfWidth, waist + 8) : view.at(edge - 8, 72)}
        side={ahead > 0 ? 'above-right' : 'above-left'}
        tone="velocity"
        face="number"
      />
      <Label
        text={`${landing.x > edge ? 'on to ' : ''}${fixed(landing.x)} u`}
        at={view.at(Math.min(landing.x, edge - (landing.x > edge ? 75 : 35)), -12)}
        side="centre"
        tone="ink"
        face="number"
        crowded="fixed"
        bare
      />
    </>
  );
}

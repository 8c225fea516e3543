import { range } from 'd3-array';
import type { VNode } from 'preact';
import { Dimension } from '../../../drawing/arrow.tsx';
import { fixed } from '../../../drawing/format.ts';
import { type Box, clamp, splitRows } from '../../../drawing/geometry.ts';
import { MARGIN } from '../../../drawing/headline.tsx';
import { Label } from '../../../drawing/label.tsx';
import { Player } from '../../../drawing/player.tsx';
import { SLIDING } from '../../../drawing/poses.ts';
import { Line, Lines } from '../../../drawing/shapes.tsx';
import { SideScene } from '../../../drawing/side-scene.tsx';
import type { Strip } from '../../../drawing/timeline.tsx';
import { sideView, type View } from '../../../drawing/view.ts';
import type { Frame } from '../../../recording/frame.ts';
import { frameAt, type Recording } from '../../../recording/recording.ts';
import { isSliding, type SlideRun } from './slide-run.ts';

/** Frames between the faint copies of each player. */
const STROBE = 24;
const [START, FLOOR_DEPTH] = [-70, 8];
/** The units from a slide's start to the middle of a jump out of it, which even a phone has to show. */
const JUMP_SPAN = 400;

/** The timeline's strip for the slides, and for the cooldown after the first. */
export function slideStrip({ recording, end, rested }: SlideRun): Strip {
  return {
    name: 'slide',
    cell: (frame) =>
      isSliding(recording, frame)
        ? { text: 'sliding', tone: 'ducked' }
        : !!end && frame.index >= end.index && frame.index <= rested && { text: 'cooldown', tone: 'standing' },
  };
}

export function doing(recording: Recording, frame: Frame): string {
  if (isSliding(recording, frame)) return 'sliding';
  if (!frame.onGround) return 'in the air';
  return frame.ducked ? 'crouching' : 'running';
}

interface LaneProps {
  view: View;
  recording: Recording;
  now: number;
  /** The frames to draw faint copies on. */
  moments: number[];
  /** Whether the player and the copies carry their speeds. */
  detailed?: boolean;
}

function Lane({ view, recording, now, moments, detailed }: LaneProps): VNode {
  const current = frameAt(recording, now);
  const inSight = ({ x }: Frame): boolean => x > view.across[0] && x < view.across[1];
  const copies: Frame[] = [];
  for (const frame of moments.map((index) => frameAt(recording, index))) {
    const isApart = [current, ...copies].every(({ x }) => Math.abs(x - frame.x) > 2 * recording.body.halfWidth + 4);
    if (isApart && inSight(frame)) copies.push(frame);
  }
  const skids = recording.frames
    .slice(1, now + 1)
    .filter((frame) => inSight(frame) && frame.onGround && isSliding(recording, frame))
    .map(({ index, x, feet }) => [view.at(frameAt(recording, index - 1).x, feet), view.at(x, feet)]);
  const figure = (frame: Frame, label: string | undefined): VNode => (
    <Player
      view={view}
      recording={recording}
      frame={frame}
      ghost={frame !== current}
      label={label}
      pose={isSliding(recording, frame) ? SLIDING : undefined}
    />
  );
  return (
    <SideScene view={view} recording={recording}>
      <Lines lines={skids} tone="ducked" width={4} />
      {copies.map((frame) => figure(frame, detailed ? fixed(frame.speed) : undefined))}
      {figure(current, detailed ? `${doing(recording, current)}, ${fixed(current.speed)} u/s` : undefined)}
    </SideScene>
  );
}

interface SlideRaceProps {
  box: Box;
  run: SlideRun;
  runner: Recording;
  now: number;
  /** A jump needs a taller lane. */
  jumps: boolean;
}

/** The sliding player above one who keeps running. Both leave faint copies at the same moments, which shows the gap. */
export function SlideRace({ box, run: { recording, entry, retry }, runner, now, jumps }: SlideRaceProps): VNode {
  const [high, low] = jumps ? [178, 100] : [100, 90];
  const scale = Math.min(box.height / (high + low), jumps ? box.width / JUMP_SPAN : Infinity);
  const [upper, lower] = splitRows(box, (box.height * high) / (high + low));
  const [slider, rival] = [frameAt(recording, now), frameAt(runner, now)];
  const width = box.width / scale;
  const left = Math.max(START, slider.x + 46 - width, Math.min(slider.x - 40, rival.x + 46 - width));
  const viewIn = (lane: Box): View =>
    sideView(lane, { across: [left, left + width], up: [-FLOOR_DEPTH, lane.height / scale - FLOOR_DEPTH] });
  const [above, below] = [viewIn(upper), viewIn(lower)];
  const strobe = range(entry.index, now, STROBE);
  const moments = [entry.index - 12, retry.index, ...strobe].filter((index) => index < now);
  const lead = slider.x - rival.x;
  const tone = lead > 0 ? 'gain' : 'loss';
  const frontOf = ({ x }: Frame): number => clamp(x + recording.body.halfWidth, left, left + width);
  const [from, to] = [frontOf(rival), frontOf(slider)];
  const name = { side: 'below-right', gap: 0, size: 14, crowded: 'fixed' } as const;
  return (
    <>
      <Lane view={above} recording={recording} now={now} moments={moments} detailed />
      <Lane view={below} recording={runner} now={now} moments={moments} />
      <Label text="Ducks" at={[MARGIN, upper.y]} tone="ducked" {...name} />
      <Label
        text={`Keeps running, at ${fixed(rival.speed)} u/s`}
        at={[MARGIN, lower.y + 2]}
        tone="standing"
        {...name}
      />
      {Math.abs(lead) > 1 && (
        <>
          <Line points={[above.at(to, slider.feet), below.at(to, 0)]} tone={tone} dashed />
          <Dimension
            from={below.at(from, 14)}
            to={below.at(to, 14)}
            text={`${fixed(Math.abs(lead))} u\n${lead > 0 ? 'ahead' : 'behind'}`}
            side="above"
            tone={tone}
          />
        </>
      )}
    </>
  );
}

import type { VNode } from 'preact';
import { BodyAbove, FloorGrid, KeyPad, sideTowards } from '../../../drawing/above.tsx';
import { fixed } from '../../../drawing/format.ts';
import { type Box, clamp, DEGREE, pointIn, shifted } from '../../../drawing/geometry.ts';
import type { Tone } from '../../../drawing/palette.ts';
import { Clip } from '../../../drawing/shapes.tsx';
import { Trail } from '../../../drawing/trail.tsx';
import { pinnedView } from '../../../drawing/view.ts';
import { headingAt } from '../../../recording/frame.ts';
import { frameAt, type Recording } from '../../../recording/recording.ts';
import { wishYawOf } from '../../../techniques/hands.ts';
import { Ray } from './ray.tsx';

interface CloseUpProps {
  box: Box;
  recording: Recording;
  now: number;
  tone?: Tone;
  /** Keeps the keys out of the way of arrows that swing far to the left. */
  keysBelow?: boolean;
}

/** A camera above the player that travels with them: the keys, the view, the wish and the velocity. */
export function CloseUp({ box, recording, now, tone, keysBelow }: CloseUpProps): VNode {
  const frame = frameAt(recording, now);
  const { command } = frameAt(recording, Math.max(1, now));
  const reach = box.height / 2 - 22;
  const scale = clamp(reach / 56, 0.9, 1.4);
  const view = pinnedView(box, scale, [frame.x, frame.y], pointIn(box, 0.36, 0.5));
  const at = view.at(frame.x, frame.y);
  const [yaw, wish, heading] = [command.yaw ?? 0, wishYawOf(command), headingAt(frame)];
  // The arrow leaves room for its label, whichever way it points.
  const [cos, sin] = [Math.cos(heading * DEGREE), Math.sin(heading * DEGREE)];
  const longest = Math.min(reach / Math.abs(sin), (at[0] - box.x - 14) / Math.max(0.01, -cos));
  const arrow = Math.min(longest, (0.5 * box.width * frame.speed) / (frame.speed + 250));
  const aligned = Math.abs((wish ?? 0) - heading) < 20;
  const keys = keysBelow ? shifted(pointIn(box, 0.53, 1), 0, -27) : shifted(pointIn(box, 0, 0), 40, 29);
  const viewAbove = Math.sin((yaw - heading) * DEGREE) > 0;
  return (
    <>
      <Clip box={box}>
        <FloorGrid view={view} />
        <Trail frames={recording.frames.slice(Math.max(0, now - 70), now + 1)} at={({ x, y }) => view.at(x, y)} />
        <BodyAbove at={at} size={2 * recording.body.halfWidth * scale} yaw={yaw} tone={tone} />
      </Clip>
      <KeyPad at={keys} command={command} />
      <Ray
        from={at}
        yaw={heading}
        length={arrow}
        tone="velocity"
        text={`${fixed(frame.speed)} u/s`}
        side={viewAbove ? 'below-right' : 'above-right'}
      />
      {wish !== undefined && (
        <Ray from={at} yaw={wish} length={reach} tone="wish" text="wish" side={aligned ? 'above' : sideTowards(wish)} />
      )}
      {wish !== yaw && (
        <Ray
          from={at}
          yaw={yaw}
          length={reach * 1.05}
          tone="standing"
          text="view"
          side={viewAbove ? 'above-right' : 'below-right'}
          sight
        />
      )}
    </>
  );
}

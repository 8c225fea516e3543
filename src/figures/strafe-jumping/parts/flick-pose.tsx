import type { VNode } from 'preact';
import { arc, BodyAbove, KeyPad, towards } from '../../../drawing/above.tsx';
import { Arrow } from '../../../drawing/arrow.tsx';
import { fixed } from '../../../drawing/format.ts';
import { type Box, pointIn, shifted } from '../../../drawing/geometry.ts';
import { Label } from '../../../drawing/label.tsx';
import { Area, Line, Rect } from '../../../drawing/shapes.tsx';
import type { Command } from '../../../movement/run.ts';
import { headingAt } from '../../../recording/frame.ts';
import { frameAt } from '../../../recording/recording.ts';
import { wishYawOf, wrapAngle } from '../../../techniques/hands.ts';
import type { StyleRun } from './style-run.ts';

/** The player travels up the page, so that left on the keys is left in the picture. */
const UP = 90;

interface FlickPoseProps {
  box: Box;
  run: StyleRun;
  now: number;
  chosen: boolean;
}

/** A player from above, with the nearest change of keys and the flick of the view that goes with it. */
export function FlickPose({ box, run: { recording, flicks }, now, chosen }: FlickPoseProps): VNode {
  const flick = flicks.findLast((index) => index <= now) ?? flicks[0] ?? 1;
  const seenFromCourse = (index: number, course: number): Command => {
    const { command } = frameAt(recording, Math.max(1, index));
    return { ...command, yaw: wrapAngle((command.yaw ?? 0) - headingAt(frameAt(recording, course))) };
  };
  const [before, after] = [seenFromCourse(flick - 1, flick - 1), seenFromCourse(flick, flick - 1)];
  const command = seenFromCourse(now, now - 1);
  const size = Math.min(0.19 * box.height, 0.26 * box.width);
  const keys = shifted(pointIn(box, 0.5, 1), 0, -30);
  const centre = shifted(keys, 0, -34 - size / 2);
  const reach = Math.min(centre[1] - box.y - 34, 0.72 * box.width);
  const viewOf = ({ yaw = 0 }: Command): number => UP + yaw;
  const [from, to] = [viewOf(before), viewOf(after)];
  const sweep = arc(centre, reach, from, to);
  const wish = towards(centre, UP + (wishYawOf(command) ?? 0), 1.5 * size);
  const turn = `${fixed(Math.abs(to - from))}° ${to > from ? 'left' : 'right'}`;
  const spread = Math.min(60, 0.28 * box.width);
  return (
    <>
      <Rect box={box} opacity={chosen ? 1 : 0.4} />
      <Area points={[centre, ...sweep]} tone="standing" opacity={0.25} />
      <Line points={sweep} tone="ink" width={3} />
      <Arrow
        from={towards(centre, to - Math.sign(to - from) * Math.min(5, Math.abs(to - from)), reach)}
        to={towards(centre, to, reach)}
        tone="ink"
        width={3.5}
      />
      <Line points={[centre, towards(centre, viewOf(command), reach)]} tone="ink" width={1.5} dashed />
      <BodyAbove at={centre} size={size} yaw={viewOf(command)} />
      <Arrow from={centre} to={wish} tone="wish" />
      <Label text="wish" at={wish} side="below" gap={10} tone="wish" bare />
      <KeyPad at={shifted(keys, -spread, 0)} command={before} tone={now < flick ? 'wish' : 'muted'} />
      <Arrow from={shifted(keys, 36 - spread, 0)} to={shifted(keys, spread - 36, 0)} tone="ink" width={2} />
      <KeyPad at={shifted(keys, spread, 0)} command={after} tone={now < flick ? 'muted' : 'wish'} />
      <Label
        text={`the mouse flicks ${turn}`}
        short={`flick ${turn}`}
        room={box.width - 8}
        at={[centre[0], centre[1] - reach]}
        gap={8}
        size={16}
        tone="ink"
        bare
      />
    </>
  );
}

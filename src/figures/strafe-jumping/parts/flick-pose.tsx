import type { VNode } from 'preact';
import { arc, BodyAbove, KeyPad, towards } from '../../../drawing/above.tsx';
import { Arrow } from '../../../drawing/arrow.tsx';
import { fixed } from '../../../drawing/format.ts';
import { type Box, pointIn, shifted } from '../../../drawing/geometry.ts';
import { MARGIN } from '../../../drawing/headline.tsx';
import { Label } from '../../../drawing/label.tsx';
import { Area, Line, Rect } from '../../../drawing/shapes.tsx';
import type { Command } from '../../../movement/run.ts';
import { headingAt } from '../../../recording/frame.ts';
import { frameAt } from '../../../recording/recording.ts';
import { wishYawOf, wrapAngle } from '../../../techniques/hands.ts';
import { STYLE_NAMES, type StyleRun } from './style-run.ts';

/** The player travels up the page, so that left on the keys is left in the picture. */
const UP = 90;

interface FlickPoseProps {
  box: Box;
  run: StyleRun;
  now: number;
  chosen: boolean;
}

/** A player from above, with the keys, wish and view on each side of the nearest change of keys. */
export function FlickPose({ box, run: { style, recording, flicks }, now, chosen }: FlickPoseProps): VNode {
  const flick = flicks.findLast((index) => index <= now) ?? flicks[0] ?? 1;
  const seenFromCourse = (index: number, course: number): Command => {
    const { command } = frameAt(recording, Math.max(1, index));
    return { ...command, yaw: wrapAngle((command.yaw ?? 0) - headingAt(frameAt(recording, course))) };
  };
  const [before, after] = [seenFromCourse(flick - 1, flick - 1), seenFromCourse(flick, flick - 1)];
  const command = seenFromCourse(now, now - 1);
  const centre = shifted(pointIn(box, 0.5, 1), 0, -0.17 * box.height);
  const reach = 0.83 * box.height - 42;
  const viewOf = ({ yaw = 0 }: Command): number => UP + yaw;
  const [from, to] = [viewOf(before), viewOf(after)];
  const sweep = arc(centre, reach, from, to);
  const heading = { size: 14, gap: 0, crowded: 'fixed', bare: true } as const;

  function hands(held: Command, when: 'before' | 'now' | 'next'): VNode {
    const live = when === 'now';
    const tip = towards(centre, UP + (wishYawOf(held) ?? 0), Math.min(reach, box.width / 2 - 64));
    const side = Math.sign(held.side ?? 0);
    const keys = shifted(pointIn(box, (1 + side) / 2, 1), -46 * side, -27);
    return (
      <>
        <Line
          points={[centre, towards(centre, viewOf(held), reach)]}
          tone="ink"
          width={1.5}
          opacity={live ? 1 : 0.35}
          dashed
        />
        <Arrow from={centre} to={tip} tone="wish" width={3.5} opacity={live ? 1 : 0.3} />
        {live && <Label text="wish" at={tip} side={side < 0 ? 'left' : 'right'} tone="wish" bare />}
        <KeyPad at={keys} command={held} tone={live ? 'wish' : 'muted'} />
        <Label
          text={when}
          at={shifted(keys, 0, 11)}
          side={side < 0 ? 'right' : 'left'}
          gap={38}
          tone={live ? 'wish' : 'muted'}
          bare
        />
      </>
    );
  }

  return (
    <>
      <Rect box={box} opacity={chosen ? 1 : 0.4} />
      <Area points={[centre, ...sweep]} tone="standing" opacity={0.2} />
      <Line points={sweep} tone="standing" width={2.5} />
      <Arrow
        from={towards(centre, to - Math.sign(to - from) * Math.min(5, Math.abs(to - from)), reach)}
        to={towards(centre, to, reach)}
        tone="standing"
        width={3}
      />
      <BodyAbove at={centre} size={0.22 * box.height} yaw={viewOf(command)} />
      {now < flick ? hands(after, 'next') : hands(before, 'before')}
      {hands(command, 'now')}
      <Label
        text={`view flicks\n${fixed(Math.abs(to - from))}° ${to > from ? 'left' : 'right'}`}
        at={towards(centre, (from + to) / 2, reach)}
        gap={6}
        tone="standing"
        bare
      />
      <Label
        text={STYLE_NAMES[style]}
        at={[box.x + MARGIN, box.y + 16]}
        side="right"
        tone={chosen ? 'ink' : 'muted'}
        {...heading}
      />
      <Label
        text={`${fixed(frameAt(recording, now).speed)} u/s`}
        at={[box.x + box.width - MARGIN, box.y + 16]}
        side="left"
        tone="velocity"
        face="number"
        {...heading}
      />
    </>
  );
}

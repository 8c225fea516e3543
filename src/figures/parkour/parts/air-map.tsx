import type { VNode } from 'preact';
import { BodyAbove, FloorGrid, towards } from '../../../drawing/above.tsx';
import { Arrow } from '../../../drawing/arrow.tsx';
import { brief } from '../../../drawing/format.ts';
import { type Box, contains, inset, type Point } from '../../../drawing/geometry.ts';
import { Handle } from '../../../drawing/handle.tsx';
import { Label } from '../../../drawing/label.tsx';
import { Clip, Line } from '../../../drawing/shapes.tsx';
import { sideView } from '../../../drawing/view.ts';
import { wishYawOf } from '../../../techniques/strafe.ts';
import { type Frame, frameAt } from '../../../techniques/take.ts';
import { type AirFlight, STYLES } from './air-run.ts';

/** The same window on the floor at every speed, so that paths can be compared as a slider moves. */
const [LEFT, BOTTOM, TOP] = [-96, -104, 400];
/** The starting arrow is as long as this many seconds of flight, and lies this far beside the paths. */
const [ARROW_TIME, ARROW_Y] = [0.4, -38];
/** Players are drawn larger than life, in pixels. */
const BODY = 28;
const PUSH_EVERY = 25;

interface AirMapProps {
  box: Box;
  /** The part of the picture that lies over the map. */
  covered: Box;
  flights: AirFlight[];
  speed: number;
  now: number;
}

/** The three paths from above, with the push of the keys marked along each. */
export function AirMap({ box, covered, flights, speed, now }: AirMapProps): VNode {
  const width = ((TOP - BOTTOM) * box.width) / box.height;
  const view = sideView(box, { across: [LEFT, LEFT + width], up: [BOTTOM, TOP] });
  const at = ({ x, y }: Frame): Point => view.at(x, y);
  const inner = inset(box, { top: BODY, right: BODY, left: BODY / 2 });
  const inSight = (frame: Frame): boolean => contains(inner, at(frame)) && !contains(covered, at(frame), BODY / 2);
  const tip = view.at(speed * ARROW_TIME, ARROW_Y);

  function path({ keys, take }: AirFlight): VNode {
    const { name, tone } = STYLES[keys];
    const flown = take.frames.slice(0, now + 1);
    const frame = frameAt(take, now);
    const named = flown.findLast(inSight) ?? frame;
    const pushes = flown.filter(({ index }) => index > 0 && (index % PUSH_EVERY === 0 || index === now));
    return (
      <>
        <Line points={take.frames.map(at)} tone={tone} width={1.5} opacity={0.3} />
        <Line points={flown.map(at)} tone={tone} width={3.5} />
        <BodyAbove at={at(frame)} size={BODY} yaw={frameAt(take, Math.max(1, now)).command.yaw ?? 0} tone={tone} />
        {pushes.map((each) => (
          <Arrow from={at(each)} to={towards(at(each), wishYawOf(each.command) ?? 0, 28)} tone="wish" width={2} />
        ))}
        <Label
          text={name}
          at={at(named)}
          side={keys === 'diagonal' ? 'below' : 'above'}
          gap={18}
          tone={tone}
          size={14}
        />
      </>
    );
  }

  return (
    <>
      <FloorGrid view={view} />
      <Clip box={box}>{flights.map(path)}</Clip>
      <Arrow from={view.at(0, ARROW_Y)} to={tip} tone="velocity" width={3} />
      <Label text={`start: ${brief(speed)} u/s`} at={tip} side="below" gap={13} tone="velocity" />
      <Handle
        at={tip}
        label="Starting speed"
        tone="velocity"
        across="speed"
        valuesAt={(point) => ({ speed: view.worldAt(point)[0] / ARROW_TIME })}
      />
    </>
  );
}

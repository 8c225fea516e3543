import type { VNode } from 'preact';
import { BodyAbove, FloorGrid, towards } from '../../../drawing/above.tsx';
import { Arrow } from '../../../drawing/arrow.tsx';
import { brief } from '../../../drawing/format.ts';
import { type Box, inset, type Point, pointIn } from '../../../drawing/geometry.ts';
import { Handle } from '../../../drawing/handle.tsx';
import { Label } from '../../../drawing/label.tsx';
import { Clip, Line } from '../../../drawing/shapes.tsx';
import { pinnedView } from '../../../drawing/view.ts';
import type { Frame } from '../../../recording/frame.ts';
import { frameAt } from '../../../recording/recording.ts';
import { wishYawOf } from '../../../techniques/hands.ts';
import { type AirFlight, STYLES } from './air-run.ts';
import { drawnBack } from './drawn-back.ts';

/** The window on the floor, for as long as the paths fit in it. */
const [LEFT, BOTTOM, TOP] = [-96, -104, 400];
/** In that window, the starting arrow is as long as this many seconds of flight, and lies this far beside the paths. */
const [ARROW_TIME, ARROW_Y] = [0.4, -38];
/** Players are drawn larger than life, in pixels. */
const BODY = 28;
const PUSH_EVERY = 25;
/** The speed, in u/s, past which the starting arrow grows no longer. It is the end of the slider. */
const LONGEST_ARROW = 1000;

interface AirMapProps {
  box: Box;
  flights: AirFlight[];
  speed: number;
  now: number;
}

/** The three paths from above, with the push of the keys marked along each. */
export function AirMap({ box, flights, speed, now }: AirMapProps): VNode {
  const usual = pinnedView(box, box.height / (TOP - BOTTOM), [LEFT, TOP], pointIn(box, 0, 0));
  const room = inset(box, { top: 1.5 * BODY, right: BODY, left: BODY, bottom: BODY });
  const view = drawnBack(
    usual,
    room,
    flights.flatMap(({ recording }) => recording.frames),
  );
  const at = ({ x, y }: Frame): Point => view.at(x, y);
  const tip = usual.at(Math.min(speed, LONGEST_ARROW) * ARROW_TIME, ARROW_Y);

  function path({ keys, recording }: AirFlight): VNode {
    const { name, tone } = STYLES[keys];
    const flown = recording.frames.slice(0, now + 1);
    const frame = frameAt(recording, now);
    const pushes = flown.filter(({ index }) => index > 0 && (index % PUSH_EVERY === 0 || index === now));
    return (
      <>
        <Line points={recording.frames.map(at)} tone={tone} width={1.5} opacity={0.3} />
        <Line points={flown.map(at)} tone={tone} width={3.5} />
        <BodyAbove at={at(frame)} size={BODY} yaw={frameAt(recording, Math.max(1, now)).command.yaw ?? 0} tone={tone} />
        {pushes.map((each) => (
          <Arrow from={at(each)} to={towards(at(each), wishYawOf(each.command) ?? 0, 28)} tone="wish" width={2} />
        ))}
        <Label
          text={name}
          at={at(frame)}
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
      <Arrow from={usual.at(0, ARROW_Y)} to={tip} tone="velocity" width={3} />
      <Label text={`start: ${brief(speed)} u/s`} at={tip} side="below" gap={13} tone="velocity" />
      <Handle
        at={tip}
        label="Starting speed"
        tone="velocity"
        across="speed"
        valuesAt={(point) => ({ speed: usual.worldAt(point)[0] / ARROW_TIME })}
      />
    </>
  );
}

import type { VNode } from 'preact';
import { arc, KeyPad, towards } from '../../../drawing/above.tsx';
import { Arrow } from '../../../drawing/arrow.tsx';
import { brief, signed } from '../../../drawing/format.ts';
import { type Box, DEGREE, type Point, polyline, shifted } from '../../../drawing/geometry.ts';
import { Handle } from '../../../drawing/handle.tsx';
import { Label } from '../../../drawing/label.tsx';
import type { Side } from '../../../drawing/label-layout.ts';
import { colour } from '../../../drawing/palette.ts';
import { Player } from '../../../drawing/player.tsx';
import { climbing } from '../../../drawing/poses.ts';
import { Line } from '../../../drawing/shapes.tsx';
import { pinnedView } from '../../../drawing/view.ts';
import { frameAt } from '../../../recording/recording.ts';
import { byGame } from '../../params.ts';
import { type Climb, climbCurves } from './climb.ts';
import { Rungs } from './rungs.tsx';

/** Units in sight above and below the eye, inside the fan. */
const SEEN = 67;

/** The angles whose speeds are written round the fan, and on which side. */
const SIDES: Record<number, Side> = {
  90: 'above',
  45: 'above-right',
  0: 'right',
  [-45]: 'below-right',
  [-90]: 'below',
};

/** A speed that no climber of the game passes, which sets the length of the fan's blades. */
const fastestIn = byGame({ washoi: 180 }, 400);

/** The climber close up, inside a fan with a blade for each line of sight, as long as the speed that it gives. */
export function GazeDial({ box, climb, look, now }: { box: Box; climb: Climb; look: number; now: number }): VNode {
  const { recording, game, keys } = climb;
  const frame = frameAt(recording, now);
  const rim = Math.min(box.height / 2 - 29, 0.38 * box.width);
  const hub = 0.6 * rim;
  const scale = hub / SEEN;
  const eye: Point = [box.x + box.width / 2 - rim / 2.4, box.y + box.height / 2];
  const stage = { ...box, y: eye[1] - hub, height: 2 * hub };
  const view = pinnedView(stage, scale, [frame.x, frame.eye], eye);
  const curve = climbCurves(game)(keys);
  const blades = (sign: number): string | undefined =>
    curve
      .filter(([, speed]) => speed * sign > 1)
      .map(([angle, speed]) =>
        polyline([towards(eye, angle, hub), towards(eye, angle, hub + ((rim - hub) * speed * sign) / fastestIn(game))]),
      )
      .join('') || undefined;
  const blade = { 'stroke-width': hub / 16, 'stroke-opacity': 0.75, 'stroke-linecap': 'butt' } as const;
  const pad: Point = [Math.max(box.x + 46, eye[0] - 140), box.y + box.height / 2];
  const gaze = towards(eye, look, rim + 8);
  return (
    <>
      <g opacity="0.45">
        <Rungs view={view} />
      </g>
      <Player view={view} recording={recording} frame={frame} pose={climbing(frame)} />
      <Line points={arc(eye, rim + 8, -90, 90)} tone="wish" opacity={0.35} />
      <path d={blades(1)} stroke={colour('gain')} {...blade} />
      <path d={blades(-1)} stroke={colour('loss')} {...blade} />
      <Arrow from={eye} to={towards(eye, look, rim - 2)} tone="wish" width={3} />
      <Label
        text={`${brief(look)}°`}
        at={gaze}
        side={look > 75 || look < -75 ? 'left' : 'right'}
        gap={16}
        tone="wish"
        size={14}
      />
      {curve
        .filter(([angle]) => angle in SIDES)
        .map(([angle, speed]) => (
          <Label
            text={Math.abs(speed) < 1 ? 'no climb' : `${signed(speed)} u/s`}
            at={towards(eye, angle, rim + 8)}
            side={SIDES[angle] ?? 'right'}
            gap={3}
            face="number"
            tone={Math.abs(speed) < 1 ? 'muted' : speed > 0 ? 'gain' : 'loss'}
            crowded="hide"
          />
        ))}
      <KeyPad at={pad} command={frameAt(recording, Math.max(1, now)).command} />
      {keys === 'both' && <Label text={'facing along\nthe wall'} at={shifted(pad, 0, 22)} side="below" face="plain" />}
      {keys === 'duck' && <Label text="+duck" at={shifted(pad, 0, 22)} side="below" tone="wish" />}
      <Handle
        at={gaze}
        label="Line of sight"
        tone="wish"
        up="look"
        valuesAt={([x, y]) => ({ look: Math.atan2(eye[1] - y, Math.max(0, x - eye[0])) / DEGREE })}
      />
    </>
  );
}

import type { VNode } from 'preact';
import { towards } from '../../../drawing/above.tsx';
import { Arrow } from '../../../drawing/arrow.tsx';
import { fixed } from '../../../drawing/format.ts';
import { type Box, DEGREE, pointIn, splitRows } from '../../../drawing/geometry.ts';
import { Handle } from '../../../drawing/handle.tsx';
import { Label } from '../../../drawing/label.tsx';
import { Player } from '../../../drawing/player.tsx';
import { climbing } from '../../../drawing/poses.ts';
import { Line, Rect } from '../../../drawing/shapes.tsx';
import { SideScene } from '../../../drawing/side-scene.tsx';
import { sideView } from '../../../drawing/view.ts';
import { frameAt, frameByTime } from '../../../recording/recording.ts';
import type { Climb } from './climb.ts';
import { Rungs } from './rungs.tsx';

const [BOTTOM, WALL] = [-6, 34];
const NAMES = 38;
/** The length of a line of sight, in units. */
const SIGHT = 26;

export interface Racer {
  climb: Climb;
  name: string;
  /** The angle of the line of sight, if it is to be drawn. */
  look?: number;
}

interface RaceProps {
  box: Box;
  time: number;
  /** The greatest height in view. */
  top: number;
}

function Lane({
  box,
  climb: { recording },
  name,
  look,
  chosen,
  time,
  top,
}: RaceProps & Racer & { chosen: boolean }): VNode {
  const [stage, foot] = splitRows(box, -NAMES);
  const width = (stage.width * (top - BOTTOM)) / stage.height;
  const wall = Math.min(WALL, 0.2 * width);
  const view = sideView(stage, { across: [wall - width, wall], up: [BOTTOM, top] });
  const [start, frame] = [frameAt(recording, 0), frameAt(recording, frameByTime(recording, time))];
  const tone = chosen ? 'velocity' : 'standing';
  const beside = start.x - 26;
  const eye = view.at(frame.x, frame.eye);
  const gaze = towards(eye, look ?? 0, Math.min(SIGHT, wall + 6) * view.scale);
  return (
    <>
      {chosen && <Rect box={stage} tone="velocity" opacity={0.07} />}
      <SideScene view={view} recording={recording}>
        <Rungs view={view} />
        <Line points={[view.at(view.across[0], start.feet), view.at(0, start.feet)]} dashed />
        <Player view={view} recording={recording} frame={frame} tone={tone} pose={climbing(frame)} />
        <Arrow from={view.at(beside, start.feet)} to={view.at(beside, frame.feet)} tone={tone} width={3} />
        {look !== undefined && <Arrow from={eye} to={gaze} tone="wish" width={3} />}
      </SideScene>
      {look !== undefined && chosen && (
        <Handle
          at={towards(gaze, look, 12)}
          label="Line of sight"
          tone="wish"
          up="look"
          valuesAt={([x, y]) => ({ look: Math.atan2(eye[1] - y, Math.max(0, x - eye[0])) / DEGREE })}
        />
      )}
      <Label
        text={`${fixed(frame.vz)} u/s`}
        at={view.at(frame.x - 4, frame.top)}
        side="above-left"
        gap={2}
        tone={tone}
        face="number"
        size={13}
      />
      <Label text={name} at={pointIn(foot, 0.5, 0.5)} side="centre" tone={chosen ? tone : 'muted'} crowded="fixed" />
    </>
  );
}

/** Climbers who set off together from the dashed line, each on a ladder of their own. The last is picked out. */
export function ClimbRace({ box, racers, ...race }: RaceProps & { racers: Racer[] }): VNode {
  const width = box.width / racers.length;
  return (
    <>
      {racers.map((racer, lane) => (
        <Lane
          box={{ ...box, x: box.x + lane * width + 3, width: width - 6 }}
          chosen={lane === racers.length - 1}
          {...racer}
          {...race}
        />
      ))}
    </>
  );
}

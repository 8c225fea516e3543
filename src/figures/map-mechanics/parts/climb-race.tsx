import type { VNode } from 'preact';
import { Arrow } from '../../../drawing/arrow.tsx';
import { fixed } from '../../../drawing/format.ts';
import { type Box, pointIn, splitRows } from '../../../drawing/geometry.ts';
import { Label } from '../../../drawing/label.tsx';
import { Player } from '../../../drawing/player.tsx';
import { climbing } from '../../../drawing/poses.ts';
import { Line, Rect } from '../../../drawing/shapes.tsx';
import { SideScene } from '../../../drawing/side-scene.tsx';
import { sideView } from '../../../drawing/view.ts';
import { frameAt, frameByTime } from '../../../recording/recording.ts';
import type { Climb, ClimbKeys } from './climb.ts';
import { Rungs } from './rungs.tsx';

const KEY_NAMES: Record<ClimbKeys, string> = { forward: 'forward', both: 'two keys', strafe: 'strafe', duck: 'duck' };
const [BOTTOM, TOP, WALL] = [-6, 200, 10];
const [NAMES, WIDEST_LANE] = [38, 170];

function Lane({ box, climb, chosen, time }: { box: Box; climb: Climb; chosen: boolean; time: number }): VNode {
  const { recording, game, keys } = climb;
  const [stage, foot] = splitRows(box, -NAMES);
  const width = (stage.width * (TOP - BOTTOM)) / stage.height;
  const view = sideView(stage, { across: [WALL - width, WALL], up: [BOTTOM, TOP] });
  const [start, frame] = [frameAt(recording, 0), frameAt(recording, frameByTime(recording, time))];
  const tone = chosen ? 'velocity' : 'standing';
  const beside = start.x - 26;
  return (
    <>
      {chosen && <Rect box={stage} tone="velocity" opacity={0.07} />}
      <SideScene view={view} recording={recording}>
        <Rungs view={view} />
        <Line points={[view.at(view.across[0], start.feet), view.at(0, start.feet)]} dashed />
        <Player view={view} recording={recording} frame={frame} tone={tone} pose={climbing(frame)} />
        <Arrow from={view.at(beside, start.feet)} to={view.at(beside, frame.feet)} tone={tone} width={3} />
      </SideScene>
      <Label
        text={`${fixed(frame.vz)} u/s`}
        at={view.at(-9, frame.top)}
        side="above-left"
        gap={2}
        tone={tone}
        face="number"
        size={13}
      />
      <Label
        text={`${game.name}\n${KEY_NAMES[keys]}`}
        at={pointIn(foot, 0.5, 0.5)}
        side="centre"
        tone={chosen ? tone : 'muted'}
        crowded="fixed"
      />
    </>
  );
}

/** Climbers who set off together from the dashed line, each on a ladder of their own. */
export function ClimbRace({ box, climbs, own, time }: { box: Box; climbs: Climb[]; own: Climb; time: number }): VNode {
  const width = Math.min(WIDEST_LANE, box.width / climbs.length);
  const left = box.x + (box.width - width * climbs.length) / 2;
  return (
    <>
      {climbs.map((climb, lane) => (
        <Lane
          box={{ ...box, x: left + lane * width + 3, width: width - 6 }}
          climb={climb}
          chosen={climb === own}
          time={time}
        />
      ))}
    </>
  );
}

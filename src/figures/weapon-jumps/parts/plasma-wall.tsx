import type { VNode } from 'preact';
import { fixed } from '../../../drawing/format.ts';
import type { Box } from '../../../drawing/geometry.ts';
import { Label } from '../../../drawing/label.tsx';
import { panels } from '../../../drawing/panels.tsx';
import { Player } from '../../../drawing/player.tsx';
import { Dots, Line } from '../../../drawing/shapes.tsx';
import { SideScene } from '../../../drawing/side-scene.tsx';
import { Trail } from '../../../drawing/trail.tsx';
import { closeUp } from '../../../drawing/view.ts';
import { vq3 } from '../../../movement/games/index.ts';
import type { Frame } from '../../../recording/frame.ts';
import { frameAt, type Recording } from '../../../recording/recording.ts';
import { AimHandle, Burst, CloseUp } from './blast.tsx';
import { WALL_X } from './plasma-run.ts';
import { heightOf, type Shot } from './shots.ts';

/** The heights in view, which hold the best climb. */
const [LOWEST, TALLEST] = [-30, 760];

interface PlasmaWallProps {
  box: Box;
  recording: Recording;
  shots: Shot[];
  now: number;
  apex: Frame;
}

/** The whole climb, with every blast so far and a line at the greatest height. */
function PlasmaWall({ box, recording, shots, now, apex }: PlasmaWallProps): VNode {
  const view = closeUp(box, [WALL_X - 50, (LOWEST + TALLEST) / 2], TALLEST - LOWEST);
  const level = view.across.map((x) => view.at(x, apex.feet));
  const past = shots.flatMap(({ blast }) => (blast && blast.frame.index <= now ? blast : []));
  return (
    <SideScene view={view} recording={recording}>
      {past.slice(-1).map((blast) => (
        <Burst view={view} blast={blast} />
      ))}
      <Dots points={past.map(({ at }) => view.at(...at))} tone="wish" size={5} />
      <Line points={level} tone="gain" dashed />
      <Trail frames={recording.frames.slice(0, apex.index + 1)} at={({ x, feet }) => view.at(x, feet)} now={now} />
      <Player view={view} recording={recording} frame={frameAt(recording, now)} />
      <Label
        text={`${fixed(heightOf(apex))} u`}
        at={view.at(view.across[0], apex.feet)}
        side="above-right"
        tone="gain"
        face="number"
      />
    </SideScene>
  );
}

/** The whole climb beside the climber up close. With `aims`, the close-up has a handle for the aim. */
export function PlasmaClimb({ box, recording, shots, now, apex, aims }: PlasmaWallProps & { aims?: boolean }): VNode {
  const [whole, near] = panels(box, [{ weight: 1, least: 90 }, 2.6]);
  const current = frameAt(recording, now);
  const last = shots.findLast(({ blast }) => blast && blast.frame.index <= now)?.blast;
  const view = closeUp(near, [Math.min(WALL_X - 12, current.x + 8), current.feet + 33], 106);
  return (
    <>
      <PlasmaWall box={whole} recording={recording} shots={shots} now={now} apex={apex} />
      <CloseUp
        view={view}
        recording={recording}
        shots={shots.filter(({ blast }) => blast === last)}
        now={now}
        title={`${fixed(WALL_X - vq3.body.halfWidth - current.x, 1)} u from the wall`}
        missile="ball"
        pixels={view.scale / 3}
      />
      {aims && <AimHandle view={view} frame={frameAt(recording, Math.max(1, now))} units={20} />}
    </>
  );
}

import type { VNode } from 'preact';
import { fixed } from '../../../drawing/format.ts';
import type { Box } from '../../../drawing/geometry.ts';
import { Label } from '../../../drawing/label.tsx';
import { panels } from '../../../drawing/panels.tsx';
import { Player } from '../../../drawing/player.tsx';
import { Area, Dots, Line } from '../../../drawing/shapes.tsx';
import { SideScene } from '../../../drawing/side-scene.tsx';
import { star } from '../../../drawing/star.ts';
import { Trail } from '../../../drawing/trail.tsx';
import { closeUp, type View } from '../../../drawing/view.ts';
import type { Frame } from '../../../recording/frame.ts';
import { frameAt, type Recording } from '../../../recording/recording.ts';
import { AimHandle, Burst, CloseUp } from './blast.tsx';
import { WALL_X } from './plasma-run.ts';
import { heightOf, type Shot } from './shots.ts';

/** The heights in view, which hold the best climb. */
const [LOWEST, TALLEST] = [-30, 760];

/** A star for each blast so far, as big as its push. */
export function Blasts({ view, shots, now }: { view: View; shots: Shot[]; now: number }): VNode {
  const stars = shots.flatMap(({ blast }) =>
    blast && blast.frame.index <= now ? [star(view.at(...blast.at), 4 + blast.strength / 12)] : [],
  );
  return (
    <>
      {stars.map((points) => (
        <Area points={points} tone="wish" opacity={0.6} />
      ))}
    </>
  );
}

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

/** The whole climb beside the climber up close. */
export function PlasmaClimb({ box, recording, shots, now, apex }: PlasmaWallProps): VNode {
  const [whole, near] = panels(box, [{ weight: 1, least: 90 }, 2.6]);
  const current = frameAt(recording, now);
  const last = shots.findLast(({ blast }) => blast && blast.frame.index <= now)?.blast;
  const view = closeUp(near, [Math.min(WALL_X - 12, current.x + 8), current.feet + 8], 170);
  return (
    <>
      <PlasmaWall box={whole} recording={recording} shots={shots} now={now} apex={apex} />
      <CloseUp
        view={view}
        recording={recording}
        shots={shots.filter(({ blast }) => blast === last)}
        now={now}
        title="the latest ball"
        missile="ball"
        pixels={view.scale / 2}
      >
        <Blasts view={view} shots={shots} now={now} />
      </CloseUp>
      <AimHandle view={view} frame={frameAt(recording, Math.max(1, now))} units={20} />
    </>
  );
}

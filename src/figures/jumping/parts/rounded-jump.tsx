import type { VNode } from 'preact';
import { Dimension } from '../../../drawing/arrow.tsx';
import { brief } from '../../../drawing/format.ts';
import type { Point } from '../../../drawing/geometry.ts';
import { Label } from '../../../drawing/label.tsx';
import type { Tone } from '../../../drawing/palette.ts';
import { Player } from '../../../drawing/player.tsx';
import { Line } from '../../../drawing/shapes.tsx';
import { SideScene } from '../../../drawing/side-scene.tsx';
import { Trail } from '../../../drawing/trail.tsx';
import type { View } from '../../../drawing/view.ts';
import type { Game } from '../../../movement/game.ts';
import { frameAt } from '../../../recording/recording.ts';
import { type Leap, leap, parabola } from './leap.ts';
import { ownTuck } from './take-off.ts';

const SPEED = 200;

/** A jump, and what an exact gravity would have made of it. */
export interface RoundedJump extends Leap {
  /** The exact parabola, as [seconds, height], and its top. */
  stone: [number, number][];
  ideal: number;
  gravity: number;
  /** The upward speed that a frame should take, that it does take, and the gravity that this amounts to. */
  pull: number;
  lost: number;
  felt: number;
}

export function roundedJump(game: Game, msec: number, gravity: number): RoundedJump {
  const jump = leap(game, SPEED, { msec }, { gravity });
  const lost = frameAt(jump.recording, 2).vz - frameAt(jump.recording, 3).vz;
  return {
    ...jump,
    gravity,
    stone: parabola(game, gravity),
    ideal: ownTuck(game) + game.jump.speed ** 2 / (2 * gravity),
    pull: (gravity * msec) / 1000,
    lost,
    felt: (lost * 1000) / msec,
  };
}

export function tellRounding({ pull, lost, felt, gravity }: RoundedJump): string {
  return pull === lost
    ? `Each frame’s pull is exactly ${lost}, so there is nothing to round.`
    : `Each frame’s pull of ${brief(pull)} is rounded to ${brief(lost)}, so gravity acts like ${brief(felt, 1)}, not ${gravity}.`;
}

/** "3 u over", "0.2 u under" or "level with". */
export function fromParabola(extra: number): string {
  return Math.abs(extra) < 0.05 ? 'level with' : `${brief(Math.abs(extra), 1)} u ${extra > 0 ? 'over' : 'under'}`;
}

export function toneOf(extra: number): Tone {
  if (Math.abs(extra) < 0.3) return 'muted';
  return extra > 0 ? 'gain' : 'loss';
}

interface JumpOverParabolaProps {
  view: View;
  jump: RoundedJump;
  now: number;
  /** What to call the parabola. */
  name: string;
}

/** The jump from the side, over the dashed parabola that it should have followed. */
export function JumpOverParabola({ view, jump, now, name }: JumpOverParabolaProps): VNode {
  const { recording, apex, height, ideal, stone } = jump;
  const speed = frameAt(recording, 1).speed;
  const exact = stone.map(([time, z]) => view.at(speed * time, z));
  return (
    <>
      <SideScene view={view} recording={recording}>
        <Line points={exact} width={1.5} dashed />
        <Player view={view} recording={recording} frame={frameAt(recording, now)} />
        <Trail frames={recording.frames} at={({ x, feet }) => view.at(x, feet)} now={now} />
        <Dimension from={view.at(apex.x, 0)} to={view.at(apex.x, height)} text={`${brief(height, 1)} u`} side="left" />
      </SideScene>
      <Label
        text={name}
        at={exact[Math.floor(0.94 * exact.length)] as Point}
        side={height < ideal ? 'right' : 'left'}
        gap={8}
        crowded="hide"
      />
      <Label
        text={`${fromParabola(height - ideal)}\nthe ${name} jump`}
        at={view.at(apex.x + recording.body.halfWidth + 3, Math.max(height, ideal) + 3)}
        side="above-right"
        tone={toneOf(height - ideal)}
      />
    </>
  );
}

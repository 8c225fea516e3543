import { least } from 'd3-array';
import type { VNode } from 'preact';
import { brief } from '../../../drawing/format.ts';
import { type Box, type Point, splitRows } from '../../../drawing/geometry.ts';
import { Label } from '../../../drawing/label.tsx';
import { Player } from '../../../drawing/player.tsx';
import { Line } from '../../../drawing/shapes.tsx';
import { Ghosts, SideScene } from '../../../drawing/side-scene.tsx';
import { Trail } from '../../../drawing/trail.tsx';
import { sideView } from '../../../drawing/view.ts';
import type { Game } from '../../../movement/game.ts';
import { apexOf, type Frame } from '../../../recording/frame.ts';
import { Recorder } from '../../../recording/recorder.ts';
import { columnOf, frameAt, type Recording } from '../../../recording/recording.ts';
import { FLOOR, resting } from '../../../techniques/course.ts';
import { framesIn } from '../../common-params.ts';
import { slider } from '../../params.ts';
import { type Band, ValueBand } from './value-band.tsx';

export const SPEED = 250;

export const PAUSE = slider({
  label: 'Pause on the ground',
  unit: 's',
  min: 0,
  max: 0.7,
  limits: [0, 2],
  step: 0.01,
  default: 0.3,
  tone: 'loss',
});

export interface TwoJumps {
  recording: Recording;
  /** The top of each jump. */
  first: Frame;
  second: Frame;
  /** The first, last and slowest frames of the pause on the ground. */
  landed: Frame;
  ready: Frame;
  slowest: Frame;
}

/** Holds forward throughout: jumps, stays down for `pause` seconds, and jumps again. */
export function jumpTwice(game: Game, msec: number, pause: number): TwoJumps {
  const recorder = new Recorder(game, {
    settings: { maxSpeed: SPEED },
    world: [FLOOR],
    start: resting(game, { speed: SPEED }),
  });
  const run = { msec, forward: game.keyMove };
  function jump(): Frame {
    recorder.step({ ...run, jump: true });
    return recorder.play(1000 / msec, run, ({ onGround }) => onGround);
  }
  const landed = jump();
  const ready = recorder.play(framesIn(pause, msec), run);
  jump();
  const { recording } = recorder;
  const { frames } = recording;
  return {
    recording,
    first: apexOf(frames.slice(0, landed.index)),
    second: apexOf(frames.slice(ready.index)),
    landed,
    ready,
    slowest: least(frames.slice(landed.index, ready.index + 1), ({ speed }) => speed) ?? landed,
  };
}

/** A game without the timer has it at zero. */
export function staminaOn(recording: Recording, frame: Frame): number {
  return recording.game.columns.includes('stamina') ? columnOf(recording, frame, 'stamina') : 0;
}

/** Both jumps from the side, over a band that shows one number at every place along them. */
export function TwoJumpsScene({
  box,
  jumps,
  band,
  now,
}: {
  box: Box;
  jumps: TwoJumps;
  band: Band;
  now: number;
}): VNode {
  const { recording, first, second, landed, ready } = jumps;
  const [stage, below] = splitRows(box, -112);
  const current = frameAt(recording, now);
  const across = [-22, Math.max(390, ready.x + landed.x + 22)] as const;
  const view = sideView(stage, { across, up: [-16, 132], follow: current.x - 40 });
  const feetAt = ({ x, feet }: Frame): Point => view.at(x, feet);
  const repeated = recording.frames.slice(0, landed.index + 1).map(({ x, feet }) => view.at(ready.x + x, feet));
  // The label goes just past the top, where the arcs have parted.
  const named = repeated[Math.floor(0.55 * repeated.length)];
  return (
    <>
      <SideScene view={view} recording={recording}>
        <Ghosts view={view} recording={recording} frames={[first, second, landed]} current={current} />
        <Line points={repeated} width={1.25} dashed />
        <Player view={view} recording={recording} frame={current} />
        <Line points={[feetAt(landed), feetAt(ready)]} tone="loss" width={7} opacity={0.5} />
        <Trail frames={recording.frames} at={feetAt} now={now} />
      </SideScene>
      {[first, second].map(({ x, feet, top }) => (
        <Label text={`${brief(feet - recording.game.restGap, 1)} u up`} at={view.at(x, top)} gap={2} tone="ink" />
      ))}
      <Label
        text={ready === landed ? 'no pause' : 'on the ground'}
        at={view.at((landed.x + ready.x) / 2, view.up[0] / 2)}
        side="centre"
        tone="loss"
        bare
      />
      {named && <Label text={'first jump\nrepeated'} at={named} side="above-right" gap={5} face="plain" />}
      <ValueBand box={below} view={view} recording={recording} current={current} band={band} shaded={[landed, ready]} />
    </>
  );
}

import type { VNode } from 'preact';
import { Arrow, Dimension } from '../../drawing/arrow.tsx';
import { brief, count, fixed } from '../../drawing/format.ts';
import type { Point } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { Headings, panels } from '../../drawing/panels.tsx';
import { Player } from '../../drawing/player.tsx';
import { Line } from '../../drawing/shapes.tsx';
import { SideScene } from '../../drawing/side-scene.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView, type View } from '../../drawing/view.ts';
import { cs16, halfLife } from '../../movement/games/index.ts';
import { frameAt } from '../../recording/recording.ts';
import { frameLength, UNSPLIT_FRAMES } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { gameSwitch, slider, toggle } from '../params.ts';
import { EdgeProbe } from './parts/edge-probe.tsx';
import { type LedgeRun, runOffLedge } from './parts/ledge-run.ts';

/** A drop that the probe reaches the bottom of, even from a duck. */
const SHALLOW = 40;
/** The length of friction's arrow, in units, at its strongest. */
const ARROW = 56;

interface LedgeProps {
  view: View;
  run: LedgeRun;
  now: number;
  drop: number;
  edgeFriction: number;
}

/** A run off one ledge, with the friction that the next frame will apply. */
function Ledge({ view, run: { recording, entries, overEdge, brink }, now, drop, edgeFriction }: LedgeProps): VNode {
  const current = frameAt(recording, now);
  const sticky = overEdge.has(now + 1);
  const usual = entries[1]?.taken || 1;
  const length = (ARROW * (entries[now + 1]?.taken ?? 0)) / usual / Math.max(2, edgeFriction);
  const back = (by: number): Point => view.at(current.x - recording.body.halfWidth - by, 9);
  return (
    <>
      <SideScene view={view} recording={recording}>
        {current.onGround && <EdgeProbe view={view} recording={recording} frame={current} clear={sticky} />}
        <Player view={view} recording={recording} frame={current} />
        <Trail
          frames={recording.frames.slice(brink.index)}
          at={({ x, z }) => view.at(x, z)}
          now={now}
          tone="velocity"
        />
        {current.feet > 0 && <Arrow from={back(0)} to={back(length)} tone="loss" width={5} />}
      </SideScene>
      {current.onGround && current.feet > 0 && length > 0 && (
        <Label
          text={`friction ×${sticky ? brief(edgeFriction) : 1}`}
          at={back(2)}
          side="above-left"
          gap={8}
          tone="loss"
          size={14}
        />
      )}
      <Label
        text={`${brink.onGround ? 'creeps on' : 'leaves'} at\n${fixed(brink.speed, 1)} u/s`}
        at={view.at(42, brink.z)}
        side="above-right"
        tone={brink.speed < frameAt(recording, 0).speed - 0.05 ? 'loss' : 'velocity'}
        size={14}
      />
      <Dimension from={view.at(-30, 0)} to={view.at(-30, -drop)} text={`${brief(drop)} u`} side="left" />
      <Line points={[view.at(-30, -drop), view.at(0, -drop)]} dashed opacity={0.5} />
    </>
  );
}

export default defineFigure({
  title: 'Friction doubles above a deep drop',
  caption: 'Forward is held all the way. The dashed box is the space that the game searches for a floor.',
  params: {
    drop: slider({ label: 'Depth of the drop', unit: 'u', min: 20, max: 100, limits: [3, 500], step: 1, default: 84 }),
    ducked: toggle({ label: 'Ducked', default: false }),
    game: gameSwitch(cs16, halfLife),
    edgeFriction: slider({
      label: 'Edge friction',
      unit: '×',
      min: 1,
      max: 4,
      limits: [0.5, 10],
      step: 0.5,
      default: (game) => Number(game.defaults['edgeFriction']),
      follows: 'edgeFriction',
      inSettings: true,
    }),
    msec: frameLength({ limits: UNSPLIT_FRAMES }),
  },
  height: { wide: 345, narrow: 480 },

  compute(values) {
    const run = runOffLedge(values);
    const { recording, overEdge, brink, reach } = run;
    const { speed: before } = frameAt(recording, 0);
    const losses = [...overEdge].map((index) => frameAt(recording, index - 1).speed - frameAt(recording, index).speed);
    const slowed = brink.speed < before - 0.001;
    const loss = slowed ? 100 * (1 - brink.speed / before) : 0;
    const braking = slowed
      ? `Edge friction acts for ${count(losses.length, 'frame')} and takes ${brief(loss, 1)}% of the speed.`
      : `The probe is clear for ${count(losses.length, 'frame')}, but the keys make up for all the friction.`;
    return {
      recording,
      run,
      shallow: runOffLedge({ ...values, drop: SHALLOW }),
      focus: recording.frames.findLastIndex(({ x, index }) => x < 4 && index < brink.index),
      results: {
        reach,
        before,
        speed: brink.speed,
        loss,
        frames: losses.length,
        firstLoss: losses[0] ?? 0,
        lastLoss: losses.at(-1) ?? 0,
      },
      headline: {
        label: brink.onGround ? 'creeping on at' : 'off the edge at',
        value: `${fixed(brink.speed, 1)} u/s`,
        tone: slowed ? 'loss' : 'velocity',
        verdict: losses.length > 0 ? braking : 'The probe reaches the lower floor, so friction stays as it is.',
      },
    };
  },

  draw({ run, shallow, results }, { box, now }, { drop, edgeFriction }) {
    const stages = panels(box, [
      { heading: 'A shallow drop' },
      { heading: drop < results.reach ? 'Another shallow drop' : 'A deep drop' },
    ]);
    const [low, own] = stages.map((stage) =>
      sideView(stage, { across: [-94, 114], up: [-Math.max(108, 1.08 * drop), 78] }),
    ) as [View, View];
    return (
      <>
        <Headings of={stages} />
        <Ledge view={low} run={shallow} drop={SHALLOW} {...{ now, edgeFriction }} />
        <Ledge view={own} run={run} {...{ drop, now, edgeFriction }} />
        <Handle
          at={own.at(102, -drop)}
          label="Lower floor"
          up="drop"
          valuesAt={(point) => ({ drop: -own.worldAt(point)[1] })}
        />
      </>
    );
  },
});

import { max } from 'd3-array';
import { Arrow, Dimension } from '../../drawing/arrow.tsx';
import { brief, fixed } from '../../drawing/format.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { Player } from '../../drawing/player.tsx';
import { Line } from '../../drawing/shapes.tsx';
import { Ghosts, SideScene } from '../../drawing/side-scene.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView } from '../../drawing/view.ts';
import { hl2 } from '../../movement/games/index.ts';
import type { Brush } from '../../movement/run.ts';
import { apexOf } from '../../recording/frame.ts';
import { Recorder } from '../../recording/recorder.ts';
import { frameAt, type Recording } from '../../recording/recording.ts';
import { block, FAR, FLOOR, resting } from '../../techniques/course.ts';
import { defineFigure } from '../define.ts';
import { slider, toggle } from '../params.ts';
import { TICK } from './parts/take-off.ts';

const JUMP_ON = 14;

function leap(world: Brush[], x: number, ducked: boolean): Recording {
  const speed = hl2.ground.runSpeed * (ducked ? hl2.duck.slowdown : 1);
  const recorder = new Recorder(hl2, { world, start: resting(hl2, { x, speed, ducked }) });
  const held = { msec: TICK, forward: hl2.keyMove, duck: ducked };
  recorder.play(JUMP_ON + 38, ({ index }) => ({ ...held, jump: index + 1 === JUMP_ON }));
  return recorder.recording;
}

function verdictOn(made: boolean, ducked: boolean, short: number): string {
  if (made)
    return ducked
      ? 'Even a jump from a crouch clears this ledge.'
      : 'The feet clear the ledge, and duck was never pressed.';
  const miss = short >= 0.05 ? `${brief(short, 1)} u short` : 'a hair short';
  return ducked
    ? `From a crouch there are no legs left to pull up: ${miss}.`
    : `Even with the legs pulled up, the feet are ${miss}.`;
}

export default defineFigure({
  title: 'Every jump pulls your feet up by itself',
  caption: 'The line follows the eyes. Dots follow the feet, and are purple while the hull is ducked.',
  params: {
    height: slider({
      label: 'Height of the ledge',
      unit: 'u',
      min: 10,
      max: 70,
      limits: [1, 100],
      step: 1,
      default: 50,
    }),
    crouched: toggle({ label: 'Start from a crouch', default: false }),
  },
  games: [hl2],
  height: { wide: 360, narrow: 250 },

  compute({ height, crouched }) {
    const free = leap([FLOOR], 0, crouched);
    const top = apexOf(free.frames);
    const eyeRise = (max(free.frames, ({ eye }) => eye) ?? 0) - frameAt(free, 0).eye;
    const feetRise = top.feet - hl2.restGap;
    // The player reaches the ledge a little before the top of the jump.
    const start = -hl2.body.halfWidth - frameAt(free, top.index - 2).x;
    const recording = leap([FLOOR, block([0, FAR], [0, height])], start, crouched);
    const made = frameAt(recording, Infinity).feet >= height && frameAt(recording, Infinity).x > -hl2.body.halfWidth;
    return {
      recording,
      focus: top.index - 3,
      results: { feetRise, eyeRise, made, lift: hl2.duck.airLift, height },
      headline: {
        label: 'feet rise',
        value: `${fixed(feetRise, 1)} u`,
        tone: 'ducked',
        success: made,
        verdict: verdictOn(made, crouched, height - top.feet),
      },
    };
  },

  draw({ recording, results: { eyeRise, feetRise }, focus }, { box, now }, { height, crouched }) {
    const view = sideView(box, { across: [-125, 82], up: [-8, 134] });
    const [current, top, end] = [frameAt(recording, now), frameAt(recording, focus), frameAt(recording, Infinity)];
    const [leaving, tucked] = [frameAt(recording, JUMP_ON), frameAt(recording, JUMP_ON + 1)];
    const rising = frameAt(recording, JUMP_ON + 5);
    return (
      <>
        <SideScene view={view} recording={recording}>
          <Ghosts
            view={view}
            recording={recording}
            current={current}
            frames={[frameAt(recording, JUMP_ON - 1), top, end]}
          />
          <Player
            view={view}
            recording={recording}
            frame={current}
            label={current.ducked && !crouched ? 'ducks by itself:\nno duck key' : undefined}
          />
          <Trail frames={recording.frames} at={({ x, feet }) => view.at(x, feet)} now={now} />
          <Line points={recording.frames.slice(0, focus + 1).map(({ x, eye }) => view.at(x, eye))} dashed />
          {tucked.feet - leaving.feet > hl2.duck.airLift && (
            <Arrow
              from={view.at(leaving.x, leaving.feet + 2)}
              to={view.at(tucked.x, tucked.feet - 2)}
              tone="ducked"
              width={2}
            />
          )}
        </SideScene>
        <Label
          text={`eyes rise ${fixed(eyeRise)} u`}
          at={view.at(rising.x, rising.eye)}
          side="above-left"
          gap={12}
          face="plain"
        />
        <Label
          text={`feet rise ${fixed(feetRise)} u`}
          at={view.at(rising.x, rising.feet)}
          side={crouched ? 'left' : 'below-right'}
          gap={8}
          tone="ducked"
        />
        <Dimension from={view.at(12, 0)} to={view.at(12, height)} text={`${brief(height)} u`} />
        <Handle
          at={view.at(28, height)}
          label="Top of the ledge"
          up="height"
          valuesAt={(point) => ({ height: view.worldAt(point)[1] })}
        />
      </>
    );
  },
});

import { Dimension } from '../../drawing/arrow.tsx';
import { fixed } from '../../drawing/format.ts';
import type { Point } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { KeepOff, Label } from '../../drawing/label.tsx';
import { Player } from '../../drawing/player.tsx';
import { Line } from '../../drawing/shapes.tsx';
import { Ghosts, SideScene, withTimeline } from '../../drawing/side-scene.tsx';
import { GROUND_STRIP, keyStrip, type Strip, Timeline } from '../../drawing/timeline.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView } from '../../drawing/view.ts';
import { cpm, vq3 } from '../../movement/games/index.ts';
import { DOUBLE_JUMP_MSEC } from '../../movement/games/quake3/facts.ts';
import { frameByX } from '../../recording/alongside.ts';
import type { Frame } from '../../recording/frame.ts';
import { frameAt } from '../../recording/recording.ts';
import { defineFigure } from '../define.ts';
import { choice, slider } from '../params.ts';
import { comparisonTable } from '../table.ts';
import { MSEC } from './parts/runs.ts';
import { OBSTACLES, sameJumpIn, secondJump } from './parts/two-jumps.ts';

const WINDOW: Strip = {
  name: 'bonus',
  cell: ({ index }) => index > 1 && (index - 1) * MSEC < DOUBLE_JUMP_MSEC && { text: 'on offer', tone: 'wish' },
};
const STRIPS = [keyStrip('jump'), GROUND_STRIP, WINDOW];

export default defineFigure({
  title: 'In CPM, a quick second jump goes higher',
  caption: 'The dots follow the feet. The grey ones are a VQ3 jump from the same spot.',
  params: {
    wait: slider({
      label: 'Second press after',
      unit: 'ms',
      min: 160,
      max: 640,
      step: MSEC,
      default: 360,
      tone: 'wish',
    }),
    onto: choice({ label: 'Jump on to', options: { ledge: 'A ledge', ramp: 'A ramp' } }),
  },
  games: [vq3, cpm],
  height: { wide: 365, narrow: 330 },

  compute({ wait, onto }) {
    const pro = secondJump(cpm, OBSTACLES[onto], Math.round(wait / MSEC));
    const vanilla = sameJumpIn(vq3, pro);
    const { ground, apex, launch } = pro;
    const { jumpSpeed, doubleJumpBoost } = cpm.defaults;
    const slope = Math.max(0, ground.vz);
    const bonus = launch - slope - jumpSpeed;
    const sum = `${jumpSpeed}${slope > 0 ? ` + ${slope} from the slope` : ''}${bonus > 0 ? ` + ${bonus} bonus` : ''}`;
    // A press in mid-air is held, and acts on landing.
    const moment = `${ground.index > Math.round(wait / MSEC) ? 'on landing ' : ''}at ${ground.index * MSEC} ms`;
    const rise = apex.feet - ground.feet;
    return {
      ...pro,
      vanilla,
      focus: apex.index,
      results: {
        launch,
        slope,
        bonus,
        rise,
        jumpSpeed,
        doubleJumpBoost,
        window: DOUBLE_JUMP_MSEC,
        plainRise: vanilla.apex.feet - vanilla.ground.feet,
        plainLaunch: vanilla.launch,
      },
      headline: {
        label: 'upward speed',
        value: `${launch} u/s`,
        tone: 'velocity',
        success: launch > jumpSpeed,
        verdict: `${bonus > 0 ? 'In time' : 'Too late for the bonus'}, ${moment}: ${launch > jumpSpeed ? sum : 'an ordinary jump'}.`,
      },
    };
  },

  draw({ recording, ground, apex, vanilla, results }, { box, now }, { onto }) {
    const [stage, strips] = withTimeline(box, STRIPS.length);
    const current = frameAt(recording, now);
    const view = sideView(stage, {
      across: [-30, onto === 'ramp' ? 620 : 520],
      up: [-12, onto === 'ramp' ? 315 : 230],
      // The camera lags, to keep the first jump in sight at the top of the second.
      follow: current.x - 135,
    });
    const at = ({ x, feet }: Frame): Point => view.at(x, feet);
    const waitAt = (point: Point): number => frameByX(recording, view.worldAt(point)[0]) * MSEC;
    return (
      <>
        <SideScene view={view} recording={recording}>
          <Ghosts
            view={view}
            recording={recording}
            frames={[ground, recording.frames[0]]}
            current={current}
            labelOf={({ index }) => (index ? 'second' : 'first')}
          />
          <Line points={recording.frames.slice(0, ground.index + 1).map(at)} tone="ink" opacity={0.5} />
          <KeepOff lines={[vanilla.recording.frames.map(at)]} />
          <Trail frames={vanilla.recording.frames} at={at} tone="muted" />
          <Trail
            frames={recording.frames}
            at={at}
            now={now}
            tone={({ index }) => (index > ground.index ? 'velocity' : 'ink')}
          />
          <Line points={[at(ground), view.at(apex.x, ground.feet)]} dashed />
          <Player view={view} recording={recording} frame={current} />
        </SideScene>
        <Dimension
          from={view.at(apex.x, ground.feet)}
          to={at(apex)}
          text={`${fixed(results.rise)} u`}
          tone="velocity"
        />
        <Label
          text="CPM"
          at={at(frameAt(recording, Math.round((ground.index + apex.index) / 2)))}
          side="above-left"
          tone="velocity"
          crowded="hide"
        />
        <Label
          text="VQ3"
          at={at(vanilla.apex)}
          side={onto === 'ramp' ? 'above-left' : 'below'}
          gap={6}
          crowded="hide"
        />
        <Handle
          at={view.at(ground.x, ground.feet - 16)}
          label="Moment of the second jump"
          tone="wish"
          across="wait"
          valuesAt={(point) => ({ wait: waitAt(point) })}
        />
        <Timeline box={strips} recording={recording} now={now} strips={STRIPS} span={220} />
      </>
    );
  },

  table: ({ recording, vanilla }) => comparisonTable({ CPM: recording, VQ3: vanilla.recording }),
});

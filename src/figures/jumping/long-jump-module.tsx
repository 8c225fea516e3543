import type { VNode } from 'preact';
import { Arrow, Dimension } from '../../drawing/arrow.tsx';
import { brief } from '../../drawing/format.ts';
import { DEGREE, type Point, splitRows } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { Player } from '../../drawing/player.tsx';
import { Line } from '../../drawing/shapes.tsx';
import { Ghosts, SideScene } from '../../drawing/side-scene.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView, type View } from '../../drawing/view.ts';
import { halfLife } from '../../movement/games/index.ts';
import type { Frame } from '../../recording/frame.ts';
import { frameAt, type Recording } from '../../recording/recording.ts';
import { speedSlider } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { slider } from '../params.ts';
import { comparisonTable } from '../table.ts';
import { leap } from './parts/leap.ts';

const GAZE = 38;
/** An arrow reaches as far as the player would get in these seconds, up to these units. */
const [ARROW_SECONDS, LONGEST_ARROW] = [0.19, 107];

/** Where the player looks at take-off, with a handle on it. */
function Gaze({ view, recording, pitch }: { view: View; recording: Recording; pitch: number }): VNode {
  const { eye } = frameAt(recording, 0);
  const tip = view.at(GAZE * Math.cos(pitch * DEGREE), eye - GAZE * Math.sin(pitch * DEGREE));
  return (
    <>
      <Arrow from={view.at(0, eye)} to={tip} tone="wish" width={1.5} />
      <Label text="your view" at={tip} side="right" gap={16} tone="wish" />
      <Handle
        at={tip}
        label="View"
        tone="wish"
        across="pitch"
        valuesAt={(point) => {
          const [x, z] = view.worldAt(point);
          return { pitch: Math.atan2(eye - z, x) / DEGREE };
        }}
      />
    </>
  );
}

/** The speed before the jump and after it, as two arrows that start at a place in the world. */
function Speeds({ view, recording, from: [x, top] }: { view: View; recording: Recording; from: Point }): VNode {
  const speeds = [
    { name: 'before', frame: frameAt(recording, 0), z: top, tone: 'muted' },
    { name: 'after', frame: frameAt(recording, 1), z: top - 16, tone: 'velocity' },
  ] as const;
  const seconds = Math.min(ARROW_SECONDS, LONGEST_ARROW / frameAt(recording, 0).speed);
  const arrows = speeds.map(({ name, frame: { speed }, z, tone }) => {
    const tip = view.at(x + speed * seconds, z);
    return (
      <>
        <Arrow from={view.at(x, z)} to={tip} tone={tone} width={3.5} />
        <Label text={`${name}: ${brief(speed, 0)} u/s`} at={tip} side="right" gap={6} tone={tone} />
      </>
    );
  });
  return <>{arrows}</>;
}

export default defineFigure({
  title: 'The long jump module replaces your speed',
  caption: 'Duck and jump go down together. The dashed path is the same duckjump without the module. Drag the view.',
  params: {
    pitch: slider({
      label: 'Looking down by',
      unit: '°',
      min: -60,
      max: 60,
      limits: [-89, 89],
      step: 1,
      default: 0,
      tone: 'wish',
    }),
    speed: speedSlider({ label: 'Speed before the jump', min: 0, max: 500, limits: [0, 2000], step: 5, default: 320 }),
  },
  games: [halfLife],
  height: { wide: 262, narrow: 287 },

  compute({ pitch, speed }) {
    const command = { msec: 10, duck: true, pitch };
    const jump = leap(halfLife, speed, command, { longJump: true });
    const plain = leap(halfLife, speed, command);
    const fired = jump.height > plain.height;
    const launched = frameAt(jump.recording, 1).speed;
    return {
      ...jump,
      plain,
      focus: jump.apex.index,
      results: {
        fired,
        launched,
        height: jump.height,
        rise: jump.apex.z - frameAt(jump.recording, 0).z,
        distance: jump.landing.x,
        plainDistance: plain.landing.x,
      },
      headline: {
        label: 'distance',
        value: `${brief(jump.landing.x, 0)} u`,
        success: fired,
        verdict: fired
          ? `The module sets your speed to ${brief(launched, 0)} u/s, whatever it was before.`
          : 'Too slow: the module stays off, and this is a plain duckjump.',
      },
    };
  },

  draw({ recording, landing, plain }, { box, narrow, now }, { pitch }) {
    const [start, current] = [frameAt(recording, 0), frameAt(recording, now)];
    // On a phone the whole leap is too small to hold the gaze, so the take-off is enlarged above it.
    const [near, whole] = narrow ? splitRows(box, 0.6 * box.height, 4) : [undefined, box];
    const view = sideView(whole, { across: [-24, 478], up: [near ? -40 : -24, near ? 122 : 148] });
    const takeOff = near ? sideView(near, { across: [-26, 190], up: [-6, 105], follow: 0 }) : view;
    const feetAt = ({ x, feet }: Frame): Point => view.at(x, feet);
    return (
      <>
        <SideScene view={view} recording={recording}>
          <Ghosts view={view} recording={recording} frames={[start, landing]} current={current} />
          <Line points={plain.recording.frames.map(feetAt)} dashed />
          <Player view={view} recording={recording} frame={current} />
          <Trail frames={recording.frames} at={feetAt} now={now} />
          <Dimension from={view.at(0, -7)} to={view.at(landing.x, -7)} text={`${brief(landing.x, 0)} u`} side="below" />
        </SideScene>
        {near && (
          <SideScene view={takeOff} recording={recording}>
            <Player view={takeOff} recording={recording} frame={start} />
          </SideScene>
        )}
        <Speeds view={takeOff} recording={recording} from={near ? [18, 28] : [-16, 138]} />
        <Gaze view={takeOff} recording={recording} pitch={pitch} />
        <Label
          text={`no module: ${brief(plain.landing.x, 0)} u`}
          at={view.at(plain.landing.x, 2)}
          side="above-right"
          face="plain"
        />
      </>
    );
  },

  table: ({ recording, plain }) => comparisonTable({ module: recording, without: plain.recording }),
});

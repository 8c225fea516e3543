import { Arrow, Dimension } from '../../drawing/arrow.tsx';
import { brief } from '../../drawing/format.ts';
import { DEGREE, type Point } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { Player } from '../../drawing/player.tsx';
import { Line } from '../../drawing/shapes.tsx';
import { Ghosts, SideScene } from '../../drawing/side-scene.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView } from '../../drawing/view.ts';
import { halfLife } from '../../movement/games/goldsrc/index.ts';
import { type Frame, frameAt } from '../../techniques/take.ts';
import { defineFigure } from '../define.ts';
import { slider } from '../params.ts';
import { comparisonTable } from '../table.ts';
import { leap } from './parts/leap.ts';

const GAZE = 50;

export default defineFigure({
  title: 'The long jump module replaces your speed',
  caption: 'Duck and jump go down together. The dashed path is the same duckjump without the module. Drag the gaze.',
  params: {
    pitch: slider({ label: 'Looking down by', unit: '°', min: -60, max: 60, step: 1, default: 0, tone: 'wish' }),
    speed: slider({
      label: 'Speed before the jump',
      unit: 'u/s',
      min: 0,
      max: 500,
      step: 5,
      default: 320,
      tone: 'velocity',
    }),
  },
  height: { wide: 220, narrow: 125 },

  compute({ pitch, speed }) {
    const command = { msec: 10, duck: true, pitch };
    const jump = leap(halfLife, speed, command, { longJump: true });
    const plain = leap(halfLife, speed, command);
    const fired = jump.height > plain.height;
    const launched = frameAt(jump.take, 1).speed;
    return {
      ...jump,
      plain,
      focus: jump.apex.index,
      results: {
        fired,
        launched,
        height: jump.height,
        rise: jump.apex.z - frameAt(jump.take, 0).z,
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

  draw({ take, landing, plain }, { box, narrow, now }, { pitch }) {
    const [start, current] = [frameAt(take, 0), frameAt(take, now)];
    const view = sideView(box, { across: [-24, 478], up: [narrow ? -40 : -24, 122] });
    const feetAt = ({ x, feet }: Frame): Point => view.at(x, feet);
    const gaze = view.at(GAZE * Math.cos(pitch * DEGREE), start.eye - GAZE * Math.sin(pitch * DEGREE));
    return (
      <>
        <SideScene view={view} take={take}>
          <Ghosts view={view} take={take} frames={[start, landing]} current={current} />
          <Line points={plain.take.frames.map(feetAt)} dashed />
          <Player view={view} take={take} frame={current} />
          <Trail frames={take.frames} at={feetAt} now={now} />
          <Arrow from={view.at(0, start.eye)} to={gaze} tone="wish" width={1.5} />
          <Dimension from={view.at(0, -7)} to={view.at(landing.x, -7)} text={`${brief(landing.x, 0)} u`} side="below" />
        </SideScene>
        <Label text="gaze" at={gaze} gap={14} tone="wish" />
        <Label
          text={`without: ${brief(plain.landing.x, 0)} u`}
          at={view.at(plain.landing.x, 2)}
          side="above-right"
          face="plain"
        />
        <Handle
          at={gaze}
          label="Gaze"
          tone="wish"
          across="pitch"
          valuesAt={(point) => {
            const [x, z] = view.worldAt(point);
            return { pitch: Math.atan2(start.eye - z, x) / DEGREE };
          }}
        />
      </>
    );
  },

  table: ({ take, plain }) => comparisonTable({ module: take, without: plain.take }),
});

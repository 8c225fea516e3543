import type { VNode } from 'preact';
import { arc, FloorGrid, KeyPad, PlayerAbove, towards } from '../../drawing/above.tsx';
import { fixed } from '../../drawing/format.ts';
import { type Box, DEGREE, type Point, pointIn, shifted, splitColumns, splitRows } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { Area, Clip, Line } from '../../drawing/shapes.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { topView } from '../../drawing/view.ts';
import type { Game } from '../../movement/game.ts';
import { cpm, vq3 } from '../../movement/games/quake3/index.ts';
import { hopping } from '../../techniques/hop.ts';
import { circling, type Pilot, pushAt, steadyMouse, wishYawOf } from '../../techniques/strafe.ts';
import { jumpsAtOnce } from '../../techniques/strafe-styles.ts';
import { type Frame, frameAt, type Take } from '../../techniques/take.ts';
import { defineFigure } from '../define.ts';
import { choice, slider } from '../params.ts';
import { comparisonTable } from '../table.ts';
import { Ray } from './parts/arrows.tsx';
import { headingAt, MSEC, moving, playHops, speedSlider, turnOf } from './parts/runs.ts';

const HOP_SECONDS = 0.72;

function Hop({ box, game, take, now, angle }: { box: Box; game: Game; take: Take; now: number; angle: number }): VNode {
  const reach = frameAt(take, 0).speed * HOP_SECONDS;
  const view = topView(box, { across: [-0.1 * reach, 1.2 * reach], up: [-0.13 * reach, 0.88 * reach] });
  const at = ({ x, y }: Frame): Point => view.at(x, y);
  const [start, current] = [frameAt(take, 0), frameAt(take, now)];
  const { command } = frameAt(take, Math.max(1, now));
  const origin = at(start);
  const [heading, arrow] = [headingAt(current), 0.22 * reach * view.scale];
  return (
    <>
      <Clip box={box}>
        <FloorGrid view={view} />
        <Area points={[origin, ...arc(origin, arrow, 0, angle)]} tone="wish" opacity={0.12} />
        <Line points={[at(start), view.at(2 * reach, 0)]} opacity={0.5} dashed />
        {[start, frameAt(take, 36)].map((frame) => (
          <PlayerAbove view={view} take={take} frame={frame} ghost />
        ))}
        <Trail frames={take.frames} at={at} now={now} />
        <PlayerAbove view={view} take={take} frame={current} />
      </Clip>
      <Label text={game.name} at={pointIn(box, 0, 0)} side="below-right" gap={12} size={16} tone="ink" bare />
      <Label
        text={`turns ${fixed(turnOf(take.frames.map(headingAt)))}°,\nlands at ${fixed(frameAt(take, Infinity).speed)}`}
        at={shifted(pointIn(box, 0, 0), 0, 22)}
        side="below-right"
        gap={12}
        tone="ink"
        crowded="fixed"
        bare
      />
      <KeyPad at={shifted(pointIn(box, 1, 0), -42, 30)} command={command} />
      <Ray
        from={at(current)}
        yaw={heading}
        length={(arrow * current.speed) / start.speed}
        tone="velocity"
        text={`${fixed(current.speed)} u/s`}
        side={heading < 30 ? 'above-right' : 'right'}
      />
      <Ray from={at(current)} yaw={wishYawOf(command) ?? 0} length={arrow * 0.85} tone="wish" text="wish" />
      <Handle
        at={towards(origin, angle, arrow)}
        label={`Angle, in ${game.name}`}
        tone="wish"
        up="angle"
        valuesAt={([x, y]) => ({ angle: Math.atan2(origin[1] - y, x - origin[0]) / DEGREE })}
      />
    </>
  );
}

export default defineFigure({
  title: 'The same keys and mouse steer far harder in CPM',
  caption: 'One hop from above in each game, with the view turning left. The dashed line is straight on.',
  params: {
    angle: slider({ label: 'Angle', unit: '°', min: 0, max: 90, step: 1, default: 80, tone: 'wish' }),
    keys: choice({ label: 'Key', options: { forward: 'W alone', side: 'A alone' } }),
    mouse: choice({ label: 'Mouse', options: { sweep: 'Sweeps through it', lead: 'Holds the wish there' } }),
    speed: speedSlider({ tucked: true, max: 1000 }),
  },
  height: { wide: 290, narrow: 420 },

  compute({ angle, keys, mouse, speed }) {
    function hop(game: Game): Take {
      const hands = { game, msec: MSEC, keys };
      const leading: Pilot = (sim, buttons) => pushAt(hands, sim, 1, angle, buttons);
      const pilot = mouse === 'lead' ? leading : steadyMouse(hands, circling(), angle / HOP_SECONDS);
      return playHops(moving(game, speed), hopping(jumpsAtOnce(), pilot), 1);
    }
    const [take, vanilla] = [hop(cpm), hop(vq3)];
    const [cpmTurn, vq3Turn] = [turnOf(take.frames.map(headingAt)), turnOf(vanilla.frames.map(headingAt))];
    const [cpmSpeed, vq3Speed] = [frameAt(take, Infinity).speed, frameAt(vanilla, Infinity).speed];
    const rule =
      keys === 'forward'
        ? 'With W alone, CPM bends the velocity towards the view. VQ3 has only its usual push.'
        : 'With A alone, CPM swaps in a strong push with a low limit. VQ3 keeps its weak one.';
    return {
      take,
      vanilla,
      focus: 72,
      results: { cpmTurn, vq3Turn, cpmSpeed, vq3Speed },
      headline: { label: 'CPM turns by', value: `${fixed(cpmTurn)}°`, verdict: rule },
    };
  },

  draw({ take, vanilla }, { box, narrow, now }, { angle }) {
    const [first, second] = narrow ? splitRows(box, box.height / 2 - 3, 6) : splitColumns(box, box.width / 2 - 3, 6);
    return (
      <>
        <Hop box={first} game={vq3} take={vanilla} now={now} angle={angle} />
        <Hop box={second} game={cpm} take={take} now={now} angle={angle} />
      </>
    );
  },

  table: ({ take, vanilla }) => comparisonTable({ CPM: take, VQ3: vanilla }),
});

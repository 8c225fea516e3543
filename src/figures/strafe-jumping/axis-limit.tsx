import { arc, BodyAbove, KeyPad, towards } from '../../drawing/above.tsx';
import { Arrow } from '../../drawing/arrow.tsx';
import { fixed } from '../../drawing/format.ts';
import { boxBetween, DEGREE, type Point, pointIn, shifted } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { Area, Clip, Line, Marker } from '../../drawing/shapes.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { topView } from '../../drawing/view.ts';
import type { Game } from '../../movement/game.ts';
import { cpm, vq3 } from '../../movement/games/quake3/index.ts';
import { holdKeys, wishYawOf } from '../../techniques/strafe.ts';
import { STRAFE_STYLES } from '../../techniques/strafe-styles.ts';
import { frameAt, type Take } from '../../techniques/take.ts';
import { defineFigure } from '../define.ts';
import { choice, gameSwitch, slider } from '../params.ts';
import { sideTowards } from './parts/arrows.tsx';
import { MSEC, moving, styledRun } from './parts/runs.ts';

const [HOPS, RUN_FRAMES, HANDLE_SPEED] = [3, 50, 190];

/** Enough to leave the picture in any direction. */
const FAR_PIXELS = 600;

function run(game: Game, bearing: number): Take {
  const recorder = moving(game, 0);
  recorder.play(RUN_FRAMES, holdKeys({ game, msec: MSEC, keys: 'forward' }, 1, bearing));
  return recorder.take;
}

export default defineFigure({
  title: 'The limit belongs to the wish direction, not to the axes',
  caption:
    'The black trail follows the tip of the velocity, and doubles back at each change of key. The game pushes only short of the orange line.',
  params: {
    bearing: slider({ label: 'Course on the map', unit: '°', min: 0, max: 45, step: 1, default: 10 }),
    action: choice({ label: 'Move by', options: { strafe: 'Strafe jumping', run: 'Running' } }),
    game: gameSwitch(vq3, cpm),
  },
  height: { wide: 360, narrow: 290 },

  compute({ game, bearing, action }) {
    const limit = game.defaults.maxSpeed;
    const take =
      action === 'run' ? run(game, bearing) : styledRun(game, STRAFE_STYLES['single-beat'], limit, HOPS, bearing);
    const { vx, vy, speed, index } = frameAt(take, Infinity);
    const corner = limit * Math.SQRT2;
    return {
      take,
      focus: index,
      results: { limit, corner, vx, vy, speed },
      headline: {
        label: 'final speed along x',
        value: `${fixed(vx)} u/s`,
        tone: 'velocity',
        verdict:
          action === 'run'
            ? `A ${game.name} run stops at ${fixed(speed)} u/s. A limit on each axis would allow up to ${fixed(corner)}.`
            : `${game.name} keeps pushing long after x has passed ${limit} u/s. No axis is ever checked.`,
      },
    };
  },

  draw({ take, results: { limit } }, { box, narrow, now }, { bearing, action }) {
    const view = topView(box, { across: [-340, narrow ? 860 : 1000], up: [-345, 640] });
    const frame = frameAt(take, now);
    const { command } = frameAt(take, Math.max(1, now));
    const wish = wishYawOf(command) ?? 0;
    const [centre, tip, radius] = [view.at(0, 0), view.at(frame.vx, frame.vy), limit * view.scale];
    const foot = towards(centre, wish, radius);
    const fence = [towards(foot, wish + 90, FAR_PIXELS), towards(foot, wish - 90, FAR_PIXELS)] as const;
    const square = boxBetween(view.at(-limit, -limit), view.at(limit, limit));
    const corners = [pointIn(square, 0, 0), pointIn(square, 1, 0), pointIn(square, 1, 1), pointIn(square, 0, 1)];
    const lowest = take.frames.reduce(
      (low, each) => (each.vx > 1.3 * limit && each.vy < low.vy ? each : low),
      frameAt(take, Infinity),
    );
    const bearingAt = (point: Point): number => Math.atan2(centre[1] - point[1], point[0] - centre[0]) / DEGREE;
    return (
      <>
        <Clip box={box}>
          <Area
            points={[...fence, ...fence.toReversed().map((end) => towards(end, wish, FAR_PIXELS))]}
            tone="wish"
            opacity={0.07}
          />
          <Line points={view.across.map((x) => view.at(x, 0))} opacity={0.4} />
          <Line points={view.up.map((y) => view.at(0, y))} opacity={0.4} />
          <Area points={arc(centre, radius, 0, 360)} opacity={0.1} />
          <Line points={[...corners, pointIn(square, 0, 0)]} tone="loss" width={1.25} dashed />
          <Line points={fence} tone="wish" width={1.5} />
          <Line points={[view.at(frame.vx, 0), tip]} tone="velocity" dashed />
          <Trail frames={take.frames} at={({ vx, vy }) => view.at(vx, vy)} now={now} />
        </Clip>
        <BodyAbove at={centre} size={narrow ? 24 : 34} yaw={command.yaw ?? 0} />
        <Arrow from={centre} to={foot} tone="wish" />
        <Arrow from={centre} to={tip} tone="velocity" />
        <Marker at={view.at(frame.vx, 0)} tone="velocity" size={5} />
        <KeyPad at={shifted(pointIn(box, 0, 0), 46, 28)} command={command} />
        <Label
          text={`${fixed(frame.speed)} u/s`}
          at={tip}
          side={narrow ? 'above' : 'above-right'}
          gap={10}
          tone="velocity"
          face="number"
        />
        <Label
          text={`x: ${fixed(frame.vx)}`}
          at={view.at(frame.vx, 0)}
          side="below-right"
          tone="velocity"
          face="number"
        />
        <Label
          text={`the real limit:\n${limit} along the wish`}
          at={towards(foot, wish, 16)}
          side={sideTowards(wish)}
          tone="wish"
        />
        <Label
          text={`if each axis\nstopped at ${limit}`}
          at={pointIn(square, 0, 1)}
          side={narrow ? 'above-right' : 'above-left'}
          tone="loss"
        />
        {action === 'strafe' && (
          <Label
            text={`path of the tip,\nover ${HOPS} hops`}
            at={view.at(lowest.vx, lowest.vy)}
            side="below"
            gap={narrow ? 22 : 8}
            tone="ink"
          />
        )}
        <Label text={`circle: ${limit} u/s`} at={view.at(0, -limit * 0.45)} side="centre" face="plain" />
        <Label text="x" at={[box.x + box.width - 12, centre[1]]} face="plain" />
        <Label text="y" at={[centre[0], box.y + 12]} side="left" face="plain" />
        <Handle
          at={towards(centre, bearing, HANDLE_SPEED * view.scale)}
          label="Course on the map"
          tone="velocity"
          up="bearing"
          valuesAt={(point) => ({ bearing: bearingAt(point) })}
        />
      </>
    );
  },
});

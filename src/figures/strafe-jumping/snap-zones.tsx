import { max, min, range } from 'd3-array';
import { BodyAbove, towards } from '../../drawing/above.tsx';
import { Arrow } from '../../drawing/arrow.tsx';
import { brief, fixed, signed } from '../../drawing/format.ts';
import { inset, pointIn } from '../../drawing/geometry.ts';
import { KeepOff, Label } from '../../drawing/label.tsx';
import { Magnifier } from '../../drawing/magnifier.tsx';
import { panels } from '../../drawing/panels.tsx';
import { pinnedView, topView } from '../../drawing/view.ts';
import { vq3 } from '../../movement/games/index.ts';
import { headingAt } from '../../recording/frame.ts';
import { holdKeys, KEY_ANGLES } from '../../techniques/hands.ts';
import { bestAngle, nextPush, speedAfter } from '../../techniques/push.ts';
import { frameLength } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { slider } from '../params.ts';
import { airFrame, flightSpeed, moving } from './parts/runs.ts';
import { SnapGrid } from './parts/snap-grid.tsx';
import { zonesOf } from './parts/zones.ts';

/** Degrees past the best angle, so that a velocity in whole numbers still leaves room for the whole push. */
const SPARE_DEGREES = 0.15;

export default defineFigure({
  title: 'After each push, your velocity snaps to whole numbers',
  caption:
    'One frame from above, with a dot at each whole u/s. Snapping stretches a push that ends on green, and shrinks one on red.',
  params: {
    direction: slider({ label: 'Wish direction', unit: '°', min: 0, max: 90, step: 0.5, default: 53, tone: 'wish' }),
    msec: frameLength({ max: 10, limits: [1, 34], inSettings: false }),
    speed: flightSpeed({ inSettings: true }),
  },
  games: [vq3],
  height: { wide: 360, narrow: 430 },

  compute({ direction, msec, speed }) {
    const push = nextPush({ game: vq3, msec, keys: 'diagonal' }, moving(vq3, speed, 0, 32).simulation);
    const angle = bestAngle(push) + SPARE_DEGREES;
    const frameFor = (wish: number): ReturnType<typeof airFrame> =>
      airFrame(
        vq3,
        speed,
        wish - angle,
        holdKeys({ game: vq3, msec, keys: 'diagonal' }, 1, wish - KEY_ANGLES.diagonal),
      );
    const { recording, start, end } = frameFor(direction);
    const [x, y] = [end.vx - start.vx, end.vy - start.vy];
    const lengths = zonesOf(push.size).map((zone) => Math.hypot(zone.x, zone.y));
    const [length, gain, ideal] = [Math.hypot(x, y), end.speed - start.speed, speedAfter(push, angle) - speed];
    return {
      recording,
      start,
      end,
      frameFor,
      results: { x, y, size: push.size, length, gain, ideal, weakest: min(lengths) ?? 0, strongest: max(lengths) ?? 0 },
      headline: {
        label: 'push after snapping',
        value: `${brief(length)} u/s`,
        verdict: `Snapping turns a push of ${brief(push.size)} into ${brief(length)}: your speed changes by ${signed(gain, 2)} instead of ${signed(ideal, 2)}.`,
      },
    };
  },

  draw({ start, end, results: { size } }, { box }, { direction }) {
    const [whole, glass] = panels(box, [{ stacked: 1 }, { weight: 2, stacked: 2.6 }]);
    const length = 0.62 * Math.min(whole.width, 1.5 * whole.height);
    const tail = towards(pointIn(whole, 0.52, 0.5), headingAt(start), -length / 2);
    const above = pinnedView(whole, length / start.speed, [0, 0], tail);
    const tip = above.at(start.vx, start.vy);
    const most = Math.max(1.4, size, Math.round(size));
    const around = (middle: number): [number, number] => [middle - 0.27 * most, middle + 1.15 * most];
    const lens = topView(inset(glass, { top: 20, right: 8, bottom: 4, left: 8 }), {
      across: around(start.vx),
      up: around(start.vy),
    });
    return (
      <>
        <BodyAbove at={tail} size={0.36 * length} yaw={direction - KEY_ANGLES.diagonal} />
        <KeepOff lines={[[tail, tip]]} />
        <Arrow from={tail} to={tip} tone="velocity" width={4} />
        <Label
          text={`velocity\n${fixed(start.speed)} u/s`}
          at={tip}
          side={whole.width > whole.height ? 'right' : 'above-left'}
          gap={10}
          tone="velocity"
        />
        <Magnifier of={above} lens={lens} label="the tip of the velocity, enlarged">
          <SnapGrid view={lens} start={start} end={end} size={size} direction={direction} />
        </Magnifier>
      </>
    );
  },

  table: ({ frameFor, results }) => ({
    columns: ['wish direction', 'gain', 'without rounding'],
    rows: range(91).map((wish) => {
      const { start, end } = frameFor(wish);
      return [wish, end.speed - start.speed, results.ideal];
    }),
  }),
});

import { cross, max, min, range } from 'd3-array';
import { arc, BodyAbove, towards, yawTo } from '../../drawing/above.tsx';
import { Arrow } from '../../drawing/arrow.tsx';
import { brief, signed } from '../../drawing/format.ts';
import { between, DEGREE, inset, type Point } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { panels } from '../../drawing/panels.tsx';
import { Area, Dots, Line, Marker } from '../../drawing/shapes.tsx';
import { topView } from '../../drawing/view.ts';
import { vq3 } from '../../movement/games/index.ts';
import { holdKeys, KEY_ANGLES } from '../../techniques/hands.ts';
import { bestAngle, nextPush, speedAfter } from '../../techniques/push.ts';
import { frameLength } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { slider } from '../params.ts';
import { Ray } from './parts/ray.tsx';
import { airFrame, flightSpeed, moving } from './parts/runs.ts';
import { Gains, toneOf } from './parts/zone-gains.tsx';
import { zonesOf } from './parts/zones.ts';

/** Degrees past the best angle, so that a velocity in whole numbers still leaves room for the whole push. */
const SPARE_DEGREES = 0.15;

export default defineFigure({
  title: 'Rounding favours some directions on the map',
  caption:
    'The push has to end on a whole number. It grows in the green zones and shrinks in the red. DeFRaG’s CPM rounds alike.',
  params: {
    direction: slider({ label: 'Wish direction', unit: '°', min: 0, max: 90, step: 0.5, default: 53, tone: 'wish' }),
    msec: frameLength({ max: 10, limits: [1, 34], inSettings: false }),
    speed: flightSpeed({ inSettings: true }),
  },
  games: [vq3],
  height: { wide: 340, narrow: 420 },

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
    const gains = range(91)
      .map(frameFor)
      .map(({ start, end }, wish): Point => [wish, end.speed - start.speed]);
    const { recording, start, end } = frameFor(direction);
    const [x, y] = [end.vx - start.vx, end.vy - start.vy];
    const zones = zonesOf(push.size);
    const lengths = zones.map((zone) => Math.hypot(zone.x, zone.y));
    const [length, gain, ideal] = [Math.hypot(x, y), end.speed - start.speed, speedAfter(push, angle) - speed];
    return {
      recording,
      zones,
      gains,
      heading: direction - angle,
      results: { x, y, size: push.size, length, gain, ideal, weakest: min(lengths) ?? 0, strongest: max(lengths) ?? 0 },
      headline: {
        label: 'push after rounding',
        value: `${brief(length)} u/s`,
        verdict: `A push of ${brief(push.size)} becomes (${x}, ${y}), and the speed changes by ${signed(gain, 2)} instead of ${signed(ideal, 2)}.`,
      },
    };
  },

  draw({ zones, gains, heading, results }, { box }, { direction }) {
    const [above, chart] = panels(box, [{ weight: 1, stacked: 1.45 }, 1]);
    const { x, y, size } = results;
    const most = Math.max(3, Math.round(size));
    const [wholes, zoom, end] = [range(most + 1), most / 3, most + 0.4];
    const view = topView(above, { across: [-0.6 * zoom, 3.5 * zoom], up: [-0.6 * zoom, 3.45 * zoom] });
    const unit = view.scale * zoom;
    const [centre, radius] = [view.at(0, 0), size * view.scale];
    const tip = towards(centre, direction, radius);
    const pushOnLeft = direction >= Math.atan2(y, x) / DEGREE;
    const directionAt = (point: Point): number => yawTo(centre, point);
    return (
      <>
        {wholes.map((whole) => (
          <>
            <Line
              points={[view.at(whole, end), view.at(whole, 0), view.at(0, 0), view.at(0, whole), view.at(end, whole)]}
              opacity={0.15}
            />
            {whole > 0 && (
              <Label text={`${whole}`} at={view.at(whole, 0)} side="below" gap={8} face="number" crowded="hide" />
            )}
            {whole > 0 && (
              <Label text={`${whole}`} at={view.at(0, whole)} side="left" gap={10} face="number" crowded="hide" />
            )}
          </>
        ))}
        {zones.map((zone) => {
          const [rim, tone] = [arc(centre, radius, zone.from, zone.to), toneOf(zone, size)];
          return (
            <>
              <Area points={[view.at(zone.x, zone.y), ...rim]} tone={tone} opacity={0.25} />
              <Line points={rim} tone={tone} width={4} />
              <Marker at={view.at(zone.x, zone.y)} tone={tone} />
            </>
          );
        })}
        <Dots points={cross(wholes, wholes, view.at)} tone="muted" size={4} opacity={0.5} />
        <BodyAbove at={centre} size={unit * 0.55} yaw={direction - KEY_ANGLES.diagonal} />
        <Ray
          from={centre}
          yaw={heading}
          length={unit * (heading < -15 ? 0.6 : 1.5)}
          tone="velocity"
          text="course"
          sight
        />
        <Arrow from={centre} to={view.at(x, y)} tone="ink" />
        <Arrow from={centre} to={towards(centre, direction, Math.max(0, radius - 10))} tone="wish" />
        <Label
          text="rounded"
          at={between(centre, view.at(x, y), 0.5)}
          side={pushOnLeft ? 'below-right' : 'above-left'}
          tone="ink"
        />
        <Label
          text="push"
          at={between(centre, tip, 0.55)}
          side={pushOnLeft ? 'above-left' : 'below-right'}
          tone="wish"
        />
        <Handle
          at={tip}
          label="Wish direction"
          tone="wish"
          up="direction"
          valuesAt={(point) => ({ direction: directionAt(point) })}
        />
        <Gains box={inset(chart, { top: 6 })} zones={zones} gains={gains} direction={direction} results={results} />
      </>
    );
  },

  table: ({ gains, results }) => ({
    columns: ['wish direction', 'gain', 'without rounding'],
    rows: gains.map((point) => [...point, results.ideal]),
  }),
});

import { BodyAbove } from '../../drawing/above.tsx';
import { Arrow } from '../../drawing/arrow.tsx';
import { fixed, signed } from '../../drawing/format.ts';
import { boxBetween, type Point, shifted } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { MARGIN } from '../../drawing/headline.tsx';
import { Label } from '../../drawing/label.tsx';
import { Area, Line, Rect } from '../../drawing/shapes.tsx';
import { halfLife, source } from '../../movement/games/index.ts';
import { flightsOf } from '../../recording/flights.ts';
import { Recorder } from '../../recording/recorder.ts';
import { frameAt } from '../../recording/recording.ts';
import { hopping, timedJumps } from '../../techniques/hop.ts';
import { bestStrafer, swaying } from '../../techniques/strafe.ts';
import { frameLength, UNSPLIT_FRAMES } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { gameSwitch, slider } from '../params.ts';
import { runSpeedOn, SERVER_SETUP, serverSettings } from '../server-setup.ts';
import { uncappedFloor } from './parts/games.ts';

const [MOST_HOPS, FASTEST] = [8, 790];
/** In pixels, for the gains on the left of the square and for the arrow under it. */
const [LABELS_WIDTH, ARROW_HEIGHT] = [104, 48];

/** The speeds before and after a hop. */
type Hop = Record<'from' | 'to', number>;

export default defineFigure({
  title: 'Each hop adds the same area, so it adds less speed',
  caption: 'The side of the square is your speed. Hops are perfect, strafes are at the best angle and there is no cap.',
  params: {
    hops: slider({ label: 'Hops', unit: '', min: 1, max: MOST_HOPS, step: 1, whole: true, default: 6, tone: 'gain' }),
    game: gameSwitch(source, halfLife),
    msec: frameLength({ min: 7, max: 16, limits: UNSPLIT_FRAMES }),
    server: SERVER_SETUP,
  },
  height: { wide: 390, narrow: 280 },

  compute({ game, hops, msec, server }) {
    const start = runSpeedOn(game, server);
    const recorder = new Recorder(game, uncappedFloor(game, start, serverSettings(game, server)));
    const pilot = hopping(timedJumps(), bestStrafer({ game, msec, keys: 'side' }, swaying(8)));
    for (let hop = 0; hop < MOST_HOPS; hop++)
      recorder.play(
        1000,
        () => pilot(recorder.simulation),
        ({ onGround }) => onGround,
      );
    const { recording } = recorder;
    const all = flightsOf(recording).map(
      ({ takeOff, landing }): Hop => ({ from: frameAt(recording, takeOff.index - 1).speed, to: landing.speed }),
    );
    const [first, last] = [all[0], all[hops - 1]] as [Hop, Hop];
    const gain = last.to - last.from;
    return {
      recording,
      all,
      results: { start, speed: last.to, gain, area: last.to ** 2 - last.from ** 2 },
      headline: {
        label: `hop ${hops} gains`,
        value: `${signed(gain)} u/s`,
        tone: 'gain',
        verdict:
          hops === 1
            ? 'The first hop wraps its band round a small square, so the band is thick.'
            : `Round a bigger square the band is thinner: ${fixed((100 * Math.round(gain)) / Math.round(first.to - first.from))}% of the first hop’s gain.`,
      },
    };
  },

  table: ({ all }) => ({
    columns: ['hop', 'speed before', 'speed after', 'gain', 'area'],
    rows: all.map(({ from, to }, hop) => [hop + 1, from, to, to - from, to ** 2 - from ** 2]),
  }),

  draw({ all, results }, { box }, { hops }) {
    const side = Math.min(box.width - LABELS_WIDTH, box.height - ARROW_HEIGHT) - MARGIN;
    // Only a frame rate above the usual one outgrows the picture.
    const scale = side / Math.max(FASTEST, all.at(-1)?.to ?? 0);
    const corner: Point = [Math.max(LABELS_WIDTH, (box.width - side) / 2), box.height - ARROW_HEIGHT];
    const at = (across: number, up: number): Point => shifted(corner, across * scale, -up * scale);
    const band = ({ from, to }: Hop): Point[] => [
      at(from, 0),
      at(from, from),
      at(0, from),
      at(0, to),
      at(to, to),
      at(to, 0),
    ];
    const onArrow = (speed: number): Point => shifted(at(speed, 0), 0, 16);
    const middle = ({ from, to }: Hop): number => (from + to) / 2;
    const number = { face: 'number', crowded: 'hide', bare: true } as const;
    return (
      <>
        <Rect box={boxBetween(corner, at(results.start, results.start))} tone="velocity" opacity={0.2} />
        <Label
          text={`start\n${results.start}²`}
          at={at(results.start / 2, results.start / 2)}
          side="centre"
          tone="velocity"
          {...number}
        />
        {all.map((hop, index) => (
          <>
            <Area points={band(hop)} tone="gain" opacity={index >= hops ? 0.05 : index === hops - 1 ? 0.6 : 0.24} />
            <Line points={band(hop).slice(0, 3)} tone="card" width={1.5} />
          </>
        ))}
        {all
          .slice(0, hops)
          .map((hop, index) => (
            <Label
              text={`hop ${index + 1}: ${signed(hop.to - hop.from)}`}
              at={at(0, middle(hop))}
              side="left"
              tone={index === hops - 1 ? 'gain' : 'muted'}
              {...number}
            />
          ))
          .reverse()}
        <BodyAbove at={shifted(onArrow(0), -14, 0)} size={26} yaw={0} />
        <Arrow from={onArrow(0)} to={onArrow(results.speed)} tone="velocity" width={3} />
        <Label
          text={`speed ${fixed(results.speed)} u/s`}
          at={onArrow(results.speed)}
          side="below-left"
          gap={8}
          tone="velocity"
          face="number"
        />
        <Handle
          at={at(results.speed, results.speed)}
          label="Number of hops"
          tone="gain"
          across="hops"
          valuesAt={([x]) => ({
            hops: 1 + all.filter((hop, index) => index > 0 && at(middle(hop), 0)[0] < x).length,
          })}
        />
      </>
    );
  },
});

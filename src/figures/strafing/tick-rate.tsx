import { fixed, signed } from '../../drawing/format.ts';
import { inset, splitColumns, splitRows } from '../../drawing/geometry.ts';
import { MARGIN } from '../../drawing/headline.tsx';
import type { Game } from '../../movement/game.ts';
import { cs16, halfLife, source } from '../../movement/games/index.ts';
import type { Frame } from '../../recording/frame.ts';
import { frameAt } from '../../recording/recording.ts';
import { defineFigure } from '../define.ts';
import { fpsOf } from '../frame-rate.ts';
import { byGame, gameSwitch, slider } from '../params.ts';
import { comparisonTable } from '../table.ts';
import { accelerationSlider } from './parts/air.ts';
import { idealJump } from './parts/jump.ts';
import { PushBar, type Server, TickedJump } from './parts/ticks.tsx';

/** Source's stock rate, to compare with. */
const STOCK_RATE = 66;
const BAR_HEIGHT = 56;
/** The gain that fills a bar, in u/s, unless a jump gains more. */
const MOST_GAIN = 195;

/** An ideal jump. Source's tick may have any length, and the other two count whole milliseconds. */
function serverAt(game: Game, rate: number, acceleration: number): Server & { worth: number } {
  const { wholeMsec } = game.frame;
  const air = { game, acceleration, msec: wholeMsec ? Math.round(1000 / rate) : 1000 / rate };
  const jump = idealJump(air, game.defaults.maxSpeed);
  const worthOf = ({ index, speed }: Frame): number => speed ** 2 - frameAt(jump.recording, index - 1).speed ** 2;
  const worth = worthOf(jump.landing);
  return {
    rate: fpsOf(air.msec, wholeMsec),
    jump,
    worth,
    weak: jump.recording.frames.slice(1).filter((frame) => worthOf(frame) < 0.999 * worth),
  };
}

export default defineFigure({
  title: 'More ticks mean more pushes',
  caption:
    'The same ideal jump on two servers. Each stripe is one tick’s push. Half-Life and CS 1.6 get the nearest tick of whole milliseconds.',
  params: {
    rate: slider({
      label: 'Ticks a second',
      unit: '',
      min: 40,
      max: 200,
      limits: [20, 1000],
      step: 1,
      default: 100,
      tone: 'gain',
    }),
    acceleration: accelerationSlider({ max: 150, tucked: false, default: byGame({ source: 100 }, 10) }),
    game: gameSwitch(source, cs16, halfLife),
  },
  height: { wide: 325, narrow: 460 },

  compute({ game, rate, acceleration }) {
    const chosen = serverAt(game, rate, acceleration);
    const { jump, weak, worth } = chosen;
    const { recording, frames, landing } = jump;
    return {
      recording,
      chosen,
      stock: serverAt(game, STOCK_RATE, acceleration),
      focus: frames,
      results: { start: jump.prestrafe, landing: landing.speed, ticks: frames, weakTicks: weak.length, worth },
      headline: {
        label: 'in one jump',
        value: `${signed(jump.gain)} u/s`,
        tone: 'gain',
        verdict: `With air acceleration ${acceleration}, ${frames} pushes take you from ${fixed(jump.prestrafe)} to ${fixed(landing.speed)} u/s.`,
      },
    };
  },

  draw({ recording, chosen, stock }, { box, narrow, now }) {
    const time = now < chosen.jump.frames ? frameAt(recording, now).time : Infinity;
    // A phone stacks the jumps, and keeps the two bars together between them.
    const [stages, below] = splitRows(box, narrow ? (box.height - 2 * BAR_HEIGHT) / 2 - 6 : -2 * BAR_HEIGHT - 6);
    const [bars, rest] = splitRows(below, 2 * BAR_HEIGHT, 12);
    const [first, second] = narrow ? [stages, rest] : splitColumns(stages, box.width / 2 - 4, 8);
    const [upper, lower] = splitRows(inset(bars, { left: MARGIN, right: MARGIN }), BAR_HEIGHT);
    const most = Math.max(MOST_GAIN, chosen.jump.gain);
    return (
      <>
        <TickedJump box={first} server={stock} time={time} tone="standing" />
        <TickedJump box={second} server={chosen} time={time} tone="gain" />
        <PushBar most={most} box={upper} server={stock} time={time} tone="standing" />
        <PushBar most={most} box={lower} server={chosen} time={time} tone="gain" />
      </>
    );
  },

  table: ({ recording, stock }) => comparisonTable({ chosen: recording, [`${stock.rate} tick`]: stock.jump.recording }),
});

import { signed } from '../../drawing/format.ts';
import { splitRows } from '../../drawing/geometry.ts';
import { cs16, csgo, halfLife, source } from '../../movement/games/index.ts';
import { frameAt } from '../../recording/recording.ts';
import { nextPush } from '../../techniques/push.ts';
import { bestStrafer, swaying } from '../../techniques/strafe.ts';
import { defineFigure } from '../define.ts';
import { fpsOf } from '../frame-rate.ts';
import { byGame, gameSwitch, slider } from '../params.ts';
import { runSpeedOn, SERVER_SETUP } from '../server-setup.ts';
import { comparisonTable } from '../table.ts';
import { type Air, accelerationSlider, handsFor, setupFor } from './parts/air.ts';
import { oneJump } from './parts/jump.ts';
import { lawAt } from './parts/one-push.ts';
import { type Server, ServerRow } from './parts/ticks.tsx';

/** The rate to compare with: what a stock server of the Source engine runs at. */
const stockRate = byGame({ csgo: 64 }, 66);
/** The gain that fills a bar, in u/s, unless a jump gains more. */
const MOST_GAIN = 140;
const SWAY = 40;

/** An ideal jump. Source's tick may have any length, and GoldSrc counts whole milliseconds. */
function serverAt(rules: Air, rate: number): Server {
  const { game, server } = rules;
  const { wholeMsec, rateName } = game.frame;
  const air = { ...rules, msec: wholeMsec ? Math.round(1000 / rate) : 1000 / rate };
  const [hands, speed] = [handsFor(air), runSpeedOn(game, server)];
  const { size, limit } = lawAt(air, speed);
  const weakBelow = Math.min(limit, 1.001 * (game.air.deadstrafeGrip ?? 0) * size);
  const pilot = bestStrafer(hands, swaying(SWAY));
  const weak = [false];
  const jump = oneJump(air, setupFor(air, { speed }), (sim, buttons) => {
    weak.push(nextPush(hands, sim, buttons).size < weakBelow);
    return pilot(sim, buttons);
  });
  return { name: `${fpsOf(air.msec, wholeMsec)} ${rateName}`, jump, weak };
}

export default defineFigure({
  title: 'More ticks mean more pushes, and more speed',
  caption: 'The same flawless jump at two rates. Each stripe is one tick, and each brick the speed that it adds.',
  params: {
    rate: slider({
      label: 'Ticks a second',
      unit: '',
      min: 40,
      max: 200,
      limits: [20, 1000],
      step: 1,
      default: byGame({ csgo: 128 }, 100),
      tone: 'gain',
    }),
    acceleration: accelerationSlider({ max: 150, inSettings: false, default: byGame({ source: 100, csgo: 12 }, 10) }),
    game: gameSwitch(source, csgo, cs16, halfLife),
    server: SERVER_SETUP,
  },
  notCs2: true,
  height: { wide: 320, narrow: 430 },

  compute({ rate, ...air }) {
    const chosen = serverAt(air, rate);
    const stock = serverAt(air, stockRate(air.game));
    const { jump, weak } = chosen;
    const { recording, frames, landing } = jump;
    return {
      recording,
      chosen,
      stock,
      focus: frames,
      results: {
        start: jump.prestrafe,
        landing: landing.speed,
        ticks: frames,
        weakTicks: weak.filter(Boolean).length,
        worth: landing.speed ** 2 - frameAt(recording, frames - 1).speed ** 2,
      },
      headline: {
        label: 'in one jump',
        value: `${signed(jump.gain)} u/s`,
        tone: 'gain',
        verdict: `One jump holds ${stock.jump.frames} pushes at ${stock.name}, and ${frames} at ${chosen.name}.`,
      },
    };
  },

  draw({ recording, chosen, stock }, { box, now }) {
    const time = now < chosen.jump.frames ? frameAt(recording, now).time : Infinity;
    const [upper, lower] = splitRows(box, box.height / 2 - 4, 8);
    const most = Math.max(MOST_GAIN, chosen.jump.gain);
    return (
      <>
        <ServerRow box={upper} server={stock} time={time} most={most} tone="standing" />
        <ServerRow box={lower} server={chosen} time={time} most={most} tone="gain" />
      </>
    );
  },

  table: ({ recording, stock }) => comparisonTable({ chosen: recording, [stock.name]: stock.jump.recording }),
});

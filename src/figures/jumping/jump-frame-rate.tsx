import { range } from 'd3-array';
import { chartIn } from '../../drawing/chart.tsx';
import { brief } from '../../drawing/format.ts';
import { inset } from '../../drawing/geometry.ts';
import { Headings, panels } from '../../drawing/panels.tsx';
import { sideView } from '../../drawing/view.ts';
import { cpm, cs16, csgo, halfLife, hl2, source, tf2, vq3 } from '../../movement/games/index.ts';
import { rateInWords } from '../../my-game/my-game.ts';
import { frameAt } from '../../recording/recording.ts';
import { frameLength, gravity, UNSPLIT_FRAMES } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { gameSwitch } from '../params.ts';
import { Bars, barsOf } from './parts/height-bars.tsx';
import { leap } from './parts/leap.ts';
import { fromParabola, JumpOverParabola, roundedJump, tellRounding } from './parts/rounded-jump.tsx';
import { headroom } from './parts/take-off.ts';

const LONGEST = 20;
const WEAKEST = 600;

export default defineFigure({
  title: 'The frame rate can change how high you jump',
  caption: 'The dashed lines show an exact parabola. Press a bar to try its frame rate.',
  params: {
    // A slider for the frame's length would run against the bars, which rise in rate.
    msec: frameLength({ max: LONGEST, limits: UNSPLIT_FRAMES }),
    game: gameSwitch(vq3, cpm, halfLife, cs16, source, csgo, hl2, tf2),
    // Below the lower limit, rounding takes the whole pull of a 1 ms frame, and that bar has no top.
    gravity: gravity({ min: WEAKEST, max: 1000, limits: [501, 2000] }),
  },
  notCs2: true,
  height: { wide: 280, narrow: 390 },
  sweep: {
    uses: ['game', 'gravity'],
    *run({ game, gravity }) {
      const heights: number[] = [];
      for (const msec of range(1, LONGEST + 1)) {
        heights.push(Number(leap(game, 0, { msec }, { gravity }).height.toFixed(4)));
        yield msec / LONGEST;
      }
      return heights;
    },
  },

  compute({ game, msec, gravity }, heights) {
    const jump = roundedJump(game, msec, gravity);
    const { recording, landing, height, ideal, pull, lost, felt } = jump;
    const cause = game.frame.rateName === 'tick' ? 'A longer tick takes more from the kick' : 'Nothing is rounded';
    return {
      recording,
      jump,
      heights,
      focus: jump.apex.index,
      results: { height, ideal, pull, lost, felt, airFrames: landing.index, firstSpeed: frameAt(recording, 1).vz },
      headline: {
        label: `height at ${rateInWords(game, msec)}`,
        value: `${brief(height, 1)} u`,
        verdict: game.frame.roundsVelocity
          ? tellRounding(jump)
          : `${cause}, and this jump is ${fromParabola(height - ideal)} the parabola.`,
      },
    };
  },

  table: ({ heights, jump: { height } }, { msec }) => ({
    columns: ['ms', 'height'],
    rows: barsOf(heights, { msec, height }).map((bar) => [bar.msec, bar.height]),
  }),

  draw({ jump, heights }, { box, now }, { game, msec, gravity }) {
    const [stage, side] = panels(box, [
      { weight: 1, stacked: 5 },
      {
        weight: 1,
        stacked: 4,
        heading: `Height of the jump, by ${game.frame.rateName === 'fps' ? 'frames' : 'ticks'} a second`,
      },
    ]);
    const zoom = Math.max(1, (0.9 * game.defaults.gravity) / gravity);
    const view = sideView(stage, { across: [-26, 185 * zoom], up: [-10, headroom(game) * zoom], follow: 80 * zoom });
    const bars = barsOf(heights, { msec, height: jump.height });
    const plot = inset(side, { top: 18, left: 18, right: 14, bottom: 20 });
    const chart = chartIn(plot, [bars.length + 0.5, 0.5], [0, Math.max(60, jump.ideal, jump.height, ...heights)]);
    return (
      <>
        <JumpOverParabola view={view} jump={jump} now={now} name="exact" />
        <Headings of={[side]} />
        <Bars chart={chart} bars={bars} msec={msec} ideal={jump.ideal} />
      </>
    );
  },
});

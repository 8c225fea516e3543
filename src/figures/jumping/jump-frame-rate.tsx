import { range } from 'd3-array';
import { Dimension } from '../../drawing/arrow.tsx';
import { chartIn } from '../../drawing/chart.tsx';
import { brief } from '../../drawing/format.ts';
import { boxBetween, clamp, inset, type Point, splitColumns, splitRows } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import { Player } from '../../drawing/player.tsx';
import { Line } from '../../drawing/shapes.tsx';
import { SideScene } from '../../drawing/side-scene.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView } from '../../drawing/view.ts';
import { cpm, cs16, halfLife, source, vq3 } from '../../movement/games/index.ts';
import { frameAt } from '../../recording/recording.ts';
import { frameLength, gravity, UNSPLIT_FRAMES } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { fpsOf } from '../frame-rate.ts';
import { gameSwitch } from '../params.ts';
import { Bars, barsOf, toneOf } from './parts/height-bars.tsx';
import { leap, parabola } from './parts/leap.ts';
import { RoundingRuler } from './parts/rounding-ruler.tsx';

const SPEED = 200;
const LONGEST = 20;
const WEAKEST = 700;

/** "3 u over", "0.2 u under" or "on". */
function fromParabola(extra: number): string {
  return Math.abs(extra) < 0.05 ? 'on' : `${brief(Math.abs(extra), 1)} u ${extra > 0 ? 'over' : 'under'}`;
}

export default defineFigure({
  title: 'In Quake III, rounding changes gravity',
  caption: 'The dashed lines show an exact parabola. The ruler magnifies one frame. Press a bar to try its frame rate.',
  params: {
    msec: frameLength({ max: LONGEST, limits: UNSPLIT_FRAMES, tucked: false }),
    game: gameSwitch(vq3, cpm, halfLife, cs16, source),
    // With any less, rounding takes the whole pull of a 1 ms frame, and that bar has no top.
    gravity: gravity({ min: WEAKEST, max: 1000, limits: [501, 2000] }),
  },
  height: { wide: 350, narrow: 430 },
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
    const jump = leap(game, SPEED, { msec }, { gravity });
    const { recording, height, landing } = jump;
    const launch = game.jump.speed;
    const [pull, lost] = [(gravity * msec) / 1000, frameAt(recording, 2).vz - frameAt(recording, 3).vz];
    const felt = (lost * 1000) / msec;
    const ideal = launch ** 2 / (2 * gravity);
    let verdict = `${game.name} does not round, and the jump is ${fromParabola(height - ideal)} the parabola.`;
    if (game.frame.roundsVelocity)
      verdict = `Each frame’s pull of ${brief(pull)} is rounded to ${brief(lost)}, so gravity acts like ${brief(felt, 0)}.`;
    if (game.frame.roundsVelocity && pull === lost)
      verdict = `Each frame’s pull is exactly ${lost}, so there is nothing to round.`;
    return {
      ...jump,
      heights,
      stone: parabola(launch, gravity),
      focus: jump.apex.index,
      results: { height, ideal, pull, lost, felt, airFrames: landing.index, firstSpeed: frameAt(recording, 1).vz },
      headline: {
        label: `height at ${fpsOf(msec, game.frame.wholeMsec)} fps`,
        value: `${brief(height, 1)} u`,
        verdict,
      },
    };
  },

  table: ({ heights, height }, { msec }) => ({
    columns: ['ms', 'height'],
    rows: barsOf(heights, { msec, height }).map((bar) => [bar.msec, bar.height]),
  }),

  draw({ recording, apex, landing, height, heights, stone, results }, { box, narrow, now }, { game, msec, gravity }) {
    const [top, ruler] = splitRows(box, -98);
    const [stage, side] = narrow ? splitRows(top, 190, 26) : splitColumns(top, 400, 14);
    const zoom = Math.max(1, WEAKEST / gravity);
    const view = sideView(stage, { across: [-20, 185 * zoom], up: [-10, 120 * zoom], follow: 80 * zoom });
    const tallest = 66 * zoom;
    const bars = barsOf(heights, { msec, height });
    const plot = narrow
      ? inset(side, { left: 18, right: 14, bottom: 18 })
      : boxBetween([side.x + 10, view.at(0, tallest + 14)[1]], [side.x + side.width - 18, view.at(0, 0)[1]]);
    const chart = chartIn(plot, [0.5, bars.length + 0.5], [0, narrow ? Math.max(tallest, ...heights) : tallest + 14]);
    const current = frameAt(recording, now);
    const shown = frameAt(recording, clamp(now, 2, landing.index - 2));
    const before = frameAt(recording, shown.index - 1).vz;
    const path = stone.map(([time, z]): Point => view.at(SPEED * time, z));
    const extra = height - results.ideal;
    return (
      <>
        <SideScene view={view} recording={recording}>
          <Line points={path} dashed />
          <Player view={view} recording={recording} frame={current} />
          <Trail frames={recording.frames} at={({ x, feet }) => view.at(x, feet)} now={now} />
          <Dimension
            from={view.at(apex.x, 0)}
            to={view.at(apex.x, height)}
            text={`${brief(height, 1)} u`}
            side="left"
          />
        </SideScene>
        <Label
          text={`${fromParabola(extra)}\nthe parabola`}
          at={view.at(apex.x + 18, Math.max(height, results.ideal) + 3)}
          side="above-right"
          tone={toneOf(extra)}
        />
        <Bars chart={chart} bars={bars} msec={msec} whole={game.frame.wholeMsec} ideal={results.ideal} />
        <RoundingRuler
          box={ruler}
          frame={shown.index}
          before={before}
          pulled={game.frame.roundsVelocity ? before - results.pull : shown.vz}
          after={shown.vz}
        />
      </>
    );
  },
});

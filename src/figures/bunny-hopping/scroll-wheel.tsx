import { fixed } from '../../drawing/format.ts';
import { pointIn, shifted, splitColumns, splitRows } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import { Player } from '../../drawing/player.tsx';
import { Marker } from '../../drawing/shapes.tsx';
import { SideScene } from '../../drawing/side-scene.tsx';
import { sideView } from '../../drawing/view.ts';
import { cs16, halfLife, source } from '../../movement/games/index.ts';
import { frameAt } from '../../recording/recording.ts';
import { wheelOdds } from '../../techniques/hop.ts';
import { frameLength, framesIn, UNSPLIT_FRAMES } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { gameSwitch, slider } from '../params.ts';
import { comparisonTable } from '../table.ts';
import { HopTrail } from './parts/hop-trail.tsx';
import { landingsOf, outcomeOf } from './parts/landings.ts';
import { NotchRows } from './parts/notch-rows.tsx';
import { OddsChart } from './parts/odds-chart.tsx';
import { Wheel } from './parts/wheel.tsx';
import { autoHops, LANDINGS, perfectShare, wheelHops } from './parts/wheel-run.ts';

const [STEP, FASTEST] = [5, 100];

export default defineFigure({
  title: 'A wheel hits the right frame half the time at best',
  caption: 'Nobody strafes. Each row is a landing, each cell a frame and each dot a notch. Red is friction.',
  params: {
    rate: slider({
      label: 'Wheel speed',
      unit: 'notches/s',
      min: STEP,
      max: FASTEST,
      limits: [1, 1000],
      step: STEP,
      default: 30,
      tone: 'wish',
    }),
    seed: slider({ label: 'Attempt', unit: '', min: 1, max: 50, step: 1, whole: true, default: 1 }),
    game: gameSwitch(source, halfLife, cs16),
    msec: frameLength({ min: 7, max: 16, limits: UNSPLIT_FRAMES }),
  },
  height: { wide: 360, narrow: 465 },

  sweep: {
    uses: ['game', 'msec'],
    *run({ game, msec }) {
      const counted: [number, number][] = [];
      for (let rate = STEP; rate <= FASTEST; rate += STEP) {
        counted.push([rate, perfectShare(game, msec, rate)]);
        yield rate / FASTEST;
      }
      return counted;
    },
  },

  compute({ game, rate, seed, msec }, counted) {
    const recording = wheelHops(game, msec, rate, seed);
    const auto = autoHops(game, msec, recording.frames.length - 1);
    const landings = landingsOf(recording).slice(0, LANDINGS);
    const perfect = landings.filter(({ late }) => late === 0).length;
    const [{ speed }, odds] = [frameAt(recording, Infinity), 100 * wheelOdds(rate, msec)];

    let verdict = `Luck decides whether a notch falls on the frame: in the long run, ${fixed(odds)}% do.`;
    if (rate * msec > 500)
      verdict = `Too fast: neighbouring notches merge into one press, and the odds fall to ${fixed(odds)}%.`;
    if (rate * msec >= 1000) verdict = 'A notch on every frame is the same as holding the key, so you never jump.';
    return {
      recording,
      auto,
      landings,
      counted,
      focus: ((landings[3] ?? landings[0])?.touch.index ?? 0) + framesIn(0.16, msec),
      results: { perfect, odds, speed, autoSpeed: frameAt(auto, Infinity).speed, bestRate: 500 / msec },
      headline: { label: 'perfect hops', value: `${perfect} of ${landings.length}`, tone: 'gain', verdict },
    };
  },

  draw({ recording, auto, landings, counted }, { box, narrow, now }, { rate, msec }) {
    const [stage, lower] = splitRows(box, narrow ? 150 : 172);
    const [rows, graph] = narrow ? splitRows(lower, 182, 4) : splitColumns(lower, 450, 10);
    const [current, rival] = [frameAt(recording, now), frameAt(auto, now)];
    const view = sideView(stage, { across: [-190, 9000], up: [-20, 140], follow: current.x + (narrow ? 20 : 50) });
    const inSight = (x: number): boolean => x > view.across[0] + 25 && x < view.across[1] - 25;
    return (
      <>
        <SideScene view={view} recording={recording}>
          <Player view={view} recording={recording} frame={current} label={`wheel: ${fixed(current.speed)}`} />
          {inSight(rival.x) && (
            <Player view={view} recording={auto} frame={rival} tone="gain" label={`autohop: ${fixed(rival.speed)}`} />
          )}
          <HopTrail view={view} recording={recording} now={now} />
          {landings.map(
            ({ touch, jump, late }) =>
              inSight(touch.x) && (
                <>
                  <Marker at={view.at(touch.x, 0)} tone={late > 0 ? 'loss' : 'gain'} />
                  <Label
                    text={outcomeOf({ touch, jump, late })}
                    at={view.at(touch.x, 0)}
                    side="below"
                    gap={2}
                    tone={late > 0 ? 'loss' : 'gain'}
                    crowded="hide"
                    bare
                  />
                </>
              ),
          )}
        </SideScene>
        {!inSight(rival.x) && (
          <Label
            text={`autohop is\n${fixed(rival.x - current.x)} u ahead`}
            at={pointIn(stage, 1, 0.2)}
            side="left"
            gap={10}
            tone="gain"
          />
        )}
        <Wheel at={shifted(pointIn(stage, 0, 0), 42, 30)} turned={rate * current.time} down={!!current.command.jump} />
        <NotchRows box={rows} recording={recording} landings={landings} now={now} />
        <OddsChart
          box={narrow ? graph : splitRows(graph, 8)[1]}
          counted={counted}
          rate={rate}
          msec={msec}
          fastest={Math.max(FASTEST, rate)}
        />
      </>
    );
  },

  table: ({ recording, auto }) => comparisonTable({ wheel: recording, autohop: auto }),
});

import { range } from 'd3-array';
import { AXES_ROOM, Axes, chartIn } from '../../drawing/chart.tsx';
import { brief } from '../../drawing/format.ts';
import { DEGREE, inset, type Point, splitColumns, splitRows } from '../../drawing/geometry.ts';
import { DragArea, Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { closeUp } from '../../drawing/magnifier.tsx';
import { Area, Clip, Line } from '../../drawing/shapes.tsx';
import { GROUND_REACH } from '../../movement/games/goldsrc/facts.ts';
import { cs16, halfLife } from '../../movement/games/goldsrc/index.ts';
import { FLOOR_NORMAL } from '../../movement/world/trace.ts';
import { duckbugSpeed, windowOdds } from '../../techniques/fall-bugs.ts';
import { defineFigure } from '../define.ts';
import { duckbugVerdict, FALL, FASTEST, FRAME, SLOPE, SPEED, slowestDuckbug, tryDuckbug } from './parts/duckbug-run.ts';
import { RateBars } from './parts/rate-bars.tsx';
import { SlopeCloseUp } from './parts/slope-close-up.tsx';

const GAP = 1.2;
const STEEPEST = Math.acos(FLOOR_NORMAL) / DEGREE;
const SLOPES = [...range(3, STEEPEST, 0.5), STEEPEST - 0.01];

/** The speed that the Half-Life Physics Reference asks for. */
function simpleSpeed(slope: number, msec: number): number {
  return (1000 * GROUND_REACH) / Math.tan(slope * DEGREE) / msec;
}

export default defineFigure({
  title: 'Steep slopes, high speeds and long frames allow a duckbug',
  caption: 'The green region is where it worked in the simulation. The lines are the simple rule and the exact one.',
  params: { slope: { ...SLOPE, default: 30 }, speed: { ...SPEED, default: 450 }, msec: FRAME },
  games: [halfLife, cs16],
  height: { wide: 370, narrow: 450 },
  sweep: {
    uses: ['msec'],
    *run({ msec }) {
      const edge: Point[] = [];
      for (const slope of SLOPES) {
        const slowest = slowestDuckbug(halfLife, slope, msec);
        if (slowest < Infinity) edge.push([Number(slope.toFixed(2)), Number(slowest.toFixed(1))]);
        yield slope / STEEPEST;
      }
      return edge;
    },
  },

  compute({ slope, speed, msec }, edge) {
    const attempt = { game: halfLife, slope, speed, msec, gap: GAP };
    const duckbug = tryDuckbug(attempt);
    const slowest = slowestDuckbug(halfLife, slope, msec);
    const rates = range(FRAME.min, FRAME.max + 1).map((length) => ({
      msec: length,
      odds: windowOdds(FALL - speed * Math.tan(slope * DEGREE), length),
      leaves: slope < STEEPEST && speed > duckbugSpeed(slope, length, halfLife.defaults.friction),
    }));
    const possible = slowest < Infinity;
    return {
      take: duckbug.recorder.take,
      duckbug,
      edge,
      rates,
      results: {
        works: duckbug.works,
        slowest: possible ? slowest : 0,
        simple: slope > 0 ? simpleSpeed(slope, msec) : 0,
        bestMsec: rates.find(({ leaves }) => leaves)?.msec ?? 0,
        steepest: STEEPEST,
      },
      headline: {
        label: 'speed needed',
        value: possible ? `${brief(slowest, 1)} u/s` : slope > 0 && slope < STEEPEST ? `over ${FASTEST}` : 'none works',
        tone: 'velocity',
        success: duckbug.works,
        verdict: duckbugVerdict(duckbug, attempt, GROUND_REACH),
      },
    };
  },

  draw({ duckbug, edge, rates }, { box, narrow }, { slope, speed, msec }) {
    const [plot, side] = narrow ? splitRows(box, 290, 6) : splitColumns(box, 470, 10);
    const [glass, bars] = narrow
      ? splitColumns(inset(side, { left: 8, right: 8 }), 128, 12)
      : splitRows(inset(side, { top: 22, right: 16 }), 180, 14);
    const chart = chartIn(inset(plot, AXES_ROOM), [SLOPE.min, SLOPE.max], [SPEED.min, SPEED.max]);
    const lens = closeUp(glass, [narrow ? 3.6 : 4, -0.8], narrow ? 11.5 : 8.4);
    const at = (angle: number, value: number): Point => chart.at(angle, Math.min(value, 2 * SPEED.max));
    const exact = (angle: number): number => duckbugSpeed(angle, msec, halfLife.defaults.friction);
    const region = [...edge.map(([angle, slowest]) => at(angle, slowest)), at(STEEPEST, Infinity)];
    const valuesAt = (point: Point) => ({ slope: chart.worldAt(point)[0], speed: chart.worldAt(point)[1] });
    const named = SLOPES.find((angle) => exact(angle) < 610);
    const further = Math.min(STEEPEST, 1.25 * (named ?? 0));
    return (
      <>
        <Axes chart={chart} across={{ name: 'slope', unit: '°' }} up={{ name: 'speed downhill (u/s)' }} />
        <Clip box={chart.box}>
          <Area points={region} tone="gain" opacity={0.22} />
          <Area points={[at(STEEPEST, 0), at(SLOPE.max, 0), at(SLOPE.max, SPEED.max), at(STEEPEST, SPEED.max)]} />
          <Line points={SLOPES.map((angle) => at(angle, exact(angle)))} tone="gain" width={2} />
          <Line points={SLOPES.map((angle) => at(angle, simpleSpeed(angle, msec)))} tone="ink" width={1.25} dashed />
        </Clip>
        <Handle
          at={at(slope, speed)}
          label="Slope and speed"
          tone={duckbug.works ? 'gain' : 'loss'}
          across="slope"
          up="speed"
          valuesAt={valuesAt}
        />
        {named && <Label text="duckbug" at={at(STEEPEST, 660)} side="left" gap={8} tone="gain" bare />}
        {named && (
          <Label text="exact rule" at={at(named, exact(named))} side="right" gap={10} tone="gain" face="plain" bare />
        )}
        {named && (
          <Label
            text="simple rule"
            at={at(further, simpleSpeed(further, msec))}
            side="below-left"
            gap={3}
            tone="ink"
            face="plain"
            bare
          />
        )}
        {exact(STEEPEST) > SPEED.max && (
          <Label text="no speed on this map is enough" at={at(24, 640)} side="centre" face="plain" bare />
        )}
        <Label text="ordinary landing" at={at(14, 50)} side="centre" tone="loss" bare />
        <Label text="too steep >" at={at(STEEPEST, 45)} side="left" face="plain" bare />
        <DragArea box={chart.box} valuesAt={valuesAt} />
        <Clip box={glass}>
          <SlopeCloseUp lens={lens} duckbug={duckbug} slope={slope} gap={GAP} terse />
        </Clip>
        {!narrow && (
          <Label
            text="the frame that lets go of duck"
            at={[glass.x, glass.y - 13]}
            side="right"
            gap={0}
            face="plain"
            crowded="fixed"
            bare
          />
        )}
        <RateBars box={bars} rates={rates} msec={msec} narrow={narrow} />
      </>
    );
  },
});

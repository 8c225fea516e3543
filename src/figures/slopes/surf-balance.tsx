import { towards } from '../../drawing/above.tsx';
import { Dimension } from '../../drawing/arrow.tsx';
import { brief, fixed, signed } from '../../drawing/format.ts';
import { DEGREE, pointIn, shifted, splitColumns, splitRows } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { Clip, Line } from '../../drawing/shapes.tsx';
import { Terrain } from '../../drawing/terrain.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { topView } from '../../drawing/view.ts';
import { source } from '../../movement/games/source/index.ts';
import { frameAt } from '../../techniques/take.ts';
import { frameLength } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { slider } from '../params.ts';
import { ramp } from './parts/inclines.ts';
import { faceY, ride, START_DEPTH } from './parts/surf-run.ts';
import { NudgeArrows, Surfer } from './parts/surf-section.tsx';

const { gravity, airSpeedCap } = source.defaults;

export default defineFigure({
  title: 'Longer frames need a bigger push to hold you up',
  caption:
    'Two seconds of surfing with the mouse still, seen from the front. The arrows are one frame’s changes of velocity.',
  params: {
    msec: frameLength({ min: 4, max: 30, default: 15, whole: false, tucked: false }),
    slope: slider({ label: 'Slope', unit: '°', min: 46, max: 62, step: 0.5, default: 55 }),
  },
  games: [source],
  height: { wide: 280, narrow: 420 },

  compute({ msec, slope }) {
    const { take, pushes } = ride({ game: source, keys: 'into', swoop: 0, slope, msec, airAccelerate: 150 });
    const last = frameAt(take, Infinity);
    const climb = last.feet - frameAt(take, 0).feet;
    const pull = (gravity * msec) / 1000;
    const needed = pull * Math.tan(slope * DEGREE);
    const outcome =
      needed <= airSpeedCap
        ? `under the limit of ${airSpeedCap}: the rest is a climb`
        : `over the limit of ${airSpeedCap}: the player sinks`;
    return {
      take,
      pushes,
      focus: last.index,
      results: { climb, gravity: pull, needed, push: pushes.at(-1) ?? 0, limit: airSpeedCap },
      headline: {
        label: 'height gained',
        value: `${signed(climb, 1)} u`,
        tone: climb < 0 ? 'loss' : 'gain',
        success: needed <= airSpeedCap,
        verdict: `Holding on takes ${fixed(needed, 1)} u/s a frame, ${outcome}.`,
      },
    };
  },

  draw({ take, pushes, results }, { box, narrow, now }, { slope }) {
    const [scene, diagram] = narrow ? splitRows(box, 220) : splitColumns(box, 340);
    const view = topView(scene, { across: [-170, 30], up: [-150, 66] });
    const frame = frameAt(take, Math.max(1, now));
    const scale = narrow ? 5.4 : 7;
    const corner = shifted(pointIn(diagram, 0, 1), narrow ? 46 : 64, narrow ? -32 : -56);
    const start = shifted(corner, 0, -results.gravity * scale);
    const key = pushes[frame.index] ?? 0;
    const limit = [-25 * scale, 12].map((down) => shifted(corner, airSpeedCap * scale, down));
    const [ridge, level] = [view.at(0, 0), view.at(view.across[0] + 12, -START_DEPTH)];
    return (
      <>
        <Clip box={scene}>
          <Terrain view={view} world={[ramp(slope)]} />
          <Line points={[level, view.at(faceY(slope, START_DEPTH), -START_DEPTH)]} dashed />
          <Surfer view={view} take={take} frame={frame} />
          <Trail
            frames={take.frames}
            at={({ y, feet }) => view.at(y + take.body.halfWidth, feet)}
            now={now}
            tone="velocity"
          />
        </Clip>
        <Label text="starting height" at={level} side="above-right" face="plain" />
        <Label
          text={`${brief(slope)}°`}
          at={towards(ridge, 180 + slope, 160 * view.scale)}
          side="right"
          gap={20}
          tone="ink"
          face="number"
          bare
        />
        <Handle
          at={towards(ridge, 180 + slope, 160 * view.scale)}
          label="Slope"
          across="slope"
          valuesAt={([x, y]) => ({ slope: Math.atan2(y - ridge[1], ridge[0] - x) / DEGREE })}
        />
        {key < airSpeedCap - 1 && (
          <Dimension
            from={shifted(corner, key * scale, 0)}
            to={shifted(corner, airSpeedCap * scale, 0)}
            text="spare"
            side="below"
            tone="velocity"
          />
        )}
        <Line points={limit} tone="loss" width={1.5} dashed />
        <Label
          text={`limit ${airSpeedCap}, unless\nyou are sinking`}
          at={shifted(corner, airSpeedCap * scale, -22 * scale)}
          side="right"
          gap={8}
          tone="loss"
        />
        <Clip box={diagram}>
          <NudgeArrows {...{ take, frame, start, scale }} nudges={{ gravity: results.gravity, key }} />
        </Clip>
      </>
    );
  },
});

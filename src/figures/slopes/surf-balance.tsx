import { towards } from '../../drawing/above.tsx';
import { Arrow, Dimension } from '../../drawing/arrow.tsx';
import { brief, fixed, signed } from '../../drawing/format.ts';
import { between, boxBetween, clamp, DEGREE, pointIn, shifted } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import { Clip, Line, Marker, Rect } from '../../drawing/shapes.tsx';
import { Terrain } from '../../drawing/terrain.tsx';
import { pinnedView } from '../../drawing/view.ts';
import type { Game } from '../../movement/game.ts';
import { AIR_SPEED_CAP } from '../../movement/games/goldsrc/facts.ts';
import { cs16, csgo, halfLife, hl2, source, tf2 } from '../../movement/games/index.ts';
import { frameAt } from '../../recording/recording.ts';
import { ramp } from '../../techniques/course.ts';
import { frameLength, UNSPLIT_FRAMES } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { byGame, gameSwitch, slider } from '../params.ts';
import { frameTable } from '../table.ts';
import { SlopeHandle } from './parts/slope-handle.tsx';
import { faceY, ride, START_DEPTH } from './parts/surf-run.ts';
import { changeOver, nudgeChain, Surfer } from './parts/surfer.tsx';

/** The arrows' sizes in u/s at the ends of the sliders. Beyond those, the arrows are scaled down. */
const LONGEST_ARROWS = { gravity: 24, key: 46 };
/** The arrows' pixels for each u/s, where there is room. */
const MOST_PIXELS = 7.4;

function airLimit({ defaults }: Game): number {
  return Number(defaults['airSpeedCap'] ?? AIR_SPEED_CAP);
}

export default defineFigure({
  title: 'Longer frames need a bigger push to hold you up',
  caption:
    'Two seconds on a surf server (air acceleration 150) with the mouse still, seen from the front. The arrows at the hull’s corner are one frame’s changes of velocity.',
  params: {
    msec: frameLength({
      limits: UNSPLIT_FRAMES,
      min: 4,
      max: 30,
      default: byGame({ csgo: 15.625, cs16: 10, 'half-life': 10 }, 15),
      inSettings: false,
    }),
    slope: slider({ label: 'Slope', unit: '°', min: 46, max: 62, limits: [46, 80], step: 0.5, default: 55 }),
    game: gameSwitch(source, halfLife, cs16, csgo, hl2, tf2),
  },
  restsOn: ['walls, steps and slopes'],
  height: { wide: 410, narrow: 320 },

  compute({ game, msec, slope }) {
    const airSpeedCap = airLimit(game);
    const { recording, pushes } = ride({ game, keys: 'into', swoop: 0, slope, msec, airAccelerate: 150 });
    const last = frameAt(recording, Infinity);
    const climb = last.feet - frameAt(recording, 0).feet;
    const pull = (game.defaults.gravity * msec) / 1000;
    const needed = pull * Math.tan(slope * DEGREE);
    const holds = needed <= airSpeedCap;
    // The first frames lift the player a little, which hides a slow enough sinking.
    const sinking = climb < 0 ? 'the player sinks' : 'the climb dies away';
    const outcome = holds
      ? `under the limit of ${airSpeedCap}: the rest is a climb`
      : `over the limit of ${airSpeedCap}: ${sinking}`;
    return {
      recording,
      pushes,
      focus: last.index,
      results: { climb, gravity: pull, needed, push: pushes.at(-1) ?? 0, limit: airSpeedCap },
      headline: {
        label: 'height gained',
        value: `${signed(climb, 1)} u`,
        tone: climb < 0 ? 'loss' : 'gain',
        success: holds === climb >= 0 ? holds : undefined,
        verdict: `Holding on takes ${fixed(needed, Math.abs(needed - airSpeedCap) < 0.05 ? 3 : 1)} u/s a frame, ${outcome}.`,
      },
    };
  },

  draw({ recording, pushes, results }, { box, now }, { slope }) {
    const airSpeedCap = results.limit;
    const frame = frameAt(recording, Math.max(1, now));
    // The camera follows the corner that touches the ramp, so that the arrows drawn from it hold still.
    const corner = pointIn(box, 0.34, 0.47);
    const pixels =
      Math.min(MOST_PIXELS, (box.width - corner[0] - 12) / LONGEST_ARROWS.key) /
      Math.max(1, results.gravity / LONGEST_ARROWS.gravity, results.push / LONGEST_ARROWS.key);
    const view = pinnedView(
      box,
      (0.43 * box.height) / (frame.top - frame.feet),
      [frame.y + recording.body.halfWidth, frame.feet],
      corner,
    );
    const key = pushes[frame.index] ?? 0;
    const { fallen, pushed, end } = nudgeChain(corner, pixels, {
      gravity: results.gravity,
      key,
      change: changeOver(recording, frame.index - 1, frame.index),
    });
    const limit = shifted(fallen, airSpeedCap * pixels, 0);
    const spare = key < airSpeedCap;
    const first = frameAt(recording, 0);
    const rise = frame.feet - first.feet;
    const [level, ruler] = [
      view.at(faceY(slope, START_DEPTH), first.feet),
      corner[0] - 2 * recording.body.halfWidth * view.scale - 20,
    ];
    const arm = 0.43 * box.height;
    return (
      <>
        <Clip box={box}>
          <Terrain view={view} world={[ramp(slope)]} />
          <Line points={[[0, level[1]], level]} dashed />
          <Surfer view={view} recording={recording} frame={frame} />
          <Rect box={boxBetween(shifted(fallen, 0, -9), shifted(limit, 0, 9))} tone="card" radius={2} />
          <Rect
            box={boxBetween(shifted(pushed, 0, -9), shifted(limit, 0, 9))}
            tone={spare ? 'velocity' : 'loss'}
            opacity={0.3}
          />
          <Line points={[shifted(limit, 0, -14), shifted(limit, 0, 14)]} tone="loss" width={3} />
          <Arrow from={corner} to={fallen} tone="ink" width={4} />
          <Arrow from={fallen} to={pushed} tone="wish" width={4} />
          <Arrow from={pushed} to={end} tone="gain" width={4} />
          <Marker at={corner} />
        </Clip>
        <Label
          text={`limit ${airSpeedCap}`}
          at={shifted(limit, 0, spare ? 0 : 14)}
          side={spare ? 'right' : 'below'}
          gap={spare ? 8 : 2}
          tone="loss"
          bare
        />
        <Label
          text={`key ${brief(key, 1)}`}
          at={shifted(between(fallen, pushed, spare ? 0.5 : key < 2 * airSpeedCap ? 0.3 : 0.8), 0, 9)}
          side="below"
          tone="wish"
          bare
        />
        {key < airSpeedCap - 4 && (
          <Label text="spare" at={shifted(between(pushed, limit), 0, 9)} side="below" tone="velocity" bare />
        )}
        <Label text={`gravity ${brief(results.gravity, 1)}`} at={shifted(fallen, 14, 9)} side="below-left" tone="ink" />
        {key > airSpeedCap + 0.5 && (
          <Label
            text={'extra, from\nsinking'}
            at={shifted(pushed, 0, -10)}
            side="above-right"
            gap={2}
            tone="loss"
            bare
          />
        )}
        <Label text="ramp" at={between(pushed, end)} side="above-right" gap={6} tone="gain" bare />
        <Label text="start" at={[4, level[1]]} side={rise < 0 ? 'above-right' : 'below-right'} face="plain" />
        <Dimension
          from={[ruler, clamp(level[1], 0, box.height)]}
          to={[ruler, corner[1]]}
          text={`${signed(rise, 1)} u`}
          side={rise < 0 ? 'left' : 'right'}
          tone={rise < 0 ? 'loss' : 'velocity'}
        />
        <Label
          text={`${brief(slope)}°`}
          at={towards(corner, slope, arm)}
          side="right"
          gap={20}
          tone="ink"
          face="number"
          bare
        />
        <SlopeHandle hinge={corner} slope={slope} arm={arm} />
      </>
    );
  },

  table: ({ recording, pushes }) => frameTable(recording, { push: ({ index }) => pushes[index] ?? 0 }),
});

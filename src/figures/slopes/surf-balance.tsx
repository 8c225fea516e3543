import { range } from 'd3-array';
import type { VNode } from 'preact';
import { Arrow } from '../../drawing/arrow.tsx';
import { brief, fixed, signed } from '../../drawing/format.ts';
import {
  type Box,
  boxBetween,
  clamp,
  DEGREE,
  inset,
  type Point,
  pointIn,
  shifted,
  splitRows,
} from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import { Headings, panels } from '../../drawing/panels.tsx';
import { Boxes, Clip, Line, Rect } from '../../drawing/shapes.tsx';
import { Terrain } from '../../drawing/terrain.tsx';
import { pinnedView } from '../../drawing/view.ts';
import type { Game } from '../../movement/game.ts';
import { AIR_SPEED_CAP } from '../../movement/games/goldsrc/facts.ts';
import { cs16, csgo, halfLife, hl2, source, tf2 } from '../../movement/games/index.ts';
import { frameAt, frameByTime, type Recording } from '../../recording/recording.ts';
import { ramp } from '../../techniques/course.ts';
import { frameLength, UNSPLIT_FRAMES } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { byGame, gameSwitch, slider } from '../params.ts';
import { frameTable } from '../table.ts';
import { faceY, ride, START_DEPTH } from './parts/surf-run.ts';
import { Surfer } from './parts/surfer.tsx';

/** The strip above each surfer shows the frames in this many milliseconds. */
const STRIP_MSEC = 120;

function airLimit({ defaults }: Game): number {
  return Number(defaults['airSpeedCap'] ?? AIR_SPEED_CAP);
}

interface Surf {
  recording: Recording;
  msec: number;
  /** The push that would hold the surfer level, in u/s a frame. */
  needed: number;
}

interface SurfPanelProps extends Surf {
  box: Box;
  time: number;
  slope: number;
}

/** A strip of frames, the surfer, and the push that they need against the most that the key gives. */
function SurfPanel({ box, recording, msec, needed, time, slope }: SurfPanelProps): VNode {
  const limit = airLimit(recording.game);
  const [scene, foot] = splitRows(inset(box, { top: 16 }), -62);
  const [first, frame] = [frameAt(recording, 0), frameAt(recording, frameByTime(recording, time))];
  const rise = frame.feet - first.feet;
  // The camera holds still until the surfer would leave it.
  const depth = START_DEPTH - (rise - clamp(rise, -50, 45));
  const view = pinnedView(scene, scene.height / 185, [faceY(slope, depth), -depth], pointIn(scene, 0.58, 0.68));
  const tone = needed > limit ? 'loss' : 'gain';
  const strip = { ...inset(box, { left: 12, right: 12 }), height: 10 };
  const frames = range(0, STRIP_MSEC - msec / 2, msec).map((from) =>
    boxBetween(pointIn(strip, from / STRIP_MSEC, 0), pointIn(strip, Math.min(1, (from + 0.85 * msec) / STRIP_MSEC), 1)),
  );
  const track = inset(foot, { left: 12, right: 12, top: 26, bottom: 24 });
  const at = (push: number, down: number): Point => pointIn(track, push / Math.max(1.5 * limit, needed), down);
  const level = view.at(faceY(slope, START_DEPTH), first.feet);
  return (
    <>
      <Boxes boxes={frames} tone="muted" opacity={0.6} />
      <Clip box={scene}>
        <Terrain view={view} world={[ramp(slope)]} />
        <Line
          points={[
            [scene.x, level[1]],
            [scene.x + scene.width, level[1]],
          ]}
          tone="ink"
          dashed
        />
        <Surfer view={view} recording={recording} frame={frame} />
        <Arrow
          from={shifted(level, 12, 8)}
          to={shifted(view.at(frame.y + recording.body.halfWidth, frame.feet), 12, 8)}
          tone={rise < 0 ? 'loss' : 'gain'}
          width={4}
        />
      </Clip>
      {level[1] > scene.y + 20 && (
        <Label text="start" at={[scene.x + scene.width, level[1]]} side="above-left" face="plain" bare />
      )}
      <Label
        text={`${rise < 0 ? 'sinks' : 'climbs'} ${fixed(Math.abs(rise), 1)} u`}
        at={pointIn(scene, 1, 1)}
        side="above-left"
        size={14}
        tone={rise < 0 ? 'loss' : 'gain'}
        bare
      />
      <Rect box={boxBetween(at(0, 0), at(needed, 1))} tone={tone} />
      <Line points={[at(limit, -0.3), at(limit, 1.3)]} tone="ink" width={2} />
      <Label
        text={`needs a push of ${fixed(needed, 1)}`}
        at={at(0, 0)}
        side="above-right"
        gap={4}
        tone={tone}
        crowded="fixed"
      />
      <Label text={`key’s limit ${limit}`} at={at(limit, 1.3)} side="below" gap={1} tone="ink" face="plain" />
    </>
  );
}

export default defineFigure({
  title: 'Short frames hold you on the ramp. Long ones let you sink',
  caption:
    'Two surfers from the front, each holding the key towards the ramp for two seconds at air acceleration 150. One has your frame length.',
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
  height: { wide: 420, narrow: 380 },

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
    // The other surfer's frames lie well to the other side of the longest that the key can hold.
    const other = clamp(Math.round(((holds ? 1.35 : 0.6) * msec * airSpeedCap) / needed), 1, 50);
    const rival = ride({ game, keys: 'into', swoop: 0, slope, msec: other, airAccelerate: 150 }).recording;
    const surfs = [
      { recording, msec, needed },
      { recording: rival, msec: other, needed: (needed * other) / msec },
    ];
    return {
      recording,
      surfs: surfs.sort((a, b) => a.msec - b.msec),
      pushes,
      focus: last.index,
      results: { climb, gravity: pull, needed, push: pushes.at(-1) ?? 0, limit: airSpeedCap },
      headline: {
        label: `height at ${brief(msec, 1)} ms`,
        value: `${signed(climb, 1)} u`,
        tone: climb < 0 ? 'loss' : 'gain',
        success: holds === climb >= 0 ? holds : undefined,
        verdict: `Holding on takes ${fixed(needed, Math.abs(needed - airSpeedCap) < 0.05 ? 3 : 1)} u/s a frame, ${outcome}.`,
      },
    };
  },

  draw({ recording, surfs }, { box, now }, { slope }) {
    const places = panels(
      box,
      surfs.map(({ msec }, place) => ({
        least: 150,
        heading: `${place ? 'Long' : 'Short'} frames: ${brief(msec, 1)} ms`,
      })),
    );
    const { time } = frameAt(recording, now);
    return (
      <>
        <Headings of={places} />
        {surfs.map((surf, place) => (
          <SurfPanel box={places[place] as Box} {...surf} time={time} slope={slope} />
        ))}
      </>
    );
  },

  table: ({ recording, pushes }) => frameTable(recording, { push: ({ index }) => pushes[index] ?? 0 }),
});

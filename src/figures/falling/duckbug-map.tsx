import { range } from 'd3-array';
import type { VNode } from 'preact';
import { brief } from '../../drawing/format.ts';
import { type Box, boxBetween, DEGREE, inset, type Point, pointIn, splitRows } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { panels } from '../../drawing/panels.tsx';
import { Player } from '../../drawing/player.tsx';
import { Rect } from '../../drawing/shapes.tsx';
import { Ghosts, SideScene } from '../../drawing/side-scene.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { topView } from '../../drawing/view.ts';
import { GROUND_REACH } from '../../movement/games/goldsrc/facts.ts';
import { cs16, halfLife } from '../../movement/games/index.ts';
import { FLOOR_NORMAL } from '../../movement/world/trace.ts';
import { duckbugSpeed, windowOdds } from '../../techniques/fall-bugs.ts';
import { framesIn } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { comparisonTable } from '../table.ts';
import {
  type Attempt,
  type Duckbug,
  duckbugVerdict,
  FASTEST,
  FRAME,
  fallFor,
  SLOPE,
  SPEED,
  slowestDuckbug,
  tryDuckbug,
} from './parts/duckbug-run.ts';
import { damageIn, fullHealth } from './parts/falls.ts';

const GAP = 1.2;
const STEEPEST = Math.acos(FLOOR_NORMAL) / DEGREE;
/** The scenes follow each player for this many seconds, or as far as this x. */
const [AFTERWARDS, FURTHEST] = [0.22, 110];

interface Fall extends Duckbug {
  speed: number;
  damage: number;
}

function fall(attempt: Attempt): Fall {
  const { game, speed, msec } = attempt;
  const duckbug = tryDuckbug(attempt);
  duckbug.recorder.play(framesIn(AFTERWARDS, msec), { msec }, ({ x }) => x > FURTHEST);
  return { ...duckbug, speed, damage: Math.min(fullHealth(game), damageIn(game, duckbug.recorder.recording)) };
}

function Outcome({ box, fall: { recorder, after, works, damage, speed } }: { box: Box; fall: Fall }): VNode {
  const { recording, last } = recorder;
  const view = topView(box, { across: [-12, Math.max(150, last.x + 24)], up: [Math.min(-70, last.feet - 8), 112] });
  const tone = works ? 'gain' : 'loss';
  const failure = damage > 0 ? `lands: −${brief(damage, 0)} health` : 'slides down';
  return (
    <SideScene view={view} recording={recording}>
      <Ghosts view={view} recording={recording} frames={[after]} current={last} />
      <Trail frames={recording.frames} at={({ x, feet }) => view.at(x - recording.body.halfWidth, feet)} />
      <Player view={view} recording={recording} frame={last} tone={tone} />
      <Label
        text={`At ${brief(speed, 0)} u/s\n${works ? 'flies off, unhurt' : failure}`}
        at={pointIn(box, 0.6, 0)}
        side="below"
        size={14}
        tone={tone}
        crowded="fixed"
      />
    </SideScene>
  );
}

/** The speed that the Half-Life Physics Reference asks for. */
function simpleSpeed(slope: number, msec: number): number {
  return (1000 * GROUND_REACH) / Math.tan(slope * DEGREE) / msec;
}

export default defineFigure({
  title: 'Too slow, you land and get hurt. Fast enough, you fly off',
  caption: 'The same fall at your speed, and at one with the other outcome. The faint player has just let go of duck.',
  params: { slope: { ...SLOPE, default: 30 }, speed: { ...SPEED, default: 450 }, msec: FRAME },
  games: [halfLife, cs16],
  height: { wide: 380, narrow: 340 },

  compute({ slope, speed, msec }) {
    const attempt = { game: halfLife, slope, speed, msec, gap: GAP };
    const duckbug = fall(attempt);
    const slowest = slowestDuckbug(halfLife, slope, msec);
    const leaves = (length: number): boolean =>
      slope < STEEPEST && speed > duckbugSpeed(slope, length, halfLife.defaults.friction);
    const odds = 100 * windowOdds(fallFor(attempt) - speed * Math.tan(slope * DEGREE), msec);
    const possible = slowest < Infinity;
    const other = possible
      ? [fall({ ...attempt, speed: 10 * Math.ceil(slowest * (duckbug.works ? 0.06 : 0.125)) })]
      : [];
    return {
      recording: duckbug.recorder.recording,
      falls: [duckbug, ...other].sort((a, b) => a.speed - b.speed),
      slowest,
      results: {
        works: duckbug.works,
        slowest: possible ? slowest : 0,
        simple: slope > 0 ? simpleSpeed(slope, msec) : 0,
        bestMsec: range(FRAME.min, FRAME.max + 1).find(leaves) ?? 0,
        odds,
        steepest: STEEPEST,
      },
      headline: {
        label: 'speed needed',
        value: possible
          ? `${brief(Math.ceil(10 * slowest) / 10, 1)} u/s`
          : slope > 0 && slope < STEEPEST
            ? `over ${FASTEST}`
            : 'none works',
        tone: 'velocity',
        success: duckbug.works,
        verdict: duckbug.works
          ? `At ${brief(speed, 0)} u/s, a ${brief(slope)}° slope is out of reach by the end of the frame.`
          : duckbugVerdict(duckbug, attempt),
      },
    };
  },

  table: ({ falls }) =>
    comparisonTable(Object.fromEntries(falls.map(({ speed, recorder }) => [`${speed} u/s`, recorder.recording]))),

  draw({ falls, slowest }, { box }, { speed }) {
    const [scenes, foot] = splitRows(box, -56);
    const places = panels(
      scenes,
      falls.map(() => ({ least: 150 })),
    );
    const top = Math.max(SPEED.max, speed);
    const track = inset(foot, { left: 20, right: 20, top: 16, bottom: 28 });
    const at = (along: number, down: number): Point => pointIn(track, Math.min(1, along / top), down);
    return (
      <>
        {falls.map((each, place) => (
          <Outcome box={places[place] as Box} fall={each} />
        ))}
        <Rect box={track} tone="gain" opacity={0.6} />
        <Rect box={boxBetween(at(0, 0), at(slowest, 1))} tone="loss" />
        <Label
          text={slowest < Infinity ? 'too slow' : 'no speed here works'}
          at={at(0, 1)}
          side="below-right"
          tone="loss"
        />
        {slowest < top && (
          <Label
            text={`fast enough from ${brief(Math.ceil(10 * slowest) / 10, 1)} u/s`}
            at={at(top, 1)}
            side="below-left"
            tone="gain"
          />
        )}
        <Handle
          at={at(speed, 0.5)}
          label="Speed"
          tone="velocity"
          across="speed"
          area={track}
          valuesAt={([x]) => ({ speed: (top * (x - track.x)) / track.width })}
        />
      </>
    );
  },
});

import type { VNode } from 'preact';
import { brief, fixed } from '../../drawing/format.ts';
import { type Box, pointIn, splitRows } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { panels } from '../../drawing/panels.tsx';
import { Player } from '../../drawing/player.tsx';
import { Line } from '../../drawing/shapes.tsx';
import { SideScene } from '../../drawing/side-scene.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView } from '../../drawing/view.ts';
import { csgo } from '../../movement/games/index.ts';
import type { Brush } from '../../movement/run.ts';
import { frameAlongside } from '../../recording/alongside.ts';
import { apexOf, type Frame } from '../../recording/frame.ts';
import { Recorder } from '../../recording/recorder.ts';
import { frameAt, type Recording } from '../../recording/recording.ts';
import { block, FAR, FLOOR, resting } from '../../techniques/course.ts';
import { framesIn } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { slider } from '../params.ts';
import { comparisonTable } from '../table.ts';
import { TICK_64, TICK_128, tickName } from './parts/ticks.ts';

/** How long the run lasts before the jump and after it, in seconds. */
const [LEAD, AFTER] = [0.3125, 0.8];
/** The player comes up to the box at a ducked pace, and meets it this many seconds into the jump. */
const [PACE, MEETING] = [85, 0.34];
/** CS:GO's walls are inferred, so a margin smaller than this cannot decide whether the box is reached. */
const UNSURE_MARGIN = 0.05;

interface Lane {
  name: string;
  recording: Recording;
  reach: number;
  made: boolean;
}

function jumpIn(world: Brush[], x: number, msec: number, duck: number): Recording {
  const recorder = new Recorder(csgo, { world, start: resting(csgo, { x, speed: PACE }) });
  const jumpAt = framesIn(LEAD, msec);
  const duckAt = jumpAt + framesIn(duck / 1000, msec);
  recorder.play(jumpAt + framesIn(AFTER, msec), ({ index, vx }) => ({
    msec,
    forward: vx <= PACE ? csgo.keyMove : 0,
    jump: index === jumpAt,
    duck: index >= duckAt,
  }));
  return recorder.recording;
}

/** A duck lifts the feet at the start of its tick, so on the way down they are highest between two dots. */
function reachOf({ frames }: Recording): number {
  const tucking = frames.find(({ index, onGround, ducked }) => !onGround && !ducked && frames[index + 1]?.ducked);
  return Math.max(apexOf(frames).feet, tucking ? tucking.feet + csgo.duck.airLift : 0) - csgo.restGap;
}

function laneAt(msec: number, duck: number, height: number): Lane {
  // An early duck slows the approach, so a jump with no box finds where to start.
  const free = jumpIn([FLOOR], 0, msec, duck);
  const start = -csgo.body.halfWidth - frameAt(free, framesIn(LEAD + MEETING, msec)).x;
  const recording = jumpIn([FLOOR, block([0, FAR], [0, height])], start, msec, duck);
  const { onGround, feet } = frameAt(recording, Infinity);
  return { name: tickName(msec), recording, reach: reachOf(free), made: onGround && feet >= height };
}

function verdictOn(slow: Lane, fast: Lane, height: number): string {
  if ([slow, fast].some(({ reach }) => Math.abs(reach - height) < UNSURE_MARGIN))
    return 'The feet reach the edge to within a hair, so the real game could go either way.';
  if (slow.made && fast.made) return 'This timing gets you onto the box at both tick rates.';
  if (!slow.made && !fast.made)
    return `With this timing the feet do not get over ${brief(height)} u at either tick rate.`;
  const [winner, loser] = slow.made ? [slow, fast] : [fast, slow];
  return `This timing gets you up at ${winner.name}, but not at ${loser.name}.`;
}

interface PanelProps {
  box: Box;
  lane: Lane;
  moment: Frame;
  height: number;
}

function Panel({ box, lane: { name, recording, reach, made }, moment, height }: PanelProps): VNode {
  const [stage, foot] = splitRows(box, -24);
  const view = sideView(stage, { across: [-58, 30], up: [-6, 126] });
  const current = frameAlongside(recording, moment);
  const tone = made ? 'gain' : 'loss';
  const miss = height - reach >= UNSURE_MARGIN ? `${brief(height - reach)} u short` : 'just misses';
  return (
    <>
      <SideScene view={view} recording={recording}>
        <Player view={view} recording={recording} frame={current} />
        <Trail frames={recording.frames} at={({ x, feet }) => view.at(x, feet)} now={current.index} />
        <Line points={[view.at(view.across[0], reach), view.at(view.across[1], reach)]} tone={tone} dashed />
      </SideScene>
      <Label
        text={fixed(reach, 2)}
        at={view.at(view.across[0] + 1, reach)}
        side="above-right"
        gap={2}
        face="number"
        tone={tone}
      />
      <Label text={`${brief(height)} u`} at={view.at(14, height / 2)} side="centre" face="number" tone="ink" bare />
      <Label
        text={`${name}: ${made ? 'makes it' : `${miss} at the top, and falls`}`}
        short={`${name}: ${made ? 'makes it' : miss}`}
        room={box.width}
        at={pointIn(foot, 0.5, 0.5)}
        side="centre"
        tone={tone}
        crowded="fixed"
        bare
      />
      {name === tickName(TICK_64) && (
        <Handle
          at={view.at(0.6 * view.across[1], height)}
          label="Top of the box"
          up="height"
          valuesAt={(point) => ({ height: view.worldAt(point)[1] })}
        />
      )}
    </>
  );
}

export default defineFigure({
  title: 'Jump and then duck, and you reach higher at 128 tick',
  caption: 'The same keys at two tick rates. Dots mark the feet, and the dashed line is the highest that they get.',
  params: {
    duck: slider({
      label: 'Duck after the jump',
      unit: 'ms',
      min: -300,
      max: 600,
      limits: [-300, 1000],
      step: 10,
      default: 100,
      tone: 'ducked',
    }),
    height: slider({
      label: 'Height of the box',
      unit: 'u',
      min: 52,
      max: 68,
      limits: [20, 100],
      step: 1,
      default: 64,
    }),
  },
  games: [csgo],
  notCs2: true,
  restsOn: ['walls, steps and slopes'],
  height: { wide: 345, narrow: 275 },

  compute({ duck, height }) {
    const [slow, fast] = [laneAt(TICK_64, duck, height), laneAt(TICK_128, duck, height)];
    const { recording } = fast;
    const top = apexOf(recording.frames).index;
    return {
      recording,
      compared: [slow.recording, recording],
      slow,
      fast,
      // A little after the top, a player who has made it is on the box and one who has not is sliding down it.
      focus: Math.max(top, framesIn(LEAD + 0.58, TICK_128)),
      results: {
        reach64: slow.reach,
        reach128: fast.reach,
        made64: slow.made,
        made128: fast.made,
        height,
        lift: csgo.duck.airLift,
      },
      headline: {
        label: 'reach at 64 tick',
        value: `${fixed(slow.reach, 2)} u`,
        success: slow.made === fast.made ? slow.made : undefined,
        verdict: verdictOn(slow, fast, height),
      },
    };
  },

  draw({ recording, slow, fast }, { box, now }, { height }) {
    const [left, right] = panels(box, [{ least: 160 }, { least: 160 }]);
    const shared = { moment: frameAt(recording, now), height };
    return (
      <>
        <Panel box={left} lane={slow} {...shared} />
        <Panel box={right} lane={fast} {...shared} />
      </>
    );
  },

  table: ({ slow, fast }) => comparisonTable({ [fast.name]: fast.recording, [slow.name]: slow.recording }),
});

import { range } from 'd3-array';
import type { VNode } from 'preact';
import { Arrow } from '../../drawing/arrow.tsx';
import { brief, count } from '../../drawing/format.ts';
import { type Box, inset, shifted, splitRows } from '../../drawing/geometry.ts';
import { MARGIN } from '../../drawing/headline.tsx';
import { Label } from '../../drawing/label.tsx';
import { Player } from '../../drawing/player.tsx';
import { SideScene, withTimeline } from '../../drawing/side-scene.tsx';
import { SpeedBars } from '../../drawing/speed-bars.tsx';
import { keyStrip, Timeline, timeAxis } from '../../drawing/timeline.tsx';
import { sideView } from '../../drawing/view.ts';
import type { Game } from '../../movement/game.ts';
import { cs16, halfLife } from '../../movement/games/index.ts';
import type { Frame } from '../../recording/frame.ts';
import { Recorder } from '../../recording/recorder.ts';
import { frameAt, type Recording } from '../../recording/recording.ts';
import { FLOOR, resting } from '../../techniques/course.ts';
import { frameLength, framesIn, friction } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { slider } from '../params.ts';
import { comparisonTable } from '../table.ts';

const DURATION = 1;
/** With much more, friction slows a runner who never ducks. */
const MOST_FRICTION = 9;
const FASTEST = halfLife.defaults.maxSpeed;
const STRIPS = [keyStrip('duck')];

interface Lane {
  name: string;
  recording: Recording;
  slowed: Frame | undefined;
  slowest: number;
}

function runLane(game: Game, held: number, msec: number, friction: number): Lane {
  const { maxSpeed } = game.defaults;
  const start = resting(game, { speed: maxSpeed });
  const recorder = new Recorder(game, { settings: { friction }, world: [FLOOR], start });
  recorder.play(framesIn(DURATION, msec), ({ index }) => ({ msec, forward: game.keyMove, duck: index < held }));
  const { recording } = recorder;
  const slowed = recording.frames.find(({ speed }) => speed < maxSpeed - 0.001);
  return { name: game.name, recording, slowed, slowest: Math.min(...recording.frames.map(({ speed }) => speed)) };
}

/** One game as a strip of film: the player at even steps in time, over a bar for the speed on every frame. */
function drawLane({ name, recording, slowed }: Lane, box: Box, narrow: boolean, now: number): VNode {
  const [stage, below] = splitRows(box, narrow ? -76 : -64);
  const last = recording.frames.length - 1;
  const pixelOf = timeAxis(box, last);
  const bars = { ...inset(below, { top: 26 }), x: pixelOf(-0.5), width: pixelOf(last + 0.5) - pixelOf(-0.5) };
  const view = sideView(stage, { across: [0, 1], up: [-4, 98] });
  const copies = narrow ? 4 : 7;
  const moments = range(copies)
    .map((copy) => Math.round(((copy + 0.5) * last) / copies))
    .filter((index) => Math.abs(index - now) > (0.6 * last) / copies);
  const margin = { side: 'right', gap: 0, crowded: 'fixed' } as const;

  function player(frame: Frame): VNode {
    const [x] = view.worldAt([pixelOf(frame.index), 0]);
    const ghost = frame.index !== now;
    const tail = view.at(x - recording.body.halfWidth, frame.top + 5);
    const tip = shifted(tail, ((narrow ? 56 : 80) * frame.speed) / FASTEST, 0);
    return (
      <>
        <Player view={view} recording={recording} frame={frame} x={x} ghost={ghost} />
        <Arrow from={tail} to={tip} tone="velocity" width={2} opacity={ghost ? 0.55 : 1} />
      </>
    );
  }

  return (
    <>
      <SideScene view={view} recording={recording}>
        {[...moments, now].map((index) => player(frameAt(recording, index)))}
      </SideScene>
      <Label text={name} at={[box.x + MARGIN, stage.y + 6]} tone="ink" size={narrow ? 12 : 15} {...margin} />
      <Label text="speed" at={[box.x + MARGIN, bars.y + bars.height - 8]} face="plain" {...margin} />
      <SpeedBars
        box={bars}
        recording={recording}
        now={now}
        fastest={FASTEST}
        mark={slowed && { frame: slowed, text: `slowed from frame ${slowed.index}` }}
      />
    </>
  );
}

export default defineFigure({
  title: 'CS 1.6 slows you at the press; Half-Life waits',
  caption:
    'Time runs to the right, and duck goes down on frame 1. Arrows and bars show speed. Gold is in-duck, and purple is ducked.',
  params: {
    hold: slider({ label: 'Duck held for', unit: 's', min: 0.02, max: 1, step: 0.02, default: 0.9, tone: 'in-duck' }),
    friction: friction({ default: halfLife.defaults.friction, max: 5, limits: [0.5, MOST_FRICTION] }),
    msec: frameLength(),
  },
  games: [halfLife, cs16],
  height: { wide: 450, narrow: 470 },

  compute({ hold, msec, friction }) {
    const held = Math.max(1, framesIn(hold, msec));
    const [first, second] = [halfLife, cs16].map((game) => runLane(game, held, msec, friction)) as [Lane, Lane];
    const from = ({ slowed }: Lane): string => (slowed ? `on frame ${slowed.index}` : 'never');
    const headStart = first.slowed && second.slowed && first.slowed.index - second.slowed.index;
    return {
      recording: first.recording,
      lanes: [first, second] as const,
      focus: framesIn(0.36, msec),
      results: {
        halfLifeFrame: first.slowed?.index ?? NaN,
        halfLifeNext: first.slowed?.speed ?? NaN,
        halfLifeTop: frameAt(first.recording, 0).speed,
        halfLifeSlowest: first.slowest,
        csFrame: second.slowed?.index ?? NaN,
        csTop: frameAt(second.recording, 0).speed,
        csSlowest: second.slowest,
        factor: second.slowest / frameAt(second.recording, 0).speed,
      },
      headline: {
        label: headStart === undefined ? 'Half-Life slows you' : 'Half-Life waits',
        value: headStart === undefined ? 'never' : count(headStart, 'frame'),
        tone: 'velocity',
        verdict: first.slowed
          ? `The slowdown bites ${from(second)} in CS 1.6, and only ${from(first)} in Half-Life.`
          : `So short a duck is free in Half-Life. CS 1.6 drops to ${brief(second.slowest, 0)} u/s.`,
      },
    };
  },

  draw({ recording, lanes }, { box, narrow, now }) {
    const [stage, strips] = withTimeline(box, STRIPS.length);
    const [upper, lower] = splitRows(stage, stage.height / 2 - 6, 12);
    return (
      <>
        {drawLane(lanes[0], upper, narrow, now)}
        {drawLane(lanes[1], lower, narrow, now)}
        <Timeline box={strips} recording={recording} now={now} strips={STRIPS} />
      </>
    );
  },

  table: ({ lanes }) => comparisonTable(Object.fromEntries(lanes.map(({ name, recording }) => [name, recording]))),
});

import { brief, count } from '../../drawing/format.ts';
import { Headings, panels } from '../../drawing/panels.tsx';
import { withTimeline } from '../../drawing/side-scene.tsx';
import { keyStrip, Timeline } from '../../drawing/timeline.tsx';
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
import { SpeedLane } from './parts/speed-lane.tsx';

const DURATION = 1;
/** Friction much above this slows even a runner who never ducks. */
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
  height: { wide: 460, narrow: 460 },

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

  draw({ recording, lanes }, { box, now }) {
    const [stage, strips] = withTimeline(box, STRIPS.length);
    const [upper, lower] = panels(stage, [
      { heading: lanes[0].name, least: Infinity },
      { heading: lanes[1].name, least: Infinity },
    ]);
    return (
      <>
        <SpeedLane box={upper} {...lanes[0]} now={now} fastest={FASTEST} />
        <SpeedLane box={lower} {...lanes[1]} now={now} fastest={FASTEST} />
        <Headings of={[upper, lower]} />
        <Timeline box={strips} recording={recording} now={now} strips={STRIPS} />
      </>
    );
  },

  table: ({ lanes }) => comparisonTable(Object.fromEntries(lanes.map(({ name, recording }) => [name, recording]))),
});

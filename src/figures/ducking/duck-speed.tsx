import type { VNode } from 'preact';
import { Arrow } from '../../drawing/arrow.tsx';
import { brief, count } from '../../drawing/format.ts';
import type { Point } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import { Headings, panels } from '../../drawing/panels.tsx';
import { Player } from '../../drawing/player.tsx';
import { Line } from '../../drawing/shapes.tsx';
import { Ghosts, SideScene } from '../../drawing/side-scene.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView, type View } from '../../drawing/view.ts';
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
/** Friction much above this slows even a runner who never ducks. */
const MOST_FRICTION = 9;
/** An arrow reaches as far as the player would get in this many seconds. */
const ARROW_SECONDS = 0.16;

interface Lane {
  name: string;
  recording: Recording;
  /** The frames on which the player is below full speed. */
  slowed: Frame[];
  slowest: number;
}

function runLane(game: Game, held: number, msec: number, friction: number): Lane {
  const { maxSpeed } = game.defaults;
  const start = resting(game, { speed: maxSpeed });
  const recorder = new Recorder(game, { settings: { friction }, world: [FLOOR], start });
  recorder.play(framesIn(DURATION, msec), ({ index }) => ({ msec, forward: game.keyMove, duck: index < held }));
  const { recording } = recorder;
  const slowed = recording.frames.filter(({ speed }) => speed < maxSpeed - 0.001);
  return { name: game.name, recording, slowed, slowest: Math.min(...recording.frames.map(({ speed }) => speed)) };
}

/** One game's run, over a floor that is red wherever the player is slowed. */
function drawLane({ recording, slowed }: Lane, view: View, now: number): VNode {
  const [start, current] = [frameAt(recording, 0), frameAt(recording, now)];
  const floorUnder = ({ x }: Frame): Point => view.at(x, 0);
  const ahead = (units: number): Point => view.at(current.x + recording.body.halfWidth + 2 + units, current.feet + 20);
  const tone = slowed.includes(current) ? 'loss' : 'gain';
  const [first] = slowed;
  const under = { side: 'below-right', gap: 4, bare: true } as const;
  return (
    <>
      <SideScene view={view} recording={recording}>
        <Ghosts view={view} recording={recording} frames={[start]} current={current} labelOf={() => 'presses duck'} />
        <Player view={view} recording={recording} frame={current} />
        <Line points={[start, frameAt(recording, Infinity)].map(floorUnder)} tone="gain" width={5} />
        {first && (
          <Line points={[frameAt(recording, first.index - 1), ...slowed].map(floorUnder)} tone="loss" width={5} />
        )}
        <Trail
          frames={recording.frames.filter(({ onGround }) => !onGround)}
          at={({ x, feet }) => view.at(x, feet)}
          now={now}
        />
        <Arrow from={ahead(0)} to={ahead(ARROW_SECONDS * current.speed)} tone="velocity" width={4} />
      </SideScene>
      <Label
        text={`${tone === 'loss' ? `down to ${brief(current.speed, 0)}\nfrom` : 'full speed\nof'} ${start.speed} u/s`}
        at={ahead(0)}
        side="above-right"
        gap={9}
        tone={tone}
        size={14}
      />
      {first?.index !== 1 && <Label text="not slowed" at={floorUnder(start)} tone="gain" {...under} />}
      {first && <Label text={`slowed from frame ${first.index}`} at={floorUnder(first)} tone="loss" {...under} />}
    </>
  );
}

export default defineFigure({
  title: 'CS 1.6 slows you at the press; Half-Life waits',
  caption: 'Both players hold forward and press duck on frame 1. The floor is red wherever they are slowed.',
  params: {
    hold: slider({ label: 'Duck held for', unit: 's', min: 0.02, max: 1, step: 0.02, default: 0.9, tone: 'in-duck' }),
    friction: friction({ default: halfLife.defaults.friction, max: 5, limits: [0.5, MOST_FRICTION] }),
    msec: frameLength(),
  },
  games: [halfLife, cs16],
  height: { wide: 420, narrow: 300 },

  compute({ hold, msec, friction }) {
    const held = Math.max(1, framesIn(hold, msec));
    const [first, second] = [halfLife, cs16].map((game) => runLane(game, held, msec, friction)) as [Lane, Lane];
    const [[late], [early]] = [first.slowed, second.slowed];
    const from = (frame: Frame | undefined): string => (frame ? `on frame ${frame.index}` : 'never');
    const headStart = late && early && late.index - early.index;
    return {
      recording: first.recording,
      lanes: [first, second] as const,
      focus: framesIn(0.36, msec),
      results: {
        halfLifeFrame: late?.index ?? NaN,
        halfLifeNext: late?.speed ?? NaN,
        halfLifeTop: frameAt(first.recording, 0).speed,
        halfLifeSlowest: first.slowest,
        csFrame: early?.index ?? NaN,
        csTop: frameAt(second.recording, 0).speed,
        csSlowest: second.slowest,
        factor: second.slowest / frameAt(second.recording, 0).speed,
      },
      headline: {
        label: headStart === undefined ? 'Half-Life slows you' : 'Half-Life waits',
        value: headStart === undefined ? 'never' : count(headStart, 'frame'),
        tone: 'velocity',
        verdict: late
          ? `The slowdown bites ${from(early)} in CS 1.6, and only ${from(late)} in Half-Life.`
          : `So short a duck is free in Half-Life. CS 1.6 drops to ${brief(second.slowest, 0)} u/s.`,
      },
    };
  },

  draw({ lanes }, { box, now }) {
    const [upper, lower] = panels(box, [
      { heading: lanes[0].name, least: Infinity },
      { heading: lanes[1].name, least: Infinity },
    ]);
    // Both lanes share one camera, so that the lead can be seen.
    const framing = { across: [-44, 400], up: [-17, 94], follow: frameAt(lanes[0].recording, now).x - 20 } as const;
    return (
      <>
        {drawLane(lanes[0], sideView(upper, framing), now)}
        {drawLane(lanes[1], sideView(lower, framing), now)}
        <Headings of={[upper, lower]} />
      </>
    );
  },

  table: ({ lanes }) => comparisonTable(Object.fromEntries(lanes.map(({ name, recording }) => [name, recording]))),
});

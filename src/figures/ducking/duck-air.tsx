import type { VNode } from 'preact';
import { Dimension } from '../../drawing/arrow.tsx';
import { brief } from '../../drawing/format.ts';
import type { Point } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { KeepOff, Label } from '../../drawing/label.tsx';
import { Player } from '../../drawing/player.tsx';
import { Area, Line, Marker } from '../../drawing/shapes.tsx';
import { Ghosts, SideScene, withTimeline } from '../../drawing/side-scene.tsx';
import { HULL_STRIP, KEYS_STRIP, Timeline } from '../../drawing/timeline.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView } from '../../drawing/view.ts';
import type { Game } from '../../movement/game.ts';
import { flightsOf } from '../../recording/flights.ts';
import { apexOf, type Frame } from '../../recording/frame.ts';
import { Recorder } from '../../recording/recorder.ts';
import { frameAt, type Recording } from '../../recording/recording.ts';
import { FLOOR, resting, settingsFor } from '../../techniques/course.ts';
import { anyGame } from '../any-game.ts';
import { frameLength, framesIn } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { byGame, slider } from '../params.ts';
import { comparisonTable } from '../table.ts';

const SPEED = 220;
const [RUN_UP, DURATION] = [0.46, 1.3];
const STRIPS = [KEYS_STRIP, HULL_STRIP];

/** Runs up and jumps, with duck down from frame `press` until before frame `release`. */
function jump(game: Game, msec: number, press: number, release: number): Recording {
  const start = resting(game, { x: -RUN_UP * SPEED, speed: SPEED });
  const recorder = new Recorder(game, {
    settings: settingsFor(game, { maxSpeed: SPEED, runSpeed: SPEED }),
    world: [FLOOR],
    start,
  });
  const lastOnGround = framesIn(RUN_UP, msec);
  recorder.play(framesIn(DURATION, msec), ({ index, onGround }) => ({
    msec,
    // Forward is let go for the jump, which Half-Life 2 would otherwise boost.
    forward: onGround && index !== lastOnGround ? game.keyMove : 0,
    jump: index === lastOnGround,
    duck: index + 1 >= press && index + 1 < release,
  }));
  return recorder.recording;
}

function tellTuck(game: Game): string {
  const { standing, ducked } = game.body;
  const lift = game.duck.airLift;
  const drop = standing.top - standing.bottom - (ducked.top - ducked.bottom) - lift;
  if (game.jump.ducks)
    return `Here every jump pulls the feet up ${lift} u by itself. Duck only keeps them up for longer.`;
  if (lift === 0) return `At once the head drops ${brief(drop)} u and the feet stay where they are.`;
  if (drop === 0) return `At once the feet rise ${lift} u, and the head stays where it is.`;
  return `At once the head drops ${brief(drop)} u and the feet rise ${lift} u.`;
}

function tellRefusal({ name, duck }: Game): string {
  return duck.msec > 0
    ? `No jump: ${name} refuses one from a finished duck.`
    : `${name} cannot jump while duck is down: the two keys cancel.`;
}

export default defineFigure({
  title: 'In the air, ducking pulls your feet up',
  caption: 'The faint player jumps without pressing duck. A negative time presses duck before the jump.',
  params: {
    press: slider({
      label: 'Duck, from the jump',
      unit: 's',
      min: -0.46,
      max: 0.5,
      step: 0.02,
      default: 0.2,
      tone: 'ducked',
    }),
    hold: slider({
      label: 'Held in the air for',
      unit: 's',
      min: 0.04,
      max: 0.8,
      step: 0.02,
      default: byGame({ hl2: 0.6 }, 0.3),
    }),
    game: anyGame(),
    msec: frameLength(),
  },
  height: { wide: 370, narrow: 310 },

  compute({ game, press, hold, msec }) {
    const jumpFrame = framesIn(RUN_UP, msec) + 1;
    const pressFrame = Math.max(1, jumpFrame + framesIn(press, msec));
    const recording = jump(game, msec, pressFrame, Math.max(pressFrame, jumpFrame) + Math.max(2, framesIn(hold, msec)));
    const plain = jump(game, msec, 0, 0);
    const [flight, plainFlight] = [flightsOf(recording)[0], flightsOf(plain)[0]];
    const [reach, plainReach] = [flight?.height ?? 0, plainFlight?.height ?? 0];

    const tucked = frameAt(recording, Math.max(pressFrame, jumpFrame + 1));
    const climb = (run: Recording, part: 'feet' | 'top'): number =>
      frameAt(run, tucked.index)[part] - frameAt(run, tucked.index - 1)[part];
    const [feetRise, headDrop] = [
      climb(recording, 'feet') - climb(plain, 'feet'),
      climb(plain, 'top') - climb(recording, 'top'),
    ];
    const fromCrouch = frameAt(recording, jumpFrame).ducked;
    let verdict = tellTuck(game);
    if (fromCrouch) verdict = 'Already ducked at take-off, so there is nothing left to tuck.';
    if (!flight) verdict = tellRefusal(game);
    return {
      recording,
      plain,
      pressed: frameAt(recording, pressFrame),
      landing: flight?.landing,
      tucks: !!flight && !fromCrouch,
      focus: Math.max(tucked.index, jumpFrame + framesIn(Math.min(0.2, hold - 0.02), msec)),
      results: {
        feetRise,
        headDrop,
        reach,
        plainReach,
        airFrames: flight?.frames ?? 0,
        plainAirFrames: plainFlight?.frames ?? 0,
      },
      headline: { label: 'feet reach', value: `${brief(reach, 1)} u`, tone: 'ducked', verdict },
    };
  },

  draw({ recording, plain, pressed, landing, tucks, results }, { box, now }) {
    const [stage, strips] = withTimeline(box, STRIPS.length);
    const [current, twin] = [frameAt(recording, now), frameAt(plain, now)];
    const ceiling = Math.max(124, apexOf(plain.frames).top + 7);
    const view = sideView(stage, { across: [-130, 206], up: [-9, ceiling], follow: current.x });
    const feetAt = ({ x, feet }: Frame): Point => view.at(x, feet);
    const originAt = ({ x, z }: Frame): Point => view.at(x, z);
    const [feet, plainFeet] = [recording.frames.map(feetAt), plain.frames.map(feetAt)];
    const together = tucks && Math.abs(twin.x - current.x) < 4;
    const beside = current.x - recording.body.halfWidth - 4;
    const gap = (low: number, high: number, name: string): VNode | false =>
      together &&
      high - low > 2 && (
        <Dimension
          from={view.at(beside, low)}
          to={view.at(beside, high)}
          text={`${name}${brief(high - low, 1)} u`}
          side="left"
          tone="ducked"
        />
      );
    const falling = frameAt(plain, Math.round(plain.frames.length * 0.76));
    return (
      <>
        <SideScene view={view} recording={recording}>
          <Ghosts view={view} recording={recording} frames={[recording.frames[0], landing]} current={current} />
          {tucks && <Area points={[...feet, ...plainFeet.toReversed()]} tone="ducked" opacity={0.12} />}
          <Line points={plainFeet} dashed />
          <Line points={feet} tone="ducked" width={1.75} />
          <Player view={view} recording={plain} frame={twin} ghost />
          <Player view={view} recording={recording} frame={current} />
          <Trail frames={recording.frames} at={originAt} now={now} />
          <Marker at={originAt(current)} />
        </SideScene>
        <KeepOff lines={[recording.frames.map(originAt), feet]} />
        {gap(twin.feet, current.feet, 'feet +')}
        {gap(current.top, twin.top, 'head −')}
        <Label
          text={`without the key:\n${brief(results.plainReach, 1)} u`}
          at={view.at(falling.x - 36, results.plainReach - 8)}
          side="below"
          face="plain"
        />
        <Label text="origin" at={originAt(frameAt(recording, Math.round(recording.frames.length * 0.3)))} tone="ink" />
        <Handle
          at={view.at(pressed.x, -4)}
          label="Moment of the press"
          tone="ducked"
          across="press"
          valuesAt={(point) => ({ press: view.worldAt(point)[0] / SPEED })}
        />
        <Timeline box={strips} recording={recording} now={now} strips={STRIPS} />
      </>
    );
  },

  table: ({ recording, plain }) => comparisonTable({ ducking: recording, upright: plain }),
});

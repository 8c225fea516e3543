import type { VNode } from 'preact';
import { brief, fixed, signed } from '../../drawing/format.ts';
import type { Box, Point } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import { Headings, panels } from '../../drawing/panels.tsx';
import { Player, Velocity } from '../../drawing/player.tsx';
import { Marker } from '../../drawing/shapes.tsx';
import { Ghosts, SideScene } from '../../drawing/side-scene.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView } from '../../drawing/view.ts';
import { LONGEST_FRAME_MSEC } from '../../movement/games/goldsrc/facts.ts';
import { cs16, halfLife } from '../../movement/games/index.ts';
import { flightsOf } from '../../recording/flights.ts';
import type { Frame } from '../../recording/frame.ts';
import { Recorder } from '../../recording/recorder.ts';
import { frameAt, type Recording } from '../../recording/recording.ts';
import { FLOOR, resting } from '../../techniques/course.ts';
import { frameLength, friction, speedSlider } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { gameSwitch, slider } from '../params.ts';
import { comparisonTable } from '../table.ts';

const TAPS = 4;
/** The velocity's arrow starts no longer than this many units, so that it and its label fit on a phone. */
const LONGEST_ARROW = 50;
/** The arrow and its label need this many units ahead of the player. */
const ARROW_ROOM = LONGEST_ARROW + 70;

export default defineFigure({
  title: 'A chain of ducktaps pays friction once per landing',
  caption: 'Both players start at the same speed and hold no movement key. Each mark on the floor is a tap.',
  params: {
    ground: slider({
      label: 'Each frame on the ground',
      unit: 'ms',
      min: 0,
      max: 20,
      // The game splits a longer frame in two, and friction would then act on half of a landing.
      limits: [0, LONGEST_FRAME_MSEC],
      step: 1,
      whole: true,
      default: 10,
      tone: 'loss',
    }),
    speed: speedSlider({ label: 'Starting speed', min: 200, max: 550, limits: [100, 2000], step: 10, default: 500 }),
    game: gameSwitch(halfLife, cs16),
    friction: friction(),
    msec: frameLength({ label: 'Each frame in the air', limits: [1, LONGEST_FRAME_MSEC] }),
  },
  height: { wide: 322, narrow: 310 },

  compute({ game, ground, speed, friction, msec }) {
    const setup = { settings: { friction }, world: [FLOOR], start: resting(game, { speed }) };
    const [tapper, coaster] = [new Recorder(game, setup), new Recorder(game, setup)];
    for (let tap = 0; tap < TAPS; tap++) {
      tapper.step({ msec: ground, duck: true });
      tapper.play(1000, { msec }, ({ onGround }) => onGround);
    }
    for (const { command } of tapper.recording.frames.slice(1)) coaster.step({ msec: command.msec });

    const flights = flightsOf(tapper.recording);
    const kept = tapper.last.speed;
    const lossPerTap = 100 * (1 - frameAt(tapper.recording, 1).speed / speed);
    return {
      recording: tapper.recording,
      sliding: coaster.recording,
      focus: (flights.at(-1)?.takeOff.index ?? 0) + Math.round((flights.at(-1)?.frames ?? 0) / 4),
      results: {
        start: speed,
        kept,
        lossPerTap,
        slidingSpeed: coaster.last.speed,
        cycle: (flights[0]?.frames ?? 0) + 1,
        duration: tapper.last.time,
      },
      headline: {
        label: `after ${TAPS} taps`,
        value: `${fixed(kept)} u/s`,
        tone: 'velocity',
        verdict:
          ground === 0
            ? 'Friction acts for no time at all, so the taps lose nothing.'
            : `Each tap gives friction one frame${kept < game.defaults.stopSpeed ? '. The first' : ', which'} takes ${brief(lossPerTap, 1)}% of the speed.`,
      },
    };
  },

  draw({ recording, sliding }, { box, now }, { speed }) {
    const [upper, lower] = panels(box, [
      { weight: 134, least: Infinity, heading: `Ducktapping, from ${fixed(speed)} u/s` },
      { weight: 102, least: Infinity, heading: `Staying on the ground, from ${fixed(speed)} u/s` },
    ]);
    const scale = upper.height / 116;
    const seconds = Math.min(0.09, LONGEST_ARROW / speed);

    function lane(run: Recording, area: Box): VNode {
      const current = frameAt(run, now);
      const view = sideView(area, {
        across: [-26, Math.max(530, frameAt(recording, Infinity).x + ARROW_ROOM)],
        up: run === recording ? [-18, area.height / scale - 18] : [-6, area.height / scale - 6],
        follow: current.x - 30,
      });
      const originAt = ({ x, z }: Frame): Point => view.at(x, z);
      const taps = run.frames.filter(({ command }) => command.duck);
      const copies = taps
        .map(({ index }) => frameAt(run, index + 8))
        .filter(({ x }) => x < current.x || x > current.x + ARROW_ROOM);
      return (
        <>
          <SideScene view={view} recording={run}>
            <Ghosts view={view} recording={run} frames={copies} current={current} />
            <Player view={view} recording={run} frame={current} />
            <Trail
              frames={run.frames}
              at={originAt}
              now={now}
              tone={({ index }) => (run.frames[index - 1]?.onGround && run.frames[index]?.onGround ? 'loss' : 'ink')}
            />
            {current.speed > 0 && <Velocity view={view} frame={current} seconds={seconds} />}
            {taps.map((tap) => (
              <Marker at={view.at(tap.x, 0)} tone={tap.command.msec > 0 ? 'loss' : 'gain'} />
            ))}
          </SideScene>
          {current.speed === 0 && (
            <Label text="stopped" at={view.at(current.x + run.body.halfWidth, current.z)} side="right" tone="loss" />
          )}
          {taps.map((tap) => (
            <Label
              text={`${signed(tap.speed - frameAt(run, tap.index - 1).speed)} u/s`}
              at={view.at(tap.x, 0)}
              side="below"
              gap={3}
              tone={tap.command.msec > 0 ? 'loss' : 'gain'}
              face="number"
              crowded="hide"
              bare
            />
          ))}
        </>
      );
    }

    return (
      <>
        {lane(recording, upper)}
        {lane(sliding, lower)}
        <Headings of={[upper, lower]} />
      </>
    );
  },

  table: ({ recording, sliding }) => comparisonTable({ ducktapping: recording, 'on the ground': sliding }),
});

import { Arrow } from '../../drawing/arrow.tsx';
import { fixed } from '../../drawing/format.ts';
import { type Point, pointIn, shifted, splitRows } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { Player } from '../../drawing/player.tsx';
import { Area, Clip, Line, Marker } from '../../drawing/shapes.tsx';
import { Ghosts, SideScene } from '../../drawing/side-scene.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { pinnedView } from '../../drawing/view.ts';
import { cs16, halfLife } from '../../movement/games/index.ts';
import type { Brush } from '../../movement/run.ts';
import type { Frame } from '../../recording/frame.ts';
import { Recorder } from '../../recording/recorder.ts';
import { frameAt } from '../../recording/recording.ts';
import { block, FLOOR, resting } from '../../techniques/course.ts';
import { defineFigure } from '../define.ts';
import { gameSwitch, slider } from '../params.ts';

/** The booster ends at x = 0. */
const BOOSTER = { length: 192, height: 128 };
const START = -236;
/** The pixels above the booster for its name, and under the floor for the handle. */
const MARGIN = 24;
const LONGEST_RUN = 1000;

export default defineFigure({
  title: 'A booster lends you speed, and hands it over as you leave',
  caption: 'The band underneath is your speed at each place. Drag the take-off past the booster’s end.',
  params: {
    jump: slider({
      label: 'Take-off, from the end',
      unit: 'u',
      min: -120,
      max: 200,
      step: 4,
      default: -48,
      tone: 'wish',
    }),
    push: slider({
      label: 'Push',
      unit: 'u/s',
      min: 50,
      max: 500,
      limits: [10, 1500],
      step: 10,
      default: 400,
      tone: 'gain',
    }),
    game: gameSwitch(cs16, halfLife),
  },
  height: { wide: 340, narrow: 250 },

  compute({ jump, push, game }) {
    const zone: Brush = { ...block([-BOOSTER.length, 0], [0, BOOSTER.height]), kind: 'push', velocity: [push, 0, 0] };
    const start = resting(game, { x: START, speed: game.ground.runSpeed });
    const recorder = new Recorder(game, { world: [FLOOR, zone], start });
    const running = { msec: game.frame.usualMsec, forward: game.keyMove };
    const takeOff = recorder.play(LONGEST_RUN, running, ({ x }) => x >= jump);
    recorder.step({ ...running, jump: true });
    const landing = recorder.play(LONGEST_RUN, running, ({ onGround }) => onGround);
    const { recording } = recorder;
    // The speed over the ground includes the booster's base velocity, so it has to be read from the positions.
    const overGround = recording.frames.map(({ x, time, index, speed }) => {
      const before = frameAt(recording, index - 1);
      return index === 0 ? speed : (x - before.x) / (time - before.time);
    });
    const inside = recording.frames.find(({ x }) => x > -0.75 * BOOSTER.length) as Frame;
    const [flight, lent] = [landing.speed, overGround[inside.index] as number];
    const kept = flight >= lent;
    const capped = Math.abs(flight - (game.jump.cap?.leaves ?? 0)) < 0.1;
    const loss = capped
      ? 'The speed was yours by the take-off, so the cap cut it to'
      : 'Friction got at the speed before you jumped, and left you';
    const verdict = kept
      ? 'You were in the air when the speed became yours: you keep it all, and a touch more.'
      : `${loss} ${fixed(flight, 0)} u/s.`;
    return {
      recording,
      overGround,
      takeOff,
      inside,
      focus: Math.round((takeOff.index + landing.index) / 2),
      results: { own: inside.speed, inside: lent, flight },
      headline: { label: 'speed in the air', value: `${fixed(flight, 0)} u/s`, success: kept, verdict },
    };
  },

  draw({ recording, overGround, takeOff, inside, results }, { box, now }, { jump, push }) {
    const { frames } = recording;
    const [current, landing] = [frameAt(recording, now), frameAt(recording, Infinity)];
    // The longest flight sets the width, so that the picture holds still while the take-off is dragged.
    const left = START - 20;
    const scale = box.width / (Math.max(420, results.inside * (landing.time - takeOff.time)) + 24 - left);
    const [scene, band] = splitRows(box, BOOSTER.height * scale + 2 * MARGIN, 8);
    const view = pinnedView(scene, scale, [left, 0], shifted(pointIn(scene, 0, 1), 0, -MARGIN));
    const fastest = Math.max(850, ...overGround);
    const at = (x: number, speed: number): Point => [view.at(x, 0)[0], band.y + band.height * (1 - speed / fastest)];
    const own = frames.map(({ x, speed }) => at(x, speed));
    const total = frames.map(({ x, index }) => at(x, overGround[index] as number));
    const middle = -BOOSTER.length / 2;
    const flying = frameAt(recording, Math.round((takeOff.index + 2 * landing.index) / 3));
    return (
      <>
        <SideScene view={view} recording={recording}>
          <Arrow from={view.at(middle - 60, 104)} to={view.at(middle + 60, 104)} tone="gain" width={3} />
          <Ghosts view={view} recording={recording} frames={[takeOff, landing, frames[0]]} current={current} />
          <Trail frames={frames} at={({ x, feet }) => view.at(x, feet)} now={now} />
          <Player view={view} recording={recording} frame={current} />
        </SideScene>
        <Label text="booster" at={view.at(middle, BOOSTER.height)} side="above" gap={3} tone="gain" />
        <Clip box={band}>
          <Area points={[...total, ...own.toReversed()]} tone="gain" opacity={0.3} />
          <Area points={[at(START, 0), ...own, at(landing.x, 0)]} tone="velocity" opacity={0.16} />
          <Line points={own} tone="velocity" width={2} />
        </Clip>
        <Marker at={at(current.x, current.speed)} tone="velocity" />
        <Label text={`${push} lent`} at={at(middle, results.inside)} side="above" gap={2} tone="gain" />
        <Label
          text={`${fixed(inside.speed, 0)} yours`}
          at={at(middle, inside.speed)}
          side="below"
          gap={2}
          tone="velocity"
          bare
        />
        <Label
          text={`${fixed(flying.speed, 0)} yours`}
          at={at(flying.x, flying.speed)}
          side="below"
          gap={2}
          tone="velocity"
          bare
        />
        <Handle
          at={view.at(jump, -10)}
          label="Take-off"
          tone="wish"
          across="jump"
          valuesAt={(point) => ({ jump: view.worldAt(point)[0] })}
        />
      </>
    );
  },
});

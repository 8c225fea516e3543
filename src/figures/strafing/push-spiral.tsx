import { arc, BodyAbove, sideTowards, towards } from '../../drawing/above.tsx';
import { Arrow } from '../../drawing/arrow.tsx';
import { brief, count, fixed, signed } from '../../drawing/format.ts';
import { between, type Point, pointIn } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import { Area, Line, Lines, Marker } from '../../drawing/shapes.tsx';
import { type Frame, headingAt } from '../../recording/frame.ts';
import { Recorder } from '../../recording/recorder.ts';
import { frameAt } from '../../recording/recording.ts';
import { pushAt } from '../../techniques/hands.ts';
import { defineFigure } from '../define.ts';
import { SERVER_SETUP } from '../server-setup.ts';
import { airSpeed, handsFor, setupFor } from './parts/air.ts';
import { SIDE_KEY_GAMES } from './parts/games.ts';
import { MID_AIR } from './parts/one-push.ts';

const LONGEST = 200;

export default defineFigure({
  title: 'Every sideways push turns you, and adds a little speed',
  caption: 'Half a turn, from above. Each blue line is your velocity on one frame, and each push is at a right angle.',
  params: {
    speed: airSpeed({ label: 'Starting speed', min: 30, max: 400, default: 100 }),
    game: SIDE_KEY_GAMES,
    server: SERVER_SETUP,
  },
  height: { wide: 335, narrow: 420 },

  compute({ speed, ...air }) {
    const hands = handsFor(air);
    const recorder = new Recorder(air.game, setupFor(air, { speed, height: MID_AIR }));
    const last = recorder.play(
      LONGEST,
      () => pushAt(hands, recorder.simulation, 1, 90),
      ({ vx, vy, speed, index }) => vx < 0 && vy < (speed * Math.PI) / index / 2,
    );
    const first = frameAt(recorder.recording, 1);
    return {
      recording: recorder.recording,
      focus: last.index,
      results: {
        start: speed,
        push: first.vy,
        first: first.speed,
        firstGain: first.speed - speed,
        frames: last.index,
        last: last.speed,
      },
      headline: {
        label: 'average frame',
        value: `${signed((last.speed - speed) / last.index, 1)} u/s`,
        tone: 'gain',
        verdict: `No push points forwards, yet ${brief(speed)} u/s grows to ${fixed(last.speed)} in ${count(last.index, 'frame')}.`,
      },
    };
  },

  draw({ recording }, { box, now }, { speed }) {
    // On a phone the velocity starts up the page, as it does in the figures before.
    const [heading, origin, radius] =
      box.height > box.width
        ? [90, pointIn(box, 0.7, 0.45), 0.65 * box.width]
        : [0, pointIn(box, 0.55, 0.875), 0.985 * box.height];
    const scale = radius / Math.max(frameAt(recording, Infinity).speed, speed * 1.36);
    const step = (from: Point, ahead: number, left: number): Point =>
      towards(towards(from, heading, ahead), heading + 90, left);
    const tipOf = ({ vx, vy }: Frame): Point => step(origin, vx * scale, vy * scale);
    const outside = sideTowards(heading - 90);
    const tips = recording.frames.slice(0, now + 1).map(tipOf);
    const [start, current] = [tipOf(frameAt(recording, 0)), frameAt(recording, now)];
    const inner = recording.frames.slice(0, now + 1).map((frame) => between(origin, tipOf(frame), speed / frame.speed));
    const firstPush = tipOf(frameAt(recording, 1));
    return (
      <>
        <Area points={[origin, ...tips]} tone="velocity" opacity={0.07} />
        <Area points={[...tips, ...inner.toReversed()]} tone="gain" opacity={0.2} />
        <Line points={arc(origin, speed * scale, heading, heading + 180)} tone="ink" opacity={0.6} dashed />
        <Lines lines={tips.map((tip) => [origin, tip])} tone="velocity" opacity={0.4} />
        <Line points={[step(start, -10, 0), step(start, -10, 10), step(start, 0, 10)]} tone="ink" />
        {tips.length > 24 ? (
          <Line points={tips} tone="gain" width={2.5} />
        ) : (
          tips.slice(1).map((tip, index) => <Arrow from={tips[index] as Point} to={tip} tone="gain" width={3} />)
        )}
        <BodyAbove at={origin} size={60} yaw={heading + headingAt(current)} />
        <Arrow from={origin} to={start} tone="velocity" width={2} />
        <Arrow from={origin} to={tipOf(current)} tone="velocity" width={3.5} />
        <Marker at={origin} />
        <Label
          text={`start ${brief(speed)}`}
          at={between(origin, start, 0.65)}
          side={outside}
          gap={7}
          tone="velocity"
        />
        {now > 0 && (
          <>
            <Label
              text={`${fixed(current.speed)} after\n${count(now, 'frame')}`}
              at={between(origin, tipOf(current), 0.55)}
              side={outside}
              gap={10}
              tone="velocity"
            />
            <Label
              text={`push ${brief(frameAt(recording, 1).vy)}`}
              at={between(start, firstPush)}
              side={sideTowards(heading)}
              gap={9}
              tone="gain"
            />
          </>
        )}
        {now === recording.frames.length - 1 && (
          <Label text="gained" at={between(inner.at(-1) as Point, tipOf(current))} side={outside} gap={9} tone="gain" />
        )}
      </>
    );
  },
});

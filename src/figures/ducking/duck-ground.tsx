import { brief, fixed } from '../../drawing/format.ts';
import { inset, mix, type Point, shifted } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { Player } from '../../drawing/player.tsx';
import { Line, Marker } from '../../drawing/shapes.tsx';
import { Ghosts, SideScene, withTimeline } from '../../drawing/side-scene.tsx';
import { HULL_STRIP, keyStrip, Timeline, timeAxis } from '../../drawing/timeline.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView } from '../../drawing/view.ts';
import { flightsOf } from '../../recording/flights.ts';
import { type Frame, stanceOf } from '../../recording/frame.ts';
import { Recorder } from '../../recording/recorder.ts';
import { frameAt } from '../../recording/recording.ts';
import { FLOOR, resting } from '../../techniques/course.ts';
import { anyGame } from '../any-game.ts';
import { frameLength, framesIn } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { slider } from '../params.ts';

const [LEAD, DURATION] = [0.1, 1.15];
const STRIPS = [keyStrip('duck'), { ...HULL_STRIP, name: 'box' }];

export default defineFigure({
  title: 'Your view sinks long before you get shorter',
  caption:
    'The player stands still, and time runs to the right. Each dot is the eye on one frame, the game’s smallest step of time.',
  params: {
    hold: slider({
      label: 'Duck held for',
      unit: 's',
      min: 0.04,
      max: 0.8,
      step: 0.02,
      default: 0.74,
      tone: 'in-duck',
    }),
    game: anyGame(),
    msec: frameLength(),
  },
  height: { wide: 305, narrow: 250 },

  compute({ game, hold, msec }) {
    const recorder = new Recorder(game, { world: [FLOOR], start: resting(game) });
    const press = recorder.play(framesIn(LEAD, msec), { msec }).index + 1;
    const lastHeld = recorder.play(Math.max(1, framesIn(hold, msec)), { msec, duck: true });
    recorder.play(framesIn(DURATION, msec) - lastHeld.index, { msec });

    const { recording } = recorder;
    const shrunk = recording.frames.find(({ ducked }) => ducked);
    const delay = shrunk ? shrunk.time - frameAt(recording, press).time : NaN;
    const lowest = recording.frames.reduce((low, frame) => (frame.eye < low.eye - 1e-6 ? frame : low));
    const sunk = frameAt(recording, 0).eye - lowest.eye;
    const hopped = flightsOf(recording).length > 0;
    let verdict = `The view sinks ${brief(sunk, 0)} units, but the box keeps its full height until the very end.`;
    if (!shrunk)
      verdict = `Released too soon: the box never shrank${hopped ? ', and the player pops into the air' : ''}.`;
    else if (delay === 0) verdict = `${game.name} has no wait: the box shrinks on the frame of the press.`;
    return {
      recording,
      press,
      release: lastHeld.index + 1,
      shrunk,
      focus: shrunk && delay > 0 ? shrunk.index - framesIn(0.06, msec) : Math.round((press + lastHeld.index) / 2),
      results: { delay, sunk, shrinks: !!shrunk, inDuckFrames: shrunk ? shrunk.index - press : 0 },
      headline: {
        label: 'box shrinks after',
        value: shrunk ? `${fixed(delay, 2)} s` : 'never',
        tone: 'ducked',
        verdict,
      },
    };
  },

  draw({ recording, press, release, shrunk }, { box, now }, { msec }) {
    const [stage, below] = withTimeline(box, STRIPS.length);
    const strips = inset(below, { right: box.width / 32 });
    const view = sideView(stage, { across: [0, 1], up: [-7, 100] });
    const last = recording.frames.length - 1;
    const pixelOf = timeAxis(strips, last);
    const xOf = ({ index }: Frame): number => view.worldAt([pixelOf(index), 0])[0];
    const eyeAt = (frame: Frame): Point => view.at(xOf(frame), frame.eye);
    const topAt = (frame: Frame): Point => view.at(xOf(frame), frame.top);
    const current = frameAt(recording, now);
    const copies = Math.floor((pixelOf(last) - pixelOf(0)) / ((2 * recording.body.halfWidth + 3) * view.scale));
    const moments = Array.from({ length: copies + 1 }, (_, copy) =>
      frameAt(recording, Math.round((copy * last) / copies)),
    );
    // Where there is room for few copies, the ducked one must be among them.
    if (copies < 6 && shrunk) moments.unshift(frameAt(recording, Math.round(mix(shrunk.index, release, 0.7))));
    const framesPerPixel = 1 / (pixelOf(1) - pixelOf(0));
    return (
      <>
        <SideScene view={view} recording={recording}>
          <Ghosts view={view} recording={recording} frames={moments} current={current} xOf={xOf} />
          <Line points={recording.frames.map(topAt)} tone="ink" width={1.25} />
          <Player view={view} recording={recording} frame={current} x={xOf(current)} label={stanceOf(current)} />
          <Trail frames={recording.frames} at={eyeAt} now={now} tone="wish" />
          <Marker at={eyeAt(current)} tone="wish" />
        </SideScene>
        <Label text="top of the box" at={shifted(topAt(frameAt(recording, 0)), -22, 0)} side="above-right" tone="ink" />
        <Label text="eye" at={eyeAt(frameAt(recording, 0))} side="left" gap={6} tone="wish" />
        {shrunk && (
          <Label
            text="shrinks in one frame"
            short="at once"
            room={pixelOf(release) - pixelOf(shrunk.index) - 16}
            at={view.at(xOf(shrunk), shrunk.top + 4)}
            crowded="hide"
            side="above-right"
            gap={8}
            tone="ducked"
          />
        )}
        <Handle
          at={[pixelOf(release - 0.5), view.at(0, 0)[1]]}
          label="Moment of release"
          tone="in-duck"
          across="hold"
          valuesAt={([x]) => ({ hold: ((x - pixelOf(press - 0.5)) * framesPerPixel * msec) / 1000 })}
        />
        <Timeline box={strips} recording={recording} now={now} strips={STRIPS} />
      </>
    );
  },
});

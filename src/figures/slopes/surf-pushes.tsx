import { KeyPad } from '../../drawing/above.tsx';
import { Arrow } from '../../drawing/arrow.tsx';
import { brief, signed } from '../../drawing/format.ts';
import { between, pointIn, shifted } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import { Clip, Marker } from '../../drawing/shapes.tsx';
import { Terrain } from '../../drawing/terrain.tsx';
import { pinnedView } from '../../drawing/view.ts';
import { frameAt } from '../../recording/recording.ts';
import { ramp } from '../../techniques/course.ts';
import { framesIn } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { slider } from '../params.ts';
import { RIDE_PARAMS } from './parts/surf-params.ts';
import { ride } from './parts/surf-run.ts';
import { nudgeChain, Surfer } from './parts/surfer.tsx';

/** By this time the rider has met the ramp, and has not yet slid off it. */
const SETTLED_SECONDS = 0.4;
/** A smaller change of velocity in one frame, in u/s, is too short to draw. */
const LEAST_DRAWN_CHANGE = 0.3;
const [GRAVITY_PIXELS, KEY_PIXELS] = [90, 140];

export default defineFigure({
  title: 'Your key and the ramp together cancel gravity',
  caption:
    'One frame of a ride with the mouse still, seen from the front. The arrows are its changes of velocity, tip to tail.',
  params: {
    slope: slider({ label: 'Slope', unit: '°', min: 46, max: 70, step: 0.5, default: 55 }),
    ...RIDE_PARAMS,
  },
  height: { wide: 300, narrow: 300 },
  restsOn: ['walls, steps and slopes'],

  compute(values) {
    const { recording, pushes } = ride({ ...values, swoop: 0 });
    const frame = frameAt(recording, framesIn(SETTLED_SECONDS, values.msec));
    const before = frameAt(recording, frame.index - 1);
    const nudges = { gravity: (values.game.defaults.gravity * values.msec) / 1000, key: pushes[frame.index] ?? 0 };
    const change = Math.sign(frame.vz - before.vz) * Math.hypot(frame.vy - before.vy, frame.vz - before.vz);
    const balanced = Math.abs(change) < LEAST_DRAWN_CHANGE;
    let verdict = `The arrows leave a gap, so the player speeds ${change < 0 ? 'down' : 'up'} the ramp.`;
    if (balanced) verdict = 'The three arrows close into a triangle, so the player glides on.';
    else if (nudges.key < LEAST_DRAWN_CHANGE)
      verdict = 'With no push from the keys, the ramp only turns the fall along its face.';
    return {
      recording,
      frame,
      nudges,
      results: { ...nudges, change, balanced },
      headline: {
        label: 'change each frame',
        value: `${signed(change, 1)} u/s`,
        tone: 'velocity',
        success: balanced || change > 0,
        verdict,
      },
    };
  },

  draw({ recording, frame, nudges, results }, { box }, { slope }) {
    const corner = shifted(pointIn(box, 0.5, 0.72), 100, 0);
    const view = pinnedView(box, 2.1, [frame.y + recording.body.halfWidth, frame.feet], corner);
    const scale = Math.min(GRAVITY_PIXELS / nudges.gravity, KEY_PIXELS / Math.max(1, nudges.key));
    const start = shifted(corner, -205 - Math.max(0, box.width - 340) / 8, -130);
    const { fallen, pushed, end } = nudgeChain({ recording, frame, nudges, start, scale });
    const pushes = nudges.key > LEAST_DRAWN_CHANGE;
    return (
      <>
        <Clip box={box}>
          <Terrain view={view} world={[ramp(slope)]} />
          <Surfer view={view} recording={recording} frame={frame} />
          <Arrow from={start} to={fallen} tone="ink" width={4} />
          <Arrow from={fallen} to={pushed} tone="wish" width={4} />
          <Arrow from={pushed} to={end} tone="gain" width={4} />
          {!results.balanced && <Arrow from={start} to={end} tone="velocity" width={4} />}
          <Marker at={start} />
        </Clip>
        <Label
          text={`gravity\n${brief(nudges.gravity, 1)}`}
          at={between(start, fallen)}
          side={pushes ? 'left' : 'right'}
          gap={8}
          tone="ink"
        />
        {pushes && (
          <Label
            text={`your key ${brief(nudges.key, 1)}`}
            at={between(fallen, pushed)}
            side="below"
            gap={8}
            tone="wish"
          />
        )}
        <Label
          text="the ramp"
          at={between(pushed, end)}
          side={pushes ? 'above-right' : 'below-left'}
          gap={6}
          tone="gain"
        />
        {!results.balanced && <Label text="change" at={between(start, end)} side="above-left" tone="velocity" />}
        <KeyPad at={shifted(pointIn(box, 0, 1), 50, -34)} command={frame.command} />
      </>
    );
  },
});

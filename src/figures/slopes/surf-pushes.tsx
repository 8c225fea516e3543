import { deviation, least, mean, range } from 'd3-array';
import { KeyPad } from '../../drawing/above.tsx';
import { Arrow } from '../../drawing/arrow.tsx';
import { brief, signed } from '../../drawing/format.ts';
import { between, inset, pointIn, shifted } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import { panels } from '../../drawing/panels.tsx';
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
import { changeOver, nudgeChain, Surfer } from './parts/surfer.tsx';

/** By this time the rider has met the ramp, and has not yet slid off it. */
const SETTLED_SECONDS = 0.4;
/** A smaller change of velocity in one frame, in u/s, is too short to draw. */
const LEAST_DRAWN_CHANGE = 0.3;
/** The most frames that a push which comes in bursts takes to repeat itself. */
const LONGEST_CYCLE = 24;

export default defineFigure({
  title: 'Your key and the ramp together cancel gravity',
  caption:
    'An average frame of a ride with the mouse still, seen from the front. The arrows are its changes of velocity, tip to tail.',
  params: {
    slope: slider({ label: 'Slope', unit: '°', min: 46, max: 70, step: 0.5, default: 55 }),
    ...RIDE_PARAMS,
  },
  height: { wide: 300, narrow: 300 },
  restsOn: ['walls, steps and slopes'],

  compute(values) {
    const { recording, pushes } = ride({ ...values, swoop: 0 });
    const frame = frameAt(recording, framesIn(SETTLED_SECONDS, values.msec));
    const from = frame.index - 1;
    // Deadstrafe can make the push come in bursts, and one frame of those would mislead. So a whole cycle is averaged.
    const ends = range(frame.index, Math.min(frame.index + LONGEST_CYCLE, recording.frames.length));
    const to = least(ends, (end) => Math.abs(frameAt(recording, end).vz - frameAt(recording, from).vz)) ?? frame.index;
    const cycle = pushes.slice(frame.index, to + 1);
    const gravity = (values.game.defaults.gravity * values.msec) / 1000;
    const nudges = { gravity, key: mean(cycle) ?? 0, change: changeOver(recording, from, to) };
    const change = Math.sign(nudges.change[1]) * Math.hypot(...nudges.change);
    const balanced = Math.abs(change) < LEAST_DRAWN_CHANGE;
    let verdict = `The arrows leave a gap, so the player speeds ${change < 0 ? 'down' : 'up'} the ramp.`;
    if (balanced && (deviation(cycle) ?? 0) > 1)
      verdict = 'On this server the key pushes in bursts, but on average the triangle closes.';
    else if (balanced) verdict = 'The three arrows close into a triangle, so the player glides on.';
    else if (nudges.key < LEAST_DRAWN_CHANGE)
      verdict = 'With no push from the keys, the ramp only turns the fall along its face.';
    return {
      recording,
      frame,
      nudges,
      results: { gravity, key: nudges.key, change, balanced },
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
    const [diagram, scene] = panels(box, [{ least: 200 }, { least: 120 }]);
    const view = pinnedView(
      box,
      Math.min(2.8, scene.width / 68),
      [frame.y + recording.body.halfWidth, frame.feet],
      pointIn(scene, 0.48, 0.8),
    );
    const room = inset(diagram, { left: 0.28 * diagram.width, right: 8 });
    const scale = Math.min((0.66 * room.width) / nudges.gravity, room.width / Math.max(1, nudges.key));
    const pushes = nudges.key > LEAST_DRAWN_CHANGE;
    const start = pointIn(room, pushes ? 0 : 0.5, 0.12);
    const { fallen, pushed, end } = nudgeChain(start, scale, nudges);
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
          side={end[0] < start[0] - 8 ? 'right' : 'left'}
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

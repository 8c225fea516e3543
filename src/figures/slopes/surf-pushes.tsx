import { deviation, least, mean, range } from 'd3-array';
import { Arrow } from '../../drawing/arrow.tsx';
import { brief, signed } from '../../drawing/format.ts';
import { between, type Point, pointIn, shifted } from '../../drawing/geometry.ts';
import { KeepClear, Label } from '../../drawing/label.tsx';
import { Headings, panels } from '../../drawing/panels.tsx';
import { hullBox } from '../../drawing/player.tsx';
import { Clip, Marker } from '../../drawing/shapes.tsx';
import { Terrain } from '../../drawing/terrain.tsx';
import { pinnedView } from '../../drawing/view.ts';
import { frameAt } from '../../recording/recording.ts';
import { waistOf } from '../../recording/stages.ts';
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
    'An average frame of a ride with the mouse still. The arrows are its changes of velocity, in u/s. The player faces you, so their left is your right.',
  params: {
    slope: slider({ label: 'Slope', unit: '°', min: 46, max: 70, step: 0.5, default: 55 }),
    ...RIDE_PARAMS,
  },
  height: { wide: 330, narrow: 470 },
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

  draw({ recording, frame, nudges, results }, { box }, { slope, keys }) {
    const [scene, diagram] = panels(box, [
      { weight: 5, stacked: 7, heading: 'Three pushes on a surfer' },
      { weight: 3, stacked: 4, heading: 'The same arrows, tip to tail' },
    ]);
    const { halfWidth } = recording.body;
    const view = pinnedView(
      scene,
      140 / (frame.top - frame.feet),
      [frame.y + halfWidth, frame.feet],
      pointIn(scene, 0.58, 0.72),
    );
    const scale = Math.min(96 / nudges.gravity, (0.33 * scene.width) / Math.max(1, nudges.key));
    const pushes = nudges.key > LEAST_DRAWN_CHANGE;
    const start = shifted(pointIn(diagram, 0.5, 0.5), (-scale * nudges.key) / 2, (-scale * nudges.gravity) / 2);
    const { fallen, pushed, end } = nudgeChain(start, scale, nudges);
    const waist = view.at(frame.y, waistOf(frame));
    const onPlayer = (from: Point, to: Point): Point => shifted(waist, to[0] - from[0], to[1] - from[1]);
    const arrows = [
      [start, fallen, 'ink', `gravity ${brief(nudges.gravity, 1)}`, 'below-left'],
      [
        fallen,
        pushed,
        'wish',
        pushes ? `your key ${brief(nudges.key, 1)}` : keys === 'none' ? 'no key' : 'no push\nfrom the keys',
        pushes ? 'above' : 'right',
      ],
      [pushed, end, 'gain', 'the ramp', pushes ? 'above' : 'left'],
    ] as const;
    return (
      <>
        <Headings of={[scene, diagram]} />
        <Clip box={scene}>
          <Terrain view={view} world={[ramp(slope)]} />
          <Surfer view={view} recording={recording} frame={frame} />
          <KeepClear box={hullBox(view, recording, frame, frame.y)} />
        </Clip>
        {arrows.map(([from, to, tone, text, side]) => (
          <>
            <Arrow from={from} to={to} tone={tone} width={4} />
            <Arrow from={waist} to={onPlayer(from, to)} tone={tone} width={4} />
            <Label text={text} at={onPlayer(from, to)} side={side} gap={6} tone={tone} />
          </>
        ))}
        <Marker at={waist} />
        <Marker at={start} />
        {!results.balanced && <Arrow from={start} to={end} tone="velocity" width={4} />}
        {!results.balanced && <Label text="change" at={between(start, end)} side="above-left" tone="velocity" />}
      </>
    );
  },
});

import { greatest } from 'd3-array';
import { KeyPad } from '../../drawing/above.tsx';
import { fixed } from '../../drawing/format.ts';
import { inset, pointIn, shifted } from '../../drawing/geometry.ts';
import { DragArea } from '../../drawing/handle.tsx';
import type { Frame } from '../../recording/frame.ts';
import { frameAt } from '../../recording/recording.ts';
import { defineFigure } from '../define.ts';
import { slider } from '../params.ts';
import { frameTable } from '../table.ts';
import { RIDE_PARAMS } from './parts/surf-params.ts';
import { fellOff, ride } from './parts/surf-run.ts';
import { SurfScene } from './parts/surf-scene.tsx';

const DEGREES_PER_PIXEL = 0.3;

function wholeSpeed({ speed, vz }: Frame): number {
  return Math.hypot(speed, vz);
}

const { keys, msec, airAccelerate, game } = RIDE_PARAMS;

export default defineFigure({
  title: 'Surfing is falling, with a ramp in the way',
  caption: 'Drag the picture to turn it. Speeds here include the up-and-down part.',
  params: {
    swoop: slider({
      label: 'Mouse swoop',
      unit: '°',
      min: 0,
      max: 24,
      limits: [0, 45],
      step: 1,
      default: 18,
      tone: 'wish',
    }),
    keys,
    slope: slider({ label: 'Slope', unit: '°', min: 40, max: 70, limits: [30, 85], step: 0.5, default: 55 }),
    msec,
    airAccelerate,
    turn: slider({ label: 'Turn', unit: '°', min: -70, max: 70, step: 1, default: 44, inSettings: true }),
    tilt: slider({ label: 'Tilt', unit: '°', min: 5, max: 45, step: 1, default: 11, inSettings: true }),
    game,
  },
  height: { wide: 410, narrow: 340 },
  spatial: true,
  restsOn: ['walls, steps and slopes'],

  compute(values) {
    const { recording, pushes } = ride(values);
    const { frames } = recording;
    const [first, last] = [frameAt(recording, 0), frameAt(recording, Infinity)];
    const fastest = greatest(frames, wholeSpeed) ?? last;
    const groundFrames = frames.filter(({ onGround }) => onGround).length;
    const fell = fellOff(last);
    const climb = last.feet - first.feet;
    const [start, top, end] = [wholeSpeed(first), wholeSpeed(fastest), wholeSpeed(last)];
    const swoopIsCause = fell && !fellOff(frameAt(ride({ ...values, swoop: 0 }).recording, Infinity));
    const reasons = {
      into: swoopIsCause
        ? 'The swoop dives off the bottom. With the mouse still, the player would stay on.'
        : 'The key cannot push hard enough to hold the player up, and they slide off.',
      none: 'With no key held, gravity drags the player off the bottom.',
      forward: 'With W held too, the keys have no room to push, and the player slides off.',
    };
    const airborne = fell
      ? reasons[values.keys]
      : `Never on the ground, so no friction. The ride ends ${fixed(Math.abs(climb))} u ${climb < 0 ? 'below' : 'above'} its start.`;
    return {
      recording,
      pushes,
      adrift: values.keys === 'into' ? ride({ ...values, keys: 'none' }).recording : undefined,
      focus: Math.round(frames.length * 0.5),
      results: {
        fell,
        swoopIsCause,
        groundFrames,
        start,
        top,
        end,
        climb,
        time: last.time,
        gravity: (values.game.defaults.gravity * values.msec) / 1000,
      },
      headline: {
        label: 'top speed',
        value: `${fixed(top)} u/s`,
        tone: 'velocity',
        success: !fell && groundFrames === 0,
        verdict: groundFrames > 0 ? 'This slope is gentle enough to be ground, so friction ends the ride.' : airborne,
      },
    };
  },

  draw({ recording, adrift }, { box, now }, { slope, turn, tilt }) {
    return (
      <>
        <SurfScene
          box={inset(box, { left: 14, right: 14, top: 6, bottom: 4 })}
          {...{ recording, adrift, now, slope, turn, tilt }}
        />
        <KeyPad at={shifted(pointIn(box, 0, 1), 50, -34)} command={frameAt(recording, Math.max(1, now)).command} />
        <DragArea
          box={box}
          cursor="grab"
          valuesAt={([x, y], [startX, startY]) => ({
            turn: turn - (x - startX) * DEGREES_PER_PIXEL,
            tilt: tilt + (y - startY) * DEGREES_PER_PIXEL,
          })}
        />
      </>
    );
  },

  table: ({ recording, pushes }) => frameTable(recording, { push: ({ index }) => pushes[index] ?? 0 }),
});

import type { VNode } from 'preact';
import { Dimension } from '../../drawing/arrow.tsx';
import { brief } from '../../drawing/format.ts';
import { boxAround, DEGREE, pointIn, shifted } from '../../drawing/geometry.ts';
import { DragArea } from '../../drawing/handle.tsx';
import { KeepClear, Label } from '../../drawing/label.tsx';
import { Line, Marker } from '../../drawing/shapes.tsx';
import {
  axesOf,
  boxFaces,
  type Camera,
  type Model,
  type Point3,
  playerSolids,
  plus,
  projection,
} from '../../drawing/solids.ts';
import { Space } from '../../drawing/space.tsx';
import { type Frame, stanceOf } from '../../recording/frame.ts';
import { Recorder } from '../../recording/recorder.ts';
import { FLOOR, resting } from '../../techniques/course.ts';
import { anyGame } from '../any-game.ts';
import { defineFigure } from '../define.ts';
import { slider } from '../params.ts';

const DEGREES_PER_PIXEL = 0.5;

function measure(frame: Frame): { height: number; origin: number; eye: number } {
  return { height: frame.top - frame.feet, origin: frame.z - frame.feet, eye: frame.eye - frame.feet };
}

export default defineFigure({
  title: 'To the game, you are one of two boxes',
  caption: 'Drag the picture to turn it. Heights are measured from the feet, in game units (u).',
  params: {
    turn: slider({ label: 'Turn', unit: '°', min: -180, max: 179, step: 1, default: 30 }),
    tilt: slider({ label: 'Tilt', unit: '°', min: 0, max: 40, step: 1, default: 16 }),
    game: anyGame(),
  },
  height: { wide: 340, narrow: 250 },
  spatial: true,

  compute({ game }) {
    const recorders = [false, true].map(
      (ducked) => new Recorder(game, { world: [FLOOR], start: resting(game, { ducked }) }),
    );
    const [upright, low] = recorders as [Recorder, Recorder];
    const msec = game.frame.usualMsec;
    const frames = [upright.play(50, { msec }), low.play(50, { msec, duck: true })] as const;
    const [standing, ducked] = [measure(frames[0]), measure(frames[1])];
    const width = 2 * game.body.halfWidth;
    return {
      recording: upright.recording,
      frames,
      results: {
        width,
        standing: standing.height,
        ducked: ducked.height,
        standingEye: standing.eye,
        duckedEye: ducked.eye,
        standingView: game.body.standing.eye,
        duckedView: game.body.ducked.eye,
        saved: standing.height - ducked.height,
      },
      headline: {
        label: 'ducking saves',
        value: `${brief(standing.height - ducked.height)} u`,
        tone: 'ducked',
        verdict: `The box is ${width} u wide, and ${brief(standing.height)} or ${brief(ducked.height)} u tall. Nothing in between.`,
      },
    };
  },

  draw({ recording, frames }, { box }, { turn, tilt }) {
    const { halfWidth } = recording.body;
    const tallest = Math.max(72, measure(frames[0]).height);
    // Each hull stands this far from the middle, which leaves room between them for the labels.
    const apart = Math.max(16, halfWidth) * Math.SQRT2 + Math.min(27, box.width / 17);
    const camera: Camera = {
      target: [0, 0, tallest / 2 - 1],
      centre: pointIn(box, 0.5, 0.49),
      turn,
      tilt,
      scale: Math.min(box.height / (tallest + 13 + halfWidth), (box.width / 2 - 30) / (apart + halfWidth * Math.SQRT2)),
    };
    const project = projection(camera);
    const { right } = axesOf(camera);
    const reach = halfWidth * (Math.abs(Math.cos(turn * DEGREE)) + Math.abs(Math.sin(turn * DEGREE)));
    const spots = [-apart, apart].map((offset) => plus([0, 0, 0], right, offset)) as [Point3, Point3];
    const solids: Model['solids'] = frames.flatMap((frame, index) => {
      const feet = spots[index] as Point3;
      const tile = halfWidth + 3;
      return [
        { faces: boxFaces(plus(feet, [-tile, -tile, -2]), plus(feet, [tile, tile, 0])), tone: 'solid' },
        ...playerSolids(recording, frame, feet),
      ];
    });

    function notes(frame: Frame, index: number): VNode {
      const { height, origin, eye } = measure(frame);
      const feet = spots[index] as Point3;
      const tone = stanceOf(frame);
      const outward = index === 0 ? -1 : 1;
      const at = (z: number, aside = 0): readonly [number, number] =>
        project(plus(plus(feet, [0, 0, z]), right, aside));
      const [outer, inner] = [outward * (reach + 3), -outward * (reach + 3)];
      const lid = reach * Math.sin(tilt * DEGREE) * camera.scale;
      const point = (name: string, z: number, pointTone: 'ink' | 'wish'): VNode => (
        <>
          <Line points={[at(z), at(z, inner)]} tone={pointTone} dashed />
          <Marker at={at(z)} tone={pointTone} />
          <Label
            text={`${name} ${brief(z)}`}
            at={at(z, inner)}
            side={index === 0 ? 'right' : 'left'}
            tone={pointTone}
            gap={3}
            // Where both origins are at the feet, one name will do.
            crowded={index > 0 && z === measure(frames[0]).origin ? 'hide' : 'move'}
          />
        </>
      );
      return (
        <>
          <KeepClear box={boxAround(at(height / 2), 2 * reach * camera.scale, at(0)[1] - at(height)[1])} />
          <Label text={tone} at={shifted(at(height), 0, -lid)} tone={tone} size={14} />
          <Dimension
            from={at(0, outer)}
            to={at(height, outer)}
            text={brief(height)}
            side={index === 0 ? 'left' : 'right'}
            tone={tone}
          />
          {point('eye', eye, 'wish')}
          {point('origin', origin, 'ink')}
          <Label
            text={`${2 * halfWidth} × ${2 * halfWidth}`}
            at={shifted(at(-2), 0, lid * 1.2)}
            side="below"
            face="number"
          />
        </>
      );
    }

    return (
      <>
        <Space model={{ camera, solids }} />
        {frames.map(notes)}
        <DragArea
          box={box}
          cursor="grab"
          valuesAt={([x, y], [startX, startY]) => ({
            turn: ((((turn - (x - startX) * DEGREES_PER_PIXEL + 180) % 360) + 360) % 360) - 180,
            tilt: tilt + (y - startY) * DEGREES_PER_PIXEL,
          })}
        />
      </>
    );
  },

  table: ({ frames, results }) => ({
    columns: ['hull', 'width', 'height', 'origin', 'eye'],
    rows: frames.map((frame) => [stanceOf(frame), results.width, ...Object.values(measure(frame))]),
  }),
});

import { brief, fixed } from '../../drawing/format.ts';
import { inset, type Point } from '../../drawing/geometry.ts';
import { MARGIN } from '../../drawing/headline.tsx';
import { Label } from '../../drawing/label.tsx';
import { oblique, Runway, RunwayPlayer } from '../../drawing/runway.tsx';
import { Clip, Line } from '../../drawing/shapes.tsx';
import { halfLife } from '../../movement/games/index.ts';
import { Recorder } from '../../recording/recorder.ts';
import { frameAt, type Recording } from '../../recording/recording.ts';
import { FLOOR, resting } from '../../techniques/course.ts';
import { defineFigure } from '../define.ts';
import { slider } from '../params.ts';
import { comparisonTable } from '../table.ts';

/** A frame at this rate lasts a whole number of milliseconds, so nothing is dropped. */
const EVEN_FPS = 500;
const [LANE, STRIPE, SCENE_HEIGHT] = [70, 32, 140];

/** One second by the clock on the wall, in a build that drops the fraction of each frame's milliseconds. */
function oneSecondAt(fps: number): Recording {
  const start = resting(halfLife, { speed: halfLife.ground.runSpeed });
  const recorder = new Recorder(halfLife, { world: [FLOOR], start });
  recorder.play(fps, { msec: Math.floor(1000 / fps), forward: halfLife.keyMove });
  return recorder.recording;
}

export default defineFigure({
  title: 'The wrong frame rate puts old Half-Life in slow motion',
  caption: 'Two players in an older build, after running for one real second.',
  params: {
    rate: slider({ label: 'Frame rate', unit: 'fps', min: 60, max: 1000, step: 1, whole: true, default: 501 }),
  },
  games: [halfLife],
  height: { wide: 230, narrow: 200 },

  compute({ rate }) {
    const [recording, even] = [oneSecondAt(rate), oneSecondAt(EVEN_FPS)];
    const { x, time, command } = frameAt(recording, Infinity);
    const length = 1000 / rate;
    return {
      recording,
      even,
      results: { length, msec: command.msec, pace: 100 * time, distance: x },
      headline: {
        label: 'of the true pace',
        value: `${brief(100 * time, 1)}%`,
        tone: length === command.msec ? 'velocity' : 'loss',
        verdict:
          length === command.msec
            ? `A frame lasts exactly ${command.msec} ms, so nothing is dropped.`
            : `A frame lasts ${brief(length, 3)} ms. The game counts ${command.msec} and throws the rest away.`,
      },
    };
  },

  draw({ recording, even }, { box }, { rate }) {
    const stage = inset(box, { top: 8, bottom: 6, left: MARGIN, right: 44 });
    const scale = stage.height / SCENE_HEIGHT;
    const length = halfLife.ground.runSpeed;
    const at = (x: number, y: number): Point => [
      stage.x + (x / length) * stage.width,
      oblique([0, stage.y + stage.height], scale, 0, y + LANE)[1],
    ];
    const lanes = [
      { run: even, fps: EVEN_FPS, y: LANE / 2, tone: 'standing' },
      { run: recording, fps: rate, y: -LANE / 2, tone: 'velocity' },
    ] as const;
    return (
      <Clip box={box}>
        <Runway at={at} across={[-0.4 * length, 1.4 * length]} lane={LANE} stripe={STRIPE} />
        {lanes.map(({ run, fps, y, tone }) => {
          const frame = frameAt(run, Infinity);
          return (
            <>
              <Line points={[at(0, y), at(frame.x, y)]} tone={tone} width={4} />
              <RunwayPlayer over={at(frame.x, y)} scale={scale} recording={run} frame={frame} tone={tone} />
              <Label text={`${fps} fps: ${fixed(frame.x)} u`} at={at(0, y)} side="above-right" tone={tone} size={14} />
              <Label
                text={`counts ${frame.command.msec} of ${brief(1000 / fps, 3)} ms`}
                at={at(0, y)}
                side="below-right"
                face="plain"
                tone={tone}
              />
            </>
          );
        })}
      </Clip>
    );
  },

  table: ({ recording, even }) => comparisonTable({ chosen: recording, even }),
});

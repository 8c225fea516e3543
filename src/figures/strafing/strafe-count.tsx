import { FloorGrid } from '../../drawing/above.tsx';
import { count, fixed } from '../../drawing/format.ts';
import { DEGREE, type Point, splitRows } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import { Clip, Line, Marker } from '../../drawing/shapes.tsx';
import { type Strip, Timeline, timelineHeight } from '../../drawing/timeline.tsx';
import { viewAround } from '../../drawing/view.ts';
import { frameAt } from '../../recording/recording.ts';
import { alternating, bestStrafer } from '../../techniques/strafe.ts';
import { defineFigure } from '../define.ts';
import { slider } from '../params.ts';
import { type Air, airFrameLength, airSpeed, handsFor, setupFor } from './parts/air.ts';
import { SIDE_KEY_GAMES } from './parts/games.ts';
import { type Jump, oneJump } from './parts/jump.ts';
import { GhostPath, placeOf, Strafer } from './parts/path.tsx';

const COMPARED = [2, 3, 12];
const KEY_STRIP: Strip = {
  name: 'key',
  cell: ({ command: { side = 0 } }) =>
    side !== 0 && (side < 0 ? { text: 'A', tone: 'wish' } : { text: 'D', tone: 'standing' }),
};

/** A jump of ideal strafes, each `frames` long. */
function splitJump(air: Air, speed: number, frames: number, heading = 0): Jump {
  return oneJump(air, setupFor(air, { speed, heading }), bestStrafer(handsFor(air), alternating(frames)));
}

/** The same, with its take-off aimed so that it lands on the x axis. */
function aimedJump(air: Air, speed: number, frames: number): Jump {
  const { x, y } = splitJump(air, speed, frames).landing;
  return splitJump(air, speed, frames, -Math.atan2(y, x) / DEGREE);
}

export default defineFigure({
  title: 'More strafes: the same speed, a longer jump',
  caption: 'Every frame is at the best angle, and each jump is aimed to land on the same line.',
  params: {
    strafes: slider({
      label: 'Strafes',
      unit: '',
      min: 1,
      max: 12,
      limits: [1, 40],
      step: 1,
      whole: true,
      default: 4,
      tone: 'wish',
    }),
    speed: airSpeed({ label: 'Take-off speed', min: 250 }),
    game: SIDE_KEY_GAMES,
    msec: airFrameLength({ min: 7, max: 16 }),
  },
  height: { wide: 385, narrow: 250 },

  compute({ strafes, speed, ...air }) {
    const curled = aimedJump(air, speed, Infinity);
    const { frames } = curled;
    const jump = aimedJump(air, speed, Math.max(1, frames / strafes));
    const others = [curled, ...COMPARED.map((each) => splitJump(air, speed, frames / each))];
    return {
      recording: jump.recording,
      jump,
      curled,
      others,
      focus: Math.round(frames * 0.62),
      results: { speed, strafes: jump.strafes, travel: jump.travel, landing: jump.landing.speed },
      headline: {
        label: 'distance',
        value: `${fixed(jump.travel)} u`,
        verdict: `With ${count(jump.strafes, 'strafe')} you land at ${fixed(jump.landing.speed)} u/s, ${fixed(jump.travel)} u from where you took off.`,
      },
    };
  },

  draw({ recording, jump, curled, others }, { box, now }, { speed }) {
    const [stage, strips] = splitRows(box, -timelineHeight(1));
    const least = {
      across: [-0.13 * speed, Math.max(0.92 * speed, ...others.map(({ travel }) => travel + 10))],
      up: [-0.3 * speed, 0.2 * speed],
    } as const;
    const view = viewAround(stage, least, [...recording.frames, ...curled.recording.frames], 10);
    const [start, end] = [placeOf(view, frameAt(recording, 0)), placeOf(view, jump.landing)];
    const ruler = stage.y + 30;
    return (
      <>
        <FloorGrid view={view} />
        <Clip box={stage}>
          <GhostPath view={view} recording={curled.recording} />
          <Strafer view={view} recording={recording} now={now} />
        </Clip>
        <Marker at={start} />
        <Marker at={end} tone="gain" size={9} />
        <Line
          points={[
            [start[0], ruler],
            [end[0], ruler],
          ]}
          tone="gain"
          width={5}
        />
        <Line points={[start, [start[0], ruler], [end[0], ruler], end]} tone="gain" opacity={0.4} />
        <Label text="landing" at={end} side="below" gap={8} tone="gain" />
        <Label text="take-off" at={start} side="above-right" gap={5} face="plain" />
        {others.map(({ strafes, travel }) => {
          const mark: Point = [view.at(travel, 0)[0], ruler];
          return (
            <>
              <Marker at={mark} />
              <Label
                text={strafes > 1 ? `${strafes}` : count(strafes, 'strafe')}
                at={mark}
                gap={7}
                tone="ink"
                face="plain"
                crowded="hide"
              />
            </>
          );
        })}
        {jump.travel > curled.travel + 1 && (
          <Label
            text={'one strafe: just as\nlong, but curled up'}
            at={placeOf(view, frameAt(curled.recording, Math.round(curled.frames * 0.72)))}
            side="right"
            gap={12}
            face="plain"
          />
        )}
        <Timeline box={strips} recording={recording} now={now} strips={[KEY_STRIP]} />
      </>
    );
  },
});

import { extent } from 'd3-array';
import { FloorGrid } from '../../drawing/above.tsx';
import { Dimension } from '../../drawing/arrow.tsx';
import { count, fixed } from '../../drawing/format.ts';
import { DEGREE, pointIn, type Range, shifted } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import { Headings, panels } from '../../drawing/panels.tsx';
import { Clip, Line, Marker } from '../../drawing/shapes.tsx';
import { pinnedView } from '../../drawing/view.ts';
import { alternating, bestStrafer } from '../../techniques/strafe.ts';
import { defineFigure } from '../define.ts';
import { slider } from '../params.ts';
import { SERVER_SETUP } from '../server-setup.ts';
import { type Air, accelerationSlider, airFrameLength, airSpeed, handsFor, setupFor } from './parts/air.ts';
import { SIDE_KEY_GAMES } from './parts/games.ts';
import { type Jump, oneJump } from './parts/jump.ts';
import { KeyLetters, Strafer } from './parts/path.tsx';

/** Pixels beside the paths for the player, and under them for the measure. */
const [SIDE_ROOM, MEASURE_ROOM] = [34, 54];

/** A jump of ideal strafes, each `frames` long. */
function splitJump(air: Air, speed: number, frames: number, heading = 0): Jump {
  return oneJump(air, setupFor(air, { speed, heading }), bestStrafer(handsFor(air), alternating(frames)));
}

/** A jump of ideal strafes, with its take-off aimed so that it lands on the x axis. */
function aimedJump(air: Air, speed: number, frames: number): Jump {
  const { x, y } = splitJump(air, speed, frames).landing;
  return splitJump(air, speed, frames, -Math.atan2(y, x) / DEGREE);
}

export default defineFigure({
  title: 'More strafes: the same speed, a longer jump',
  caption: 'Two flawless jumps from above. The paths are equally long, but one is curled up.',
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
    acceleration: accelerationSlider(),
    msec: airFrameLength({ min: 7, max: 16 }),
    server: SERVER_SETUP,
  },
  height: { wide: 340, narrow: 460 },

  compute({ strafes, speed, ...air }) {
    const curled = aimedJump(air, speed, Infinity);
    const { frames } = curled;
    const jump = aimedJump(air, speed, Math.max(1, frames / strafes));
    return {
      recording: jump.recording,
      jump,
      curled,
      focus: frames,
      results: { speed, strafes: jump.strafes, travel: jump.travel, landing: jump.landing.speed },
      headline: {
        label: 'distance',
        value: `${fixed(jump.travel)} u`,
        verdict: `With ${count(jump.strafes, 'strafe')} you land at ${fixed(jump.landing.speed)} u/s, ${fixed(jump.travel)} u from where you took off.`,
      },
    };
  },

  draw({ jump, curled }, { box, now }, { speed }) {
    // One strafe strays furthest, and no jump is longer than its path, so the view holds still as strafes are added.
    const { frames } = curled.recording;
    const [left, right] = extent(frames, ({ x }) => x) as Range;
    const [low, high] = extent(frames, ({ y }) => y) as Range;
    const longest = ((speed + curled.landing.speed) / 2) * curled.landing.time + curled.recording.body.halfWidth;
    const [below, above] = [Math.min(low, -0.1 * speed), Math.max(high, -0.6 * low, 45)];
    const [first, second] = panels(box, [
      { weight: right - left + 40, stacked: 1, heading: `1 strafe: lands at ${fixed(curled.landing.speed)} u/s` },
      {
        weight: longest - left,
        stacked: 1,
        heading: `${count(jump.strafes, 'strafe')}: lands at ${fixed(jump.landing.speed)} u/s`,
      },
    ]);
    const scale = Math.min(
      (first.width - 2 * SIDE_ROOM) / (right - left),
      (second.width - 2 * SIDE_ROOM) / (longest - left),
      (first.height - MEASURE_ROOM - 12) / (above - below),
    );
    const scenes = (
      [
        [first, curled],
        [second, jump],
      ] as const
    ).map(([panel, { recording, travel }]) => {
      const view = pinnedView(panel, scale, [left, above], shifted(pointIn(panel, 0, 0), SIDE_ROOM, 12));
      const [start, end] = [view.at(0, 0), view.at(travel, 0)];
      const drop = panel.y + panel.height - MEASURE_ROOM + 28 - start[1];
      const [from, to] = [shifted(start, 0, drop), shifted(end, 0, drop)];
      return (
        <>
          <FloorGrid view={view} />
          <Line points={[start, from, to, end]} opacity={0.5} dashed />
          <Clip box={panel}>
            <Strafer view={view} recording={recording} now={now} />
          </Clip>
          <Marker at={start} />
          <Dimension from={from} to={to} text={`${fixed(travel)} u`} side="above" />
          <Label text="take-off" at={start} gap={8} face="plain" crowded="hide" />
          <KeyLetters view={view} recording={recording} />
        </>
      );
    });
    return (
      <>
        {scenes}
        <Headings of={[first, second]} />
      </>
    );
  },
});

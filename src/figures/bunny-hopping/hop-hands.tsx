import { extent } from 'd3-array';
import { BodyAbove, FloorGrid, KeyPad } from '../../drawing/above.tsx';
import { fixed } from '../../drawing/format.ts';
import type { Point } from '../../drawing/geometry.ts';
import { MARGIN } from '../../drawing/headline.tsx';
import { KeepOff, Label } from '../../drawing/label.tsx';
import { Clip, Line, Marker } from '../../drawing/shapes.tsx';
import { pinnedView } from '../../drawing/view.ts';
import type { Frame } from '../../recording/frame.ts';
import { frameAt } from '../../recording/recording.ts';
import { anyGame } from '../any-game.ts';
import { frameLength } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { slider } from '../params.ts';
import { runSpeedOn, SERVER_SETUP } from '../server-setup.ts';
import { airAcceleration, airSettings, openFloor } from './parts/games.ts';
import { humanHops, meanTurnRate } from './parts/hands-run.ts';
import { fastestTakeOff } from './parts/jumps.ts';
import { framesForLine, landingsOf } from './parts/landings.ts';

const HOPS = 3;
/** The body keeps about this many pixels, since one drawn to scale on a phone would not show where it looks. */
const SMALLEST_BODY = 40;

export default defineFigure({
  title: 'Hold A and turn left, then hold D and turn right',
  caption: 'Three perfect hops from above, with a person’s smooth mouse. The keys that are down are orange.',
  params: {
    strafes: slider({
      label: 'Strafes in a hop',
      unit: '',
      min: 1,
      max: 3,
      step: 1,
      whole: true,
      default: 1,
      tone: 'wish',
    }),
    game: anyGame('source'),
    airAccelerate: airAcceleration(),
    msec: frameLength({ min: 7, max: 16, limits: [4, 20] }),
    server: SERVER_SETUP,
  },
  notCs2: true,
  height: { wide: 290, narrow: 250 },

  compute({ game, strafes, airAccelerate, msec, server }) {
    const start = runSpeedOn(game, server);
    const setup = openFloor(game, start, airSettings(game, airAccelerate, server));
    const recording = humanHops(game, msec, setup, HOPS, strafes);
    const { speed, index } = frameAt(recording, Infinity);
    const jumps = [frameAt(recording, 0), ...landingsOf(recording).map(({ touch }) => touch)].slice(0, HOPS);
    const pressed = recording.frames.slice(1);
    const changes = pressed.filter((frame, at) => frame.command.side !== pressed[at - 1]?.command.side);
    const middles = changes.map((frame, at) =>
      frameAt(recording, Math.round((frame.index + (changes[at + 1]?.index ?? index)) / 2)),
    );
    const rate = meanTurnRate(recording);
    const cap = fastestTakeOff(game, msec, setup.settings);
    const mouse = `The mouse averages ${fixed(rate)}° a second.`;
    return {
      recording,
      jumps,
      middles,
      cap,
      focus: middles.at(-1)?.index ?? index,
      results: { start, speed, rate },
      headline: {
        label: `after ${HOPS} hops`,
        value: `${fixed(speed)} u/s`,
        tone: 'velocity',
        verdict: jumps.some((frame) => frame.speed > cap)
          ? `${mouse} ${game.name} cuts jumps above ${fixed(cap)} u/s.`
          : `${mouse} The run began at ${start} u/s.`,
      },
    };
  },

  draw({ recording, jumps, middles, cap }, { box, now }, { game, strafes }) {
    const [current, end] = [frameAt(recording, now), frameAt(recording, Infinity)];
    const edge = MARGIN + 14;
    const scale = (box.width - 2 * edge) / Math.max(end.x, 1.5 * game.ground.runSpeed);
    const [low = 0, high = 0] = extent(recording.frames, ({ y }) => y);
    const view = pinnedView(box, scale, [0, (low + high) / 2], [box.x + edge, box.y + 0.55 * box.height]);
    const size = Math.max(SMALLEST_BODY / Math.cbrt(strafes), 2 * recording.body.halfWidth * scale);
    const at = ({ x, y }: Frame): Point => view.at(x, y);
    const path = framesForLine(recording.frames);
    const forward = game.air.strafeKeys === 'side' ? '' : 'W+';
    return (
      <>
        <Clip box={box}>
          <FloorGrid view={view} />
          <Line points={path.map(at)} width={2} opacity={0.4} />
          <Line points={[...path.filter(({ index }) => index < now), current].map(at)} tone="velocity" width={3} />
          <KeepOff lines={[path.map(at)]} />
          {middles.map((frame) => (
            <BodyAbove at={at(frame)} size={size} yaw={frame.command.yaw ?? 0} ghost />
          ))}
          <BodyAbove at={at(current)} size={size} yaw={current.command.yaw ?? 0} />
        </Clip>
        {jumps.map((frame) => (
          <>
            <Marker at={at(frame)} tone="gain" size={10} />
            <Label
              text={`jump${frame.speed > cap ? ', cut\nfrom' : '\nat'} ${fixed(frame.speed)}`}
              at={at(frame)}
              side="below"
              gap={12}
              tone="gain"
            />
          </>
        ))}
        {middles.map((frame) => {
          const [key, way] = (frame.command.side ?? 0) < 0 ? ['A', 'left'] : ['D', 'right'];
          const text = strafes === 1 ? `hold ${forward}${key},\nturn ${way}` : key;
          return <Label text={text} at={at(frame)} gap={size / 2 + 8} tone="wish" size={14} />;
        })}
        <KeyPad at={[box.x + MARGIN + 32, box.y + 30]} command={frameAt(recording, Math.max(1, now)).command} />
      </>
    );
  },
});

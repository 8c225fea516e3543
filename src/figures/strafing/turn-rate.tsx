import { least } from 'd3-array';
import type { VNode } from 'preact';
import { arc, BodyAbove, FloorGrid, KeyPad, PlayerAbove, sideTowards, towards } from '../../drawing/above.tsx';
import { Arrow } from '../../drawing/arrow.tsx';
import { brief, fixed } from '../../drawing/format.ts';
import { type Box, DEGREE, pointIn, shifted } from '../../drawing/geometry.ts';
import { KeepOff, Label } from '../../drawing/label.tsx';
import { Headings, panels } from '../../drawing/panels.tsx';
import { Area, Clip, Line } from '../../drawing/shapes.tsx';
import { viewAround } from '../../drawing/view.ts';
import { headingAt } from '../../recording/frame.ts';
import { frameAt, type Recording } from '../../recording/recording.ts';
import { wishYawOf, wrapAngle } from '../../techniques/hands.ts';
import { anyGame } from '../any-game.ts';
import { defineFigure } from '../define.ts';
import { choice } from '../params.ts';
import { SERVER_SETUP } from '../server-setup.ts';
import { comparisonTable } from '../table.ts';
import { accelerationSlider, airFrameLength, airSpeed } from './parts/air.ts';
import { gainOn } from './parts/jump.ts';
import { Strafer } from './parts/path.tsx';
import { peakOf, rateSlider, steadyTurn, sweepRates } from './parts/steady-turn.ts';

const UP = 90;

/** The player on one frame, with the velocity that the frame's push finds. The view is drawn up the page. */
function CloseUp({ box, recording, now }: { box: Box; recording: Recording; now: number }): VNode {
  const { command, index } = frameAt(recording, Math.max(1, now));
  const { yaw = 0 } = command;
  const before = frameAt(recording, index - 1);
  const lead = wrapAngle(headingAt(before) - yaw);
  const [heading, wish] = [UP + lead, UP + wrapAngle((wishYawOf(command) ?? yaw) - yaw)];
  const centre = pointIn(box, 0.5, 0.8);
  const sight = 0.8 * box.height - 26;
  const [across, down] = [Math.abs(Math.cos(heading * DEGREE)), Math.max(0, -Math.sin(heading * DEGREE))];
  const reach = Math.min(0.86 * sight, (box.width / 2 - 12) / across, (0.2 * box.height - 4) / down);
  const [eye, tip, wishTip] = [towards(centre, UP, sight), towards(centre, heading, reach), towards(centre, wish, 96)];
  const lag = `${brief(Math.abs(lead), Math.abs(lead) < 10 ? 1 : 0)}° ${lead < 0 ? 'behind' : 'ahead of'}\nthe view`;
  const turning = frameAt(recording, 2).command.yaw !== frameAt(recording, 1).command.yaw;
  return (
    <>
      <Area points={[centre, ...arc(centre, reach, UP, heading)]} tone="velocity" opacity={0.16} />
      <BodyAbove at={centre} size={64} yaw={UP} />
      <Line points={[centre, eye]} tone="ink" width={1.5} dashed />
      {turning && <Arrow from={eye} to={towards(centre, UP + 17, sight)} tone="ink" width={1.5} />}
      <Arrow from={centre} to={tip} tone="velocity" width={4} />
      <Arrow from={centre} to={wishTip} tone="wish" width={3.5} />
      <KeepOff lines={[[eye, centre, tip]]} />
      <KeyPad at={shifted(pointIn(box, 0, 1), 48, -24)} command={command} />
      <Label text={turning ? 'view, turning left' : 'view'} at={eye} side="right" tone="ink" size={14} />
      <Label text="keys push" at={wishTip} side="above" gap={8} tone="wish" size={14} />
      <Label
        text={`moving at ${fixed(before.speed)},\n${lag}`}
        at={towards(centre, heading, (lead < -20 ? 0.5 : 0.75) * reach)}
        side={sideTowards(lead < 0 ? heading - 90 : heading + 90)}
        gap={10}
        tone="velocity"
        size={13}
      />
    </>
  );
}

export default defineFigure({
  title: 'Turn your view, and your path comes round with it',
  caption: 'The mouse moves steadily left. Green dots are frames that gain, and red ones lose.',
  params: {
    rate: rateSlider(),
    speed: airSpeed({ label: 'Take-off speed', inSettings: true }),
    key: choice({ label: 'Key', options: { same: 'A, with the mouse', other: 'D, against it' } }),
    game: anyGame('source'),
    acceleration: accelerationSlider(),
    msec: airFrameLength({ min: 4 }),
    server: SERVER_SETUP,
  },
  height: { wide: 330, narrow: 480 },

  sweep: {
    uses: ['speed', 'key', 'game', 'acceleration', 'msec', 'server'],
    *run({ speed, key, ...air }) {
      return peakOf(yield* sweepRates(air, speed, key));
    },
  },

  compute({ rate, speed, key, ...air }, peak) {
    const turn = steadyTurn(air, speed, rate, key, peak);
    const { recording, jump } = turn;
    const worst = least(recording.frames.slice(1), (frame) => gainOn(recording, frame)) ?? jump.landing;
    return { ...turn, focus: gainOn(recording, worst) < -1 ? worst.index : Math.round(0.66 * jump.frames) };
  },

  draw({ recording, jump }, { box, now }, { speed }) {
    const [whole, close] = panels(box, [
      { weight: 1.15, heading: 'The whole jump, from above' },
      { heading: 'The player, close up' },
    ]);
    const framing = { across: [0, 0.5 * speed], up: [0, 0.45 * speed] } as const;
    const view = viewAround(whole, framing, recording.frames, 42);
    const { x, y } = frameAt(recording, now);
    const { halfWidth } = recording.body;
    // Faint copies mark the take-off and the landing, unless the player is there.
    const copies = [frameAt(recording, 0), jump.landing].filter(
      (end) => Math.hypot(end.x - x, end.y - y) > 2.5 * halfWidth,
    );
    return (
      <>
        <Headings of={[close, whole]} />
        <CloseUp box={close} recording={recording} now={now} />
        <FloorGrid view={view} />
        <Clip box={whole}>
          <g opacity="0.5">
            {copies.map((frame) => (
              <PlayerAbove view={view} recording={recording} frame={frame} />
            ))}
          </g>
          <Strafer view={view} recording={recording} now={now} />
        </Clip>
        <Label
          text="take-off"
          at={view.at(0, 0)}
          side="above"
          gap={halfWidth * view.scale + 4}
          face="plain"
          crowded="hide"
        />
      </>
    );
  },

  table: ({ recording, ideal }) => comparisonTable({ steady: recording, ideal: ideal.recording }),
});

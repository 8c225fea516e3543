import { FloorGrid } from '../../drawing/above.tsx';
import { fixed } from '../../drawing/format.ts';
import { inset, pointIn } from '../../drawing/geometry.ts';
import { Headings, panels } from '../../drawing/panels.tsx';
import { RunwayPlayer } from '../../drawing/runway.tsx';
import { Clip } from '../../drawing/shapes.tsx';
import { viewAround } from '../../drawing/view.ts';
import { cs16, csgo, halfLife, source, washoi } from '../../movement/games/index.ts';
import { frameAt } from '../../recording/recording.ts';
import { angleWithShadow } from '../../techniques/push.ts';
import { bestStrafer, swaying } from '../../techniques/strafe.ts';
import { defineFigure } from '../define.ts';
import { byGame, gameSwitch } from '../params.ts';
import { SERVER_SETUP } from '../server-setup.ts';
import { comparisonTable } from '../table.ts';
import { type Air, accelerationSlider, airFrameLength, airSpeed, handsFor, setupFor } from './parts/air.ts';
import { type Jump, oneJump, scoreOf } from './parts/jump.ts';
import { bestPush, type OnePush, onePush, steadyRate } from './parts/one-push.ts';
import { KeyLetters, Strafer } from './parts/path.tsx';

/** Both players weave this many degrees to each side, so that neither takes a straighter path. */
const SWAY = 25;

function caseOf(
  air: Air,
  speed: number,
  ducked: boolean,
): { jump: Jump; best: ReturnType<typeof bestPush>; rate: number } {
  return {
    jump: oneJump(air, setupFor(air, { speed, ducked }), bestStrafer(handsFor(air), swaying(SWAY))),
    best: bestPush(air, speed, ducked),
    rate: steadyRate(air, speed, ducked),
  };
}

/** What a frame adds to the square of the speed. */
function worthOf({ law: { speed }, gain }: OnePush): number {
  return (speed + gain) ** 2 - speed ** 2;
}

export default defineFigure({
  title: 'Ducked, you gain less and must turn more slowly',
  caption: 'Two flawless players jump, seen from above. One stays ducked all the way.',
  params: {
    speed: airSpeed({ label: 'Take-off speed', max: 600, default: 280 }),
    acceleration: accelerationSlider({ max: 100, inSettings: false, default: byGame({ source: 100, csgo: 12 }, 10) }),
    game: gameSwitch(cs16, csgo, halfLife, source, washoi),
    msec: airFrameLength({ min: 4 }),
    server: SERVER_SETUP,
  },
  height: { wide: 370, narrow: 310 },

  compute({ speed, ...air }) {
    const [standing, ducked] = [caseOf(air, speed, false), caseOf(air, speed, true)];
    const focus = Math.min(standing.jump.frames, ducked.jump.frames);
    const gainOf = ({ jump }: { jump: Jump }): number => frameAt(jump.recording, focus).speed - speed;
    const { gain, possible, percent } = scoreOf(gainOf(ducked), gainOf(standing));
    const { size } = ducked.best.law;
    const mistaken = onePush(air, speed, angleWithShadow(size, speed), true);
    const unchanged =
      size === standing.best.law.size
        ? `${air.game.name} does not weaken a ducked player’s keys in the air${percent === 100 ? '' : ': only deadstrafe differs'}.`
        : `Even a third of this push fills all the room, so ducking costs nothing${percent < 100 ? ' outside deadstrafe' : ''}.`;
    return {
      recording: ducked.jump.recording,
      standing,
      ducked,
      focus,
      results: {
        share: percent,
        standingWorth: worthOf(standing.best),
        duckedWorth: worthOf(ducked.best),
        standingTurn: standing.best.turn,
        duckedTurn: ducked.best.turn,
        mistakenWorth: worthOf(mistaken),
      },
      headline: {
        label: 'gain when ducked',
        value: `${fixed(percent)}%`,
        tone: 'ducked',
        verdict:
          worthOf(ducked.best) > 0.9999 * worthOf(standing.best)
            ? unchanged
            : `From ${fixed(speed)} u/s, one jump gives +${possible} standing and ${gain} ducked.`,
      },
    };
  },

  draw({ standing, ducked, focus }, { box, now }, { speed }) {
    const headingOf = ({ jump, rate }: typeof standing): string =>
      `best turn ${fixed(rate)}°/s, reaches ${fixed(frameAt(jump.recording, focus).speed)} u/s`;
    const lanes = panels(box, [
      { heading: `Standing: ${headingOf(standing)}`, least: Infinity },
      { heading: `Ducked: ${headingOf(ducked)}`, least: Infinity },
    ]);
    const drawn = lanes.map((lane, index) => {
      const { recording } = (index ? ducked : standing).jump;
      const view = viewAround(
        inset(lane, { left: 0.16 * box.width }),
        { across: [0, 0.7 * speed + 90], up: [-20, 20] },
        [...standing.jump.recording.frames, ...ducked.jump.recording.frames],
        36,
      );
      return (
        <>
          <FloorGrid view={view} />
          <RunwayPlayer
            over={pointIn(lane, 0.08, 0.88)}
            scale={lane.height / 100}
            recording={recording}
            frame={frameAt(recording, 0)}
            tone={index ? 'ducked' : 'standing'}
          />
          <Clip box={lane}>
            <Strafer view={view} recording={recording} now={now} />
          </Clip>
          <KeyLetters view={view} recording={recording} />
        </>
      );
    });
    return (
      <>
        <Headings of={lanes} />
        {drawn}
      </>
    );
  },

  table: ({ standing, ducked }) =>
    comparisonTable({ standing: standing.jump.recording, ducked: ducked.jump.recording }),
});

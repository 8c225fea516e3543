import { fixed } from '../../drawing/format.ts';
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
import { Race } from './parts/race.tsx';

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
  caption: 'Two flawless players take off at the same speed. One stays ducked for the whole jump.',
  params: {
    speed: airSpeed({ label: 'Take-off speed', max: 600, default: 280 }),
    acceleration: accelerationSlider({ max: 100, inSettings: false, default: byGame({ source: 100, csgo: 12 }, 10) }),
    game: gameSwitch(cs16, csgo, halfLife, source, washoi),
    msec: airFrameLength({ min: 4 }),
    server: SERVER_SETUP,
  },
  height: { wide: 390, narrow: 330 },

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
        speed,
        share: percent,
        standingPush: standing.best.law.size,
        duckedPush: size,
        standingWorth: worthOf(standing.best),
        duckedWorth: worthOf(ducked.best),
        standingRate: standing.rate,
        duckedRate: ducked.rate,
        standingTurn: standing.best.turn,
        duckedTurn: ducked.best.turn,
        duckedAngle: ducked.best.angle,
        mistakenWorth: worthOf(mistaken),
      },
      headline: {
        label: 'gain when ducked',
        value: `${fixed(percent)}%`,
        tone: 'ducked',
        verdict:
          worthOf(ducked.best) > 0.9999 * worthOf(standing.best)
            ? unchanged
            : `Standing: +${possible} u/s. Ducked: ${gain}. The best turn drops from ${fixed(standing.rate)} to ${fixed(ducked.rate)}°/s.`,
      },
    };
  },

  draw: ({ standing, ducked }, { box, now }, { speed }) => (
    <Race
      box={box}
      now={now}
      far={{ recording: standing.jump.recording, name: 'Standing', tone: 'standing' }}
      near={{ recording: ducked.jump.recording, name: 'Ducked', tone: 'ducked' }}
      fastest={Math.max(1.5 * speed, standing.jump.landing.speed)}
      lookBack={0.3 * speed}
    />
  ),

  table: ({ standing, ducked }) =>
    comparisonTable({ standing: standing.jump.recording, ducked: ducked.jump.recording }),
});

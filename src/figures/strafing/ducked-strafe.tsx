import { FloorGrid, PlayerAbove } from '../../drawing/above.tsx';
import { fixed } from '../../drawing/format.ts';
import { inset, pointIn, shifted } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import { Headings, panels } from '../../drawing/panels.tsx';
import { RunwayPlayer } from '../../drawing/runway.tsx';
import { Trail } from '../../drawing/trail.tsx';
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
import { KeyLetters, placeOf } from './parts/path.tsx';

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
            : `From ${fixed(speed)} u/s, one jump gives +${possible} standing and ${gain} ducked.`,
      },
    };
  },

  draw({ standing, ducked, focus }, { box, now }, { speed }) {
    const lanes = panels(box, [
      { heading: `Standing, the best turn is ${fixed(standing.rate)}°/s`, least: Infinity },
      { heading: `Ducked, it is ${fixed(ducked.rate)}°/s`, least: Infinity },
    ]);
    const flown = [standing, ducked].flatMap(({ jump }) => jump.recording.frames.slice(0, focus + 1));
    const margin = 0.16 * box.width;
    const drawn = lanes.map((lane, index) => {
      const [{ recording }, tone] = index ? [ducked.jump, 'ducked' as const] : [standing.jump, 'standing' as const];
      const view = viewAround(
        inset(lane, { left: margin }),
        { across: [0, 0.7 * speed + 135], up: [-20, 20] },
        flown,
        36,
      );
      const frame = frameAt(recording, Math.min(now, focus));
      const number = { tone: 'velocity', face: 'number' } as const;
      return (
        <>
          <FloorGrid view={view} />
          <RunwayPlayer
            over={shifted(pointIn(lane, 0, 0.88), margin / 2, 0)}
            scale={lane.height / 100}
            recording={recording}
            frame={frameAt(recording, 0)}
            tone={tone}
          />
          <Trail
            frames={recording.frames.slice(0, focus + 1)}
            at={(each) => placeOf(view, each)}
            now={now}
            tone={tone}
          />
          <PlayerAbove view={view} recording={recording} frame={frame} tone={tone} />
          <Label
            text={`${fixed(frame.speed)} u/s`}
            at={placeOf(view, frame)}
            side="right"
            gap={16 * view.scale + 8}
            size={16}
            {...number}
          />
          <Label text={fixed(speed)} at={view.at(0, 0)} side="below" crowded="hide" {...number} />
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

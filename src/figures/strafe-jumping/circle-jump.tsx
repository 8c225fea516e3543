import { FloorGrid, KeyPad, PlayerAbove } from '../../drawing/above.tsx';
import { fixed } from '../../drawing/format.ts';
import { inset, type Point, pointIn, shifted, splitColumns, splitRows } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import { Clip, Marker } from '../../drawing/shapes.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { topView } from '../../drawing/view.ts';
import type { Game } from '../../movement/game.ts';
import { cpm, vq3 } from '../../movement/games/quake3/index.ts';
import { type CircleJump, circleJumper } from '../../techniques/circle-jump.ts';
import { wishYawOf } from '../../techniques/strafe.ts';
import { type Frame, frameAt, type Take } from '../../techniques/take.ts';
import { framesIn } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { choice, gameSwitch, slider } from '../params.ts';
import { comparisonTable } from '../table.ts';
import { Ray } from './parts/arrows.tsx';
import { Speeds } from './parts/jump-speeds.tsx';
import { headingAt, MSEC, moving, playHops, turnOf } from './parts/runs.ts';

/** The player sets off in whichever direction makes them jump along this one. */
const TAKE_OFF_HEADING = -12;

function jump(game: Game, plan: CircleJump): Take {
  const runUp = (bearing: number): { heading: number; fly(): Take } => {
    const recorder = moving(game, 0);
    const pilot = circleJumper({ game, msec: MSEC, keys: 'diagonal' }, { ...plan, bearing });
    const heading = headingAt(recorder.play(plan.groundFrames, () => pilot(recorder.simulation)));
    return { heading, fly: () => playHops(recorder, pilot, 1) };
  };
  return runUp(TAKE_OFF_HEADING - runUp(0).heading).fly();
}

export default defineFigure({
  title: 'A turn on the ground gives the first jump a head start',
  caption: 'From rest, holding W and A: run, swing the mouse left, jump, and strafe on at the best angle.',
  params: {
    rate: slider({
      label: 'Mouse speed',
      unit: '°/s',
      min: 0,
      max: 700,
      step: 10,
      default: (game) => (game.id === 'cpm' ? 470 : 340),
      tone: 'wish',
    }),
    time: slider({ label: 'Jump after', unit: 's', min: 0.16, max: 0.8, step: 0.008, default: 0.48, tone: 'gain' }),
    game: gameSwitch(vq3, cpm),
    turn: choice({ label: 'Turn', options: { steady: 'Steady mouse', best: 'Best angle' }, tucked: true }),
  },
  height: { wide: 280, narrow: 350 },

  compute({ game, rate, time, turn }) {
    const groundFrames = framesIn(time, MSEC);
    const take = jump(game, { groundFrames, rate: turn === 'steady' ? rate : undefined });
    const straight = jump(game, { groundFrames, rate: 0 });
    const [takeOff, landing] = [frameAt(take, groundFrames), frameAt(take, Infinity)];
    const yaws = take.frames.slice(1, groundFrames + 1).map(({ command }) => command.yaw ?? 0);
    const swing = turnOf(yaws);
    const plain = frameAt(straight, groundFrames).speed;
    const success = takeOff.speed > Math.max(plain, game.defaults.maxSpeed) + 2;
    const failure =
      takeOff.speed < plain - 2 ? 'Too fast a turn: friction outruns the push' : 'Too little turn to beat a plain run';
    return {
      take,
      straight,
      takeOff,
      focus: groundFrames,
      results: {
        takeOff: takeOff.speed,
        landing: landing.speed,
        straightLanding: frameAt(straight, Infinity).speed,
        swing,
      },
      headline: {
        label: 'speed on landing',
        value: `${fixed(landing.speed)} u/s`,
        tone: 'velocity',
        success,
        verdict: `${success ? `The view swings ${fixed(swing)}°` : failure}, and the player jumps at ${fixed(takeOff.speed)} u/s.`,
      },
    };
  },

  draw({ take, straight, takeOff }, { box, narrow, now }) {
    const [floor, chart] = narrow ? splitRows(box, 185, 4) : splitColumns(box, 510);
    const view = topView(floor, {
      across: [Math.min(takeOff.x - 115, -30), takeOff.x + 425],
      up: [takeOff.y - 85, takeOff.y + 185],
    });
    const at = ({ x, y }: Frame): Point => view.at(x, y);
    const [current, start, landing] = [frameAt(take, now), frameAt(take, 0), frameAt(take, Infinity)];
    const { command } = frameAt(take, Math.max(1, now));
    return (
      <>
        <Clip box={floor}>
          <FloorGrid view={view} />
          {[start, frameAt(take, Math.round(takeOff.index * 0.62)), landing].map((frame) => (
            <PlayerAbove view={view} take={take} frame={frame} ghost />
          ))}
          <Trail frames={take.frames} at={at} now={now} tone={({ onGround }) => (onGround ? 'gain' : 'ink')} />
          <Marker at={at(takeOff)} tone="gain" />
          <PlayerAbove view={view} take={take} frame={current} />
        </Clip>
        <Ray from={at(current)} yaw={wishYawOf(command) ?? 0} length={64 * view.scale} tone="wish" text="wish" />
        <Ray
          from={at(current)}
          yaw={headingAt(current)}
          length={current.speed * 0.25 * view.scale}
          tone="velocity"
          text={`${fixed(current.speed)} u/s`}
          side="below"
        />
        <Label text="start" at={at(start)} gap={20 * view.scale} face="plain" />
        <Label text="jump" at={at(takeOff)} side="below" gap={20 * view.scale} tone="gain" />
        <Label text="landing" at={at(landing)} gap={20 * view.scale} face="plain" />
        <KeyPad at={shifted(pointIn(floor, 1, 0), -42, 30)} command={command} />
        <Speeds box={inset(chart, { bottom: -14 })} take={take} straight={straight} takeOff={takeOff} now={now} />
      </>
    );
  },

  table: ({ take, straight }) => comparisonTable({ 'circle jump': take, 'straight run-up': straight }),
});

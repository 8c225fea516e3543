import { Dimension } from '../../drawing/arrow.tsx';
import { brief } from '../../drawing/format.ts';
import { splitRows } from '../../drawing/geometry.ts';
import { Player } from '../../drawing/player.tsx';
import { Line } from '../../drawing/shapes.tsx';
import { Ghosts, SideScene } from '../../drawing/side-scene.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView } from '../../drawing/view.ts';
import type { Game } from '../../movement/game.ts';
import { STAMINA_COST } from '../../movement/games/goldsrc/facts.ts';
import { cs16, halfLife } from '../../movement/games/goldsrc/index.ts';
import { FLOOR, resting } from '../../techniques/course.ts';
import { Recorder } from '../../techniques/recorder.ts';
import { columnOf, type Frame, frameAt, type Take } from '../../techniques/take.ts';
import { frameLength, framesIn } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { gameSwitch, slider } from '../params.ts';
import { apexOf } from './parts/leap.ts';
import { Charts, SPEED } from './parts/stamina-charts.tsx';

/** Holds forward throughout: jumps, stays down for `pause` seconds, and jumps again. */
function jumpTwice(game: Game, msec: number, pause: number): { take: Take; landed: Frame; ready: Frame } {
  const recorder = new Recorder(game, {
    settings: { maxSpeed: SPEED },
    world: [FLOOR],
    start: resting(game, { speed: SPEED }),
  });
  const run = { msec, forward: game.keyMove };
  function jump(): Frame {
    recorder.step({ ...run, jump: true });
    return recorder.play(1000 / msec, run, ({ onGround }) => onGround);
  }
  const landed = jump();
  const ready = recorder.play(framesIn(pause, msec), run);
  jump();
  return { take: recorder.take, landed, ready };
}

export default defineFigure({
  title: 'In CS 1.6, one jump spoils the next',
  caption: 'The player holds forward throughout. Dots mark the feet, and red ones are frames spent on the ground.',
  params: {
    pause: slider({
      label: 'Pause on the ground',
      unit: 's',
      min: 0,
      max: 0.7,
      step: 0.01,
      default: 0.3,
      tone: 'loss',
    }),
    msec: frameLength({ min: 2, tucked: false }),
    game: gameSwitch(cs16, halfLife),
  },
  height: { wide: 400, narrow: 345 },

  compute({ game, pause, msec }) {
    const { take, landed, ready } = jumpTwice(game, msec, pause);
    const [first, second] = [apexOf(take.frames.slice(0, landed.index)), apexOf(take.frames.slice(ready.index))];
    const ground = take.frames.slice(landed.index, ready.index + 1);
    const timer = columnOf(take, frameAt(take, 1), 'stamina');
    const factorAfter = (frame: Frame): number =>
      1 - STAMINA_COST * Math.max(0, columnOf(take, frame, 'stamina') - msec);
    const height = second.feet - game.restGap;
    const outcome = `The second jump leaves at ${brief(ready.speed, 0)} u/s and rises ${brief(height, 1)} u`;
    return {
      take,
      first,
      second,
      ground,
      focus: second.index,
      results: {
        height,
        speed: ready.speed,
        slowest: Math.min(...ground.map((frame) => frame.speed)),
        timer: timer / 1000,
        timerFrames: Math.ceil(timer / msec),
        landingFactor: factorAfter(landed),
        jumpFactor: factorAfter(ready),
      },
      headline: {
        label: 'speed kept',
        value: `${brief((100 * ready.speed) / SPEED, 0)}%`,
        tone: 'velocity',
        verdict:
          factorAfter(ready) < 1
            ? `${outcome}.`
            : `${outcome}: ${timer > 0 ? 'the timer has run out' : 'Half-Life has no stamina'}.`,
      },
    };
  },

  draw({ take, first, second, ground }, { box, narrow, now }) {
    const [stage, charts] = splitRows(box, narrow ? -175 : -180);
    const current = frameAt(take, now);
    const end = frameAt(take, Infinity);
    const view = sideView(stage, {
      across: [-22, Math.max(narrow ? 300 : 400, end.x + 22)],
      up: [-8, 120],
      follow: current.x - 40,
    });
    return (
      <>
        <SideScene view={view} take={take}>
          <Ghosts view={view} take={take} frames={[first, second]} current={current} />
          <Line points={view.across.map((x) => view.at(x, first.feet))} dashed opacity={0.6} />
          <Player view={view} take={take} frame={current} />
          <Trail
            frames={take.frames}
            at={({ x, feet }) => view.at(x, feet)}
            now={now}
            tone={({ onGround }) => (onGround ? 'loss' : 'ink')}
          />
          {[first, second].map(
            ({ x, feet }) =>
              x > view.across[0] &&
              x < view.across[1] && (
                <Dimension from={view.at(x, 0)} to={view.at(x, feet)} text={`${brief(feet, 0)} u`} />
              ),
          )}
        </SideScene>
        <Charts box={charts} take={take} current={current} ground={ground} />
      </>
    );
  },
});

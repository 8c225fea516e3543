import { least } from 'd3-array';
import { brief } from '../../drawing/format.ts';
import { type Point, splitRows } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import { Player } from '../../drawing/player.tsx';
import { Line } from '../../drawing/shapes.tsx';
import { Ghosts, SideScene } from '../../drawing/side-scene.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView } from '../../drawing/view.ts';
import type { Game } from '../../movement/game.ts';
import { STAMINA_COST } from '../../movement/games/goldsrc/facts.ts';
import { cs16, halfLife } from '../../movement/games/index.ts';
import { apexOf, type Frame } from '../../recording/frame.ts';
import { Recorder } from '../../recording/recorder.ts';
import { frameAt, type Recording } from '../../recording/recording.ts';
import { FLOOR, resting } from '../../techniques/course.ts';
import { frameLength, framesIn, UNSPLIT_FRAMES } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { gameSwitch, slider } from '../params.ts';
import { frameTable } from '../table.ts';
import { StaminaBands, staminaOn } from './parts/stamina-bands.tsx';

const SPEED = 250;

/** Holds forward throughout: jumps, stays down for `pause` seconds, and jumps again. */
function jumpTwice(game: Game, msec: number, pause: number): { recording: Recording; landed: Frame; ready: Frame } {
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
  return { recording: recorder.recording, landed, ready };
}

export default defineFigure({
  title: 'In CS 1.6, one jump spoils the next',
  caption: 'The player holds forward throughout. Dots mark the feet, and the dashed arc repeats the first jump.',
  params: {
    pause: slider({
      label: 'Pause on the ground',
      unit: 's',
      min: 0,
      max: 0.7,
      limits: [0, 2],
      step: 0.01,
      default: 0.3,
      tone: 'loss',
    }),
    msec: frameLength({ min: 2, limits: UNSPLIT_FRAMES, tucked: false }),
    game: gameSwitch(cs16, halfLife),
  },
  height: { wide: 415, narrow: 320 },

  compute({ game, pause, msec }) {
    const { recording, landed, ready } = jumpTwice(game, msec, pause);
    const [first, second] = [
      apexOf(recording.frames.slice(0, landed.index)),
      apexOf(recording.frames.slice(ready.index)),
    ];
    const ground = recording.frames.slice(landed.index, ready.index + 1);
    const slowest = least(ground, ({ speed }) => speed) ?? landed;
    const timer = staminaOn(recording, frameAt(recording, 1));
    const factorAfter = (frame: Frame): number => 1 - STAMINA_COST * Math.max(0, staminaOn(recording, frame) - msec);
    const height = second.feet - game.restGap;
    const outcome = `The second jump leaves at ${brief(ready.speed, 0)} u/s and rises ${brief(height, 1)} u`;
    return {
      recording,
      first,
      second,
      landed,
      ready,
      slowest,
      focus: second.index,
      results: {
        height,
        speed: ready.speed,
        slowest: slowest.speed,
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

  table: ({ recording }) => frameTable(recording, { stamina: (frame) => staminaOn(recording, frame) }),

  draw({ recording, first, second, landed, ready, slowest }, { box, narrow, now }) {
    const [stage, bands] = splitRows(box, -172);
    const current = frameAt(recording, now);
    const zoom = Math.max(1, (ready.x + landed.x + 22) / 420);
    const view = sideView(stage, { across: [-22, 420 * zoom], up: [(narrow ? -28 : -13) * zoom, 128] });
    const feetAt = ({ x, feet }: Frame): Point => view.at(x, feet);
    const repeated = recording.frames.slice(0, landed.index + 1).map(({ x, feet }) => view.at(ready.x + x, feet));
    // On the way down, where the arcs part.
    const named = repeated[Math.floor(0.7 * repeated.length)];
    return (
      <>
        <SideScene view={view} recording={recording}>
          <Ghosts view={view} recording={recording} frames={[first, second, landed]} current={current} />
          <Line points={repeated} width={1.25} dashed />
          <Player view={view} recording={recording} frame={current} />
          <Line points={[feetAt(landed), feetAt(ready)]} tone="loss" width={7} opacity={0.5} />
          <Trail frames={recording.frames} at={feetAt} now={now} />
        </SideScene>
        {[first, second].map(({ x, feet, top }) => (
          <Label text={`${brief(feet, 0)} u up`} at={view.at(x, top)} gap={2} tone="ink" />
        ))}
        <Label
          text={ready === landed ? 'no pause' : 'on the ground'}
          at={view.at((landed.x + ready.x) / 2, view.up[0] / 2)}
          side="centre"
          tone="loss"
          bare
        />
        {named && <Label text={'first jump\nrepeated'} at={named} side="above-right" gap={5} face="plain" />}
        <StaminaBands
          box={bands}
          view={view}
          recording={recording}
          current={current}
          landed={landed}
          ready={ready}
          slowest={slowest}
        />
      </>
    );
  },
});

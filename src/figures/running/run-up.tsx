import { KeyPad } from '../../drawing/above.tsx';
import { brief, count, fixed } from '../../drawing/format.ts';
import { inset, type Range } from '../../drawing/geometry.ts';
import { MARGIN } from '../../drawing/headline.tsx';
import { Headings, panels } from '../../drawing/panels.tsx';
import { hullBox, Player, Velocity } from '../../drawing/player.tsx';
import { Ghosts, SideScene } from '../../drawing/side-scene.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView } from '../../drawing/view.ts';
import { Recorder } from '../../recording/recorder.ts';
import { frameAt } from '../../recording/recording.ts';
import { waistOf } from '../../recording/stages.ts';
import { FLOOR, resting } from '../../techniques/course.ts';
import { anyGame } from '../any-game.ts';
import { frameLength, framesIn, friction, UNSPLIT_FRAMES } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { choice, slider } from '../params.ts';
import { Forces } from './parts/forces.tsx';
import { commandFor, GAITS } from './parts/gaits.ts';
import { keepLedger, ledgerTable } from './parts/ledger.ts';
import { Ledger } from './parts/ledger-bars.tsx';
import { WholePush } from './parts/whole-push.tsx';

const DURATION = 0.8;
const STRONGEST = 15;

export default defineFigure({
  title: 'At top speed, your keys only replace what friction takes',
  caption: 'The player starts from rest, and each bar is one frame. Drag the push.',
  params: {
    accelerate: slider({
      label: 'Acceleration',
      unit: '',
      min: 2,
      max: STRONGEST,
      limits: [0.5, 100],
      step: 0.5,
      default: (game) => Number(game.defaults[game.ground.accelerationSetting]),
      follows: (game) => game.ground.accelerationSetting,
      tone: 'gain',
    }),
    gait: choice({ label: 'Gait', options: GAITS }),
    game: anyGame(),
    friction: friction(),
    msec: frameLength({ limits: UNSPLIT_FRAMES, min: 2 }),
  },
  height: { wide: 380, narrow: 380 },

  compute({ game, gait, accelerate, friction, msec }) {
    const settings = { friction, [game.ground.accelerationSetting]: accelerate };
    const recorder = new Recorder(game, {
      settings,
      world: [FLOOR],
      start: resting(game, { ducked: gait === 'duck' }),
    });
    const entries = keepLedger(recorder);
    recorder.play(framesIn(DURATION, msec), commandFor(game, gait, msec));
    const { recording } = recorder;
    const { limit: wish, size: push } = game.start(recording.run).previewPush(recording.commandOn(1));
    const last = frameAt(recording, Infinity);
    // Quake III rounds the velocity, so a wish of 161.3 is met at 161.
    const reached = recording.frames.find(({ speed }) => speed > (Number.isInteger(speed) ? wish - 0.5 : wish - 0.001));
    const noWalkKey = gait === 'walk' && wish === game.ground.runSpeed;
    const balance = entries.at(-1)?.taken ?? 0;
    const heldByRounding = last.speed === frameAt(recording, last.index - 1).speed && push - balance > 0.05;
    return {
      recording,
      entries,
      wish,
      focus: framesIn(0.56, msec),
      results: { accelerate, push, wish, balance, speed: last.speed, frames: reached?.index ?? NaN },
      headline: {
        label: `after ${brief(last.time, 1)} s`,
        value: `${fixed(last.speed)} u/s`,
        tone: 'velocity',
        success: reached ? undefined : false,
        verdict: reached
          ? `${noWalkKey ? `${game.name} has no walk key. ` : ''}Up to speed in ${count(reached.index, 'frame')}. Then the keys add just the ${brief(balance, 1)} u/s that friction takes.`
          : `Short of ${fixed(wish)}: the keys add ${brief(push, 1)} u/s a frame. Friction takes ${brief(balance, 1)}${heldByRounding ? ', and rounding the rest' : ' of it'}.`,
      },
    };
  },

  draw({ recording, entries, wish, results }, { box, now }, { game, accelerate, friction, msec }) {
    const [stage, below] = panels(box, [
      { least: box.width },
      { weight: 1.1, heading: 'change of speed on each frame' },
    ]);
    const changes = inset(below, { top: 8, left: MARGIN + 4, right: MARGIN + 6, bottom: 22 });
    const current = frameAt(recording, now);
    const view = sideView(stage, {
      across: [-50, game.ground.runSpeed * DURATION + 80],
      up: [-9, 90],
      follow: current.x + 12,
    });
    const strain = Math.max(1, accelerate / STRONGEST, friction / 8);
    const range: Range = [-0.1 * wish * strain, 0.19 * wish * strain];
    return (
      <>
        <SideScene view={view} recording={recording}>
          <Ghosts view={view} recording={recording} frames={[recording.frames[0]]} current={current} />
          <Player view={view} recording={recording} frame={current} />
          <Trail frames={recording.frames} at={(frame) => view.at(frame.x, waistOf(frame))} now={now} />
          <Velocity view={view} frame={{ ...current, z: waistOf(current) }} />
          <Forces
            hull={hullBox(view, recording, current)}
            entry={entries[now]}
            msec={msec}
            zoom={(200 * view.scale) / (wish * strain)}
          />
        </SideScene>
        <KeyPad at={[stage.x + stage.width - MARGIN - 32, stage.y + 22]} command={frameAt(recording, 1).command} />
        <Headings of={[below]} />
        <Ledger box={changes} recording={recording} entries={entries} now={now} range={range} />
        <WholePush
          box={changes}
          recording={recording}
          range={range}
          push={results.push}
          unitPush={(wish * msec) / 1000}
        />
      </>
    );
  },

  table: ({ recording, entries }) => ledgerTable(recording, entries),
});

import { KeyPad } from '../../drawing/above.tsx';
import { chartIn } from '../../drawing/chart.tsx';
import { brief, count, fixed } from '../../drawing/format.ts';
import { inset, type Point, type Range, splitColumns, splitRows } from '../../drawing/geometry.ts';
import { MARGIN } from '../../drawing/headline.tsx';
import { KeepOff, Label } from '../../drawing/label.tsx';
import { hullBox, Player, Velocity } from '../../drawing/player.tsx';
import { Line } from '../../drawing/shapes.tsx';
import { Ghosts, SideScene } from '../../drawing/side-scene.tsx';
import { SpeedBars } from '../../drawing/speed-bars.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView } from '../../drawing/view.ts';
import type { Game } from '../../movement/game.ts';
import type { Settings } from '../../movement/run.ts';
import { Recorder } from '../../recording/recorder.ts';
import { frameAt, type Recording } from '../../recording/recording.ts';
import { waistOf } from '../../recording/stages.ts';
import { FLOOR, resting } from '../../techniques/course.ts';
import { anyGame } from '../any-game.ts';
import { frameLength, framesIn, friction, UNSPLIT_FRAMES } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { choice, slider } from '../params.ts';
import { Forces } from './parts/forces.tsx';
import { commandFor, GAITS, type Gait } from './parts/gaits.ts';
import { type Entry, keepLedger, ledgerTable } from './parts/ledger.ts';
import { ChartName, Ledger } from './parts/ledger-bars.tsx';
import { WholePush } from './parts/whole-push.tsx';

const DURATION = 0.8;
const STRONGEST = 15;
const RIVALS = { run: 'running', walk: 'walking', duck: 'ducked' } as const;

function setOff(game: Game, gait: Gait, settings: Settings, msec: number): { recording: Recording; entries: Entry[] } {
  const recorder = new Recorder(game, { settings, world: [FLOOR], start: resting(game, { ducked: gait === 'duck' }) });
  const entries = keepLedger(recorder);
  recorder.play(framesIn(DURATION, msec), commandFor(game, gait, msec));
  return { recording: recorder.recording, entries };
}

export default defineFigure({
  title: 'At top speed, your keys only replace what friction takes',
  caption: 'The player starts from rest. The thin lines are the speeds of the other gaits. Drag the push.',
  params: {
    accelerate: slider({
      label: 'Acceleration',
      unit: '',
      min: 2,
      max: STRONGEST,
      limits: [0.5, 100],
      step: 0.5,
      default: (game) => Number(game.defaults[game.ground.accelerationSetting]),
      tone: 'gain',
    }),
    gait: choice({ label: 'Gait', options: GAITS }),
    game: anyGame(),
    friction: friction(),
    msec: frameLength({ limits: UNSPLIT_FRAMES, min: 2 }),
  },
  height: { wide: 390, narrow: 480 },

  compute({ game, gait, accelerate, friction, msec }) {
    const settings = { friction, [game.ground.accelerationSetting]: accelerate };
    const { recording, entries } = setOff(game, gait, settings, msec);
    const rivals = Object.entries(RIVALS)
      .filter(([other]) => other !== gait)
      .map(([other, name]) => ({ name, recording: setOff(game, other as Gait, settings, msec).recording }));
    const { limit: wish, size: push } = game.start(recording.run).previewPush(recording.commandOn(1));
    const last = frameAt(recording, Infinity);
    // Quake III rounds the velocity, so a wish of 161.3 is met at 161.
    const reached = recording.frames.find(({ speed }) => speed > (Number.isInteger(speed) ? wish - 0.5 : wish - 0.001));
    const balance = entries.at(-1)?.taken ?? 0;
    const heldByRounding = last.speed === frameAt(recording, last.index - 1).speed && push - balance > 0.05;
    return {
      recording,
      entries,
      rivals,
      wish,
      focus: framesIn(0.56, msec),
      results: { accelerate, push, wish, balance, speed: last.speed, frames: reached?.index ?? NaN },
      headline: {
        label: `after ${brief(last.time, 1)} s`,
        value: `${fixed(last.speed)} u/s`,
        tone: 'velocity',
        success: reached ? undefined : false,
        verdict: reached
          ? `Up to speed in ${count(reached.index, 'frame')}. Then the keys add just the ${brief(balance, 1)} u/s that friction takes.`
          : `Short of ${fixed(wish)}: the keys add ${brief(push, 1)} u/s a frame. Friction takes ${brief(balance, 1)}${heldByRounding ? ', and rounding the rest' : ' of it'}.`,
      },
    };
  },

  draw({ recording, entries, rivals, wish, results }, { box, narrow, now }, { game, accelerate, friction, msec }) {
    const [stage, below] = splitRows(box, narrow ? 160 : 185, 26);
    const room = inset(below, { left: MARGIN + 4, right: MARGIN + 6, bottom: 22 });
    const [bars, changes] = narrow ? splitRows(room, 130, 26) : splitColumns(room, room.width / 2 - 16, 32);
    const current = frameAt(recording, now);
    const view = sideView(stage, {
      across: [-44, game.ground.runSpeed * DURATION + (narrow ? 50 : 80)],
      up: [-9, 82],
      follow: narrow ? current.x + 12 : undefined,
    });
    const fastest = 1.2 * game.ground.runSpeed;
    const scale = chartIn(bars, [0, DURATION], [0, fastest]);
    const wished = [scale.at(0, wish), scale.at(DURATION, wish)];
    const hemmedIn = rivals.some(({ recording }) => {
      const over = frameAt(recording, Infinity).speed - wish;
      return over > 0 && over < 0.14 * fastest;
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
            zoom={(narrow ? 320 : 400) / (wish * strain)}
          />
        </SideScene>
        <KeyPad at={[stage.x + stage.width - MARGIN - 32, stage.y + 22]} command={frameAt(recording, 1).command} />
        <ChartName box={bars} text="speed" />
        <SpeedBars box={bars} recording={recording} now={now} fastest={fastest} toneOf={() => 'velocity'} />
        <KeepOff lines={[wished]} />
        <Line points={wished} tone="wish" width={1.5} dashed />
        <Label
          text={`wish speed ${brief(wish, 0)}`}
          at={scale.at(hemmedIn ? DURATION : 0, wish)}
          side={hemmedIn ? 'below-left' : 'above-right'}
          gap={1}
          tone="wish"
        />
        {rivals.map(({ name, recording: { frames } }) => {
          const points = frames.map(({ time, speed }) => scale.at(time, speed));
          const tone = frames[0]?.ducked ? 'ducked' : 'ink';
          const at = points[Math.floor(points.length * 0.9)] as Point;
          return (
            <>
              <Line points={points} tone={tone} width={1.5} />
              <KeepOff lines={[points]} />
              <Label text={name} at={at} side={tone === 'ducked' ? 'below' : 'above'} gap={2} tone={tone} />
            </>
          );
        })}
        <ChartName box={changes} text="change on each frame" />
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

import { KeyPad } from '../../drawing/above.tsx';
import { chartIn } from '../../drawing/chart.tsx';
import { brief, count, fixed } from '../../drawing/format.ts';
import { inset, splitColumns, splitRows } from '../../drawing/geometry.ts';
import { MARGIN } from '../../drawing/headline.tsx';
import { Label } from '../../drawing/label.tsx';
import { hullBox, Player, Velocity } from '../../drawing/player.tsx';
import { Line } from '../../drawing/shapes.tsx';
import { SideScene } from '../../drawing/side-scene.tsx';
import { SpeedBars } from '../../drawing/speed-bars.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView } from '../../drawing/view.ts';
import type { Game } from '../../movement/game.ts';
import { halfLife } from '../../movement/games/goldsrc/index.ts';
import type { Settings } from '../../movement/run.ts';
import { FLOOR, resting } from '../../techniques/course.ts';
import { Recorder } from '../../techniques/recorder.ts';
import { frameAt, type Take } from '../../techniques/take.ts';
import { frameLength, framesIn, friction } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { choice, slider } from '../params.ts';
import { commandFor, GAITS, type Gait } from './parts/gaits.ts';
import { anyGame, topSpeed } from './parts/games.ts';
import { ChartName, type Entry, Forces, keepLedger, Ledger } from './parts/ledger.tsx';

const DURATION = 0.8;
const FASTEST = 440;
const RIVALS = { run: 'running', walk: 'walking', duck: 'ducked' } as const;

function accelerationName({ id }: Game): string {
  return id === 'washoi' ? 'groundAcceleration' : 'accelerate';
}

function setOff(game: Game, gait: Gait, settings: Settings, msec: number): { take: Take; entries: Entry[] } {
  const recorder = new Recorder(game, { settings, world: [FLOOR], start: resting(game, { ducked: gait === 'duck' }) });
  const entries = keepLedger(recorder);
  recorder.play(framesIn(DURATION, msec), commandFor(game, gait, msec));
  return { take: recorder.take, entries };
}

export default defineFigure({
  title: 'At top speed, your keys only replace what friction takes',
  caption: 'The player starts from rest. The faint players set off at the same moment in the other gaits.',
  params: {
    accelerate: slider({
      label: 'Acceleration',
      unit: '',
      min: 2,
      max: 15,
      step: 0.5,
      default: (game) => Number(game.defaults[accelerationName(game)]),
      tone: 'gain',
    }),
    gait: choice({ label: 'Gait', options: GAITS }),
    game: anyGame(halfLife),
    friction: friction(),
    msec: frameLength({ min: 2 }),
  },
  height: { wide: 370, narrow: 420 },

  compute({ game, gait, accelerate, friction, msec }) {
    const settings = { friction, [accelerationName(game)]: accelerate };
    const { take, entries } = setOff(game, gait, settings, msec);
    const rivals = Object.entries(RIVALS)
      .filter(([other]) => other !== gait)
      .map(([other, name]) => ({ name, take: setOff(game, other as Gait, settings, msec).take }));
    const [push, last] = [entries[1]?.added ?? 0, frameAt(take, Infinity)];
    const wish = push / ((accelerate * msec) / 1000);
    // Quake III rounds the velocity, so a wish of 161.3 is met at 161.
    const reached = take.frames.find(({ speed }) => speed > (Number.isInteger(speed) ? wish - 0.5 : wish - 0.001));
    const balance = entries.at(-1)?.taken ?? 0;
    return {
      take,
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
          : `Short of ${fixed(wish)}: the keys add ${brief(push, 1)} u/s a frame, and friction takes ${brief(balance, 1)} of it.`,
      },
    };
  },

  draw({ take, entries, rivals, wish }, { box, narrow, now }, { game, msec }) {
    const [stage, below] = splitRows(box, narrow ? 150 : 195, 26);
    const room = inset(below, { left: MARGIN + 4, right: MARGIN + 6, bottom: 22 });
    const [bars, changes] = narrow ? splitRows(room, 90, 26) : splitColumns(room, room.width / 2 - 16, 32);
    const current = frameAt(take, now);
    const view = sideView(stage, {
      across: [-44, topSpeed(game) * DURATION + (narrow ? 50 : 80)],
      up: [narrow ? -20 : -11, 84],
    });
    const scale = chartIn(bars, [0, 1], [0, FASTEST]);
    return (
      <>
        <SideScene view={view} take={take}>
          {rivals.map(({ name, take: rival }) => {
            const frame = frameAt(rival, now);
            const apart = Math.abs(frame.x - current.x) > take.body.halfWidth;
            return (
              <>
                <Player
                  view={view}
                  take={rival}
                  frame={frame}
                  label={apart && !frame.ducked ? name : undefined}
                  ghost
                />
                {apart && frame.ducked && (
                  <Label text={name} at={view.at(frame.x, 0)} side="below" gap={2} tone="ducked" bare />
                )}
              </>
            );
          })}
          <Player view={view} take={take} frame={current} />
          <Trail frames={take.frames} at={({ x, z }) => view.at(x, z)} now={now} />
          <Velocity view={view} frame={current} />
          <Forces
            hull={hullBox(view, take, current)}
            entry={entries[now]}
            msec={msec}
            zoom={(narrow ? 240 : 400) / wish}
          />
        </SideScene>
        <KeyPad at={[stage.x + stage.width - MARGIN - 32, stage.y + 22]} command={frameAt(take, 1).command} />
        <ChartName box={bars} text="speed" />
        <SpeedBars box={bars} take={take} now={now} fastest={FASTEST} toneOf={() => 'velocity'} />
        <Line points={[scale.at(0, wish), scale.at(1, wish)]} tone="wish" width={1.5} dashed />
        <Label text={`wish speed ${brief(wish, 0)}`} at={scale.at(0.14, wish)} side="above-right" tone="wish" />
        <ChartName box={changes} text="change on each frame" />
        <Ledger box={changes} take={take} entries={entries} now={now} range={[-0.1 * wish, 0.18 * wish]} />
      </>
    );
  },
});

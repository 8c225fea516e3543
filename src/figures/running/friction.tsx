import { Dimension } from '../../drawing/arrow.tsx';
import { chartIn } from '../../drawing/chart.tsx';
import { brief, count, fixed } from '../../drawing/format.ts';
import { inset, splitColumns, splitRows } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { MARGIN } from '../../drawing/headline.tsx';
import { Label } from '../../drawing/label.tsx';
import type { Tone } from '../../drawing/palette.ts';
import { hullBox, Player, Velocity } from '../../drawing/player.tsx';
import { Line } from '../../drawing/shapes.tsx';
import { SideScene } from '../../drawing/side-scene.tsx';
import { SpeedBars } from '../../drawing/speed-bars.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView } from '../../drawing/view.ts';
import { FLOOR, resting, runSpeed } from '../../techniques/course.ts';
import { Recorder } from '../../techniques/recorder.ts';
import { waistOf } from '../../techniques/stages.ts';
import { type Frame, frameAt } from '../../techniques/take.ts';
import { anyGame } from '../any-game.ts';
import { frameLength, framesIn, friction, speedSlider } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { slider } from '../params.ts';
import { Forces } from './parts/forces.tsx';
import { keepLedger } from './parts/ledger.ts';
import { ChartName, Ledger } from './parts/ledger-bars.tsx';

const DURATION = 0.7;
const FASTEST = 400;

export default defineFigure({
  title: 'Friction takes a share, then a fixed amount',
  caption: 'The keys are released on frame 0. Each dot and each bar is one frame; grey ones are under the stop speed.',
  params: {
    speed: speedSlider({ label: 'Speed at release', min: 50, max: FASTEST, step: 10, default: runSpeed }),
    stopSpeed: slider({
      label: 'Stop speed',
      unit: 'u/s',
      min: 0,
      max: 300,
      step: 5,
      default: (game) => game.defaults.stopSpeed,
    }),
    game: anyGame(),
    friction: friction({ min: 2 }),
    msec: frameLength(),
  },
  height: { wide: 290, narrow: 430 },

  compute({ game, speed, stopSpeed, friction, msec }) {
    const setup = { settings: { friction, stopSpeed }, world: [FLOOR], start: resting(game, { speed }) };
    const recorder = new Recorder(game, setup);
    const entries = keepLedger(recorder);
    const last = recorder.play(framesIn(DURATION, msec), { msec });
    const { take } = recorder;
    const rest = take.frames.find((frame) => frame.speed === 0);
    const share = (friction * msec) / 10;
    const fixedLoss = (share * stopSpeed) / 100;
    const ending = rest
      ? `At rest after ${count(rest.index, 'frame')}.`
      : `Still at ${brief(last.speed, 1)} u/s after ${brief(last.time)} s.`;
    const rules = [
      speed > stopSpeed && `${brief(share, 1)}% a frame`,
      last.speed < stopSpeed && `${brief(fixedLoss, 1)} u/s a frame`,
    ];
    return {
      take,
      entries,
      last,
      focus: framesIn(0.14, msec),
      results: {
        speed,
        stopSpeed,
        share,
        fixedLoss,
        firstLoss: entries[1]?.taken ?? 0,
        afterOne: frameAt(take, 1).speed,
        afterThree: frameAt(take, 3).speed,
        afterEight: frameAt(take, 8).speed,
        frames: rest?.index ?? NaN,
        time: rest?.time ?? NaN,
        distance: last.x,
        left: last.speed,
      },
      headline: {
        label: rest ? 'slide' : 'slide so far',
        value: `${fixed(last.x, 1)} u`,
        verdict: `Friction takes ${rules.filter(Boolean).join(', then ')}. ${ending}`,
      },
    };
  },

  draw({ take, entries, last }, { box, narrow, now }, { game, stopSpeed, msec }) {
    const [stage, charts] = narrow ? splitRows(box, 200, 24) : splitColumns(box, 410, 26);
    const room = inset(charts, { top: narrow ? 0 : 18, left: narrow ? MARGIN + 4 : 0, right: MARGIN + 6, bottom: 22 });
    const [bars, losses] = splitRows(room, narrow ? -54 : -74, 24);
    const [start, current] = [frameAt(take, 0), frameAt(take, now)];
    const view = sideView(stage, {
      across: [-42, Math.max(narrow ? 104 : 108, last.x + 24)],
      up: [narrow ? -20 : -16, 86],
      follow: narrow ? current.x : undefined,
    });
    const toneOf = ({ speed }: Frame): Tone => (speed < stopSpeed ? 'standing' : 'velocity');
    const scale = chartIn(bars, [0, 1], [0, FASTEST]);
    return (
      <>
        <SideScene view={view} take={take}>
          <Player view={view} take={take} frame={start} label="lets go" ghost />
          <Player view={view} take={take} frame={last} label={last.speed === 0 ? 'at rest' : 'still sliding'} ghost />
          <Player view={view} take={take} frame={current} />
          <Trail frames={take.frames} at={(frame) => view.at(frame.x, waistOf(frame))} now={now} tone={toneOf} />
          <Velocity view={view} frame={{ ...current, z: waistOf(current) }} />
          <Forces hull={hullBox(view, take, current)} entry={entries[now]} msec={msec} zoom={narrow ? 1.3 : 1.8} />
          <Dimension from={view.at(0, -4)} to={view.at(last.x, -4)} text={`${fixed(last.x, 1)} u`} side="below" />
        </SideScene>
        <ChartName box={bars} text="speed" />
        <SpeedBars box={bars} take={take} now={now} fastest={FASTEST} toneOf={toneOf} />
        <Line points={[scale.at(0, stopSpeed), scale.at(1, stopSpeed)]} tone="ink" dashed />
        <Label text="stop speed" at={scale.at(0.93, stopSpeed)} side="above-left" tone="ink" />
        <Handle
          at={scale.at(0.98, stopSpeed)}
          label="Stop speed"
          up="stopSpeed"
          valuesAt={(point) => ({ stopSpeed: scale.worldAt(point)[1] })}
        />
        <ChartName box={losses} text="taken on each frame" />
        <Ledger box={losses} take={take} entries={entries} now={now} range={[-4.2 * game.defaults.friction, 0]} />
      </>
    );
  },
});

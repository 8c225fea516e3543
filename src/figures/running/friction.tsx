import { Dimension } from '../../drawing/arrow.tsx';
import { brief, count, fixed } from '../../drawing/format.ts';
import { inset } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { MARGIN } from '../../drawing/headline.tsx';
import { Label } from '../../drawing/label.tsx';
import type { Tone } from '../../drawing/palette.ts';
import { Headings, panels } from '../../drawing/panels.tsx';
import { hullBox, Player, Velocity } from '../../drawing/player.tsx';
import { Line } from '../../drawing/shapes.tsx';
import { SideScene } from '../../drawing/side-scene.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView } from '../../drawing/view.ts';
import type { Frame } from '../../recording/frame.ts';
import { Recorder } from '../../recording/recorder.ts';
import { frameAt } from '../../recording/recording.ts';
import { waistOf } from '../../recording/stages.ts';
import { FLOOR, resting } from '../../techniques/course.ts';
import { anyGame } from '../any-game.ts';
import { frameLength, framesIn, friction, speedSlider, UNSPLIT_FRAMES } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { slider } from '../params.ts';
import { Forces } from './parts/forces.tsx';
import { keepLedger, ledgerTable } from './parts/ledger.ts';
import { Ledger, ledgerChart } from './parts/ledger-bars.tsx';

const DURATION = 0.7;
const [FASTEST, LEAST_FRICTION] = [400, 2];
/** Seconds allowed for a slide that was typed beyond the sliders' ends. */
const LONGEST = 8;

export default defineFigure({
  title: 'Friction takes a share, then a fixed amount',
  caption:
    'The keys are released on frame 0. Each dot and each bar is one frame, and grey dots are under the stop speed.',
  params: {
    speed: speedSlider({
      label: 'Speed at release',
      min: 50,
      max: FASTEST,
      limits: (game) => [1, Math.min(5000, Number(game.defaults['maxVelocity'] ?? Infinity))],
      step: 10,
      default: (game) => game.ground.runSpeed,
    }),
    stopSpeed: slider({
      label: 'Stop speed',
      unit: 'u/s',
      min: 0,
      max: 300,
      limits: [0, 1000],
      step: 5,
      default: (game) => game.defaults.stopSpeed,
      follows: 'stopSpeed',
    }),
    game: anyGame(),
    friction: friction({ min: LEAST_FRICTION }),
    msec: frameLength({ limits: UNSPLIT_FRAMES }),
  },
  height: { wide: 290, narrow: 400 },

  compute({ game, speed, stopSpeed, friction, msec }) {
    const setup = { settings: { friction, stopSpeed }, world: [FLOOR], start: resting(game, { speed }) };
    const recorder = new Recorder(game, setup);
    const entries = keepLedger(recorder);
    recorder.play(framesIn(DURATION, msec), { msec });
    if (recorder.last.speed > 0 && (speed > FASTEST || friction < LEAST_FRICTION))
      recorder.play(framesIn(LONGEST - DURATION, msec), { msec }, (frame) => frame.speed === 0);
    const { recording, last } = recorder;
    const rest = recording.frames.find((frame) => frame.speed === 0);
    const share = (friction * msec) / 10;
    const fixedLoss = (share * stopSpeed) / 100;
    const stuck = last.speed === frameAt(recording, last.index - 1).speed;
    const unfinished = stuck
      ? `Rounding holds the speed at ${brief(last.speed)}.`
      : `Still at ${brief(last.speed, 1)} u/s after ${brief(last.time)} s.`;
    const ending = rest ? `At rest after ${count(rest.index, 'frame')}.` : unfinished;
    const cut = game.ground.clamped === true && speed * (1 - share / 100) > game.ground.runSpeed;
    const opening = cut ? `One frame cuts you to ${game.ground.runSpeed}, and friction` : 'Friction';
    const rules = [
      speed > stopSpeed && `${brief(share, 1)}% a frame`,
      stopSpeed > 0 && last.speed <= stopSpeed && `${brief(fixedLoss, 1)} u/s a frame`,
    ];
    return {
      recording,
      entries,
      // Each frame shows what friction is about to take, so that the amount is a share of the speed on show.
      coming: entries.slice(1),
      last,
      focus: framesIn(0.14, msec),
      results: {
        speed,
        stopSpeed,
        share,
        fixedLoss,
        firstLoss: entries[1]?.taken ?? 0,
        afterOne: frameAt(recording, 1).speed,
        afterThree: frameAt(recording, 3).speed,
        afterEight: frameAt(recording, 8).speed,
        frames: rest?.index ?? NaN,
        time: rest?.time ?? NaN,
        distance: last.x,
        left: last.speed,
      },
      headline: {
        label: rest ? 'slide' : 'slide so far',
        value: `${fixed(last.x, 1)} u`,
        verdict: `${opening} takes ${rules.filter(Boolean).join(', then ')}.${cut ? '' : ` ${ending}`}`,
      },
    };
  },

  draw({ recording, coming, last, results }, { box, now }, { game, stopSpeed, msec }) {
    const [stage, side] = panels(box, [5.5, { weight: 4.5, heading: 'speed taken on each frame' }]);
    const losses = inset(side, { top: 6, left: MARGIN, right: MARGIN + 6, bottom: 22 });
    const [start, current] = [frameAt(recording, 0), frameAt(recording, now)];
    // The floor deepens as the view draws back, so that it keeps room for the distance.
    const back = Math.max(1, last.x / 120);
    const view = sideView(stage, {
      across: [-42 * back, Math.max(108, last.x + 24 * back)],
      up: [-16 * back, 90],
    });
    const toneOf = ({ speed }: Frame): Tone => (speed < stopSpeed ? 'standing' : 'velocity');
    const usual = 4.2 * game.defaults.friction;
    const deepest = Math.max(usual, (10.5 * Math.max(results.fixedLoss, (results.share * start.speed) / 100)) / msec);
    const chart = ledgerChart(losses, recording, [-deepest, 0]);
    const [first, end] = chart.across;
    const level = [chart.at(first, -results.fixedLoss), chart.at(end, -results.fixedLoss)];
    return (
      <>
        <SideScene view={view} recording={recording}>
          <Player view={view} recording={recording} frame={current} />
          <Trail frames={recording.frames} at={(frame) => view.at(frame.x, waistOf(frame))} now={now} tone={toneOf} />
          <Velocity view={view} frame={{ ...current, z: waistOf(current) }} />
          <Forces
            hull={hullBox(view, recording, current)}
            entry={coming[now]}
            msec={msec}
            zoom={(0.65 * view.scale * back * usual) / deepest}
          />
          <Dimension
            from={view.at(0, -4 * back)}
            to={view.at(last.x, -4 * back)}
            text={`slides ${fixed(last.x, 1)} u${last.speed > 0 ? ' so far' : ''}`}
            side="below"
          />
        </SideScene>
        <Headings of={[side]} />
        <Ledger box={losses} recording={recording} entries={coming} now={now} range={[-deepest, 0]} />
        <Line points={level} tone="ink" dashed />
        {stopSpeed > 0 && (
          <Label
            text={`under ${brief(stopSpeed)} u/s,\na fixed ${brief(results.fixedLoss, 1)}`}
            at={chart.at(0.94 * end, -results.fixedLoss)}
            side="below-left"
            gap={8}
            tone="ink"
          />
        )}
        {start.speed > 1.3 * stopSpeed && (
          <Label
            text={`${brief(results.share, 1)}% of the speed`}
            at={chart.at(0.04 * end, -0.95 * (coming[1]?.taken ?? 0))}
            side="right"
            gap={12}
            tone="ink"
          />
        )}
        <Handle
          at={chart.at(0.98 * end, -results.fixedLoss)}
          label="Stop speed"
          up="stopSpeed"
          valuesAt={(point) => ({ stopSpeed: (-100 * chart.worldAt(point)[1]) / results.share })}
        />
      </>
    );
  },

  table: ({ recording, entries }) => ledgerTable(recording, entries),
});

import type { VNode } from 'preact';
import { Dimension } from '../../drawing/arrow.tsx';
import { apart, fixed } from '../../drawing/format.ts';
import { inset, splitRows } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { Player } from '../../drawing/player.tsx';
import { Line } from '../../drawing/shapes.tsx';
import { Ghosts, SideScene } from '../../drawing/side-scene.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView } from '../../drawing/view.ts';
import { csgo } from '../../movement/games/index.ts';
import { apexOf, type Frame } from '../../recording/frame.ts';
import { Recorder } from '../../recording/recorder.ts';
import { frameAt } from '../../recording/recording.ts';
import { FLOOR, resting } from '../../techniques/course.ts';
import { framesIn } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { type Slider, slider } from '../params.ts';
import { frameTable } from '../table.ts';
import { gaugeIn, TickBars } from './parts/tick-bars.tsx';
import { tickLength } from './parts/ticks.ts';

/** The time axis is at least this long, so that it holds still. */
const SECONDS = 1.6;
const RECOVERY = csgo.defaults.staminaRecovery;

function cost(label: string, setting: 'staminaJumpCost' | 'staminaLandCost'): Slider {
  const usual = csgo.defaults[setting];
  return slider({
    label,
    unit: '',
    min: 0,
    max: 0.1,
    limits: [0, 0.2],
    step: 0.01,
    default: usual,
    follows: setting,
    inSettings: true,
  });
}

function verdictOn(lower: number, penalty: number, fromJump: number): string {
  if (penalty === 0) return 'No penalty is left when you jump again, so the second jump is a full one.';
  const cause = fromJump > 0 ? 'The penalty has not worn off' : 'The landing’s penalty has not worn off';
  return `${cause}, so the second jump is ${apart(100 * lower, 0)}% lower.`;
}

export default defineFigure({
  title: 'It is the landing that lowers your next jump',
  caption:
    'Two running jumps, spaced by time. The bars are the stamina penalty from the first jump and its landing, tick by tick.',
  params: {
    wait: slider({
      label: 'Wait before jumping',
      unit: 'ticks',
      min: 0,
      max: 20,
      limits: [0, 128],
      step: 1,
      whole: true,
      default: 0,
    }),
    landCost: cost('Cost of a landing', 'staminaLandCost'),
    jumpCost: cost('Cost of a jump', 'staminaJumpCost'),
    msec: tickLength(),
  },
  games: [csgo],
  notCs2: true,
  height: { wide: 380, narrow: 280 },

  compute({ wait, landCost, jumpCost, msec }) {
    const settings = { staminaLandCost: landCost, staminaJumpCost: jumpCost };
    const recorder = new Recorder(csgo, {
      settings,
      world: [FLOOR],
      start: resting(csgo, { speed: csgo.ground.runSpeed }),
    });
    const { recording, simulation } = recorder;
    const penalties = [0];
    function step(jump = false): Frame {
      const frame = recorder.step({ msec, jump, forward: csgo.keyMove });
      penalties.push(simulation.player.stamina);
      return frame;
    }
    function hop(): Frame {
      let frame = step(true);
      while (!frame.onGround) frame = step();
      return frame;
    }
    const landing = hop();
    for (let waited = 0; waited < wait; waited++) step();
    hop();
    while (recording.last < framesIn(SECONDS, msec)) step();

    const first = apexOf(recording.frames.slice(0, landing.index));
    const second = apexOf(recording.frames.slice(landing.index));
    // A landing can end a little above the floor, so each jump is measured from where it began.
    const firstRise = first.feet - frameAt(recording, 0).feet;
    const secondRise = second.feet - frameAt(recording, landing.index + wait).feet;
    const penaltyOn = (tick: number): number => penalties[tick] ?? 0;
    // A tick recovers stamina before it jumps.
    const leftAfter = (tick: number): number => Math.max(0, penaltyOn(tick) - (RECOVERY * msec) / 1000);
    const left = leftAfter(landing.index + wait);
    return {
      recording,
      penaltyOn,
      landing,
      first,
      second,
      focus: second.index,
      results: {
        first: firstRise,
        second: secondRise,
        jumpPenalty: penaltyOn(1),
        jumpFade: (penalties.indexOf(0, 1) * msec) / 1000,
        airTime: landing.time,
        landPenalty: penaltyOn(landing.index),
        left,
        wait,
        waited: (wait * msec) / 1000,
      },
      headline: {
        label: 'second jump',
        value: `${fixed(secondRise, 1)} u`,
        success: left === 0,
        verdict: verdictOn(1 - secondRise / firstRise, left, leftAfter(landing.index - 1)),
      },
    };
  },

  draw({ recording, penaltyOn, landing, first, second, results }, { box, now }, { wait }) {
    const { frames, last } = recording;
    const [stage, under] = splitRows(box, -76);
    const view = sideView(stage, { across: [0, 1], up: [-9, 131] });
    const most = Math.max(25, results.jumpPenalty, results.landPenalty);
    const gauge = gaugeIn(inset(under, { left: 26, right: 26, top: 8, bottom: 22 }), last, most);
    const xOf = ({ index }: Frame): number => view.worldAt(gauge(index, 0))[0];
    const current = frameAt(recording, now);
    const pitch = gauge(1, 0)[0] - gauge(0, 0)[0];
    const takeOff = landing.index + wait + 1;
    const bars = { gauge, now: last };
    const landingShare = ({ time }: Frame): number =>
      Math.max(0, results.landPenalty - RECOVERY * (time - landing.time));
    const lost = Number(fixed(results.first, 1)) - Number(fixed(results.second, 1));
    const lingers = penaltyOn(landing.index - 1) > 0;
    const beside = xOf(second) + recording.body.halfWidth + 5;
    const measure = (apex: Frame, height: number): VNode => (
      <Dimension
        from={view.at(xOf(apex), apex.feet - height)}
        to={view.at(xOf(apex), apex.feet)}
        text={fixed(height, 1)}
      />
    );
    return (
      <>
        <SideScene view={view} recording={recording}>
          <Line points={[view.at(xOf(first), first.feet), view.at(view.across[1], first.feet)]} dashed />
          <Ghosts view={view} recording={recording} frames={[first, second]} current={current} xOf={xOf} />
          <Player view={view} recording={recording} frame={current} x={xOf(current)} />
          <Trail frames={frames} at={(frame) => view.at(xOf(frame), frame.feet)} now={now} />
        </SideScene>
        {measure(first, results.first)}
        {measure(second, results.second)}
        {results.left > 0 && (
          <Dimension
            from={view.at(beside, second.feet)}
            to={view.at(beside, first.feet)}
            text={`${fixed(lost, 1)} lost`}
            tone="loss"
          />
        )}
        <TickBars {...bars} frames={frames.slice(0, landing.index)} tone="muted" to={({ index }) => penaltyOn(index)} />
        <TickBars {...bars} frames={frames.slice(landing.index)} tone="loss" to={landingShare} />
        <Line points={[gauge(0, 0), gauge(last, 0)]} />
        <Label
          text={`the jump’s penalty${lingers ? '' : ' is gone before you land'}`}
          short="jump’s penalty"
          room={landing.index * pitch - 12}
          at={gauge(0, 0)}
          side="below-right"
          gap={3}
        />
        <Label
          text={`${lingers ? 'the sum' : 'the landing’s'} ${results.left > 0 ? 'is still there as you jump' : 'is gone as you jump'}`}
          short={lingers ? 'both penalties' : 'landing’s penalty'}
          room={(last - landing.index) * pitch}
          at={gauge(landing.index, 0)}
          side="below-right"
          gap={3}
          tone="loss"
        />
        <Handle
          at={[gauge(takeOff - 1, 0)[0], view.at(0, -4)[1]]}
          label="Second jump"
          across="wait"
          valuesAt={([x]) => ({ wait: (x - gauge(landing.index, 0)[0]) / pitch })}
        />
      </>
    );
  },

  table: ({ recording, penaltyOn }) => frameTable(recording, { penalty: ({ index }) => penaltyOn(index) }),
});

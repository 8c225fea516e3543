import { fixed } from '../../drawing/format.ts';
import { boxBetween, shifted, splitRows } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { panels } from '../../drawing/panels.tsx';
import { Rect } from '../../drawing/shapes.tsx';
import { csgo } from '../../movement/games/index.ts';
import { Recorder } from '../../recording/recorder.ts';
import { frameAt } from '../../recording/recording.ts';
import { FLOOR, resting } from '../../techniques/course.ts';
import { framesIn } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { slider } from '../params.ts';
import { comparisonTable } from '../table.ts';
import { barRoom, type Stop, StopBars, StopScene } from './parts/stop-lane.tsx';
import { gaugeIn } from './parts/tick-bars.tsx';
import { tickLength } from './parts/ticks.ts';
import { CSGO_WEAPONS, weaponChoice } from './parts/weapons.ts';

const SECONDS = 0.42;
/** Each player stands beside their own bars, on a phone too. */
const LANE = [
  { weight: 2, least: 140 },
  { weight: 3, least: 160 },
] as const;

/** The player faces away from the reader and has been moving to the right. */
function stopping(name: string, speed: number, msec: number, held: number, ticks: number): Stop {
  const recorder = new Recorder(csgo, {
    settings: { maxSpeed: speed },
    world: [FLOOR],
    start: resting(csgo, { speed }),
  });
  recorder.play(ticks, ({ index }) => ({ msec, yaw: 90, side: index < held ? -csgo.keyMove : 0 }));
  const { recording, last } = recorder;
  const mark = csgo.duck.slowdown * speed;
  return { name, recording, mark, slow: recording.frames.find((frame) => frame.speed <= mark) ?? last };
}

function verdictOn(held: number, saved: number, rebound: number | undefined): string {
  if (rebound) return `Held too long: you stop, and then run the other way at up to ${fixed(rebound)} u/s.`;
  if (held === 0) return 'With no opposite key, friction alone has to stop both players.';
  if (saved === 0) return 'This tap is too short to save a whole tick.';
  return `The opposite key slows you to ducked speed ${fixed(saved)} ms sooner than letting go.`;
}

export default defineFigure({
  title: 'The opposite key stops you more than twice as fast',
  caption:
    'Both players were moving right with D held. Each bar is the speed on one tick, green once it is down to a ducked player’s.',
  params: {
    hold: slider({
      label: 'A held for',
      unit: 'ms',
      min: 0,
      max: 300,
      limits: [0, 500],
      step: 5,
      default: 110,
      tone: 'wish',
    }),
    weapon: weaponChoice(CSGO_WEAPONS),
    msec: tickLength(),
  },
  games: [csgo],
  height: { wide: 380, narrow: 350 },

  compute({ hold, weapon, msec }) {
    const held = framesIn(hold / 1000, msec);
    const ticks = Math.max(held + 2, framesIn(SECONDS, msec));
    const coast = stopping('Let go', weapon.speed, msec, 0, ticks);
    const counter = stopping('Tap A', weapon.speed, msec, held, ticks);
    const { recording, slow, mark } = counter;
    const rebound = -Math.min(...recording.frames.map(({ vx }) => vx));
    const overshoots = rebound > mark;
    const saved = (coast.slow.index - slow.index) * msec;
    return {
      recording,
      coast,
      counter,
      held,
      focus: overshoots ? held : slow.index,
      results: {
        speed: weapon.speed,
        mark,
        ticks: slow.index,
        time: slow.index * msec,
        coastTicks: coast.slow.index,
        coastTime: coast.slow.index * msec,
        rebound,
        overshoots,
        rate: 1000 / msec,
        hold,
      },
      headline: {
        label: 'time to slow down',
        value: `${fixed(slow.index * msec)} ms`,
        success: saved > 0 && !overshoots,
        verdict: verdictOn(held, saved, overshoots ? rebound : undefined),
      },
    };
  },

  draw({ recording, coast, counter, held }, { box, now }, { weapon, msec }) {
    const [upper, lower] = splitRows(box, box.height / 2 - 4, 8);
    const [first, upperBars] = panels(upper, LANE);
    const [second, lowerBars] = panels(lower, LANE);
    const above = gaugeIn(barRoom(upperBars), recording.last, weapon.speed);
    const below = gaugeIn(barRoom(lowerBars), recording.last, weapon.speed);
    const [press, release] = [shifted(below(0.5, 0), 0, 4), shifted(below(held + 0.5, 0), 0, 12)];
    const pitch = below(1, 0)[0] - below(0, 0)[0];
    return (
      <>
        <StopScene box={first} stop={coast} now={now} back={frameAt(recording, Infinity).x} />
        <StopScene box={second} stop={counter} now={now} back={frameAt(recording, Infinity).x} />
        <StopBars gauge={above} stop={coast} now={now} />
        <StopBars gauge={below} stop={counter} now={now} />
        <Label text="no key" at={shifted(above(0.5, 0), 0, 12)} side="right" gap={0} face="plain" />
        <Rect box={boxBetween(press, shifted(release, 0, 8))} tone="wish" radius={3} />
        {held * pitch > 30 && (
          <Label text="A" at={shifted(press, 0, 8)} side="right" gap={5} tone="card" crowded="fixed" bare />
        )}
        <Handle
          at={release}
          label="Release of A"
          tone="wish"
          across="hold"
          valuesAt={([x]) => ({ hold: ((x - press[0]) / pitch) * msec })}
        />
      </>
    );
  },

  table: ({ coast, counter }) => comparisonTable({ [coast.name]: coast.recording, [counter.name]: counter.recording }),
});

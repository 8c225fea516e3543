import { range } from 'd3-array';
import type { VNode } from 'preact';
import { AXES_ROOM, Axes, chartIn } from '../../drawing/chart.tsx';
import { brief, fixed, signed } from '../../drawing/format.ts';
import {
  type Box,
  boxBetween,
  inset,
  type Point,
  rectanglePath,
  splitColumns,
  splitRows,
} from '../../drawing/geometry.ts';
import { DragArea, Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { colour } from '../../drawing/palette.ts';
import { Player } from '../../drawing/player.tsx';
import { Line, Rect } from '../../drawing/shapes.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView } from '../../drawing/view.ts';
import type { Game } from '../../movement/game.ts';
import { cs16, halfLife } from '../../movement/games/goldsrc/index.ts';
import { source } from '../../movement/games/source/index.ts';
import { bestStrafer, circling } from '../../techniques/strafe.ts';
import { type Frame, frameAt } from '../../techniques/take.ts';
import { defineFigure } from '../define.ts';
import { gameSwitch, slider } from '../params.ts';
import { accelerationSlider, handsFor, setupFor } from './parts/air.ts';
import { type Jump, oneJump } from './parts/jump.ts';

const [SLOWEST, FASTEST] = [40, 200];
const COMPARED = [10, 100];
/** The gain that fills the staircase, in u/s. */
const MOST_GAIN = 195;
/** The jump is drawn against time, at this many units for each second. */
const SPREAD = 300;

/** Source's tick may have any length. The other two count whole milliseconds. */
function idealJump(game: Game, rate: number, acceleration: number): Jump {
  const air = { game, acceleration, msec: game === source ? 1000 / rate : Math.round(1000 / rate) };
  return oneJump(air, setupFor(air, { speed: game.defaults.maxSpeed }), bestStrafer(handsFor(air), circling()));
}

function worthOf({ take }: Jump, { index, speed }: Frame): number {
  return speed ** 2 - frameAt(take, index - 1).speed ** 2;
}

/** The jump from the side, with a bar under each tick for the speed gained so far. */
function Ticks({ box, jump, weak, now }: { box: Box; jump: Jump; weak: Frame[]; now: number }): VNode {
  const { take, landing } = jump;
  const [stage, bars] = splitRows(box, box.height * 0.56, 8);
  const view = sideView(stage, { across: [-24, 0.76 * SPREAD + 24], up: [0, 120] });
  const feetOf = ({ time, feet }: Frame): Point => view.at(time * SPREAD, feet);
  const [floor, tallest] = [bars.y + bars.height - 8, bars.height - 8];
  const pitch = (landing.time / landing.index) * SPREAD * view.scale;
  const topOf = (frame: Frame): Point => [
    feetOf(frame)[0],
    floor - (tallest * (frame.speed - jump.prestrafe)) / MOST_GAIN,
  ];
  const barOf = (frame: Frame): string =>
    rectanglePath(boxBetween([feetOf(frame)[0] - pitch * 0.7, floor], topOf(frame)));
  const current = frameAt(take, now);
  const middle = weak[weak.length >> 1];
  return (
    <>
      <Rect box={{ ...stage, y: stage.y + stage.height, height: 5 }} tone="solid" />
      <Player view={view} take={take} frame={{ ...current, command: { msec: 0 } }} x={current.time * SPREAD} />
      <Trail frames={take.frames} at={feetOf} tone={(frame) => (weak.includes(frame) ? 'loss' : 'gain')} />
      <path
        d={take.frames
          .filter((frame) => !weak.includes(frame))
          .map(barOf)
          .join('')}
        fill={colour('gain')}
        opacity="0.7"
      />
      {middle && <path d={weak.map(barOf).join('')} fill={colour('loss')} />}
      <Label
        text={`speed gained so far:\n${jump.frames} ticks, a step up on each`}
        at={[view.at(0, 0)[0], bars.y + 24]}
        side="right"
        gap={0}
        face="plain"
        bare
      />
      <Label text={signed(jump.gain)} at={topOf(landing)} side="below-right" gap={2} tone="gain" face="number" />
      {middle && <Label text="deadstrafe" at={feetOf(middle)} side="below" gap={16} tone="loss" />}
      <Label
        text={`${fixed(current.speed)} u/s`}
        at={view.at(current.time * SPREAD + 16, current.top - 12)}
        side="right"
        gap={6}
        tone="velocity"
        face="number"
      />
    </>
  );
}

export default defineFigure({
  title: 'More ticks mean more pushes',
  caption: 'One ideal jump from top running speed. Half-Life and CS 1.6 get the nearest tick of whole milliseconds.',
  params: {
    rate: slider({ label: 'Ticks a second', unit: '', min: SLOWEST, max: FASTEST, step: 1, default: 100, tone: 'ink' }),
    acceleration: accelerationSlider({ max: 150, tucked: false, default: (game) => (game === source ? 100 : 10) }),
    game: gameSwitch(source, cs16, halfLife),
  },
  height: { wide: 350, narrow: 480 },

  sweep: {
    uses: ['game', 'acceleration'],
    *run({ game, acceleration }) {
      const curves: { acceleration: number; points: Point[] }[] = [];
      for (const each of new Set([acceleration, ...COMPARED])) {
        const gainAt = (rate: number): Point => [rate, Number(idealJump(game, rate, each).gain.toFixed(1))];
        curves.push({ acceleration: each, points: range(SLOWEST, FASTEST + 1, 4).map(gainAt) });
        yield curves.length / (COMPARED.length + 1);
      }
      return curves;
    },
  },

  compute({ game, rate, acceleration }, curves) {
    const jump = idealJump(game, rate, acceleration);
    const { take, frames, landing } = jump;
    const usual = worthOf(jump, landing);
    const weak = take.frames.slice(1).filter((frame) => worthOf(jump, frame) < 0.999 * usual);
    return {
      take,
      jump,
      weak,
      curves,
      focus: Math.round(frames * 0.7),
      results: { start: jump.prestrafe, landing: landing.speed, ticks: frames, weakTicks: weak.length, worth: usual },
      headline: {
        label: 'in one jump',
        value: `${signed(jump.gain)} u/s`,
        tone: 'gain',
        verdict: `${frames} pushes take you from ${fixed(jump.prestrafe)} to ${fixed(landing.speed)} u/s.${weak.length > 0 ? ` Deadstrafe weakens ${weak.length} of them.` : ''}`,
      },
    };
  },

  draw({ jump, weak, curves }, { box, narrow, now }, { rate }) {
    const [stage, plot] = narrow ? splitRows(box, 295, 6) : splitColumns(box, 410);
    const chart = chartIn(inset(plot, { ...AXES_ROOM, right: 20 }), [SLOWEST, FASTEST], [0, 220]);
    const valuesAt = (point: Point): { rate: number } => ({ rate: chart.worldAt(point)[0] });
    return (
      <>
        <Ticks box={stage} jump={jump} weak={weak} now={now} />
        <Axes
          chart={chart}
          across={{ name: 'ticks a second', ticks: [66, 100, 128, 200] }}
          up={{ name: 'speed gained in the jump, u/s' }}
        />
        {curves.map(({ acceleration, points }, index) => (
          <>
            <Line
              points={points.map((point) => chart.at(...point))}
              tone={index ? 'muted' : 'gain'}
              width={index ? 1.25 : 2.5}
              dashed={index > 0}
            />
            <Label
              text={`acceleration ${brief(acceleration)}`}
              at={chart.at(...(points.at(-1) as Point))}
              side={acceleration <= 10 ? 'below-left' : 'above-left'}
              gap={acceleration <= 10 ? 16 : 3}
              tone={index ? 'muted' : 'gain'}
            />
          </>
        ))}
        <DragArea box={chart.box} cursor="ew-resize" valuesAt={valuesAt} />
        <Handle at={chart.at(rate, jump.gain)} label="Tick rate" tone="gain" across="rate" valuesAt={valuesAt} />
      </>
    );
  },
});

import { AXES_ROOM, Axes, chartIn } from '../../drawing/chart.tsx';
import { fixed } from '../../drawing/format.ts';
import { type Box, boxBetween, inset, type Point, splitRows } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { MARGIN } from '../../drawing/headline.tsx';
import { Label } from '../../drawing/label.tsx';
import { Area, Boxes, Dots, Line } from '../../drawing/shapes.tsx';
import type { Frame } from '../../recording/frame.ts';
import { Recorder } from '../../recording/recorder.ts';
import { frameAt } from '../../recording/recording.ts';
import { wheelJumps, wheelOdds } from '../../techniques/hop.ts';
import { frameLength, UNSPLIT_FRAMES } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { slider } from '../params.ts';
import { hopSpeed, openFloor } from './parts/games.ts';
import { perfectShare, wheelGames } from './parts/wheel-run.ts';

const [FASTEST, FRAMES] = [100, 20];

export default defineFigure({
  title: 'A wheel hits the right frame half the time at best',
  caption: 'A jump needs a fresh press: a frame with a notch, after a frame without one.',
  params: {
    rate: slider({
      label: 'Wheel speed',
      unit: 'notches/s',
      min: 5,
      max: FASTEST,
      limits: [1, 1000],
      step: 1,
      default: (game) => Math.round(500 / game.frame.usualMsec),
      tone: 'wish',
    }),
    game: wheelGames(),
    msec: frameLength({ min: 7, max: 16, limits: UNSPLIT_FRAMES }),
  },
  notCs2: true,
  height: { wide: 310, narrow: 310 },

  compute({ game, rate, msec }) {
    const recorder = new Recorder(game, openFloor(game, hopSpeed(game)));
    const wheel = wheelJumps(rate, msec, () => 0.25);
    recorder.play(FRAMES + 1, () => ({ msec, jump: wheel(recorder.simulation) }));
    const [odds, bestRate] = [100 * perfectShare(game, msec, rate), 500 / msec];

    let verdict = 'Slower than the best: more than half of the frames have no notch.';
    if (rate > bestRate) verdict = 'Too fast: neighbouring notches merge into one long press.';
    if (Math.abs(rate - bestRate) <= 0.5) verdict = 'The best that a wheel can do: a notch on every other frame.';
    if (rate >= 2 * bestRate) verdict = 'A notch on every frame is the same as holding the key, so you never jump.';
    return {
      recording: recorder.recording,
      results: { odds, bestRate },
      headline: { label: 'perfect hops', value: `${fixed(odds)}%`, tone: 'gain', verdict },
    };
  },

  draw({ recording, results: { bestRate } }, { box }, { rate, msec }) {
    const [top, graph] = splitRows(box, 74);
    const strip = chartIn(inset(top, { left: MARGIN, right: MARGIN, top: 26, bottom: 16 }), [2, FRAMES + 2], [0, 1]);
    const frames = recording.frames.slice(2);
    const cell = ({ index }: Frame): Box => inset(boxBetween(strip.at(index, 0), strip.at(index + 1, 1)), { right: 2 });
    const notched = frames.filter(({ command }) => command.jump);
    const fresh = notched.filter(({ index }) => !frameAt(recording, index - 1).command.jump);

    const fastest = Math.max(FASTEST, rate);
    const chart = chartIn(inset(graph, AXES_ROOM), [0, fastest], [0, 100]);
    const oddsAt = (each: number): Point => chart.at(each, 100 * wheelOdds(each, msec));
    const corners = [0, bestRate, 2 * bestRate, fastest].map((each) => oddsAt(Math.min(each, fastest)));
    return (
      <>
        <Label
          text="land on a green frame, and the hop is perfect"
          at={strip.at(2, 1)}
          side="above-right"
          gap={2}
          tone="gain"
        />
        <Boxes boxes={frames.map(cell)} tone="solid" opacity={0.4} />
        <Boxes boxes={fresh.map(cell)} tone="gain" opacity={0.45} />
        <Dots points={notched.map(({ index }) => strip.at(index + 0.46, 0.5))} tone="wish" size={9} />
        <Axes
          chart={chart}
          across={{ name: 'notches a second' }}
          up={{ name: 'perfect hops', unit: '%', ticks: [0, 50, 100] }}
        />
        <Line points={[chart.at(0, 100), chart.at(fastest, 100)]} tone="gain" width={2} />
        <Label text="autohop" at={chart.at(fastest, 100)} side="below-left" gap={2} tone="gain" />
        <Area points={[...corners, chart.at(fastest, 0)]} tone="wish" opacity={0.12} />
        <Line points={corners} tone="wish" width={2.5} />
        <Label text="wheel" at={oddsAt(rate)} gap={16} tone="wish" />
        <Handle
          at={oddsAt(rate)}
          label="Speed of the wheel"
          tone="wish"
          across="rate"
          valuesAt={(point) => ({ rate: chart.worldAt(point)[0] })}
        />
      </>
    );
  },
});

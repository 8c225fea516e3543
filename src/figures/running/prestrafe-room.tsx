import { Arrow } from '../../drawing/arrow.tsx';
import { chartIn } from '../../drawing/chart.tsx';
import { brief, fixed, signed } from '../../drawing/format.ts';
import { boxBetween, DEGREE, inset } from '../../drawing/geometry.ts';
import { MARGIN } from '../../drawing/headline.tsx';
import { Label } from '../../drawing/label.tsx';
import { Headings, panels } from '../../drawing/panels.tsx';
import { Line, Rect } from '../../drawing/shapes.tsx';
import { Recorder } from '../../recording/recorder.ts';
import { anyGame } from '../any-game.ts';
import { frameLength, UNSPLIT_FRAMES } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { byGame, slider } from '../params.ts';
import { noPrestrafeIn } from './parts/prestrafe-params.ts';
import { setupOf } from './parts/prestrafe-run.ts';
import { ShadowDiagram } from './parts/shadow-diagram.tsx';

const WIDEST = 32;

export default defineFigure({
  title: 'Looking aside makes room for the whole push',
  caption: 'One frame of a run at top speed, with forward held.',
  params: {
    angle: slider({
      label: 'Angle from the path',
      unit: '°',
      min: 0,
      max: WIDEST,
      step: 0.5,
      default: byGame({ cs16: 15, source: 15, csgo: 15 }, 25),
      tone: 'wish',
    }),
    game: anyGame('cs16'),
    msec: frameLength({ min: 4, limits: UNSPLIT_FRAMES }),
  },
  height: { wide: 260, narrow: 360 },

  compute({ game, angle, msec }) {
    const recorder = new Recorder(game, setupOf({ game, msec, place: 'turn' }));
    const command = { msec, forward: game.keyMove, yaw: angle };
    const { speed: slowed, limit, size: push } = recorder.simulation.previewPush(command);
    const { speed } = recorder.step(command);
    const shadow = slowed * Math.cos(angle * DEGREE);
    const room = Math.max(0, limit - shadow);
    const verdict =
      room >= push
        ? `All ${brief(push, 1)} u/s of the push fit under the limit, and friction took ${brief(limit - slowed, 1)}.`
        : `Only ${brief(room, 1)} of the push’s ${brief(push, 1)} u/s fit under the limit. The rest is wasted.`;
    return {
      recording: recorder.recording,
      results: { slowed, shadow, limit, room, push, speed },
      headline: {
        label: 'this frame',
        value: `${signed(speed - limit, 1)} u/s`,
        tone: speed < limit - 0.05 ? 'loss' : 'gain',
        verdict: noPrestrafeIn(game) ?? verdict,
      },
    };
  },

  draw({ results: { slowed, shadow, limit, room, push } }, { box }, { angle }) {
    const [whole, tip] = panels(box, [
      { heading: 'From above', weight: 1.1, stacked: 1.3 },
      { heading: 'The end of the shadow, enlarged' },
    ]);
    const span = Math.max(2.4 * push, room + 0.7 * push);
    const ruler = chartIn(inset(tip, { left: MARGIN, right: MARGIN }), [limit - span, limit + push], [-1, 1]);
    const fitted = shadow + Math.min(room, push);
    return (
      <>
        <Headings of={[whole, tip]} />
        <ShadowDiagram box={whole} speed={slowed} angle={angle} limit={limit} steepest={WIDEST} />
        <Rect box={boxBetween(ruler.at(limit - span, -0.3), ruler.at(shadow, 0))} tone="velocity" opacity={0.3} />
        <Rect box={boxBetween(ruler.at(shadow, -0.3), ruler.at(limit, 0))} tone="gain" opacity={0.25} />
        {room < push && (
          <Arrow from={ruler.at(shadow, 0.2)} to={ruler.at(shadow + push, 0.2)} tone="muted" width={3} dashed />
        )}
        <Arrow from={ruler.at(shadow, 0.2)} to={ruler.at(fitted, 0.2)} tone="gain" width={6} />
        <Line points={[ruler.at(limit, -0.4), ruler.at(limit, 0.62)]} tone="ink" width={2} />
        <Label text={`limit ${fixed(limit)}`} at={ruler.at(limit, 0.62)} tone="ink" />
        <Label text={`push ${brief(push, 1)}`} at={ruler.at((shadow + fitted) / 2, 0.2)} gap={10} tone="gain" />
        {room < push && <Label text="wasted" at={ruler.at(limit, 0.2)} side="above-right" gap={8} />}
        <Label text="shadow" at={ruler.at(limit - span, -0.3)} side="below-right" gap={2} tone="velocity" />
        <Label text={`room ${brief(room, 1)}`} at={ruler.at(limit - room / 2, -0.3)} side="below" tone="gain" />
      </>
    );
  },
});

import type { VNode } from 'preact';
import { brief, fixed, signed } from '../../drawing/format.ts';
import { type Box, DEGREE, inset, pointIn, splitColumns, splitRows } from '../../drawing/geometry.ts';
import { MARGIN } from '../../drawing/headline.tsx';
import { Label } from '../../drawing/label.tsx';
import { Rect } from '../../drawing/shapes.tsx';
import { Recorder } from '../../recording/recorder.ts';
import { anyGame } from '../any-game.ts';
import { frameLength, UNSPLIT_FRAMES } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { byGame, slider } from '../params.ts';
import { noPrestrafeIn } from './parts/prestrafe-params.ts';
import { setupOf } from './parts/prestrafe-run.ts';
import { ShadowDiagram } from './parts/shadow-diagram.tsx';

const WIDEST = 32;

interface PushBarProps {
  box: Box;
  name: string;
  /** The size of the push, how much of it fits under the limit, and the speed that results. */
  push: number;
  room: number;
  speed: number;
}

/** One frame's push, split into the part that is used and the part that is wasted. */
function PushBar({ box, name, push, room, speed }: PushBarProps): VNode {
  const bar = inset(box, { top: 24, bottom: 6, left: MARGIN, right: MARGIN });
  const [used, wasted] = splitColumns(bar, bar.width * Math.min(1, room / push));
  const inside = { side: 'centre', tone: 'card', crowded: 'fixed', bare: true } as const;
  return (
    <>
      <Rect box={used} tone="gain" />
      <Rect box={wasted} tone="loss" />
      <Label text={name} at={pointIn(bar, 0, 0)} side="above-right" gap={1} tone="ink" />
      <Label
        text={`ends at ${fixed(speed, 1)} u/s`}
        at={pointIn(bar, 1, 0)}
        side="above-left"
        gap={1}
        tone="velocity"
      />
      {used.width > 30 && (
        <Label
          text={`${fixed(100 * Math.min(1, room / push))}% of the push is used`}
          short="used"
          room={used.width}
          at={pointIn(used, 0.5, 0.5)}
          {...inside}
        />
      )}
      {wasted.width > 46 && <Label text="wasted" at={pointIn(wasted, 0.5, 0.5)} {...inside} />}
    </>
  );
}

export default defineFigure({
  title: 'Look aside as you run, and less of your push is wasted',
  caption:
    'One frame of a run, from above, after friction. The game counts only your speed along your view, and stops the push at the limit.',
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
  height: { wide: 360, narrow: 320 },

  compute({ game, angle, msec }) {
    const recorder = new Recorder(game, setupOf({ game, msec, place: 'turn' }));
    const command = { msec, forward: game.keyMove, yaw: angle };
    const { speed: slowed, limit, size: push } = recorder.simulation.previewPush(command);
    const straight = recorder.simulation.copy();
    straight.step({ ...command, yaw: 0 });
    const { speed } = recorder.step(command);
    const shadow = slowed * Math.cos(angle * DEGREE);
    const room = Math.max(0, limit - shadow);
    const used = room >= push ? 'The whole push fits. It' : 'Only part of the push fits. That';
    const verdict = `${used} adds ${brief(speed - slowed, 1)} u/s to your speed, after friction took ${brief(limit - slowed, 1)}.`;
    return {
      recording: recorder.recording,
      straightSpeed: straight.player.velocity.x,
      results: { slowed, shadow, limit, room, push, speed },
      headline: {
        label: 'speed gained',
        value: `${signed(speed - limit, 1)} u/s`,
        tone: speed < limit - 0.05 ? 'loss' : 'gain',
        verdict: noPrestrafeIn(game) ?? verdict,
      },
    };
  },

  draw({ straightSpeed, results: { slowed, limit, room, push, speed } }, { box }, { angle }) {
    const [scene, bars] = splitRows(box, -112, 4);
    const [upper, lower] = splitRows(bars, bars.height / 2);
    return (
      <>
        <ShadowDiagram box={scene} speed={slowed} angle={angle} limit={limit} steepest={WIDEST} />
        <PushBar box={upper} name="Looking ahead" push={push} room={limit - slowed} speed={straightSpeed} />
        <PushBar box={lower} name={`Looking ${brief(angle, 1)}° aside`} push={push} room={room} speed={speed} />
      </>
    );
  },
});

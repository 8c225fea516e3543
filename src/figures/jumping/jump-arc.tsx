import type { VNode } from 'preact';
import { Arrow, Dimension } from '../../drawing/arrow.tsx';
import { brief } from '../../drawing/format.ts';
import type { Point } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { Player } from '../../drawing/player.tsx';
import { Line } from '../../drawing/shapes.tsx';
import { Ghosts, SideScene } from '../../drawing/side-scene.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView, type View } from '../../drawing/view.ts';
import type { Frame } from '../../recording/frame.ts';
import { frameAt } from '../../recording/recording.ts';
import { waistOf } from '../../recording/stages.ts';
import { anyGame } from '../any-game.ts';
import { frameLength, gravity, speedSlider } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { leap, NEVER_LANDS } from './parts/leap.ts';
import { CAP_PARAMS, capSettings, ownTuck, RUNNING_JUMP } from './parts/take-off.ts';

/** An arrow reaches as far as the player would get in this many seconds. */
const ARROW_TIME = 0.13;

interface VelocityPartsProps {
  view: View;
  frame: Frame;
  halfWidth: number;
}

/** The velocity in its two parts: the one that gravity changes, and the one that it leaves alone. */
function VelocityParts({ view, frame, halfWidth }: VelocityPartsProps): VNode {
  const { x, vx, vz } = frame;
  const middle = waistOf(frame);
  // The arrows start in front of the body, where both can be seen.
  const front = x + halfWidth + 5;
  const from = view.at(front, middle);
  const [ahead, up] = [view.at(front + vx * ARROW_TIME, middle), view.at(front, middle + vz * ARROW_TIME)];
  return (
    <>
      <Arrow from={from} to={ahead} tone="velocity" width={3} />
      <Arrow from={from} to={up} tone="wish" width={3} />
      <Label
        text={`along ${brief(vx, 0)} u/s`}
        at={from}
        side={vz < 0 ? 'above-right' : 'below-right'}
        tone="velocity"
      />
      <Label
        text={`${vz < 0 ? 'down' : 'up'} ${brief(Math.abs(vz), 0)} u/s`}
        at={up}
        side={vz < 0 ? 'below-right' : 'above-right'}
        tone="wish"
      />
    </>
  );
}

const GRAVITY = gravity({ inSettings: false, tone: 'wish' });
const SPEED = speedSlider({
  ...RUNNING_JUMP,
  min: 0,
  max: 400,
  limits: [0, 2000],
  step: 5,
});

export default defineFigure({
  title: 'A faster jump goes further, but no higher',
  caption: 'Dots mark the feet on each frame. The dashed arc is the same jump at half the speed.',
  params: {
    gravity: GRAVITY,
    speed: SPEED,
    game: anyGame(),
    msec: frameLength(),
    ...CAP_PARAMS,
  },
  height: { wide: 345, narrow: 235 },

  compute(values) {
    const { game, gravity, speed, msec } = values;
    const settings = { gravity, ...capSettings(values) };
    const jump = leap(game, speed, { msec }, settings);
    const { recording, height, landing, lands } = jump;
    const launch = game.jump.speed;
    const kept = frameAt(recording, 1).speed;
    const flight = `${brief(landing.time, 3)} s in the air (${landing.index} frames) and ${brief(landing.x, 1)} u along.`;
    const cut = kept < speed - 1 ? `The jump cap cuts you to ${brief(kept, 0)} u/s. ` : '';
    const tuck = game.jump.ducks && !cut ? ` Tucked legs give ${ownTuck(game)} u of the height.` : '';
    return {
      ...jump,
      slow: leap(game, speed / 2, { msec }, settings),
      focus: Math.round(landing.index * 0.72),
      results: {
        height,
        launch,
        gravity,
        fallPull: frameAt(recording, landing.index - 4).vz - frameAt(recording, landing.index - 3).vz,
        pull: (gravity * msec) / 1000,
        airTime: landing.time,
        airFrames: landing.index,
        apexFrame: jump.apex.index,
        distance: landing.x,
        stoneHeight: launch ** 2 / (2 * gravity),
        stoneTime: (2 * launch) / gravity,
      },
      headline: {
        label: 'height',
        value: lands ? `${brief(height)} u` : 'no limit',
        tone: 'wish',
        verdict: lands ? cut + flight + tuck : NEVER_LANDS,
      },
    };
  },

  draw({ recording, apex, landing, lands, height, slow }, { box, now }, { game, gravity, speed }) {
    const current = frameAt(recording, now);
    const { halfWidth } = recording.body;
    const across = [-halfWidth - 8, Math.max(300, landing.x + halfWidth + 8)] as const;
    // The view draws back for the weakest gravity, and takes in the whole of a jump from beyond the sliders' tracks.
    const whole = speed > SPEED.max || gravity < GRAVITY.min ? (1.05 * landing.x * box.height) / box.width : 0;
    const ceiling = Math.max(146, (264 * box.height) / box.width, apex.top + 14, whole, whole && 1.15 * apex.top);
    // The camera leads the player, to keep the landing in sight.
    const view = sideView(box, { across, up: [-ceiling * 0.17, ceiling], follow: current.x + 65 });
    const feetAt = ({ x, feet }: Frame): Point => view.at(x, feet);
    return (
      <>
        <SideScene view={view} recording={recording}>
          <Ghosts view={view} recording={slow.recording} frames={[slow.apex]} current={current} />
          <Line points={slow.recording.frames.map(feetAt)} width={2} dashed />
          <Line points={[view.at(0, apex.feet), feetAt(apex)]} tone="wish" opacity={0.5} />
          <Player view={view} recording={recording} frame={current} />
          <Trail frames={recording.frames} at={feetAt} now={now} />
          {lands && (
            <>
              <Dimension from={view.at(apex.x, 0)} to={feetAt(apex)} text={`${brief(height, 1)} u`} tone="wish" />
              <Dimension
                from={view.at(0, -8)}
                to={view.at(landing.x, -8)}
                text={`${brief(landing.x, 1)} u`}
                side="below"
                tone="velocity"
              />
            </>
          )}
          <VelocityParts view={view} halfWidth={halfWidth} frame={current} />
        </SideScene>
        <Label text="half the speed" at={view.at(slow.apex.x, slow.apex.top)} crowded="hide" />
        <Handle
          at={feetAt(apex)}
          label="Top of the jump"
          tone="wish"
          up="gravity"
          valuesAt={(point) => ({
            gravity: (gravity * (height - ownTuck(game))) / Math.max(1, view.worldAt(point)[1] - ownTuck(game)),
          })}
        />
        <Handle
          at={view.at(Math.min(speed * landing.time, across[1]), -8)}
          label="Landing"
          tone="velocity"
          across="speed"
          valuesAt={(point) => ({ speed: view.worldAt(point)[0] / landing.time })}
        />
      </>
    );
  },
});

import type { VNode } from 'preact';
import { Arrow, Dimension } from '../../drawing/arrow.tsx';
import { brief, signed } from '../../drawing/format.ts';
import type { Point } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { Player } from '../../drawing/player.tsx';
import { Line, Marker } from '../../drawing/shapes.tsx';
import { Ghosts, SideScene } from '../../drawing/side-scene.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView, type View } from '../../drawing/view.ts';
import type { Frame } from '../../recording/frame.ts';
import { frameAt } from '../../recording/recording.ts';
import { waistOf } from '../../recording/stages.ts';
import { anyGame } from '../any-game.ts';
import { frameLength, gravity, speedSlider } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { leap, NEVER_LANDS, parabola } from './parts/leap.ts';
import { CAP_PARAMS, capSettings, ownTuck, RUNNING_JUMP } from './parts/take-off.ts';

/** An arrow reaches as far as the player would get in this many seconds. */
const ARROW_TIME = 0.13;

interface VelocityPartsProps {
  view: View;
  frame: Frame;
  halfWidth: number;
  faint?: boolean;
}

/** The velocity in its two parts: the one that gravity changes, and the one that it leaves alone. */
function VelocityParts({ view, frame, halfWidth, faint }: VelocityPartsProps): VNode {
  const { x, vx, vz } = frame;
  const middle = waistOf(frame);
  const from = view.at(x, middle);
  const [ahead, up] = [view.at(x + vx * ARROW_TIME, middle), view.at(x, middle + vz * ARROW_TIME)];
  const arrows = (
    <g opacity={faint ? 0.45 : undefined}>
      <Arrow from={from} to={ahead} tone="velocity" width={3} />
      <Arrow from={from} to={up} tone="wish" width={3} />
    </g>
  );
  if (faint) return arrows;
  return (
    <>
      {arrows}
      <Marker at={from} />
      <Label
        text={`along ${brief(vx, 0)} u/s`}
        at={view.at(x + halfWidth + 2, middle + 2)}
        side="above-right"
        tone="velocity"
      />
      <Label
        text={`upward ${signed(vz)} u/s`}
        at={view.at(x, Math.max(frame.top, middle + vz * ARROW_TIME))}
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
  title: 'Speed only stretches the arc',
  caption: 'Dots mark the feet on each frame. A thrown stone would follow the green band, a parabola.',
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
    const jump = leap(game, speed, { msec }, { gravity, ...capSettings(values) });
    const { recording, height, landing, lands } = jump;
    const launch = game.jump.speed;
    const kept = frameAt(recording, 1).speed;
    const flight = `${brief(landing.time, 3)} s in the air (${landing.index} frames) and ${brief(landing.x, 1)} u along.`;
    const cut = kept < speed - 1 ? `The jump cap cuts you to ${brief(kept, 0)} u/s. ` : '';
    const tuck = game.jump.ducks && !cut ? ` Tucked legs give ${ownTuck(game)} u of the height.` : '';
    return {
      ...jump,
      stone: parabola(game, gravity).map(([time, z]): Point => [kept * time, z]),
      focus: Math.round(landing.index * 0.3),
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

  draw({ recording, apex, landing, lands, height, stone }, { box, now }, { game, gravity, speed }) {
    const current = frameAt(recording, now);
    const { halfWidth } = recording.body;
    const across = [-halfWidth - 8, Math.max(300, landing.x + halfWidth + 8)] as const;
    // The view draws back for the weakest gravity, and takes in the whole of a jump from beyond the sliders' tracks.
    const whole = speed > SPEED.max || gravity < GRAVITY.min ? (1.05 * landing.x * box.height) / box.width : 0;
    const ceiling = Math.max(146, (264 * box.height) / box.width, apex.top + 14, whole, whole && 1.15 * apex.top);
    // The camera leads the player, to keep the landing in sight.
    const view = sideView(box, { across, up: [-ceiling * 0.17, ceiling], follow: current.x + 65 });
    const feetAt = ({ x, feet }: Frame): Point => view.at(x, feet);
    const ends = [frameAt(recording, 1), frameAt(recording, landing.index - 1)].filter(
      ({ x }) => Math.abs(x - current.x) > 2 * halfWidth + 2,
    );
    const [stoneX, stoneZ] = stone[28] ?? [0, 0];
    return (
      <>
        <SideScene view={view} recording={recording}>
          <Ghosts view={view} recording={recording} frames={ends} current={current} />
          {ends.map((frame) => (
            <VelocityParts view={view} halfWidth={halfWidth} frame={frame} faint />
          ))}
          <Line points={stone.map(([x, z]) => view.at(x, z))} tone="gain" width={8} opacity={0.22} />
          <Player view={view} recording={recording} frame={current} />
          <Trail frames={recording.frames} at={feetAt} now={now} />
          {lands && (
            <>
              <Dimension from={view.at(apex.x, 0)} to={feetAt(apex)} text={`${brief(height, 1)} u`} tone="wish" />
              <Dimension
                from={view.at(0, -8)}
                to={view.at(landing.x, -8)}
                text={`${brief(landing.x, 0)} u`}
                side="below"
                tone="velocity"
              />
            </>
          )}
          <VelocityParts view={view} halfWidth={halfWidth} frame={current} />
        </SideScene>
        <Label text="parabola" at={view.at(stoneX, stoneZ)} side="above-right" tone="gain" crowded="hide" />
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

import { Arrow } from '../../drawing/arrow.tsx';
import { fixed } from '../../drawing/format.ts';
import { between, clamp, type Point, shifted } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { Player } from '../../drawing/player.tsx';
import { Area, Line } from '../../drawing/shapes.tsx';
import { Ghosts, SideScene } from '../../drawing/side-scene.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView } from '../../drawing/view.ts';
import { cpm, vq3, washoi } from '../../movement/games/index.ts';
import type { Frame } from '../../recording/frame.ts';
import { frameAt } from '../../recording/recording.ts';
import { resting } from '../../techniques/course.ts';
import { defineFigure } from '../define.ts';
import { choice, gameSwitch, slider } from '../params.ts';
import { flyFromPad, landsOnTarget, platformFor } from './parts/pad-flight.ts';
import { Pad, Target } from './parts/pad-props.tsx';
import { RULES_IN_WASHOI } from './parts/rules.ts';

/** Frames between the faint copies of the player. */
const STROBE = 22;
/** The launch arrow reaches as far as the player would go in this many seconds. */
const ARROW_TIME = 0.17;

export default defineFigure({
  title: 'A jump pad works out the throw that reaches its target',
  caption: 'Drag the target. The pad works out a new throw, and the platform is rebuilt where you come down.',
  params: {
    ahead: slider({
      label: 'Target ahead',
      unit: 'u',
      min: 80,
      max: 400,
      limits: [80, 3000],
      step: 4,
      default: 360,
      tone: 'wish',
    }),
    game: gameSwitch(washoi, vq3, cpm),
    rules: RULES_IN_WASHOI,
    up: slider({
      label: 'Target up',
      unit: 'u',
      min: 32,
      max: 256,
      limits: [16, 2000],
      step: 4,
      default: 220,
      tone: 'wish',
      inSettings: true,
    }),
    approach: choice({
      label: 'Approach',
      options: { run: 'Run on', stand: 'Stand', drop: 'Drop on' },
      inSettings: true,
    }),
  },
  height: { wide: 430, narrow: 320 },

  compute({ game, rules, ahead, up, approach }) {
    const standing = resting(game).origin[2];
    const target = [ahead, 0, standing + up] as const;
    const shot = { game, rules, target, approach };
    const { recording, launch, apex, nearest, miss } = flyFromPad(shot, platformFor(shot));
    const landing = frameAt(recording, Infinity);
    const over = apex.z - target[2];
    const peak = `The arc peaks ${Math.abs(over) < 0.5 ? 'at' : `${fixed(Math.abs(over))} u ${over > 0 ? 'above' : 'below'}`} the target`;
    return {
      recording,
      target,
      standing,
      launch,
      apex,
      focus: apex.index - (landsOnTarget(shot) ? 0 : STROBE),
      results: {
        forward: launch.vx,
        upward: launch.vz,
        apexUp: apex.z - standing,
        apexAhead: apex.x,
        overTarget: over,
        miss,
        fallingAtTarget: nearest.index > apex.index && nearest.z < apex.z - 5,
        landingHeight: landing.feet,
        beyond: landing.x - ahead,
      },
      headline: {
        label: 'launch speed',
        value: `${fixed(Math.hypot(launch.vx, launch.vz))} u/s`,
        verdict: landsOnTarget(shot)
          ? `The arc comes down on the target, from ${fixed(over)} u above it.`
          : `${peak}. You land ${fixed(landing.x - ahead)} u beyond it.`,
      },
    };
  },

  draw({ recording, target, standing, launch, apex }, { box, now }, values) {
    const [current, landing] = [frameAt(recording, now), frameAt(recording, Infinity)];
    // An arc that peaks at its target is lower and longer, so it needs another frame to fill the picture.
    const [right, top] = landsOnTarget(values) ? [460, 380] : [640, 380];
    const back = Math.max(1, (1.12 * landing.x) / right, apex.top / top);
    const view = sideView(box, {
      across: [-112 * back, right * back],
      up: [-34 * back, top * back],
      // A phone shows the pad and the target, and pans only for a player who is outside those.
      follow: back > 1 ? undefined : clamp(Math.max(174, values.ahead - 190), current.x - 196, current.x + 196),
    });
    const at = ({ x, z }: Frame): Point => view.at(x, z);
    const flight = recording.frames.slice(launch.index);
    const copies = flight.filter(({ index }) => index > launch.index + 10 && (index - apex.index) % STROBE === 0);
    // The arrow of a flat, fast throw would otherwise reach past its target.
    const reach = Math.min(ARROW_TIME, (apex.time - launch.time) / 2) * view.scale;
    const tip = shifted(at(launch), launch.vx * reach, -launch.vz * reach);
    const corner: Point = [tip[0], at(launch)[1]];
    const aim = view.at(target[0], target[2]);
    return (
      <>
        <Area points={[view.at(launch.x, 0), ...flight.map(at), view.at(landing.x, 0)]} tone="wish" opacity={0.05} />
        <SideScene view={view} recording={recording}>
          <Pad view={view} />
          <Ghosts
            view={view}
            recording={recording}
            frames={[landing, recording.frames[0], ...copies]}
            current={current}
          />
          <Trail frames={recording.frames} at={at} now={now} tone="wish" />
          <Player view={view} recording={recording} frame={current} />
          <Line points={[at(launch), corner, tip]} tone="velocity" dashed />
          <Arrow from={at(launch)} to={tip} tone="velocity" width={4} />
          <Target at={aim} />
        </SideScene>
        <Label text="jump pad" at={view.at(0, -12)} side="below" gap={1} tone="wish" bare />
        <Label
          text={`${fixed(launch.vz)} u/s up\n${fixed(launch.vx)} u/s forward`}
          at={between(corner, tip, 0.4)}
          side="right"
          gap={8}
          tone="velocity"
        />
        <Label text="target" at={aim} gap={26} tone="wish" size={14} />
        <Handle
          at={aim}
          label="Target"
          tone="wish"
          across="ahead"
          up="up"
          valuesAt={(point) => ({ ahead: view.worldAt(point)[0], up: view.worldAt(point)[1] - standing })}
        />
      </>
    );
  },
});

import { Arrow } from '../../drawing/arrow.tsx';
import { fixed } from '../../drawing/format.ts';
import { boxBetween, type Point, shifted } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { Player } from '../../drawing/player.tsx';
import { Line, Marker, Rect } from '../../drawing/shapes.tsx';
import { Ghosts, SideScene } from '../../drawing/side-scene.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView } from '../../drawing/view.ts';
import { cpm, vq3 } from '../../movement/games/quake3/index.ts';
import { washoi } from '../../movement/games/washoi/index.ts';
import { resting } from '../../techniques/course.ts';
import { type Frame, frameAt } from '../../techniques/take.ts';
import { washoiRules } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { choice, gameSwitch, slider } from '../params.ts';
import { flyFromPad, PAD } from './parts/pad-flight.ts';

const RULE_NAMES = { manual: 'Washoi’s manual', code: 'Washoi’s published code' };

export default defineFigure({
  title: 'A jump pad solves an arc through its target',
  caption: 'Drag the target. The dots are the flight that the pad works out, and the dashed line is the other rule’s.',
  params: {
    ahead: slider({ label: 'Target ahead', unit: 'u', min: 80, max: 400, step: 4, default: 360, tone: 'wish' }),
    game: gameSwitch(washoi, vq3, cpm),
    rules: washoiRules(),
    up: slider({ label: 'Target up', unit: 'u', min: 32, max: 256, step: 4, default: 220, tone: 'wish', tucked: true }),
    approach: choice({ label: 'Approach', options: { run: 'Run on', stand: 'Stand', drop: 'Drop on' }, tucked: true }),
  },
  height: { wide: 340, narrow: 280 },

  compute({ game, rules, ahead, up, approach }) {
    const standing = resting(game).origin[2];
    const target = [ahead, 0, standing + up] as const;
    const comesDown = game.id === 'washoi' && rules === 'manual';
    const otherRules = comesDown ? 'code' : 'manual';
    const { take, launch, apex, nearest, miss } = flyFromPad(game, rules, target, approach);
    const other = flyFromPad(washoi, otherRules, target, approach);
    const landing = frameAt(take, Infinity);
    return {
      take,
      target,
      standing,
      launch,
      apex,
      other,
      otherName: RULE_NAMES[otherRules],
      focus: Math.round((launch.index + apex.index) / 2),
      results: {
        forward: launch.vx,
        upward: launch.vz,
        apexUp: apex.z - standing,
        apexAhead: apex.x,
        overTarget: apex.z - target[2],
        miss,
        fallingAtTarget: nearest.vz < -100,
        beyond: landing.x - ahead,
      },
      headline: {
        label: 'launch speed',
        value: `${fixed(Math.hypot(launch.vx, launch.vz))} u/s`,
        verdict: comesDown
          ? `The arc comes down on the target, from ${fixed(apex.z - target[2])} u above it.`
          : `The target sets the top of the arc. You land ${fixed(landing.x - ahead)} u beyond it.`,
      },
    };
  },

  draw({ take, target, standing, launch, apex, other, otherName }, { box, narrow, now }) {
    const current = frameAt(take, now);
    const follow = narrow ? Math.max(185, current.x - 150) : undefined;
    const view = sideView(box, { across: [-110, 820], up: [-24, narrow ? 410 : 385], follow });
    const at = ({ x, z }: Frame): Point => view.at(x, z);
    const tip = shifted(at(launch), launch.vx * 0.16 * view.scale, -launch.vz * 0.16 * view.scale);
    const aim = view.at(target[0], target[2]);
    const otherFlight = other.take.frames.slice(other.launch.index);
    const lower = other.apex.z < apex.z;
    const named = frameAt(other.take, Math.round(other.apex.index * (lower ? 0.5 : 0.8)));
    const pad = boxBetween(view.at(-PAD.halfWidth, 0), view.at(PAD.halfWidth, PAD.height));
    return (
      <>
        <SideScene view={view} take={take}>
          <Rect box={pad} tone="wish" radius={1.5} />
          <Line points={otherFlight.map(at)} dashed width={1.25} />
          <Ghosts view={view} take={take} frames={[take.frames.at(-1), take.frames[0]]} current={current} />
          <Player view={view} take={take} frame={current} />
          <Trail frames={take.frames} at={at} now={now} />
          <Arrow from={at(launch)} to={tip} tone="velocity" width={3} />
          <Marker at={at(apex)} size={5} />
          <Marker at={aim} tone="wish" size={10} />
        </SideScene>
        {view.across[0] < -PAD.halfWidth && (
          <>
            <Label text="pad" at={view.at(0, 0)} side="below" gap={1} tone="wish" bare />
            <Label
              text={`${fixed(launch.vz)} up\n${fixed(launch.vx)} forward`}
              at={view.at(launch.x + 70, launch.z + 10)}
              side="right"
              tone="velocity"
              face="number"
            />
          </>
        )}
        <Label text="target" at={aim} side="above-right" gap={10} tone="wish" />

        <Label text={otherName} at={at(named)} side={lower ? 'below-right' : 'above-left'} face="plain" />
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

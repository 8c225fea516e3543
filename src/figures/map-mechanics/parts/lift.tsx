import { range } from 'd3-array';
import type { VNode } from 'preact';
import { Arrow } from '../../../drawing/arrow.tsx';
import { brief } from '../../../drawing/format.ts';
import { between, boxBetween, clamp, type Point, pointIn, shifted } from '../../../drawing/geometry.ts';
import { Label } from '../../../drawing/label.tsx';
import { Player } from '../../../drawing/player.tsx';
import { Lines, Rect } from '../../../drawing/shapes.tsx';
import type { View } from '../../../drawing/view.ts';
import type { Frame } from '../../../recording/frame.ts';
import { columnOf } from '../../../recording/recording.ts';
import { LIFT, motionOn, type Ride } from './lift-ride.ts';

const SCISSORS = { stages: 3, bar: 54 };
/** The pixels over a head that the health bar and its label take. */
const HEALTH_ROOM = 34;

/** The crossed bars that hold a deck this high. */
function scissors(view: View, x: number, height: number): Point[][] {
  const rise = height / SCISSORS.stages;
  const half = Math.sqrt(SCISSORS.bar ** 2 - rise ** 2) / 2;
  const zigzag = (side: number): Point[] =>
    range(SCISSORS.stages + 1).map((stage) => view.at(x + side * half * (-1) ** stage, stage * rise));
  return [zigzag(1), zigzag(-1)];
}

interface LiftProps {
  view: View;
  ride: Ride;
  frame: Frame;
  /** Where along the picture this lift stands. */
  x: number;
  ceiling: number;
}

/** The lift and its rider at one moment, with the rider's health over their head. */
export function Lift({ view, ride, frame, x, ceiling }: LiftProps): VNode {
  const { recording, offsets, crusher } = ride;
  const offset = offsets[frame.index] ?? 0;
  const motion = motionOn(ride, frame.index);
  const turned = offsets.some((_, index) => motionOn(ride, index) === 'blocked');
  const health = Math.max(0, columnOf(recording, frame, 'health'));
  const deck = boxBetween(view.at(x - LIFT.halfWidth, offset), view.at(x + LIFT.halfWidth, offset + LIFT.deck));
  const over = (ceiling - frame.top) * view.scale < HEALTH_ROOM ? ceiling : frame.top;
  const bar = boxBetween(shifted(view.at(x - 24, over), 0, -5), shifted(view.at(x + 24, over), 0, -11));
  const [low, high] = [view.at(x + 26, offset + 14), view.at(x + 26, offset + 50)];
  const tone = motion === 'blocked' ? 'loss' : 'standing';
  const doing = {
    blocked: crusher ? 'keeps\npushing' : 'no room',
    'going down': turned ? 'turns\nback' : '',
    rising: '',
    waiting: '',
  }[motion];
  return (
    <>
      <Lines lines={scissors(view, x, offset)} tone="standing" width={2.5 * view.scale} opacity={0.7} />
      <Rect box={deck} tone={crusher ? 'loss' : 'wish'} radius={2} />
      <Player view={view} recording={recording} frame={frame} x={x} tone={tone} />
      {motion === 'going down' && <Arrow from={high} to={low} tone="wish" width={5} />}
      {(motion === 'rising' || (crusher && motion === 'blocked')) && (
        <Arrow from={low} to={high} tone={crusher ? 'loss' : 'wish'} width={5} />
      )}
      {doing && (
        <Label text={doing} at={between(low, high)} side="right" gap={10} size={14} tone={crusher ? 'loss' : 'wish'} />
      )}
      <Label
        text={crusher ? 'crusher' : 'ordinary lift'}
        at={view.at(x, 0)}
        side="below"
        gap={5}
        size={14}
        tone="ink"
        bare
      />
      <Rect box={bar} tone="loss" radius={3} opacity={0.8} />
      <Rect box={{ ...bar, width: bar.width * clamp(health / 100, 0, 1) }} tone="gain" radius={3} />
      <Label
        text={health > 0 ? `health ${brief(health, 1)}` : 'dead'}
        at={pointIn(bar, 0.5, 0)}
        gap={1}
        tone={health < 100 ? 'loss' : 'gain'}
        crowded="fixed"
        bare
      />
    </>
  );
}

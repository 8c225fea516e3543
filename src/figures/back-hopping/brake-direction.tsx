import type { VNode } from 'preact';
import { BodyAbove, sideTowards, towards, yawTo } from '../../drawing/above.tsx';
import { Arrow } from '../../drawing/arrow.tsx';
import { fixed, signed } from '../../drawing/format.ts';
import { between, type Point, pointIn, shifted, splitRows } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { KeepOff, Label } from '../../drawing/label.tsx';
import { Line } from '../../drawing/shapes.tsx';
import { hl2 } from '../../movement/games/index.ts';
import { speedSlider } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { slider, toggle } from '../params.ts';
import { capOf, jumpFrom, type TakeOff } from './parts/take-off.ts';

function verdictOn(gain: number, excess: number, back: boolean): string {
  const rule = back ? 'With S held, the brake pushes along your view' : 'The brake pushes away from your view';
  if (Math.abs(gain) < 0.5) return `${rule}. From here it leaves your speed as it was.`;
  if (gain < 0) return `${rule}, and from here it does slow you.`;
  return `${rule}, and ${gain > excess - 0.5 ? 'all of it becomes speed' : 'from here it speeds you up'}.`;
}

interface BrakeProps {
  centre: Point;
  /** Pixels for each u/s. */
  pixels: number;
  size: number;
  look: number;
  jump: TakeOff;
}

/** A player from above, with the velocity before a jump, the brake at its tip, and the velocity that results. */
function Brake({ centre, pixels, size, look, jump: { before, after } }: BrakeProps): VNode {
  const [from, end] = [shifted(centre, before.x * pixels, 0), shifted(centre, after.x * pixels, -after.y * pixels)];
  const slows = after.speed < before.speed;
  const tone = slows ? 'loss' : 'gain';
  // Each arrow is named on the side that faces away from the other.
  const [inner, outer] = after.y > 1 ? (['below', 'above'] as const) : (['above', 'below'] as const);
  return (
    <>
      <BodyAbove at={centre} size={size} yaw={look} tone="ducked" />
      <Arrow from={centre} to={from} tone="velocity" width={4} opacity={0.45} />
      <Arrow from={centre} to={end} tone="velocity" width={3} />
      <Arrow from={from} to={end} tone={tone} width={6} />
      <KeepOff lines={[[centre, from, end, centre]]} />
      <Label text={`from ${fixed(before.speed)}`} at={from} side={inner} gap={10} tone="velocity" face="plain" />
      <Label
        text={`${slows ? 'slowed' : 'sped up'} to ${fixed(after.speed)}`}
        at={end}
        side={outer}
        gap={10}
        tone={tone}
        size={14}
      />
      <Label
        text="brake"
        at={between(from, end)}
        side={Math.abs(after.y) * pixels > 20 ? `${inner}-right` : inner}
        gap={10}
        tone={tone}
        crowded="hide"
      />
    </>
  );
}

export default defineFigure({
  title: 'Look back as you jump, and the game’s brake speeds you up',
  caption: 'Two ducked players from above, moving to the right, on the tick of a jump. Turn the lower one’s view.',
  params: {
    look: slider({
      label: 'View from the motion',
      unit: '°',
      min: 0,
      max: 180,
      limits: [-180, 180],
      step: 5,
      default: 140,
    }),
    back: toggle({ label: 'Hold S', default: false }),
    speed: speedSlider({
      label: 'Speed before',
      min: 220,
      max: 400,
      limits: [210, 1500],
      step: 1,
      default: 352,
      inSettings: true,
    }),
  },
  games: [hl2],
  height: { wide: 370, narrow: 290 },

  compute({ look, back, speed }) {
    const jump = jumpFrom(speed, 'ducked', { yaw: look, forward: back ? -hl2.keyMove : 0 });
    const { recording, after } = jump;
    const cap = capOf('ducked');
    const gain = after.speed - speed;
    return {
      recording,
      jump,
      ahead: jumpFrom(speed, 'ducked', {}),
      results: { speed, after: after.speed, gain, cap, excess: speed - cap },
      headline: {
        label: 'change in speed',
        value: `${signed(gain)} u/s`,
        tone: gain < 0 ? 'loss' : 'gain',
        verdict: verdictOn(gain, speed - cap, back),
      },
    };
  },

  draw({ jump, ahead, results: { speed, excess } }, { box }, { look, back }) {
    const [upper, lower] = splitRows(box, 92);
    const reach = Math.min(96, box.width / 6);
    const [first, centre] = [
      shifted(pointIn(upper, 0, 0.6), reach + 26, 0),
      shifted(pointIn(lower, 0, 0.5), reach + 26, 0),
    ];
    const pixels = Math.min(
      (box.x + box.width - centre[0] - 24) / Math.max(500, speed + excess),
      (lower.height / 2 - 8) / Math.max(145, excess),
    );
    const grip = towards(centre, look, reach);
    const way = Math.abs(look) < 70 ? 'ahead' : Math.abs(look) > 110 ? 'back' : 'aside';
    return (
      <>
        <Brake centre={first} pixels={pixels} size={reach / 2} look={0} jump={ahead} />
        <Label text="looking ahead" at={first} gap={reach / 4 + 6} tone="ink" />
        <Line points={[pointIn(lower, 0, 0), pointIn(lower, 1, 0)]} tone="line" />
        <Line points={[centre, grip]} tone="ink" dashed />
        <Brake centre={centre} pixels={pixels} size={reach / 2} look={look} jump={jump} />
        <Label
          text={`looking ${way}${back ? ', S held' : ''}`}
          at={grip}
          side={sideTowards(look < 0 ? -90 : 90)}
          gap={16}
          tone="ink"
        />
        <Handle at={grip} label="View" across="look" valuesAt={(point) => ({ look: Math.abs(yawTo(centre, point)) })} />
      </>
    );
  },
});

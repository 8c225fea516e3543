import { arc, BodyAbove, KeyPad, sideTowards, towards, yawTo } from '../../drawing/above.tsx';
import { Arrow } from '../../drawing/arrow.tsx';
import { fixed, signed } from '../../drawing/format.ts';
import { between, type Point, pointIn, shifted } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { KeepOff, Label } from '../../drawing/label.tsx';
import { Clip, Line } from '../../drawing/shapes.tsx';
import { hl2 } from '../../movement/games/index.ts';
import { speedSlider } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { slider, toggle } from '../params.ts';
import { capOf, jumpFrom } from './parts/take-off.ts';

function verdictOn(gain: number, excess: number, back: boolean): string {
  const rule = back ? 'With S held, the brake pushes along your view' : 'The brake pushes away from your view';
  if (Math.abs(gain) < 0.5) return `${rule}. From here it leaves your speed as it was.`;
  if (gain < 0) return `${rule}, and from here it does slow you.`;
  return `${rule}, and ${gain > excess - 0.5 ? 'all of it becomes speed' : 'from here it speeds you up'}.`;
}

export default defineFigure({
  title: 'Look back as you jump, and the game’s brake speeds you up',
  caption: 'A ducked player from above, moving to the right, on the tick of a jump. The ring marks the cap.',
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
  height: { wide: 330, narrow: 250 },

  compute({ look, back, speed }) {
    const { recording, after, frame } = jumpFrom(speed, 'ducked', { yaw: look, forward: back ? -hl2.keyMove : 0 });
    const cap = capOf('ducked');
    const gain = after.speed - speed;
    return {
      recording,
      after,
      command: frame.command,
      results: { speed, after: after.speed, gain, cap, excess: speed - cap },
      headline: {
        label: 'change in speed',
        value: `${signed(gain)} u/s`,
        tone: gain < 0 ? 'loss' : 'gain',
        verdict: verdictOn(gain, speed - cap, back),
      },
    };
  },

  draw({ after, command, results: { speed, cap, excess, gain } }, { box }, { look }) {
    const reach = Math.min(96, box.width / 5);
    const centre = shifted(pointIn(box, 0, 0.5), reach + 26, 0);
    const pixels = Math.min(
      (box.x + box.width - centre[0] - 24) / Math.max(500, speed + excess),
      (box.height / 2 - 20) / Math.max(145, excess),
    );
    const tipOf = (x: number, y: number): Point => shifted(centre, x * pixels, -y * pixels);
    const [before, end, grip] = [tipOf(speed, 0), tipOf(after.x, after.y), towards(centre, look, reach)];
    const tone = gain < 0 ? 'loss' : 'gain';
    // Each arrow is named on the side that faces away from the other.
    const [inner, outer] = after.y > 1 ? (['below', 'above'] as const) : (['above', 'below'] as const);
    return (
      <>
        <Clip box={box}>
          <Line points={arc(centre, cap * pixels, -60, 60)} dashed />
        </Clip>
        <Label
          text={`cap ${fixed(cap)}`}
          at={towards(centre, inner === 'above' ? 32 : -32, cap * pixels)}
          side="right"
          gap={14}
        />
        <BodyAbove at={centre} size={reach / 2} yaw={look} tone="ducked" />
        <Line points={[centre, grip]} tone="ink" dashed />
        <Arrow from={centre} to={before} tone="velocity" width={4} opacity={0.45} />
        <Arrow from={centre} to={end} tone="velocity" width={3} />
        <Arrow from={before} to={end} tone={tone} width={5} />
        <KeepOff lines={[[centre, before, end, centre]]} />
        <Label
          text={`before the jump: ${fixed(speed)}`}
          short={`before ${fixed(speed)}`}
          room={box.width / 4}
          at={before}
          side={`${inner}-left`}
          gap={8}
          tone="velocity"
          face="plain"
        />
        <Label text={`after ${fixed(after.speed)}`} at={end} side={outer} gap={10} tone="velocity" />
        <Label
          text={
            gain > 0
              ? `the game tries to slow you by ${fixed(excess)},\nbut pushes the wrong way`
              : `the game brakes by ${fixed(excess)}`
          }
          short={`brake ${fixed(excess)}${gain > 0 ? ',\nwrong way' : ''}`}
          room={box.width / 3}
          at={between(before, end)}
          side={`${inner}-right`}
          gap={8}
          tone={tone}
        />
        <Label text="looking" at={grip} side={sideTowards(look < 0 ? -90 : 90)} gap={16} tone="ink" />
        <KeyPad at={shifted(pointIn(box, 0, 1), 46, -32)} command={command} />
        <Handle at={grip} label="View" across="look" valuesAt={(point) => ({ look: Math.abs(yawTo(centre, point)) })} />
      </>
    );
  },
});

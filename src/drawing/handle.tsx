import type { VNode } from 'preact';
import { useDrag } from './drag.ts';
import { type Box, boxAround, type Point, px } from './geometry.ts';
import { colour, type Tone } from './palette.ts';
import { ARROWS, type Changes, type Input, stepped, useRegistry } from './registry.ts';

interface HandleProps {
  at: Point;
  /** The name that a screen reader speaks. */
  label: string;
  tone?: Tone;
  /** The parameters that the left and right, and the up and down, arrow keys step. */
  across?: string;
  up?: string;
  /** A region, such as a chart, in which a press anywhere brings the handle there. */
  area?: Box;
  /** The values that would put the handle at this point. They are snapped and limited afterwards. */
  valuesAt(point: Point): Changes;
}

const TOUCH_RADIUS = 22;
/** How many pixels to each side an arrow key looks, to learn which way its parameter runs. */
const KEY_REACH = 3;

function Grip({ at, label, tone = 'ink', across, up, valuesAt, input }: HandleProps & { input: Input }): VNode {
  const [x, y] = [px(at[0]), px(at[1])];
  const dials = [across, up].flatMap((name) => (name && input.dial(name)) || []);
  const drag = useDrag(
    ([startX, startY]) =>
      (to) =>
        input.set(valuesAt([to[0] + x - startX, to[1] + y - startY])),
    true,
  );

  function stepByKey(event: KeyboardEvent): void {
    const [right = 0, down = 0] = ARROWS[event.key] ?? [];
    const name = (down ? (up ?? across) : (across ?? up)) ?? '';
    const dial = input.dial(name);
    if (!dial || right === down) return;
    event.preventDefault();
    const signAlong = (dx: number, dy: number): number => {
      const valueAt = (reach: number): number => Number(valuesAt([x + dx * reach, y + dy * reach])[name]);
      return Math.sign(Math.round((valueAt(KEY_REACH) - valueAt(-KEY_REACH)) * 1e6));
    };
    // Where the handle cannot go the arrow's way, right stands for up, and left for down.
    const sign = signAlong(right, down) || signAlong(-down, -right) || right - down;
    input.set({ [name]: stepped(dial, sign, event.shiftKey) });
  }

  const hints = (across ? `M${x - 4} ${y - 2}l-2 2 2 2m8-4l2 2-2 2` : '').concat(
    up ? `M${x - 2} ${y - 4}l2-2 2 2m-4 8l2 2 2-2` : '',
  );
  return (
    <g
      class="handle"
      role="slider"
      tabindex={0}
      aria-label={label}
      aria-valuenow={dials[0]?.value}
      aria-valuemin={dials[0]?.min}
      aria-valuemax={dials[0]?.max}
      aria-valuetext={dials.map(({ value, unit }) => `${value} ${unit}`).join(', ')}
      onKeyDown={stepByKey}
      {...drag}
    >
      <circle cx={x} cy={y} r={TOUCH_RADIUS} fill="transparent" />
      <circle class="halo" cx={x} cy={y} r="14" fill={colour(tone)} fill-opacity="0.18" />
      <circle cx={x} cy={y} r="9" fill={colour(tone)} data-knob={up} />
      <path pointer-events="none" d={hints} stroke={colour('card')} stroke-width="1.4" />
    </g>
  );
}

/** A picture that cannot be dragged still marks the handle's place, which may be the only sign of its value. */
function StillMark({ at: [x, y], tone = 'ink' }: HandleProps): VNode {
  return (
    <circle class="mark" cx={px(x)} cy={px(y)} r="5.5" fill={colour(tone)} stroke={colour('card')} stroke-width="1.5" />
  );
}

/** A grip on the thing that a parameter moves, for pointer, touch and arrow keys. */
export function Handle(props: HandleProps): VNode | undefined {
  const { handles, obstacles, input } = useRegistry();
  obstacles.push(boxAround(props.at, 24));
  handles.push(input ? <Grip key={props.label} input={input} {...props} /> : <StillMark {...props} />);
  const { area, up, valuesAt } = props;
  return area && <DragArea box={area} cursor={up ? 'crosshair' : 'ew-resize'} valuesAt={valuesAt} />;
}

interface DragAreaProps {
  box: Box;
  cursor?: string;
  /** `start` is where the press began. */
  valuesAt(point: Point, start: Point): Changes;
}

/** A region, such as a map or a time axis, that sets values wherever it is pressed. A vertical swipe still scrolls. */
export function DragArea({ box, cursor = 'crosshair', valuesAt }: DragAreaProps): VNode | null {
  const { input } = useRegistry();
  const drag = useDrag((start) => {
    const move = (point: Point): void => input?.set(valuesAt(point, start));
    move(start);
    return move;
  });
  return input ? <rect {...box} class="drag-area" fill="transparent" cursor={cursor} {...drag} /> : null;
}

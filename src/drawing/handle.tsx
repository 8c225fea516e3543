import type { SVGAttributes, TargetedPointerEvent, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { type Box, boxAround, type Point, px } from './geometry.ts';
import { colour, type Tone } from './palette.ts';
import { type Changes, type Input, useSheet } from './sheet.ts';

type PointerHandlers = Pick<SVGAttributes<SVGElement>, `onPointer${'Down' | 'Move'}` | 'onLostPointerCapture'>;

export function pointOf(event: TargetedPointerEvent<SVGElement>): Point {
  const toPicture = (event.currentTarget as SVGGraphicsElement).getScreenCTM()?.inverse();
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toPicture);
  return [x, y];
}

/** `grab` is called on a press, and returns what to do with each place that the pointer is then dragged to. */
function useDrag(grab: (start: Point) => (point: Point) => void): PointerHandlers {
  const move = useRef<(point: Point) => void>();
  return {
    onPointerDown(event) {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      move.current = grab(pointOf(event));
    },
    onPointerMove: (event) => move.current?.(pointOf(event)),
    onLostPointerCapture() {
      move.current = undefined;
    },
  };
}

interface HandleProps {
  at: Point;
  /** Spoken name. */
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

const KEY_SIGNS: Record<string, number> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };
const COARSE_STEPS = 10;
const TOUCH_RADIUS = 22;

function Grip({ at, label, tone = 'ink', across, up, valuesAt, input }: HandleProps & { input: Input }): VNode {
  const [x, y] = [px(at[0]), px(at[1])];
  const dials = [across, up].flatMap((name) => (name && input.dial(name)) || []);
  const drag = useDrag(
    ([startX, startY]) =>
      (to) =>
        input.set(valuesAt([to[0] + x - startX, to[1] + y - startY])),
  );

  function stepByKey(event: KeyboardEvent): void {
    const name = (/Up|Down/.test(event.key) ? (up ?? across) : (across ?? up)) ?? '';
    const dial = input.dial(name);
    const sign = KEY_SIGNS[event.key];
    if (!dial || !sign) return;
    event.preventDefault();
    input.set({ [name]: dial.value + sign * dial.step * (event.shiftKey ? COARSE_STEPS : 1) });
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
      // Safari ignores touch-action inside an SVG, and would scroll the page instead.
      onTouchStart={(event) => event.preventDefault()}
      {...drag}
    >
      <circle cx={x} cy={y} r={TOUCH_RADIUS} fill="transparent" />
      <circle class="halo" cx={x} cy={y} r="14" fill={colour(tone)} fill-opacity="0.18" />
      <circle cx={x} cy={y} r="9" fill={colour(tone)} />
      <path d={hints} stroke={colour('card')} stroke-width="1.4" />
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
  const { handles, obstacles, input } = useSheet();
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
  const { input } = useSheet();
  const drag = useDrag((start) => {
    const move = (point: Point): void => input?.set(valuesAt(point, start));
    move(start);
    return move;
  });
  return input ? <rect {...box} class="drag-area" fill="transparent" cursor={cursor} {...drag} /> : null;
}

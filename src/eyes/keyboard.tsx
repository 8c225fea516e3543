import type { VNode } from 'preact';
import { type Box, type Point, pointIn } from '../drawing/geometry.ts';
import { useLettering } from '../drawing/lettering.tsx';
import type { Tone } from '../drawing/palette.ts';
import { Rect } from '../drawing/shapes.tsx';
import { frameAt, type Recording } from '../recording/recording.ts';
import { glowOf } from './presses.ts';
import { SHOWN_BUTTONS, type ShownButton, surveyOf } from './survey.ts';

const [KEY, GAP, BUTTON_WIDTH] = [26, 3, 44];
const PITCH = KEY + GAP;
const BUTTON_TONES: Partial<Record<ShownButton, Tone>> = { duck: 'ducked', fire: 'loss' };

export function toneOfButton(button: ShownButton): Tone {
  return BUTTON_TONES[button] ?? 'ink';
}

function Key({ box, name, tone, glow }: { box: Box; name: string; tone: Tone; glow: number }): VNode {
  const [x, y] = pointIn(box, 0.5, 0.5);
  const down = glow === 1;
  // A key that is up stands proud of its base, so that colour is not the only sign of a press.
  const cap = { ...box, y: box.y - (down ? 0 : 2) };
  return (
    <g data-key={name} data-down={down ? 'true' : undefined}>
      <Rect box={box} tone="muted" opacity={0.55} radius={5} />
      <Rect box={cap} tone="card" radius={5} />
      {glow > 0 && <Rect box={cap} tone={tone} opacity={Number(glow.toFixed(2))} radius={5} />}
      {useLettering()({ text: name, x, y: y + (down ? 4 : 2), align: 0.5, face: 'bold', tone: down ? 'card' : 'ink' })}
    </g>
  );
}

/** The move keys with jump and duck, and any other button that the run presses. `corner` is the bottom left one. */
export function Keyboard({ recording, now, corner }: { recording: Recording; now: number; corner: Point }): VNode {
  const { forward = 0, side = 0 } = frameAt(recording, now).command;
  const { buttons } = surveyOf(recording);
  const [left, bottom] = corner;
  const boxAt = (x: number, row: number, width = KEY): Box => ({
    x: left + x,
    y: bottom - KEY - row * PITCH,
    width,
    height: KEY,
  });
  const moves = [
    ['W', boxAt(PITCH, 1), forward > 0],
    ['A', boxAt(0, 0), side < 0],
    ['S', boxAt(PITCH, 0), forward < 0],
    ['D', boxAt(2 * PITCH, 0), side > 0],
  ] as const;
  const shown = SHOWN_BUTTONS.filter((button) => button === 'jump' || button === 'duck' || buttons.has(button));
  return (
    <>
      {moves.map(([name, box, held]) => (
        <Key box={box} name={name} tone="wish" glow={Number(held)} />
      ))}
      {shown.map((button, row) => (
        <Key
          box={boxAt(3 * PITCH + GAP, row, BUTTON_WIDTH)}
          name={button}
          tone={toneOfButton(button)}
          glow={glowOf(recording, now, button)}
        />
      ))}
    </>
  );
}

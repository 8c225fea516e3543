import type { VNode } from 'preact';
import { Arrow, Dimension } from '../../../drawing/arrow.tsx';
import { brief } from '../../../drawing/format.ts';
import { type Box, type Point, pointIn, shifted } from '../../../drawing/geometry.ts';
import { Label } from '../../../drawing/label.tsx';
import { Rect } from '../../../drawing/shapes.tsx';
import { centimetresFor, type Mouse as MouseSettings } from '../../../my-game/my-game.ts';
import { Mouse } from './mouse.tsx';

export function centimetres(cm: number): string {
  return `${brief(cm, cm < 1 ? 3 : 1)} cm`;
}

interface MatProps {
  box: Box;
  mouse: MouseSettings;
  /** How far the sweep turns the view, and the turn that would take the mouse across the whole mat, in degrees. */
  degrees: number;
  widest: number;
  /** Where the mouse is, from 0 at the right end of its sweep to 1 at the left. */
  along?: number;
  /** The way that it is moving: −1 for left, 1 for right, or 0. */
  way?: number;
}

/** A mouse on its mat, with the length of its sweep and the settings that the length holds for. */
export function Mat({ box, mouse, degrees, widest, along = 1, way = -1 }: MatProps): VNode {
  const at = (share: number, down = 0.4): Point => pointIn(box, 0.5 + ((0.5 - share) * degrees) / widest, down);
  const size = Math.min(90, 0.38 * box.height);
  const over = (pixels: number): Point => shifted(at(along), way * pixels, -size / 2 - 12);
  const text = `${brief(degrees, degrees < 10 ? 1 : 0)}° = ${centimetres(centimetresFor(degrees, mouse))}`;
  return (
    <>
      <Rect box={box} radius={12} />
      <Mouse at={at(0)} size={size} ghost />
      <Mouse at={at(along)} size={size} />
      {way !== 0 && <Arrow from={over(-16)} to={over(22)} tone="wish" width={3} />}
      <Dimension from={at(0, 0.65)} to={at(1, 0.65)} text={text} side="below" tone="wish" />
      <Label
        text={`at sensitivity ${mouse.sensitivity} and ${mouse.dpi} DPI`}
        at={pointIn(box, 0.5, 1)}
        face="plain"
        bare
      />
    </>
  );
}

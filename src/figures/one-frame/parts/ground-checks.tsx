import type { VNode } from 'preact';
import { brief } from '../../../drawing/format.ts';
import { type Box, boxBetween, mix, type Point } from '../../../drawing/geometry.ts';
import { DragArea } from '../../../drawing/handle.tsx';
import { Label } from '../../../drawing/label.tsx';
import { Marker, Rect } from '../../../drawing/shapes.tsx';
import type { Slider } from '../../params.ts';
import type { Hover, Limit } from './ground-probe.ts';

const CHECKS = [
  { name: 'height', ask: 'Near enough?', digits: 3 },
  { name: 'slope', ask: 'Flat enough?', digits: 2 },
  { name: 'rise', ask: 'Not rising fast?', digits: 1 },
] as const;

interface ChecksProps {
  box: Box;
  hover: Hover;
  limits: Record<keyof Hover, Limit>;
  sliders: Record<keyof Hover, Slider>;
}

/** The ground test's three questions, each with a scale that is green as far as the game allows. */
export function GroundChecks({ box, hover, limits, sliders }: ChecksProps): VNode {
  const pitch = box.height / CHECKS.length;
  const text = { crowded: 'fixed', bare: true, gap: 0 } as const;
  const checks = CHECKS.map(({ name, ask, digits }, row) => {
    const [{ min, max, unit }, { most, met }] = [sliders[name], limits[name]];
    const y = box.y + (row + 0.5) * pitch;
    const at = (value: number, down: number): Point => [box.x + (box.width * (value - min)) / (max - min), y + down];
    const tone = met ? 'gain' : 'loss';
    const limit = `up to ${brief(most, digits)}${unit === '°' ? '' : ' '}${unit}`;
    return (
      <>
        <Label text={`${ask} ${met ? 'Yes' : 'No'}`} at={at(min, -8)} side="right" tone={tone} {...text} />
        <Label text={limit} at={at(max, -8)} side="left" face="plain" {...text} />
        <Rect box={boxBetween(at(min, 5), at(max, 13))} tone="loss" opacity={0.16} />
        <Rect box={boxBetween(at(min, 5), at(most, 13))} tone="card" />
        <Rect box={boxBetween(at(min, 5), at(most, 13))} tone="gain" opacity={0.4} />
        <Marker at={at(hover[name], 9)} tone={tone} size={12} />
        <DragArea
          box={boxBetween(at(min, -4), at(max, 20))}
          cursor="ew-resize"
          valuesAt={([x]) => ({ [name]: mix(min, max, (x - box.x) / box.width) })}
        />
      </>
    );
  });
  return <g>{checks}</g>;
}

import { least, max, ticks } from 'd3-array';
import type { VNode } from 'preact';
import { clock } from '../../demos/words.ts';
import { type Box, inset, type Point } from '../../drawing/geometry.ts';
import { DragArea } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { Area, Dots, Line, Lines, Marker } from '../../drawing/shapes.tsx';
import type { Summary } from '../worker/messages.ts';
import { FluidPicture, useWidth } from './fluid-picture.tsx';

const HEIGHT = 92;
const LEAST_TOP_SPEED = 300;

interface SpeedChartProps {
  summary: Summary;
  chosen: number | undefined;
  onChoose(frame: number): void;
}

/** The whole demo's speed against time, with a dot for each jump. A press chooses the nearest. */
export function SpeedChart({ summary: { speeds, seconds, jumps }, chosen, onChoose }: SpeedChartProps): VNode {
  const [holder, width] = useWidth();
  const box: Box = { x: 0, y: 0, width, height: HEIGHT };
  const plot = inset(box, { left: 56, right: 8, top: 8, bottom: 20 });
  const top = Math.max(LEAST_TOP_SPEED, max(speeds) ?? 0);
  const at = (time: number, speed: number): Point => [
    plot.x + (time / seconds) * plot.width,
    plot.y + (1 - speed / top) * plot.height,
  ];
  const curve = speeds.map((speed, span) => at(((span + 0.5) / speeds.length) * seconds, speed));
  const levels = ticks(0, top, 2).slice(1);
  const current = jumps.find(({ frame }) => frame === chosen);

  function chooseNear(time: number): void {
    const nearest = least(jumps, (jump) => Math.abs(jump.time - time));
    if (nearest) onChoose(nearest.frame);
  }

  const step =
    [1, 2, 5, 10, 15, 30, 60, 120, 300, 600].find((each) => (each / seconds) * plot.width > 64) ?? seconds / 2;
  return (
    <div ref={holder} class="speed-chart">
      {width > 0 && (
        <FluidPicture
          box={box}
          label={`Speed over the demo's ${clock(seconds)}. Its highest is ${Math.round(max(speeds) ?? 0)} units a second.`}
          input={{ set: ({ time }) => chooseNear(Number(time)), dial: () => undefined }}
        >
          <Lines lines={[0, ...levels].map((speed) => [at(0, speed), at(seconds, speed)])} tone="line" />
          {levels.map((speed, index) => (
            <Label
              text={index === levels.length - 1 ? `${speed} u/s` : `${speed}`}
              at={at(0, speed)}
              side="left"
              face="plain"
              crowded="fixed"
              bare
            />
          ))}
          {Array.from({ length: Math.floor(seconds / step) + 1 }, (_, tick) => (
            <Label text={clock(tick * step)} at={at(tick * step, 0)} side="below" face="plain" crowded="hide" bare />
          ))}
          <Area points={[at(0, 0), ...curve, at(seconds, 0)]} tone="velocity" opacity={0.12} />
          <Line points={curve} tone="velocity" width={1.25} />
          <Dots
            points={jumps.map(({ time, prestrafe }) => at(time, prestrafe))}
            tone="ink"
            size={jumps.length > 150 ? 2 : 4}
          />
          {current && <Line points={[at(current.time, 0), at(current.time, top)]} tone="wish" width={1.5} />}
          {current && <Marker at={at(current.time, current.prestrafe)} tone="wish" />}
          <DragArea box={plot} cursor="pointer" valuesAt={([x]) => ({ time: ((x - plot.x) / plot.width) * seconds })} />
        </FluidPicture>
      )}
    </div>
  );
}

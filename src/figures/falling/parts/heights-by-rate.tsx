import { least } from 'd3-array';
import type { VNode } from 'preact';
import { type Box, boxBetween, clamp, type Point } from '../../../drawing/geometry.ts';
import { DragArea } from '../../../drawing/handle.tsx';
import { Label } from '../../../drawing/label.tsx';
import { panels } from '../../../drawing/panels.tsx';
import { Boxes, Line, Marker, Rect } from '../../../drawing/shapes.tsx';
import type { Recording } from '../../../recording/recording.ts';
import { LedgeScene, ledgeView } from './ledge-scene.tsx';
import { type Descent, dropsIn, isLucky, luckyRuns } from './luck.ts';

/** The pixels at the right of a column that its heights are written in. */
const NUMBER_WIDTH = 32;
const MOST_NUMBERS = 40;

interface HeightsByRateProps {
  box: Box;
  recording: Recording;
  descent: Descent;
  /** The parameter that sets the rate, which is also its unit. */
  param: 'fps' | 'tick';
  /** The same fall at each of that parameter's rates. */
  rates: { key: string; chosen: boolean; descent: Descent }[];
}

/** A fall, beside a column for each rate with a line at every height that works. Pressing a line chooses both. */
export function HeightsByRate({ box, recording, descent: { drop, highest }, param, rates }: HeightsByRateProps): VNode {
  const [stage, grid] = panels(box, [{ least: 84 }, 2.6]);
  const view = ledgeView(stage, { highest, behind: 36, headroom: 0.155 });
  const pitch = grid.width / rates.length;
  const yOf = (height: number): number => view.at(0, height)[1];
  const top = yOf(highest) - 8;

  function valuesAt([x, y]: Point): Record<string, number | string> {
    const { key = '', descent } = rates[clamp(Math.floor((x - grid.x) / pitch), 0, rates.length - 1)] ?? {};
    const runs = descent ? luckyRuns(descent) : [];
    return { [param]: key, drop: least(dropsIn(runs), (height) => Math.abs(yOf(height) - y)) ?? drop };
  }
  const columns = rates.map(({ key, chosen, descent }, place) => {
    const [runs, works] = [luckyRuns(descent), isLucky(descent)];
    const tone = works ? 'gain' : 'loss';
    const [left, right] = [grid.x + place * pitch, grid.x + (place + 1) * pitch - NUMBER_WIDTH];
    const lines = runs.map(([first, last]) => boxBetween([left, yOf(first - 0.5)], [right, yOf(last + 0.5)]));
    // Where numbers would overlap, those nearest to the ledge are written.
    const named = chosen ? dropsIn(runs).sort((a, b) => Math.abs(a - drop) - Math.abs(b - drop)) : [];
    return (
      <>
        <Rect
          box={boxBetween([left, top], [left + pitch - 4, yOf(0)])}
          tone={chosen ? 'gain' : 'wash'}
          opacity={chosen ? 0.1 : 0.7}
        />
        <Boxes boxes={lines} tone="gain" opacity={chosen ? 1 : 0.5} />
        <Label
          text={`${key} ${param}`}
          at={[left + pitch / 2 - 2, top]}
          size={11}
          tone={chosen ? 'ink' : 'muted'}
          crowded="fixed"
        />
        <Marker at={[(left + right) / 2, yOf(drop)]} tone={tone} size={9} />
        {!chosen && (
          <Label
            text={works ? 'works' : 'fails'}
            at={[left + pitch - 2, yOf(drop)]}
            side="left"
            gap={0}
            size={11}
            tone={tone}
            crowded="hide"
          />
        )}
        {named.slice(0, MOST_NUMBERS).map((height) => (
          <Label
            text={`${height}`}
            at={[right, yOf(height)]}
            side="right"
            gap={2}
            size={11}
            tone={height === drop ? 'ink' : 'gain'}
            crowded="hide"
          />
        ))}
      </>
    );
  });
  return (
    <>
      <Label
        text="green: ledge heights that work"
        at={[grid.x + grid.width / 2, top - 20]}
        tone="gain"
        crowded="fixed"
      />
      <Line points={[view.at(0, drop), [grid.x + grid.width, yOf(drop)]]} tone="ink" dashed />
      {columns}
      <DragArea box={grid} cursor="pointer" valuesAt={valuesAt} />
      <LedgeScene view={view} recording={recording} now={Infinity} drop={drop} spread />
    </>
  );
}

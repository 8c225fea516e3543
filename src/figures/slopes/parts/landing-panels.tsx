import type { VNode } from 'preact';
import { Arrow } from '../../../drawing/arrow.tsx';
import { Axes, chartIn } from '../../../drawing/chart.tsx';
import { type Box, between, DEGREE, type Point } from '../../../drawing/geometry.ts';
import { DragArea } from '../../../drawing/handle.tsx';
import { Label } from '../../../drawing/label.tsx';
import { HullOutline, Magnifier } from '../../../drawing/magnifier.tsx';
import { Area, Line, Marker } from '../../../drawing/shapes.tsx';
import { SlopeLayer, Terrain } from '../../../drawing/terrain.tsx';
import type { View } from '../../../drawing/view.ts';
import { GROUND_REACH } from '../../../movement/games/source/facts.ts';
import { type Frame, frameAt, type Take } from '../../../techniques/take.ts';

import { DROP_STEP, DROPS } from './landing-run.ts';

interface LandingLensProps {
  view: View;
  lens: View;
  take: Take;
  landing: Frame;
  /** Where the landing frame's move would have taken the rear corner with no ramp in the way. */
  aim: Point;
  struck: boolean;
  slope: number;
  now: number;
}

/** The last steps of the hull's rear corner, enlarged: does one end in the ground layer, or cross it? */
export function LandingLens({ view, lens, take, landing, aim, struck, slope, now }: LandingLensProps): VNode {
  const corner = ({ x, feet }: Frame): Point => [x - take.body.halfWidth, feet];
  const gap = ([x, z]: Point): number => z + x * Math.tan(slope * DEGREE);
  const last = corner(frameAt(take, landing.index - 1));
  const steps = take.frames.slice(Math.max(0, landing.index - 16), landing.index).map((at) => lens.at(...corner(at)));
  const stop = lens.at(...(struck ? between(last, aim, gap(last) / (gap(last) - gap(aim))) : aim));
  const end = struck ? lens.at(...corner(landing)) : stop;
  const edge = lens.across[0] * 0.52;
  return (
    <>
      <Magnifier of={view} lens={lens} label="the hull’s rear corner, a dot per frame">
        <Terrain view={lens} world={take.run.world} />
        <SlopeLayer view={lens} slope={-slope} depth={GROUND_REACH} isFloor />
        {Math.abs(now - landing.index) < 3 && <HullOutline view={lens} take={take} frame={frameAt(take, now)} />}
        <Line points={steps} tone="velocity" width={1.5} opacity={0.5} />
        <Arrow from={lens.at(...last)} to={stop} tone="velocity" />
        {struck && <Line points={[stop, lens.at(...aim)]} tone="velocity" width={1.5} dashed />}
        {struck && <Arrow from={stop} to={end} tone="gain" width={3} />}
        {steps.map((at) => (
          <Marker at={at} />
        ))}
        <Marker at={end} tone={struck ? 'gain' : 'loss'} size={9} />
      </Magnifier>
      <Label
        text={struck ? 'strikes,\nand slides' : 'lands without\ntouching'}
        at={end}
        side="above-right"
        gap={8}
        tone={struck ? 'gain' : 'loss'}
      />
      <Label
        text="↑ ground layer"
        at={lens.at(edge, -edge * Math.tan(slope * DEGREE))}
        side="below"
        gap={20}
        tone="gain"
        bare
      />
    </>
  );
}

/** The gain from every drop: a comb, whose gaps are the landings that never touched the ramp. */
export function DropComb({ box, gains, drop, gain }: { box: Box; gains: number[]; drop: number; gain: number }): VNode {
  const chart = chartIn(box, DROPS, [0, 300]);
  const teeth = gains.flatMap((each, index) =>
    [-0.5, 0.5].map((side) => chart.at(DROPS[0] + (index + side) * DROP_STEP, Math.max(0, each))),
  );
  return (
    <>
      <Axes chart={chart} across={{ unit: ' u' }} up={{ name: 'speed gained from each drop, u/s', ticks: [0, 200] }} />
      <Area points={[chart.at(DROPS[0], 0), ...teeth, chart.at(DROPS[1], 0)]} tone="gain" opacity={0.55} />
      <Line points={[chart.at(drop, 0), chart.at(drop, 300)]} tone="ink" width={1.25} />
      <Marker at={chart.at(drop, gain)} tone={gain > 0 ? 'gain' : 'loss'} size={9} />
      <DragArea box={box} cursor="ew-resize" valuesAt={(at) => ({ drop: chart.worldAt(at)[0] })} />
    </>
  );
}

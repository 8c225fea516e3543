import type { VNode } from 'preact';
import { arc } from '../../drawing/above.tsx';
import { Arrow, Dimension } from '../../drawing/arrow.tsx';
import { brief } from '../../drawing/format.ts';
import { DEGREE, inset, splitColumns, splitRows } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { closeUp, HullOutline, Magnifier } from '../../drawing/magnifier.tsx';
import { Player } from '../../drawing/player.tsx';
import { Area, Line, Marker } from '../../drawing/shapes.tsx';
import { SideScene } from '../../drawing/side-scene.tsx';
import { Terrain } from '../../drawing/terrain.tsx';
import { sideView, type View } from '../../drawing/view.ts';
import { Recorder } from '../../techniques/recorder.ts';
import { USUAL_MSEC } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { slider } from '../params.ts';
import { tracingGame } from './parts/games.ts';
import { GroundChecks } from './parts/ground-checks.tsx';
import { hovering, limitsOf } from './parts/ground-probe.ts';
import { type Stage, stepByStage } from './parts/stages.ts';

const ARROW_SECONDS = 0.16;
const SLOPE_ARM = 44;
const isQuake3 = ({ id }: { id: string }): boolean => id === 'vq3' || id === 'cpm';

const SLIDERS = {
  height: slider({
    label: 'Gap under the hull',
    unit: 'u',
    min: 0.05,
    max: 4,
    step: 0.05,
    default: (game) => (isQuake3(game) ? 0.3 : 1.5),
  }),
  slope: slider({ label: 'Slope', unit: '°', min: 0, max: 60, step: 0.5, default: 20, tone: 'standing' }),
  rise: slider({
    label: 'Upward speed',
    unit: 'u/s',
    min: -200,
    max: 300,
    step: 5,
    default: (game) => (isQuake3(game) ? -100 : 120),
    tone: 'velocity',
  }),
};

function Layer({ view, slope, depth, isFloor }: { view: View; slope: number; depth: number; isFloor: boolean }): VNode {
  const edge = (lift: number) => view.across.map((x) => view.at(x, x * Math.tan(slope * DEGREE) + lift));
  return (
    <Area
      points={[...edge(0), ...edge(depth).reverse()]}
      tone={isFloor ? 'gain' : 'loss'}
      opacity={isFloor ? 0.3 : 0.14}
    />
  );
}

export default defineFigure({
  title: 'You can be on the ground without touching it',
  caption:
    'The game asks three questions, and all three answers must be yes. The limits shown are measured from the simulation.',
  params: { ...SLIDERS, game: tracingGame },
  height: { wide: 300, narrow: 380 },

  compute({ game, ...hover }) {
    const recorder = new Recorder(game, hovering(game, hover));
    const stages = stepByStage(game, recorder, { msec: USUAL_MSEC[game.id] });
    const tested = stages.find(({ name }) => name === 'classify') as Stage;
    const limits = limitsOf(game, hover);
    const pull = hover.height - tested.feet;
    const faults = [
      !limits.height.met && 'too far above the surface',
      !limits.slope.met && 'over too steep a slope',
      !limits.rise.met && 'rising too fast',
    ];
    const fate = pull > 0.005 ? `and is pulled down ${brief(pull)} u` : 'and is left hovering';
    return {
      take: recorder.take,
      before: stages[0] as Stage,
      tested,
      limits,
      results: {
        onGround: tested.onGround,
        pull,
        failed: faults.filter(Boolean).length,
        reach: limits.height.most,
        steepest: limits.slope.most,
        fastest: limits.rise.most,
      },
      headline: {
        label: 'the game says',
        value: tested.onGround ? 'ground' : 'air',
        tone: tested.onGround ? 'gain' : 'loss',
        success: tested.onGround,
        verdict: tested.onGround
          ? `With a gap of ${brief(hover.height)} u the player counts as on the ground, ${fate}.`
          : `The player is ${faults.filter(Boolean).join(' and ')}.`,
      },
    };
  },

  draw({ take, before, tested, limits, results }, { box, narrow }, hover) {
    const { height, slope, rise } = hover;
    const [pictures, checks] = narrow ? splitRows(box, 250) : splitColumns(box, -250);
    const [whole, glass] = splitColumns(pictures, narrow ? -150 : -230, 10);
    const view = sideView(whole, { across: [-42, 54], up: [-26, 102] });
    const lens = closeUp(inset(glass, { top: 22, right: narrow ? 4 : 0, bottom: 2 }), [0, 1.4], narrow ? 9 : 8);
    const layer = { slope, depth: limits.height.most, isFloor: limits.slope.met };
    const [foot, origin] = [view.at(0, 0), view.at(before.x, before.z)];
    const tip = view.at(before.x, before.z + rise * ARROW_SECONDS);
    const angle = arc(foot, SLOPE_ARM * view.scale, 0, slope);
    const gaugeX = -lens.across[1] * 0.45;
    return (
      <>
        <SideScene view={view} take={take}>
          <Layer view={view} {...layer} />
          <Line points={[foot, ...angle]} dashed />
          <Player view={view} take={take} frame={before} />
        </SideScene>
        <Magnifier of={view} lens={lens} label="the hull’s nearest corner">
          <Terrain view={lens} world={take.run.world} />
          <Layer view={lens} {...layer} />
          <HullOutline view={lens} take={take} frame={before} />
          <Dimension from={lens.at(0, 0)} to={lens.at(0, height)} text={`${brief(height)} u`} />
          {results.pull > 0.2 && (
            <>
              <Line
                points={[lens.at(lens.across[0], tested.feet), lens.at(0, tested.feet)]}
                tone="wish"
                width={1.5}
                dashed
              />
              <Arrow from={lens.at(gaugeX, height)} to={lens.at(gaugeX, tested.feet)} tone="wish" />
              <Label text={'pulled\ndown'} at={lens.at(gaugeX, height)} tone="wish" />
            </>
          )}
        </Magnifier>
        <Label
          text={limits.slope.met ? '↑ ground layer' : 'too steep for\na ground layer'}
          at={lens.at(0, -0.1)}
          side={narrow ? 'below' : 'below-right'}
          gap={narrow ? 14 : 2}
          tone={limits.slope.met ? 'gain' : 'loss'}
          bare
        />
        <Arrow from={origin} to={tip} tone="velocity" width={3} />
        <Marker at={origin} />
        <Label
          text={`${brief(rise)} u/s`}
          at={view.at(0, before.z + rise * ARROW_SECONDS)}
          side="right"
          tone="velocity"
          face="number"
        />
        <Label text={`${brief(slope)}°`} at={view.at(SLOPE_ARM * 0.75, 0)} side="below" tone="ink" face="number" bare />
        <Handle
          at={lens.at(0, height + 0.6)}
          label="Gap under the hull"
          up="height"
          valuesAt={(at) => ({ height: lens.worldAt(at)[1] - 0.6 })}
        />
        <Handle
          at={angle.at(-1) ?? foot}
          label="Slope"
          tone="standing"
          up="slope"
          valuesAt={([x, y]) => ({ slope: Math.atan2(foot[1] - y, x - foot[0]) / DEGREE })}
        />
        <Handle
          at={[tip[0], tip[1] - Math.sign(rise) * 10]}
          label="Upward speed"
          tone="velocity"
          up="rise"
          valuesAt={([x, y]) => ({ rise: (view.worldAt([x, y + Math.sign(rise) * 10])[1] - before.z) / ARROW_SECONDS })}
        />
        <GroundChecks
          box={inset(checks, narrow ? { left: 14, right: 14, top: 4 } : { left: 22, right: 16, top: 36, bottom: 24 })}
          hover={hover}
          limits={limits}
          sliders={SLIDERS}
        />
      </>
    );
  },
});

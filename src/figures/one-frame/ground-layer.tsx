import { arc, yawTo } from '../../drawing/above.tsx';
import { Arrow } from '../../drawing/arrow.tsx';
import { brief } from '../../drawing/format.ts';
import { inset } from '../../drawing/geometry.ts';
import { SlopeLayer } from '../../drawing/ground-layer.tsx';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { panels } from '../../drawing/panels.tsx';
import { Player } from '../../drawing/player.tsx';
import { Line } from '../../drawing/shapes.tsx';
import { SideScene } from '../../drawing/side-scene.tsx';
import { closeUp, sideView } from '../../drawing/view.ts';
import { Recorder } from '../../recording/recorder.ts';
import { type Stage, stageNamed, stepByStage, waistOf } from '../../recording/stages.ts';
import { speedSlider } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { byGame, slider } from '../params.ts';
import { CornerLens } from './parts/corner-lens.tsx';
import { tracingGame } from './parts/games.ts';
import { hovering, limitsOf } from './parts/ground-probe.ts';

const ARROW_SECONDS = 0.16;
const SLOPE_ARM = 44;

export default defineFigure({
  title: 'You can be on the ground without touching it',
  caption: 'A corner in the green layer is enough, unless the slope is too steep or you are rising too fast.',
  params: {
    height: slider({
      label: 'Gap under the hull',
      unit: 'u',
      min: 0.05,
      max: 4,
      step: 0.05,
      default: byGame({ vq3: 0.3, cpm: 0.3 }, 1.5),
    }),
    slope: slider({ label: 'Slope', unit: '°', min: 0, max: 60, step: 0.5, default: 20, tone: 'standing' }),
    rise: speedSlider({
      label: 'Upward speed',
      min: -200,
      max: 300,
      step: 5,
      default: ({ ground }) => (ground.maxRise ? 120 : -100),
    }),
    game: tracingGame,
  },
  restsOn: ['walls, steps and slopes'],
  height: { wide: 330, narrow: 450 },

  compute({ game, ...hover }) {
    const recorder = new Recorder(game, hovering(game, hover));
    const stages = stepByStage(recorder, { msec: game.frame.usualMsec });
    const tested = stageNamed(stages, 'classify');
    const limits = limitsOf(game, hover);
    const pull = hover.height - tested.feet;
    const faults = [
      !limits.height.met && 'too far above the surface',
      !limits.slope.met && 'over too steep a slope',
      !limits.rise.met && 'rising too fast',
    ];
    const who = hover.rise > 0 ? 'even a rising player' : 'the player';
    const fate = pull > 0.005 ? `so ${who} is pulled down` : 'and the player is left hovering';
    return {
      recording: recorder.recording,
      before: stages[0] as Stage,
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
          ? `A gap of ${brief(hover.height)} u counts as on the ground, ${fate}.`
          : `The player is ${faults.filter(Boolean).join(' and ')}.`,
      },
    };
  },

  draw({ recording, before, limits, results }, { box }, hover) {
    const { slope, rise } = hover;
    const [whole, glass] = panels(box, [{ stacked: 1.15 }, 1]);
    const arrowX = before.x - recording.body.halfWidth - 12;
    const view = sideView(whole, { across: [arrowX - 24, 52], up: [-22, 98] });
    const lens = closeUp(inset(glass, { top: 22, left: 4, right: 4, bottom: 2 }), [0, 1.4], 8.5);
    const layer = { slope, depth: limits.height.most, isFloor: limits.slope.met };
    const [foot, origin] = [view.at(0, 0), view.at(arrowX, waistOf(before))];
    const tip = view.at(arrowX, waistOf(before) + rise * ARROW_SECONDS);
    const riseTone = limits.rise.met ? 'velocity' : 'loss';
    const angle = arc(foot, SLOPE_ARM * view.scale, 0, slope);
    return (
      <>
        <SideScene view={view} recording={recording}>
          <SlopeLayer view={view} {...layer} />
          <Line points={[foot, ...angle]} dashed />
          <Player view={view} recording={recording} frame={before} />
        </SideScene>
        <CornerLens view={view} lens={lens} recording={recording} layer={layer} pull={results.pull} />
        <Arrow from={origin} to={tip} tone={riseTone} width={3} />
        <Label
          text={`${limits.rise.met ? (rise < 0 ? 'falling' : 'rising') : 'too fast'}\n${brief(Math.abs(rise))} u/s`}
          at={view.at(arrowX + 11, waistOf(before))}
          side={rise < 0 ? 'above-left' : 'below-left'}
          gap={2}
          tone={riseTone}
        />
        <Label
          text={`${brief(slope)}°${limits.slope.met ? '' : '\ntoo steep'}`}
          at={view.at(SLOPE_ARM * 0.7, 0)}
          side="below"
          tone={limits.slope.met ? 'ink' : 'loss'}
          bare
        />
        <Handle
          at={angle.at(-1) ?? foot}
          label="Slope"
          tone="standing"
          up="slope"
          valuesAt={(point) => ({ slope: yawTo(foot, point) })}
        />
        <Handle
          at={[tip[0], tip[1] - Math.sign(rise) * 10]}
          label="Upward speed"
          tone="velocity"
          up="rise"
          valuesAt={([x, y]) => ({
            rise: (view.worldAt([x, y + Math.sign(rise) * 10])[1] - waistOf(before)) / ARROW_SECONDS,
          })}
        />
      </>
    );
  },
});

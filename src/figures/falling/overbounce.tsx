import { range } from 'd3-array';
import { Arrow } from '../../drawing/arrow.tsx';
import { brief } from '../../drawing/format.ts';
import { inset, type Point, pointIn, shifted } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import { Magnifier } from '../../drawing/magnifier.tsx';
import { panels } from '../../drawing/panels.tsx';
import { closeUp } from '../../drawing/view.ts';
import { columnOf, frameAt } from '../../recording/recording.ts';
import { defineFigure } from '../define.ts';
import { LOWEST_DROP } from './parts/falls.ts';
import { FloorWindow, LastFrames } from './parts/last-frames.tsx';
import { LedgeScene, ledgeView } from './parts/ledge-scene.tsx';
import { dropsIn, frameRates, luckTable } from './parts/luck.ts';
import { BOUNCE_PARAMS, BOUNCING_DROPS, tryOverbounce } from './parts/overbounce-run.ts';

export default defineFigure({
  title: 'From certain heights, Quake III bounces you all the way back up',
  caption:
    'The fall is spread out to the right as time passes. The close-up has a dot for the feet on each frame, from neighbouring ledges.',
  // Readers check their own ledge here, so it has every rate from 50 fps up.
  params: { ...BOUNCE_PARAMS, fps: { ...frameRates(range(20, 1, -1), 8), inSettings: true } },
  atFrameLength: { ...BOUNCING_DROPS, 20: { drop: 269 }, 10: { drop: 269 } },
  height: { wide: 420, narrow: 400 },

  compute(values) {
    const { recording, landing, next, launch, bounces, descent, runs } = tryOverbounce(values);
    const way = next.vz > next.speed ? 'upward' : 'along the floor';
    let verdict = `A frame ends in the ground layer, so the fall’s speed is turned ${way}.`;
    if (launch === 0)
      verdict = 'A frame ends in the ground layer, but friction stops so slow a drift, and the fall too.';
    if (!bounces) verdict = 'The feet step over the ground layer and hit the floor, which ends the fall.';
    return {
      recording,
      runs,
      descent,
      landing,
      next,
      focus: recording.frames.length - 1,
      results: {
        bounces,
        launch,
        gap: landing.feet,
        fallSpeed: -frameAt(recording, landing.index - 1).vz,
        rebound: frameAt(recording, Infinity).feet,
        damage: columnOf(recording, landing, 'damage'),
        lucky: dropsIn(runs).length,
        tried: descent.highest - LOWEST_DROP + 1,
      },
      headline: {
        label: `speed after, in ${values.game.name}`,
        value: `${brief(launch, 0)} u/s`,
        tone: 'velocity',
        success: bounces && launch > 0,
        verdict,
      },
    };
  },

  table: ({ runs }) => luckTable(runs),

  draw({ recording, descent, landing, next, results }, { box, now }, { drop }) {
    const [stage, rest] = panels(box, [
      { weight: 3, least: 220 },
      { weight: 1, least: 108 },
    ]);
    const view = ledgeView(stage, { highest: descent.highest });
    const lens = closeUp(inset(rest, { top: 0.4 * rest.height, right: 6, bottom: 4 }), [landing.x, 0.6], 14);
    const works = results.bounces && results.launch > 0;
    const rises = next.vz > next.speed;
    const beside = (way: number): Point => shifted(pointIn(stage, 0.53 + 0.13 * way, 1), 0, -70);
    const [down, up] = [beside(-1), shifted(beside(1), 0, works && !rises ? -50 : 0)];
    const tip = rises ? shifted(up, 0.05 * stage.width, -70) : shifted(up, 60, 0);
    return (
      <>
        <LedgeScene view={view} recording={recording} now={now} drop={drop} spread />
        <Arrow from={shifted(down, -0.05 * stage.width, -70)} to={down} tone="velocity" width={4} />
        <Label
          text={`falls at\n${brief(results.bounces ? -landing.vz : results.fallSpeed, 0)} u/s`}
          at={down}
          side="below-left"
          gap={0}
          tone="velocity"
        />
        {now > landing.index && (
          <>
            {works && <Arrow from={up} to={tip} tone="gain" width={4} />}
            <Label
              text={works ? `${rises ? 'bounces' : 'shoots off'}\nat ${brief(results.launch, 0)} u/s` : 'just lands'}
              at={works ? up : shifted(up, 0, 20)}
              side="below-right"
              gap={3}
              tone={works ? 'gain' : 'loss'}
            />
          </>
        )}
        <Magnifier of={view} lens={lens} label="from each ledge" detached>
          <FloorWindow lens={lens} window={descent.window} />
          <Label text="ground layer" at={lens.at(lens.across[0], 0.6)} side="above-right" gap={3} tone="gain" />
          <LastFrames lens={lens} indent={2} descent={descent} />
        </Magnifier>
      </>
    );
  },
});

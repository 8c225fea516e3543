import { Arrow } from '../../drawing/arrow.tsx';
import { brief } from '../../drawing/format.ts';
import { contains, inset, shifted } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import { Magnifier } from '../../drawing/magnifier.tsx';
import { panels } from '../../drawing/panels.tsx';
import { closeUp } from '../../drawing/view.ts';
import { columnOf, frameAt } from '../../recording/recording.ts';
import { defineFigure } from '../define.ts';
import { LOWEST_DROP } from './parts/falls.ts';
import { FloorWindow, LastFrames } from './parts/last-frames.tsx';
import { LedgeScene, ledgeView } from './parts/ledge-scene.tsx';
import { dropsIn, luckTable } from './parts/luck.ts';
import { BOUNCE_PARAMS, BOUNCING, BOUNCING_DROPS, tryOverbounce } from './parts/overbounce-run.ts';

/** The velocity arrow's pixels for each u/s, and its greatest length. */
const [ARROW_PIXELS, LONGEST_ARROW] = [0.12, 92];

export default defineFigure({
  title: 'From certain heights, Quake III gives the whole fall back',
  caption:
    'In the close-up, each column is a fall from a ledge one unit higher, with a dot for the feet on each frame. Press a column.',
  params: BOUNCE_PARAMS,
  atFrameLength: BOUNCING_DROPS,
  height: { wide: 380, narrow: 380 },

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
      focus: next.index,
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
        label: `afterwards, in ${values.game.name}`,
        value: `${brief(launch, 0)} u/s`,
        tone: 'velocity',
        success: bounces && launch > 0,
        verdict,
      },
    };
  },

  table: ({ runs }) => luckTable(runs),

  draw({ recording, descent, landing, results }, { box, now }, { drop, drift }) {
    const [stage, rest] = panels(box, [
      { weight: 1, least: 126 },
      { weight: 1.4, least: 200 },
    ]);
    const glass = inset(rest, { top: 20, right: 6, bottom: 4 });
    const current = frameAt(recording, now);
    const skims = current.vx > BOUNCING;
    const view = ledgeView(stage, {
      highest: descent.highest,
      behind: Math.max(40, stage.width / 4),
      follow: current.x + (drift > BOUNCING ? 40 : 0),
    });
    const lens = closeUp(glass, [landing.x, 1.8], 11);
    const pixels = Math.min(ARROW_PIXELS, LONGEST_ARROW / Math.hypot(results.fallSpeed, drift));
    const origin = skims
      ? shifted(view.at(current.x, current.top), (-current.vx * pixels) / 2, -10)
      : view.at(current.x + recording.body.halfWidth + 10, current.z);
    const tip = shifted(origin, current.vx * pixels, -current.vz * pixels);
    const speed = Math.hypot(current.vx, current.vz);
    return (
      <>
        <LedgeScene view={view} recording={recording} now={now} drop={drop} />
        {speed > 1 && (
          <>
            <Arrow from={origin} to={tip} tone="velocity" width={3.5} />
            <Label
              text={`${brief(speed, 0)} u/s`}
              short={brief(speed, 0)}
              room={stage.width / 3}
              at={tip}
              side={skims ? 'above-left' : 'above-right'}
              tone="velocity"
              face="number"
            />
          </>
        )}
        <Magnifier
          of={view}
          lens={lens}
          label="the last few units of the fall"
          detached={view.across[0] > 0 || !contains(stage, view.at(landing.x, 0))}
        >
          <FloorWindow lens={lens} window={descent.window} />
          <Label text="ground layer ↓" at={lens.at(lens.across[0], 0.6)} side="above-right" gap={3} tone="gain" />
          <LastFrames lens={lens} indent={2} descent={descent} />
        </Magnifier>
      </>
    );
  },
});

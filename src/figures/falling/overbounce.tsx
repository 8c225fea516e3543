import { Arrow } from '../../drawing/arrow.tsx';
import { brief } from '../../drawing/format.ts';
import { contains, inset, shifted, splitColumns, splitRows } from '../../drawing/geometry.ts';
import { HullOutline } from '../../drawing/hull-outline.tsx';
import { Label } from '../../drawing/label.tsx';
import { Magnifier } from '../../drawing/magnifier.tsx';
import { closeUp } from '../../drawing/view.ts';
import { cpm, vq3 } from '../../movement/games/index.ts';
import { GROUND_REACH } from '../../movement/games/quake3/facts.ts';
import { Recorder } from '../../recording/recorder.ts';
import { columnOf, frameAt } from '../../recording/recording.ts';
import { framesIn, speedSlider } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { fpsOf } from '../frame-rate.ts';
import { gameSwitch } from '../params.ts';
import { dropSlider, highestShown, LONGEST_FALL, LOWEST_DROP, offLedge } from './parts/falls.ts';
import { FloorWindow, LastFrames } from './parts/last-frames.tsx';
import { LedgeScene, ledgeView } from './parts/ledge-scene.tsx';
import { type Descent, dropsIn, fallenBy, frameRates, luckTable, luckyRuns } from './parts/luck.ts';
import { LuckyList, listHeight } from './parts/lucky-list.tsx';

const HIGHEST = 340;
const LENGTHS = [16, 12, 8, 4, 3];
/** Faster than the little that a collision with the floor gives back. */
const BOUNCING = 100;
/** For each u/s of the velocity's arrow, and for the longest arrow. */
const [ARROW_PIXELS, LONGEST_ARROW] = [0.12, 92];
/** The pixels that the hull takes in the wide close-up. */
const INDENT = 134;

export default defineFigure({
  title: 'From certain heights, Quake III gives the whole fall back',
  caption:
    'In the close-up, each column is a fall from a ledge one unit higher, with a dot for the feet on each frame. Press a column or a listed height.',
  params: {
    drop: dropSlider({ min: LOWEST_DROP, max: HIGHEST, default: 255 }),
    drift: speedSlider({ label: 'Sideways drift', min: 0, max: 60, limits: [0, 2000], step: 10, default: 0 }),
    fps: frameRates(LENGTHS, 8),
    game: gameSwitch(vq3, cpm),
  },
  height: { wide: 420, narrow: 480 },

  compute({ game, drop, drift, fps: msec }) {
    const setup = offLedge(game, { drop, speed: drift });
    const recorder = new Recorder(game, setup);
    const landing = recorder.play(LONGEST_FALL, { msec }, ({ onGround }) => onGround);
    const next = recorder.step({ msec });
    const launch = Math.hypot(next.speed, next.vz);
    const bounces = landing.vz < -BOUNCING;
    if (next.vz > BOUNCING) recorder.play(LONGEST_FALL, { msec }, ({ vz }) => vz <= 0);
    else recorder.play(framesIn(0.4, msec), { msec });
    const { recording, last } = recorder;
    const highest = highestShown(drop, HIGHEST);
    const feet = fallenBy(game, setup, { msec }, highest).map((fallen) => frameAt(recording, 0).feet - fallen);
    const descent: Descent = { drop, highest, feet, window: [game.restGap, game.restGap + GROUND_REACH] };
    const runs = luckyRuns(descent);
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
        rebound: last.feet,
        damage: columnOf(recording, landing, 'damage'),
        lucky: dropsIn(runs).length,
        tried: highest - LOWEST_DROP + 1,
      },
      headline: {
        label: 'speed afterwards',
        value: `${brief(launch, 0)} u/s`,
        tone: 'velocity',
        success: bounces && launch > 0,
        verdict,
      },
    };
  },

  table: ({ runs }) => luckTable(runs),

  draw({ recording, runs, descent, landing, results }, { box, narrow, now }, { game, drop, drift, fps: msec }) {
    const [pictures, below] = splitRows(box, narrow ? -listHeight(3) : box.height, narrow ? 10 : 0);
    const [stage, rest] = splitColumns(pictures, narrow ? 130 : 230, narrow ? 4 : 10);
    const panel = inset(rest, { top: 20, right: narrow ? 4 : 14 });
    const [glass, list] = narrow ? [panel, inset(below, { left: 8, right: 8 })] : splitRows(panel, -listHeight(3), 10);
    const current = frameAt(recording, now);
    const skims = current.vx > BOUNCING;
    const view = ledgeView(stage, { highest: descent.highest, follow: current.x + (drift > BOUNCING ? 40 : 0) });
    const lens = closeUp(glass, [landing.x, 1.8], 11);
    const pixels = Math.min(ARROW_PIXELS, LONGEST_ARROW / Math.hypot(results.fallSpeed, drift));
    const origin = skims
      ? shifted(view.at(current.x, current.top), (-current.vx * pixels) / 2, -10)
      : view.at(current.x + recording.body.halfWidth + 10, current.z);
    const tip = shifted(origin, current.vx * pixels, -current.vz * pixels);
    const speed = Math.hypot(current.vx, current.vz);
    return (
      <>
        <LedgeScene view={view} recording={recording} now={now} drop={drop} marks={runs} />
        {speed > 1 && (
          <>
            <Arrow from={origin} to={tip} tone="velocity" width={3.5} />
            <Label
              text={`${brief(speed, 0)}${narrow ? '' : ' u/s'}`}
              at={tip}
              side={skims ? (narrow ? 'above-left' : 'above') : 'above-right'}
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
          {!narrow && (
            <>
              <HullOutline
                view={lens}
                recording={recording}
                frame={{ ...landing, x: lens.across[0] + (INDENT - 14) / lens.scale - recording.body.halfWidth }}
              />
              <Label
                text={`the hull, ${brief(results.gap, 3)} u\nabove the floor`}
                at={lens.at(lens.across[0], 0.6)}
                side="above-right"
                gap={6}
                tone="standing"
                face="plain"
                bare
              />
              <Label
                text={`↑ ground layer,\n${descent.window.join(' to ')} u up`}
                at={lens.at(lens.across[0], 0)}
                side="below-right"
                gap={6}
                tone="gain"
                bare
              />
              <Label
                text="ledge height"
                at={shifted(lens.at(lens.across[0], lens.up[0]), INDENT - 10, 0)}
                side="above-left"
                face="plain"
                size={11}
                bare
              />
            </>
          )}
          {narrow && (
            <Label text="ground layer ↓" at={lens.at(lens.across[0], 0.6)} side="above-right" gap={3} tone="gain" />
          )}
          <LastFrames lens={lens} indent={narrow ? 2 : INDENT} descent={descent} />
        </Magnifier>
        <LuckyList
          box={list}
          title={`drops that bounce in ${game.name} at ${fpsOf(msec)} fps`}
          runs={runs}
          drop={drop}
        />
      </>
    );
  },
});

import { Arrow } from '../../drawing/arrow.tsx';
import { brief } from '../../drawing/format.ts';
import { mix } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import { closeUp, HullOutline } from '../../drawing/magnifier.tsx';
import { Line } from '../../drawing/shapes.tsx';
import { GROUND_REACH } from '../../movement/games/quake3/facts.ts';
import { cpm, vq3 } from '../../movement/games/quake3/index.ts';
import { Recorder } from '../../techniques/recorder.ts';
import { columnOf, frameAt } from '../../techniques/take.ts';
import { framesIn } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { gameSwitch, slider } from '../params.ts';
import { LONGEST_FALL, offLedge } from './parts/falls.ts';
import { FloorLens, threePanels } from './parts/floor-lens.tsx';
import { LedgeScene, ledgeView } from './parts/ledge-scene.tsx';
import { frameRates, LOWEST, LuckyHeights, luckyDrops, sweepLuck } from './parts/lucky-heights.tsx';

const HIGHEST = 340;
const LENGTHS = [16, 12, 8, 4, 3];
/** Faster than the little that a collision with the floor gives back. */
const BOUNCING = 100;

export default defineFigure({
  title: 'From certain heights, Quake III gives the whole fall back',
  caption:
    'A stripe marks each whole height that bounces. The close-up shows where the frame that lands leaves the feet.',
  params: {
    drop: slider({ label: 'Drop', unit: 'u', min: LOWEST, max: HIGHEST, step: 1, default: 255 }),
    drift: slider({ label: 'Sideways drift', unit: 'u/s', min: 0, max: 60, step: 10, default: 0, tone: 'velocity' }),
    fps: frameRates(LENGTHS, 8),
    game: gameSwitch(vq3, cpm),
  },
  height: { wide: 380, narrow: 470 },
  sweep: {
    uses: ['game'],
    run: ({ game }) =>
      sweepLuck(LENGTHS, HIGHEST, (drop, msec) => {
        const sim = game.start(offLedge(game, { drop }));
        sim.hold({ msec });
        while (!sim.player.onGround) sim.advance();
        sim.advance();
        return sim.player.velocity.z > BOUNCING;
      }),
  },

  compute({ game, drop, drift, fps: msec }, columns) {
    const recorder = new Recorder(game, offLedge(game, { drop, speed: drift }));
    const landing = recorder.play(LONGEST_FALL, { msec }, ({ onGround }) => onGround);
    const next = recorder.step({ msec });
    const launch = Math.hypot(next.speed, next.vz);
    const bounces = landing.vz < -BOUNCING;
    if (next.vz > BOUNCING) recorder.play(LONGEST_FALL, { msec }, ({ vz }) => vz <= 0);
    else recorder.play(framesIn(0.4, msec), { msec });
    const { take, last } = recorder;
    const lucky = luckyDrops(columns, msec);
    const way = drift > 0 ? 'along the floor' : 'upward';
    return {
      take,
      columns,
      landing,
      focus: landing.index + (bounces ? framesIn(0.14, msec) : 0),
      results: {
        bounces,
        launch,
        gap: landing.feet,
        fallSpeed: -frameAt(take, landing.index - 1).vz,
        rebound: last.feet,
        damage: columnOf(take, landing, 'damage'),
        lucky: lucky.filter((height) => height <= HIGHEST).length,
        tried: HIGHEST - LOWEST + 1,
      },
      headline: {
        label: 'speed afterwards',
        value: `${brief(launch, 0)} u/s`,
        tone: 'velocity',
        success: bounces,
        verdict: bounces
          ? `On the ground without a collision, so the fall’s speed is turned ${way}.`
          : 'The hull hits the floor part-way through a frame, which ends the fall.',
      },
    };
  },

  draw({ take, columns, landing, results }, { box, narrow, now }, { game, drop, fps: msec }) {
    const { stripes, stage, glass } = threePanels(box, narrow);
    const current = frameAt(take, now);
    const view = ledgeView(stage, HIGHEST, current.x);
    const lens = closeUp(glass, [Math.max(landing.x, view.across[0]), 0.25], narrow ? 0.66 : 0.8);
    const [left, right] = lens.across;
    const corner = mix(left, right, 0.66);
    const tone = results.bounces ? 'ink' : 'loss';
    return (
      <>
        <LuckyHeights
          box={stripes}
          narrow={narrow}
          title={`heights that bounce in ${game.name}`}
          view={view}
          highest={HIGHEST}
          columns={columns}
          msec={msec}
          drop={drop}
        />
        <LedgeScene view={view} take={take} now={now} drop={drop} />
        <Arrow
          from={view.at(current.x, current.z)}
          to={view.at(current.x + current.vx * 0.14, current.z + current.vz * 0.14)}
          tone="velocity"
        />
        <FloorLens
          view={view}
          lens={lens}
          label={`the end of frame ${landing.index}`}
          band={[game.restGap, game.restGap + GROUND_REACH]}
          name="bounces"
        >
          <HullOutline view={lens} take={take} frame={{ ...landing, x: corner - take.body.halfWidth }} />
          <Line points={[lens.at(left, game.restGap), lens.at(right, game.restGap)]} dashed />
          <Line points={[lens.at(left, landing.feet), lens.at(corner, landing.feet)]} tone={tone} width={3.5} />
          <Label
            text={results.bounces ? `feet at ${brief(landing.feet, 3)} u` : 'collided: fall stopped'}
            at={lens.at(mix(left, corner, 0.5), landing.feet)}
            side={results.bounces && landing.feet > 0.26 ? 'below' : 'above'}
            tone={tone}
            bare
          />
          <Label
            text="↑ collisions stop you here"
            at={lens.at(left, game.restGap)}
            side="below-right"
            gap={3}
            face="plain"
            bare
          />
        </FloorLens>
      </>
    );
  },
});

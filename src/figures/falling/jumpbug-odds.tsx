import { brief } from '../../drawing/format.ts';
import { mix } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import { closeUp } from '../../drawing/magnifier.tsx';
import { Line } from '../../drawing/shapes.tsx';
import { GROUND_REACH } from '../../movement/games/goldsrc/facts.ts';
import { cs16, halfLife } from '../../movement/games/goldsrc/index.ts';
import { jumpbugger, windowOdds } from '../../techniques/fall-bugs.ts';
import { Recorder } from '../../techniques/recorder.ts';
import { defineFigure } from '../define.ts';
import { choice, slider } from '../params.ts';
import { FloorLens, threePanels } from './parts/floor-lens.tsx';
import { allowsJumpbug, duckedDrop, gapUnducked, stayingDucked } from './parts/jumpbug-run.ts';
import { LedgeScene, ledgeView } from './parts/ledge-scene.tsx';
import { frameRates, LOWEST, LuckyHeights, luckyDrops, sweepLuck } from './parts/lucky-heights.tsx';

const HIGHEST = 480;
const LENGTHS = [20, 10, 8, 4, 2];

export default defineFigure({
  title: 'At 100 fps, most ledges allow no jumpbug at all',
  caption: 'Every whole height was tried with perfect timing. Press on the stripes to pick a height and a frame rate.',
  params: {
    drop: slider({ label: 'Drop', unit: 'u', min: LOWEST, max: HIGHEST, step: 1, default: 419 }),
    fps: frameRates(LENGTHS, 10),
    start: choice({ label: 'Start', options: { rest: 'From rest', walk: 'Walking off' }, tucked: true }),
  },
  games: [halfLife, cs16],
  height: { wide: 380, narrow: 470 },
  sweep: {
    uses: ['start'],
    run: ({ start }) =>
      sweepLuck(LENGTHS, HIGHEST, (drop, msec) =>
        allowsJumpbug(halfLife, duckedDrop(halfLife, drop, start === 'walk'), msec),
      ),
  },

  compute({ drop, fps: msec, start }, columns) {
    const setup = duckedDrop(halfLife, drop, start === 'walk');
    const { frames, lastChance } = stayingDucked(halfLife, setup, msec);
    const recorder = new Recorder(halfLife, setup);
    const pilot = jumpbugger(msec);
    recorder.play(lastChance.index - 12, { msec, duck: true });
    const last = recorder.play(
      frames.length,
      () => pilot(recorder.simulation),
      ({ onGround, vz, index }) => index > 5 && (onGround || vz > 0),
    );
    const works = !last.onGround;
    const fallSpeed = -lastChance.vz;
    const [stride, odds] = [(fallSpeed * msec) / 1000, 100 * windowOdds(fallSpeed, msec)];
    const lucky = luckyDrops(columns, msec);
    return {
      take: recorder.take,
      columns,
      lastChance,
      nearFloor: frames.filter((frame) => !frame.onGround && Math.abs(gapUnducked(frame)) < 14),
      results: {
        works,
        fallSpeed,
        stride,
        odds,
        above: lucky.find((height) => height > drop) ?? 0,
        luckyAbove400: lucky.filter((height) => height > 400 && height <= HIGHEST).length,
      },
      headline: {
        label: 'odds near here',
        value: `${brief(odds, 0)}%`,
        success: works,
        verdict: `Falling ${brief(stride, 1)} u a frame, the feet ${works ? 'stop inside' : 'step right over'} the 2 u window.`,
      },
    };
  },

  draw({ take, columns, lastChance, nearFloor }, { box, narrow }, { drop, fps: msec }) {
    const { stripes, stage, glass } = threePanels(box, narrow);
    const view = ledgeView(stage, HIGHEST);
    const lens = closeUp(glass, [take.frames.at(-1)?.x ?? 0, 1], narrow ? 22 : 26);
    const across = (share: number): number => mix(...lens.across, share);
    const inSight = nearFloor.filter((frame) => Math.abs(gapUnducked(frame) - 1) < (narrow ? 9.5 : 12));
    return (
      <>
        <LuckyHeights
          box={stripes}
          narrow={narrow}
          title="heights that work"
          view={view}
          highest={HIGHEST}
          columns={columns}
          msec={msec}
          drop={drop}
        />
        <LedgeScene view={view} take={take} now={Infinity} drop={drop} />
        <FloorLens view={view} lens={lens} label="the feet, if you let go on…" band={[0, GROUND_REACH]} name="window">
          {inSight.map((frame) => {
            const gap = gapUnducked(frame);
            const tone = gap <= 0 ? 'loss' : gap <= GROUND_REACH ? 'gain' : 'standing';
            return (
              <>
                <Line
                  points={[lens.at(across(0.38), gap), lens.at(across(0.7), gap)]}
                  tone={tone}
                  width={2.5}
                  dashed={gap <= 0}
                />
                <Label
                  text={`frame ${frame.index + 1}`}
                  at={lens.at(across(0.38), gap)}
                  side="left"
                  gap={6}
                  face="plain"
                  tone="ink"
                  bare
                  crowded={frame.index === lastChance.index ? 'fixed' : 'hide'}
                />
              </>
            );
          })}
        </FloorLens>
      </>
    );
  },
});

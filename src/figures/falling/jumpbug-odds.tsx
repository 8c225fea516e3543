import { Arrow } from '../../drawing/arrow.tsx';
import { apart } from '../../drawing/format.ts';
import { inset, splitColumns, splitRows } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import { Magnifier } from '../../drawing/magnifier.tsx';
import { Player } from '../../drawing/player.tsx';
import { Line } from '../../drawing/shapes.tsx';
import { pinnedView } from '../../drawing/view.ts';
import { GROUND_REACH } from '../../movement/games/goldsrc/facts.ts';
import { cs16, halfLife } from '../../movement/games/index.ts';
import { Recorder } from '../../recording/recorder.ts';
import { frameAt } from '../../recording/recording.ts';
import { jumpbugger, windowOdds } from '../../techniques/fall-bugs.ts';
import { defineFigure } from '../define.ts';
import { fpsOf } from '../frame-rate.ts';
import { choice } from '../params.ts';
import { dropSlider, highestShown, LOWEST_DROP } from './parts/falls.ts';
import { duckedDrop, gapUnducked, stayingDucked } from './parts/jumpbug-run.ts';
import { FloorWindow, LastFrames } from './parts/last-frames.tsx';
import { LedgeScene, ledgeView } from './parts/ledge-scene.tsx';
import { type Descent, dropsIn, fallenBy, frameRates, luckTable, luckyRuns } from './parts/luck.ts';
import { LuckyList, listHeight } from './parts/lucky-list.tsx';

const HIGHEST = 480;
const LENGTHS = [20, 10, 8, 4, 2];

export default defineFigure({
  title: 'At 100 fps, most ledges allow no jumpbug at all',
  caption:
    'Each column is a fall from a ledge one unit higher. Its dots show where letting go of duck would put the feet, frame by frame. Press a column or a listed height.',
  params: {
    drop: dropSlider({ min: LOWEST_DROP, max: HIGHEST, default: 419 }),
    fps: frameRates(LENGTHS, 10),
    start: choice({ label: 'Start', options: { rest: 'From rest', walk: 'Walking off' }, tucked: true }),
  },
  games: [halfLife, cs16],
  height: { wide: 410, narrow: 420 },

  compute({ drop, fps: msec, start }) {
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
    const highest = highestShown(drop, HIGHEST);
    const top = gapUnducked(frameAt(recorder.recording, 0));
    const feet = fallenBy(halfLife, setup, { msec, duck: true }, highest).map((fallen) => top - fallen);
    const descent: Descent = { drop, highest, feet, window: [0, GROUND_REACH] };
    const runs = luckyRuns(descent);
    const lucky = dropsIn(runs);
    // The step that decides is the one that comes down to the window.
    const deciding = feet.findIndex((height) => height <= GROUND_REACH);
    const stride = Number(feet[deciding - 1]) - Number(feet[deciding]);
    const odds = 100 * windowOdds((1000 * stride) / msec, msec);
    const share = apart(odds, 100);
    const step = `A step of ${apart(stride, GROUND_REACH, 2)} u`;
    let verdict = `${step} ends in the 2 u window, so this drop is one of those that work.`;
    if (odds === 100) verdict = `${step} cannot skip the 2 u window, so this drop has to work.`;
    if (!works) verdict = `${step} skips the 2 u window, so this drop is one of those that fail.`;
    return {
      recording: recorder.recording,
      runs,
      descent,
      lastChance,
      results: {
        works,
        fallSpeed,
        stride,
        odds,
        above: lucky.find((height) => height > drop) ?? 0,
        luckyAbove400: lucky.filter((height) => height > 400).length,
      },
      headline: {
        label: 'odds near here',
        value: `${share}%`,
        success: works,
        verdict,
      },
    };
  },

  table: ({ runs }) => luckTable(runs),

  draw({ recording, runs, descent, lastChance, results: { works } }, { box, narrow }, { drop, fps: msec }) {
    const [stage, rest] = splitColumns(box, narrow ? 0 : 130, 8);
    const [glass, list] = splitRows(inset(rest, { right: narrow ? 8 : 14, top: 2 }), -listHeight(narrow ? 4 : 3), 10);
    const view = ledgeView(inset(stage, { bottom: listHeight(0) }), { highest: descent.highest });
    const [up, indent] = [[narrow ? -17 : -16, 66] as const, narrow ? 122 : 150];
    const scale = glass.height / (up[1] - up[0]);
    const lens = pinnedView(glass, scale, [lastChance.x, up[1]], [glass.x + indent / 2, glass.y]);
    const gap = gapUnducked(lastChance);
    const [heel, toe] = [lastChance.x - recording.body.halfWidth, lastChance.x + recording.body.halfWidth];
    const tone = works ? 'gain' : 'loss';
    return (
      <>
        {!narrow && <LedgeScene view={view} recording={recording} now={Infinity} drop={drop} marks={runs} />}
        <Magnifier of={lens} lens={lens} detached>
          <FloorWindow lens={lens} window={descent.window} />
          <Player view={lens} recording={recording} frame={lastChance} />
          <Line
            points={[
              lens.at(heel, lastChance.feet),
              lens.at(heel, gap),
              lens.at(toe, gap),
              lens.at(toe, lastChance.feet),
            ]}
            tone="standing"
            width={1.5}
            dashed
          />
          <Line points={[lens.at(heel, gap), lens.at(toe, gap)]} tone={tone} width={3} />
          <Arrow from={lens.at(heel + 5, lastChance.feet)} to={lens.at(heel + 5, gap)} tone="ducked" />
          <Label text={'let go:\nfeet drop'} at={lens.at(heel + 5, gap + 10)} side="right" gap={8} tone="ducked" bare />
          <Label text="↑ 2 u window" at={lens.at(lastChance.x, 0)} side="below" tone="gain" bare />
          <Label text="ledge height" at={lens.at(toe, up[0])} side="above-left" face="plain" size={11} bare />
          <LastFrames lens={lens} indent={indent} descent={descent} />
        </Magnifier>
        <LuckyList box={list} title={`drops that work at ${fpsOf(msec)} fps`} runs={runs} drop={drop} />
      </>
    );
  },
});

import { Arrow } from '../../drawing/arrow.tsx';
import { apart } from '../../drawing/format.ts';
import { inset } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import { Magnifier } from '../../drawing/magnifier.tsx';
import { Player } from '../../drawing/player.tsx';
import { Line } from '../../drawing/shapes.tsx';
import { pinnedView } from '../../drawing/view.ts';
import { windowOdds } from '../../techniques/fall-bugs.ts';
import { defineFigure } from '../define.ts';
import { LEDGE_PARAMS, perfectAttempt } from './parts/jumpbug-luck.ts';
import { gapUnducked } from './parts/jumpbug-run.ts';
import { FloorWindow, LastFrames } from './parts/last-frames.tsx';
import { dropsIn, luckTable, luckyRuns } from './parts/luck.ts';

export default defineFigure({
  title: 'A fast fall can step right over the jumpbug’s window',
  caption:
    'Each column is a fall from a ledge one unit higher. Its dots show where letting go of duck would put the feet, frame by frame. Press a column.',
  params: LEDGE_PARAMS,
  height: { wide: 360, narrow: 320 },
  notCs2: true,

  compute(values) {
    const { recording, msec, lastChance, descent, works } = perfectAttempt(values);
    const { feet, drop } = descent;
    const { reach } = values.game.ground;
    const fallSpeed = -lastChance.vz;
    const runs = luckyRuns(descent);
    const lucky = dropsIn(runs);
    // The step that decides is the one that comes down to the window.
    const deciding = feet.findIndex((height) => height <= reach);
    const stride = Number(feet[deciding - 1]) - Number(feet[deciding]);
    const odds = 100 * windowOdds((1000 * stride) / msec, msec);
    const share = apart(odds, 100);
    const step = `A step of ${apart(stride, reach, 2)} u`;
    let verdict = `${step} ends in the ${reach} u window, so this drop is one of those that work.`;
    if (odds === 100) verdict = `${step} cannot skip the ${reach} u window, so this drop has to work.`;
    if (!works) verdict = `${step} skips the ${reach} u window, so this drop is one of those that fail.`;
    return {
      recording,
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

  draw({ recording, descent, lastChance, results: { works } }, { box }, { game }) {
    const glass = inset(box, { left: 8, right: 8, top: 2, bottom: 6 });
    const up = [-17, Math.max(66, game.duck.airLift + game.body.ducked.top - game.body.ducked.bottom + 12)] as const;
    const scale = glass.height / (up[1] - up[0]);
    const indent = 2 * (game.body.halfWidth * scale + 8);
    const lens = pinnedView(glass, scale, [lastChance.x, up[1]], [glass.x + indent / 2, glass.y]);
    const gap = gapUnducked(game, lastChance);
    const [heel, toe] = [lastChance.x - recording.body.halfWidth, lastChance.x + recording.body.halfWidth];
    const tone = works ? 'gain' : 'loss';
    return (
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
        <Label
          text={'let go:\nfeet drop'}
          at={lens.at(heel + 5, gap + game.duck.airLift / 2 + 1)}
          side="right"
          gap={8}
          tone="ducked"
          bare
        />
        <Label text="↑ 2 u window" at={lens.at(lastChance.x, 0)} side="below" tone="gain" bare />
        <Label text="ledge height" at={lens.at(toe, up[0])} side="above-left" face="plain" size={11} bare />
        <LastFrames lens={lens} indent={indent} descent={descent} />
      </Magnifier>
    );
  },
});

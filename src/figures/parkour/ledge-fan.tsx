import { brief } from '../../drawing/format.ts';
import { Label } from '../../drawing/label.tsx';
import { Headings, panels } from '../../drawing/panels.tsx';
import { Player } from '../../drawing/player.tsx';
import { Line } from '../../drawing/shapes.tsx';
import { SideScene } from '../../drawing/side-scene.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView } from '../../drawing/view.ts';
import { washoi } from '../../movement/games/index.ts';
import { frameAt } from '../../recording/recording.ts';
import { washoiRules } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { slider } from '../params.ts';
import { decidingFeeler } from './parts/ledge-feelers.ts';
import { RaysFromAbove } from './parts/ledge-rays.tsx';
import { decidingMoment, HIGHEST, sweepReach } from './parts/ledge-reach.ts';
import { ledgeRun } from './parts/ledge-run.ts';

/** Units from the wall at the take-off. */
const GAP = 8;

export default defineFigure({
  title: 'Look slightly to one side, and you can grab a higher ledge',
  caption:
    'The game grabs if one of its rays finds no wall at your head. A ray that gets nine tenths of the way counts as finding none.',
  games: [washoi],
  params: {
    yaw: slider({ label: 'Look to one side by', unit: '°', min: 0, max: 30, step: 1, default: 1, tone: 'wish' }),
    rules: washoiRules(),
    height: slider({
      label: 'Ledge height',
      unit: 'u',
      min: 120,
      max: HIGHEST,
      step: 1,
      default: 140,
      inSettings: true,
    }),
  },
  height: { wide: 350, narrow: 480 },
  sweep: { uses: [], run: () => sweepReach({ gap: GAP, yaw: 0 }) },

  compute({ yaw, rules, height }, reach) {
    const approach = { gap: GAP, yaw, rules };
    const { recording, grab } = ledgeRun(height, approach, 'forward');
    const { index, feelers } = decidingMoment(height, approach);
    const decisive = frameAt(recording, index);
    const miss = decidingFeeler(feelers)?.headIsClear
      ? 'One ray finds no wall, but the ledge is out of reach even so.'
      : 'Each ray at your head finds the wall, so there is no grab.';
    return {
      recording,
      decisive,
      feelers,
      headOn: reach[rules].at(-1)?.[1] ?? 0,
      focus: grab ? recording.last : index,
      results: { caught: !!grab, lip: height - decisive.feet },
      headline: {
        label: `a ledge of ${brief(height)} u`,
        value: grab ? 'caught' : 'missed',
        success: !!grab,
        verdict: grab
          ? `Looking ${brief(yaw)}° aside, one slanting ray fails to notice the wall, and you are pulled up.`
          : miss,
      },
    };
  },

  draw({ recording, decisive, feelers, headOn, results }, { box, now }, { height }) {
    const [scene, rays] = panels(box, [
      { weight: 1.1, stacked: 1.5 },
      { heading: 'From above: the game feels for a wall at your head' },
    ]);
    const view = sideView(scene, { across: [-110, 130], up: [-8, HIGHEST + 62] });
    const current = frameAt(recording, now);
    return (
      <>
        <SideScene view={view} recording={recording}>
          <Line points={[view.at(0, headOn), view.at(view.across[1], headOn)]} tone="ink" dashed />
          {current.feet > decisive.top && <Player view={view} recording={recording} frame={decisive} tone="gain" />}
          <Trail frames={recording.frames} at={({ x, feet }) => view.at(x, feet)} now={now} tone="muted" />
          <Player view={view} recording={recording} frame={current} />
        </SideScene>
        <Label
          text={results.caught ? 'grabs\nfrom here' : 'no grab'}
          at={view.at(decisive.x - 18, decisive.top - 12)}
          side="left"
          tone={results.caught ? 'gain' : 'loss'}
        />
        <Label
          text={`looking straight,\nyou reach ${headOn} u`}
          at={view.at(4, headOn)}
          side="below-right"
          tone="ink"
          face="plain"
          bare
        />
        <Label text={`${brief(height)} u`} at={view.at(60, height)} side="above-right" tone="ink" face="number" />
        <Headings of={[rays]} />
        <RaysFromAbove box={rays} recording={recording} frame={decisive} feelers={feelers} />
      </>
    );
  },
});

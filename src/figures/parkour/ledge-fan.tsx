import { brief } from '../../drawing/format.ts';
import { panels } from '../../drawing/panels.tsx';
import { washoi } from '../../movement/games/index.ts';
import { frameAt } from '../../recording/recording.ts';
import { washoiRules } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { slider } from '../params.ts';
import { decidingFeeler } from './parts/ledge-feelers.ts';
import { RaysFromAbove } from './parts/ledge-rays.tsx';
import { decidingMoment, HIGHEST } from './parts/ledge-reach.ts';
import { ledgeRun } from './parts/ledge-run.ts';

/** Units from the wall at the take-off. */
const GAP = 8;

export default defineFigure({
  title: 'A slanting ray can catch a ledge that is over your head',
  caption: 'The rays of the deciding frame. The head counts as clear if its ray gets nine tenths of the way.',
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
  height: { wide: 300, narrow: 400 },

  compute({ yaw, rules, height }) {
    const approach = { gap: GAP, yaw, rules };
    const { recording, grab } = ledgeRun(height, approach, 'nothing');
    const { index, feelers } = decidingMoment(height, approach);
    const decisive = frameAt(recording, index);
    const miss = decidingFeeler(feelers)?.headIsClear
      ? 'The head counts as clear, but the lip is out of reach even so.'
      : 'The head’s rays meet the wall too soon, so there is no grab.';
    return {
      recording,
      decisive,
      feelers,
      results: { caught: !!grab, lip: height - decisive.feet },
      headline: {
        label: `a ledge of ${brief(height)} u`,
        value: grab ? 'caught' : 'missed',
        success: !!grab,
        verdict: grab ? 'One head ray meets the wall in its last tenth, which counts as clear.' : miss,
      },
    };
  },

  draw({ recording, decisive, feelers }, { box }, { height }) {
    const [chest, head] = panels(box, [1, 1]);
    const moment = { recording, frame: decisive, feelers, ledge: height };
    return (
      <>
        <RaysFromAbove box={chest} level="chest" {...moment} />
        <RaysFromAbove box={head} level="head" {...moment} />
      </>
    );
  },
});

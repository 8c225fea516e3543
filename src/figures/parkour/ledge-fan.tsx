import type { VNode } from 'preact';
import { brief } from '../../drawing/format.ts';
import type { Box } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import { Headings, panels } from '../../drawing/panels.tsx';
import { Player } from '../../drawing/player.tsx';
import { SideScene } from '../../drawing/side-scene.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView } from '../../drawing/view.ts';
import { washoi } from '../../movement/games/index.ts';
import type { Frame } from '../../recording/frame.ts';
import { frameAt, type Recording } from '../../recording/recording.ts';
import { washoiRules } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { slider, toggle } from '../params.ts';
import { decidingFeeler, type Feeler } from './parts/ledge-feelers.ts';
import { RaysFromAbove } from './parts/ledge-rays.tsx';
import { decidingMoment, HIGHEST } from './parts/ledge-reach.ts';
import { type Approach, ledgeRun } from './parts/ledge-run.ts';

/** Units from the wall at the take-off. */
const GAP = 8;

interface Attempt {
  recording: Recording;
  caught: boolean;
  /** The frame of the grab, or the best chance of one. */
  decisive: Frame;
  feelers: Feeler[];
}

function attempt(height: number, approach: Approach): Attempt {
  const { recording, grab } = ledgeRun(height, approach, 'forward');
  const { index, feelers } = decidingMoment(height, approach);
  return { recording, caught: !!grab, decisive: frameAt(recording, index), feelers };
}

function FromSide({ box, now, recording, caught, decisive }: Attempt & { box: Box; now: number }): VNode {
  const view = sideView(box, { across: [-44, 60], up: [-8, HIGHEST + 60] });
  const current = frameAt(recording, now);
  const tone = caught ? 'gain' : 'loss';
  return (
    <>
      <SideScene view={view} recording={recording}>
        {now > decisive.index && <Player view={view} recording={recording} frame={decisive} tone={tone} ghost />}
        <Trail frames={recording.frames} at={({ x, feet }) => view.at(x, feet)} now={now} tone={tone} />
        <Player view={view} recording={recording} frame={current} tone={tone} />
      </SideScene>
      <Label
        text={caught ? 'grabs and\nclimbs' : 'no grab,\nfalls back'}
        at={view.at(2, decisive.top - 18)}
        side="right"
        size={14}
        tone={tone}
        bare
      />
    </>
  );
}

export default defineFigure({
  title: 'Look slightly to one side, and you can grab a higher ledge',
  caption: 'The same jump at the same ledge, twice. The game feels for a ledge near the top of the jump.',
  games: [washoi],
  params: {
    yaw: slider({ label: 'Look to one side by', unit: '°', min: 0, max: 30, step: 1, default: 1, tone: 'wish' }),
    rays: toggle({ label: 'Show the rays from above', default: false }),
    rules: washoiRules({ inSettings: true }),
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
  height: { wide: 380, narrow: 400 },

  compute({ yaw, rules, height, rays }) {
    const [straight, aside] = [attempt(height, { gap: GAP, yaw: 0, rules }), attempt(height, { gap: GAP, yaw, rules })];
    const { recording, caught, decisive, feelers } = aside;
    const miss = decidingFeeler(feelers)?.headIsClear
      ? 'The game overlooks the wall at your head, but the ledge is out of reach even so.'
      : 'The game finds wall at your head, so there is no grab.';
    return {
      recording,
      straight,
      aside,
      focus: rays ? decisive.index : recording.last,
      results: { caught, caughtStraight: straight.caught, lip: height - decisive.feet },
      headline: {
        label: `a ledge of ${brief(height)} u`,
        value: caught ? 'caught' : 'missed',
        success: caught,
        verdict: caught
          ? `Looking ${brief(yaw)}° aside, the game overlooks the wall at your head and pulls you up.`
          : miss,
      },
    };
  },

  draw({ straight, aside }, { box, now }, { yaw, rays }) {
    const least = rays ? 300 : 150;
    const [left, right] = panels(box, [
      { least, heading: 'Looking straight ahead' },
      { least, heading: `Looking ${brief(yaw)}° aside` },
    ]);
    const scene = (panel: Box, each: Attempt): VNode =>
      rays ? (
        <RaysFromAbove box={panel} recording={each.recording} frame={each.decisive} feelers={each.feelers} now={now} />
      ) : (
        <FromSide box={panel} now={now} {...each} />
      );
    return (
      <>
        {scene(left, straight)}
        {scene(right, aside)}
        <Headings of={[left, right]} />
      </>
    );
  },
});

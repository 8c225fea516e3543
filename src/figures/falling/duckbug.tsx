import { brief } from '../../drawing/format.ts';
import { contains, DEGREE, inset } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { Magnifier } from '../../drawing/magnifier.tsx';
import { Ghosts } from '../../drawing/side-scene.tsx';
import { closeUp } from '../../drawing/view.ts';
import { cs16, halfLife } from '../../movement/games/index.ts';
import { frameAt } from '../../recording/recording.ts';
import { framesIn } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { gameSwitch, slider } from '../params.ts';
import { closeCallPanels, FallScene } from './parts/close-call.tsx';
import { duckbugVerdict, FRAME, fallFor, lensZoom, SLOPE, SPEED, tryDuckbug } from './parts/duckbug-run.ts';
import { damageIn, trickHeadline } from './parts/falls.ts';
import { SlopeCloseUp } from './parts/slope-close-up.tsx';

const AFTERWARDS = 0.32;
const FOOT = 36;
/** How far uphill the slope's handle is. */
const ARM = 36;

export default defineFigure({
  title: 'Touch a slope for less than a frame, and the fall does no harm',
  caption: 'The close-up follows your heel. It moves level for one frame, while the slope drops away beneath it.',
  params: {
    speed: SPEED,
    slope: SLOPE,
    game: gameSwitch(halfLife, cs16),
    gap: slider({
      label: 'Feet drop to',
      unit: 'u',
      min: 0.1,
      max: 3,
      step: 0.1,
      default: 1.2,
      tone: 'ducked',
      inSettings: true,
    }),
    msec: { ...FRAME, inSettings: true },
  },
  atFrameLength: { 4: { speed: 700 }, 3: { speed: 1000 } },
  height: { wide: 320, narrow: 440 },

  compute(attempt) {
    const { game, msec } = attempt;
    const duckbug = tryDuckbug({ ...attempt, foot: FOOT });
    const { recorder, after, works, clearance } = duckbug;
    recorder.play(framesIn(AFTERWARDS, msec), { msec });
    const damage = damageIn(game, recorder.recording);
    const fallSpeed = fallFor(attempt);
    return {
      recording: recorder.recording,
      duckbug,
      focus: after.index,
      results: { works, damage, clearance, fallSpeed, fallAfter: -after.vz, kept: after.speed },
      headline: trickHeadline(game, { works, damage, fallSpeed }, duckbugVerdict(duckbug, attempt)),
    };
  },

  draw({ recording, duckbug }, { box, now }, { slope, gap, speed, msec }) {
    const { stage, glass } = closeCallPanels(box);
    const current = frameAt(recording, now);
    const view = closeUp(stage, [Math.max(28, current.x - 44), Math.max(30, current.z - 36)], 2 * FOOT + 72);
    const zoom = lensZoom(speed, msec);
    const lens = closeUp(glass, [3.2 * zoom, -0.6 * zoom], 9 * zoom);
    const [pivot, grip] = [view.at(0, 0), view.at(-ARM * Math.cos(slope * DEGREE), ARM * Math.sin(slope * DEGREE))];
    return (
      <>
        <FallScene view={view} recording={recording} now={now}>
          <Ghosts view={view} recording={recording} frames={[recording.frames.at(-1)]} current={current} />
        </FallScene>
        <Magnifier
          of={view}
          lens={lens}
          detached={!contains(stage, view.at(0, -4))}
          label={'your heel, in that one frame'}
        >
          <SlopeCloseUp lens={lens} duckbug={duckbug} slope={slope} gap={gap} />
        </Magnifier>
        {contains(inset(stage, { bottom: 32 }), grip) && (
          <>
            <Label text={`${brief(slope)}°`} at={grip} side="below" gap={16} tone="ink" face="number" bare />
            <Handle
              at={grip}
              label="Slope"
              tone="standing"
              up="slope"
              valuesAt={([x, y]) => ({ slope: Math.atan2(pivot[1] - y, pivot[0] - x) / DEGREE })}
            />
          </>
        )}
      </>
    );
  },
});

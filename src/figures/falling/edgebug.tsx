import { brief } from '../../drawing/format.ts';
import { clamp, contains, shifted } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Magnifier } from '../../drawing/magnifier.tsx';
import { closeUp } from '../../drawing/view.ts';
import { cs16, csgo, halfLife, hl2, tf2 } from '../../movement/games/index.ts';
import { Recorder } from '../../recording/recorder.ts';
import { frameAt } from '../../recording/recording.ts';
import { stageNamed, stepByStage, waistOf } from '../../recording/stages.ts';
import { frameLength, framesIn, speedSlider, UNSPLIT_FRAMES } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { byGame, gameSwitch, slider } from '../params.ts';
import { closeCallPanels, FallScene } from './parts/close-call.tsx';
import { EdgeCloseUp } from './parts/edge-close-up.tsx';
import { LEDGE, overEdge, touchdownOf } from './parts/edge-run.ts';
import { damageIn, dropSlider, trickHeadline } from './parts/falls.ts';

const AFTERWARDS = 0.36;

export default defineFigure({
  title: 'Clip a ledge with your heel, and the fall does no harm',
  caption: 'The close-up follows your heel, the rear corner of the hull, through the frame that hits.',
  params: {
    overlap: slider({
      label: 'Heel on the ledge by',
      unit: 'u',
      min: -2,
      max: 5,
      limits: [-100, 100],
      step: 0.05,
      default: 1,
      tone: 'wish',
    }),
    speed: speedSlider({
      label: 'Moving along at',
      min: 50,
      max: 400,
      limits: [1, 2000],
      step: 5,
      default: ({ ground }) => (ground.clamped ? ground.runSpeed : 320),
    }),
    drop: dropSlider({ min: 220, max: 600, default: byGame({ hl2: 404, tf2: 407 }, 403) }),
    game: gameSwitch(halfLife, cs16, csgo, hl2, tf2),
    msec: frameLength({ min: 2, limits: UNSPLIT_FRAMES }),
  },
  atFrameLength: { 4: { drop: 402, overlap: 0.25 }, 3: { drop: 406, overlap: 0.1 } },
  height: { wide: 320, narrow: 440 },
  notCs2: true,
  restsOn: ['fall damage'],

  compute({ overlap, ...approach }) {
    const { game, msec } = approach;
    const touchdown = touchdownOf(approach);
    const recorder = new Recorder(game, overEdge(approach, touchdown, overlap));
    const before = recorder.play(touchdown.before.index, { msec });
    const stages = stepByStage(recorder, { msec });
    const after = recorder.last;
    recorder.play(framesIn(AFTERWARDS, msec), { msec });

    const misses = after.feet < -1 || (!after.onGround && after.vz <= before.vz);
    const works = !misses && !after.onGround;
    const damage = damageIn(game, recorder.recording);

    function verdict(): string {
      if (works) return 'The ledge stops the fall, and the frame ends in the air beyond it: no landing.';
      if (misses) return 'The heel misses the ledge, and the floor below takes the whole fall.';
      if (touchdown.slide === 0) return 'From this height a frame ends in the ground layer: a landing before any hit.';
      return `The hull slides only ${brief(touchdown.slide)} u, and ends the frame on the ledge.`;
    }
    return {
      recording: recorder.recording,
      stages,
      before,
      after,
      focus: after.index,
      results: {
        works,
        damage,
        window: touchdown.slide,
        fallSpeed: -before.vz,
        fallAfter: -after.vz,
        kept: after.speed,
      },
      headline: trickHeadline(game, { works, damage, fallSpeed: -before.vz }, verdict()),
    };
  },

  draw({ recording, stages, before, after, results }, { box, now }, { overlap }) {
    const { stage, glass } = closeCallPanels(box);
    const current = frameAt(recording, now);
    const view = closeUp(
      stage,
      [clamp(30, current.x - 50, current.x + 50), Math.max(26, waistOf(current) - 20)],
      2 * LEDGE + 68,
    );
    // The close-up draws back only for a slide or a heel from beyond the sliders' tracks.
    const zoom = Math.max(1, results.window > 8 ? results.window / 5 : 0, Math.abs(overlap) / 5);
    const lens = closeUp(glass, [-zoom, 1.3 * zoom], 9 * zoom);
    return (
      <>
        <FallScene view={view} recording={recording} now={now} />
        <Magnifier
          of={view}
          lens={lens}
          detached={!contains(stage, view.at(0, -4))}
          label={'your heel, in that one frame'}
        >
          <EdgeCloseUp
            lens={lens}
            recording={recording}
            before={before}
            moved={stageNamed(stages, 'move')}
            after={after}
            overlap={overlap}
            slide={results.window}
            works={results.works}
          />
        </Magnifier>
        <Handle
          at={shifted(lens.at(-overlap, 0), 0, 18)}
          label="Where the heel comes down"
          tone="wish"
          across="overlap"
          valuesAt={(point) => ({ overlap: -lens.worldAt(point)[0] })}
        />
      </>
    );
  },
});

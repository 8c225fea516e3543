import { Arrow } from '../../drawing/arrow.tsx';
import { brief } from '../../drawing/format.ts';
import { boxBetween, clamp, contains, inset, type Point } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { closeUp, HullOutline, Magnifier } from '../../drawing/magnifier.tsx';
import { Line, Marker, Rect } from '../../drawing/shapes.tsx';
import { Terrain } from '../../drawing/terrain.tsx';
import { GROUND_STRIP, Timeline } from '../../drawing/timeline.tsx';
import { GROUND_REACH } from '../../movement/games/goldsrc/facts.ts';
import { cs16, halfLife } from '../../movement/games/goldsrc/index.ts';
import { Recorder } from '../../techniques/recorder.ts';
import { stepByStage } from '../../techniques/stages.ts';
import { type Frame, frameAt } from '../../techniques/take.ts';
import { frameLength, framesIn } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { gameSwitch, slider } from '../params.ts';
import { Answers, stageNamed } from './parts/answers.tsx';
import { closeCallPanels, FallScene } from './parts/close-call.tsx';
import { LEDGE, overEdge, touchdownOf } from './parts/edge-run.ts';
import { damageIn, trickHeadline } from './parts/falls.ts';

const AFTERWARDS = 0.36;

export default defineFigure({
  title: 'An edgebug hits the ledge and leaves it within one frame',
  caption: 'The close-up follows the hull’s rear corner through the frame that hits. ',
  params: {
    overlap: slider({
      label: 'Heel on the ledge by',
      unit: 'u',
      min: -2,
      max: 5,
      step: 0.05,
      default: 1,
      tone: 'wish',
    }),
    speed: slider({
      label: 'Moving along at',
      unit: 'u/s',
      min: 50,
      max: 400,
      step: 5,
      default: 320,
      tone: 'velocity',
    }),
    drop: slider({ label: 'Drop', unit: 'u', min: 220, max: 600, step: 1, default: 403 }),
    game: gameSwitch(halfLife, cs16),
    msec: frameLength({ min: 2 }),
  },
  height: { wide: 400, narrow: 470 },

  compute({ overlap, ...approach }) {
    const { game, msec } = approach;
    const touchdown = touchdownOf(approach);
    const recorder = new Recorder(game, overEdge(approach, touchdown, overlap));
    const before = recorder.play(touchdown.before.index, { msec });
    const stages = stepByStage(game, recorder, { msec });
    const after = recorder.last;
    recorder.play(framesIn(AFTERWARDS, msec), { msec });

    const works = !after.onGround && after.vz > before.vz;
    const damage = damageIn(game, recorder.take);

    function verdict(): string {
      if (works) return `The ledge stops the fall, and the hull slides ${brief(touchdown.slide)} u and off it in time.`;
      if (!after.onGround) return 'The heel misses the ledge, and the floor below takes the whole fall.';
      if (touchdown.slide === 0) return 'From this height a frame ends in the ground layer: a landing before any hit.';
      return `The hull slides only ${brief(touchdown.slide)} u, and ends the frame on the ledge.`;
    }
    return {
      take: recorder.take,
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
      headline: trickHeadline(works, damage, verdict()),
    };
  },

  draw({ take, stages, before, after, results }, { box, narrow, now }, { overlap }) {
    const { stage, glass, answers, timeline } = closeCallPanels(box, narrow, 1);
    const current = frameAt(take, now);
    const view = closeUp(
      stage,
      [clamp(30, current.x - 50, current.x + 50), Math.max(26, current.z - 20)],
      2 * LEDGE + 68,
    );
    const lens = closeUp(glass, [-1, narrow ? 1.4 : 1.3], narrow ? 8.4 : 9);
    const heelOf = ({ x, feet }: Frame): Point => lens.at(x - take.body.halfWidth, feet);
    const end = heelOf(stageNamed(stages, 'move'));
    const hits = overlap > 0 && results.window > 0;
    const contact = lens.at(-overlap, 0);
    const tone = results.works ? 'gain' : 'loss';
    const [left] = lens.across;
    return (
      <>
        <FallScene view={view} take={take} now={now} />
        <Magnifier
          of={view}
          lens={lens}
          detached={!contains(stage, view.at(0, -4))}
          {...(!narrow && { label: `frame ${after.index}, enlarged` })}
        >
          <Terrain view={lens} world={take.run.world} />
          <Rect box={boxBetween(lens.at(left, 0), lens.at(0, GROUND_REACH))} tone="gain" opacity={0.22} />
          <HullOutline view={lens} take={take} frame={after} />
          <Rect box={boxBetween(lens.at(-results.window, 0), lens.at(0, -0.24))} tone="gain" />
          {hits && <Line points={[heelOf(before), contact]} tone="velocity" width={2.5} />}
          <Arrow from={hits ? contact : heelOf(before)} to={end} tone="velocity" />
          <Marker at={heelOf(before)} />
          <Marker at={end} tone={tone} />
        </Magnifier>
        <Label text={'ground\nlayer'} at={lens.at(left, 1)} side="right" gap={6} tone="gain" face="plain" bare />
        <Label
          text="the hull"
          at={lens.at(lens.across[1], lens.up[1])}
          side="below-left"
          gap={6}
          tone="standing"
          face="plain"
          bare
        />
        {contains(inset(glass, { top: 22, left: 30 }), heelOf(before)) && (
          <Label text="frame starts" at={heelOf(before)} gap={7} tone="ink" face="plain" />
        )}
        {contains(glass, end) && (
          <Label
            text={after.onGround ? 'ends on\nthe ledge' : results.works ? 'ends off\nthe ledge' : 'falls past'}
            at={end}
            side="above-right"
            gap={7}
            tone={tone}
          />
        )}
        <Label
          text={results.window > 0 ? `window ${brief(results.window)} u` : 'no window'}
          at={lens.at(0, -1.7)}
          side="left"
          gap={6}
          tone={results.window > 0 ? 'gain' : 'loss'}
          bare
        />
        <Handle
          at={[contact[0], contact[1] + 18]}
          label="Where the heel comes down"
          tone="wish"
          across="overlap"
          valuesAt={(point) => ({ overlap: -lens.worldAt(point)[0] })}
        />
        <Answers
          box={answers}
          narrow={narrow}
          stages={stages}
          middle={hits ? 'it hits the ledge' : 'it moves'}
          works={results.works}
        />
        <Timeline box={timeline} take={take} now={now} strips={[GROUND_STRIP]} />
      </>
    );
  },
});

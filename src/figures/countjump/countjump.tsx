import { brief, fixed } from '../../drawing/format.ts';
import { Handle } from '../../drawing/handle.tsx';
import { sideView } from '../../drawing/view.ts';
import { cs16 } from '../../movement/games/index.ts';
import type { Frame } from '../../recording/frame.ts';
import { columnOf, frameAt } from '../../recording/recording.ts';
import { defineFigure } from '../define.ts';
import { ApproachScene, unrolled } from './parts/approach-scene.tsx';
import { type BlockJump, blockJump, CAP, CUT_TO, RULER } from './parts/block-jump.ts';
import { distanceHeadline } from './parts/distance-headline.ts';
import { MSEC } from './parts/jumper.ts';
import { APPROACH, blockWidth, DEEP_PIT, flyingParams } from './parts/params.ts';
import { approachOf, type Technique } from './parts/techniques.ts';

const [RIGHT, HEIGHT] = [302, 174];
/** How far back from the edge each approach starts, with its curves pulled straight. */
const RUN_UPS: Record<Technique, number> = {
  long: 98,
  count: 98,
  standup: 135,
  turning: 175,
  straight: 175,
  multi: 240,
  weird: 260,
  drop: 260,
};

export default defineFigure({
  title: 'Tap duck before you jump, and you take off faster',
  caption: 'The run-up’s curves are pulled straight. The hands in the jump itself are the longjump’s.',
  params: { ...APPROACH, block: blockWidth(265), deep: DEEP_PIT, ...flyingParams({ inSettings: true }) },
  games: [cs16],
  height: { wide: 335, narrow: 190 },

  compute(values) {
    const { technique, block, deep } = values;
    const jumpBy = (way: Technique): BlockJump => blockJump(approachOf(way, values), values, { gap: block, deep });
    const jump = jumpBy(technique);
    const { recording, edge, flight, stats, made, capped } = jump;
    const stamina = Math.max(0, columnOf(recording, edge, 'stamina') - MSEC);
    const lastGround = recording.frames.findLast(({ index, onGround }) => onGround && index < edge.index);
    const speed = `${brief(edge.speed)} u/s`;
    let cause = `Takes off at ${speed}`;
    if (stamina > 0) cause += ', but stamina lowers the jump';
    if (deep && technique === 'long') cause = `Edge friction leaves only ${speed}`;
    if (capped) cause = `${speed} is over the cap, so the jump is cut to ${fixed(CUT_TO)}`;
    return {
      recording,
      jump,
      plain: jump.made && technique !== 'long' ? jumpBy('long') : undefined,
      xs: unrolled(jump),
      focus: edge.index + 22,
      results: {
        takeOff: edge.speed,
        afterFriction: lastGround?.speed ?? 0,
        airFrames: edge.index - (lastGround?.index ?? 0),
        squareGain: edge.speed ** 2 - frameAt(recording, edge.index - 1).speed ** 2,
        distance: stats.distance,
        frames: flight.frames,
        height: flight.height,
        sync: 100 * stats.sync,
        strafes: stats.strafes,
        cap: CAP,
        cutTo: CUT_TO,
        stamina,
        capped,
        made,
      },
      headline: distanceHeadline(jump, cause),
    };
  },

  draw({ recording, jump, plain, xs }, { box, now }, { technique, deep }) {
    const xOf = ({ index }: Frame): number => xs[index] ?? 0;
    const current = frameAt(recording, now);
    // A start from a ledge needs more room, and a long drop starts out of sight.
    const tallest = frameAt(recording, 0).feet > 1 ? 1.3 * HEIGHT : HEIGHT;
    const right = Math.max(RIGHT, jump.gap + 12);
    const height = Math.max(tallest, ((RUN_UPS[technique] + right) * box.height) / box.width);
    const bottom = Math.max(RULER - 13, current.top + 1 - height);
    const left = Math.min(-RUN_UPS[technique], xOf(current) - 40);
    const view = sideView(box, {
      across: [left, right],
      up: [bottom, bottom + height],
      follow: xOf(current) - 20,
    });
    return (
      <>
        <ApproachScene view={view} jump={jump} plain={plain} now={now} xOf={xOf} deep={deep} />
        {jump.gap < view.across[1] && view.up[0] < RULER && (
          <Handle
            at={view.at(jump.gap, RULER)}
            label="The far block"
            across="block"
            valuesAt={(point) => ({ block: view.worldAt(point)[0] })}
          />
        )}
      </>
    );
  },
});

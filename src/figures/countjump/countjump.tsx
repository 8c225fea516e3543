import { brief, fixed } from '../../drawing/format.ts';
import { inset, splitColumns, splitRows } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { sideView } from '../../drawing/view.ts';
import { cs16 } from '../../movement/games/index.ts';
import type { Frame } from '../../recording/frame.ts';
import { columnOf, frameAt } from '../../recording/recording.ts';
import { defineFigure } from '../define.ts';
import { choice, slider, toggle } from '../params.ts';
import { RunUpPanel, SidePanel, SpeedPanel, unrolled } from './parts/approach-panels.tsx';
import { blockJump, CAP, CUT_TO, HUMAN } from './parts/block-jump.ts';
import { distanceHeadline } from './parts/distance-headline.ts';
import { MSEC } from './parts/jumper.ts';
import { entryOf, sweepLeague } from './parts/league.ts';
import { League } from './parts/league-table.tsx';
import { blockWidth, GROUND_KEYS, prestrafeSpeed } from './parts/params.ts';
import { approachOf, TECHNIQUES, type Technique } from './parts/techniques.ts';

const [RIGHT, HEIGHT] = [290, 138];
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
  title: 'A tap before the jump buys speed, up to the cap',
  caption:
    'Eight ways into the same six strafes. The side view pulls the run-up straight, and the two small panels follow it as far as the jump. A bar must reach the line to land the block.',
  params: {
    aim: slider({ label: 'Stop gaining at', unit: 'u/s', min: 280, max: 320, step: 0.5, default: 299, tone: 'gain' }),
    prestrafe: prestrafeSpeed(277),
    technique: choice({ label: 'Technique', options: TECHNIQUES, default: 'count' }),
    block: blockWidth(265),
    ledge: slider({
      label: 'Ledge to drop from',
      unit: 'u',
      min: 20,
      max: 360,
      limits: [20, 1000],
      step: 1,
      default: 40,
      tucked: true,
    }),
    deep: toggle({ label: 'Deep pit', default: false, tucked: true }),
    ground: GROUND_KEYS,
  },
  games: [cs16],
  height: { wide: 420, narrow: 460 },
  sweep: { uses: ['aim', 'prestrafe', 'ledge', 'block', 'deep', 'ground'], run: sweepLeague },

  compute({ technique, block, deep, ...plan }, entries) {
    const jump = blockJump(approachOf(technique, plan), HUMAN, block, deep);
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
      entries,
      jump,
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
        cap: CAP,
        cutTo: CUT_TO,
        stamina,
        capped,
        made,
      },
      headline: distanceHeadline(jump, cause),
    };
  },

  draw({ recording, entries, jump, xs }, { box, narrow, now }, { technique, deep }) {
    const [stage, panels] = splitRows(box, narrow ? 122 : 226, 8);
    const [runUp, table] = narrow ? splitRows(panels, 150, 4) : splitColumns(panels, 400, 12);
    const [above, speeds] = splitColumns(inset(runUp, { left: 8, bottom: 4 }), narrow ? 132 : 180, 6);
    const xOf = ({ index }: Frame): number => xs[index] ?? 0;
    const current = frameAt(recording, now);
    // A start from a ledge needs more room, and a long drop starts out of sight.
    const tallest = frameAt(recording, 0).feet > 1 ? 1.3 * HEIGHT : HEIGHT;
    const right = jump.gap > RIGHT ? jump.gap + 20 : RIGHT;
    const height = Math.max(tallest, ((RUN_UPS[technique] + right) * stage.height) / stage.width);
    const bottom = Math.max(-18, current.top + 1 - height);
    const left = Math.min(-RUN_UPS[technique], xOf(current) - 40);
    const view = sideView(stage, {
      across: [left, right],
      up: [bottom, bottom + height],
      follow: xOf(current) - 20,
    });
    return (
      <>
        <SidePanel view={view} jump={jump} now={now} xOf={xOf} deep={deep} />
        {jump.gap < view.across[1] && view.up[0] < -9 && (
          <Handle
            at={view.at(jump.gap, -9)}
            label="The far block"
            across="block"
            valuesAt={(point) => ({ block: view.worldAt(point)[0] })}
          />
        )}
        <RunUpPanel box={above} jump={jump} now={now} />
        <SpeedPanel box={speeds} jump={jump} now={now} />
        <League
          box={inset(table, { right: 8, left: narrow ? 6 : 0, bottom: 4 })}
          entries={entries}
          chosen={entryOf(technique, jump)}
          gap={jump.gap}
        />
      </>
    );
  },
});

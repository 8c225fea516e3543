import { brief, fixed } from '../../drawing/format.ts';
import { inset, splitColumns, splitRows } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { sideView } from '../../drawing/view.ts';
import { CS16 } from '../../movement/games/goldsrc/facts.ts';
import { columnOf, type Frame, frameAt } from '../../techniques/take.ts';
import { defineFigure } from '../define.ts';
import { choice, slider, toggle } from '../params.ts';
import { SidePanel, SpeedPanel, unrolled } from './parts/approach-panels.tsx';
import { blockJump, CAP, DEEP, HUMAN, SHALLOW } from './parts/block-jump.ts';
import { FromAbove } from './parts/from-above.tsx';
import { MSEC } from './parts/jumper.ts';
import { type Entry, League } from './parts/league.tsx';
import { blockWidth, GROUND_KEYS, prestrafeSpeed } from './parts/params.ts';
import { approachOf, TECHNIQUES, type Technique } from './parts/techniques.ts';

const [RIGHT, WIDTH, HEIGHT] = [318, 530, 136];

export default defineFigure({
  title: 'A tap before the jump buys speed, up to the cap',
  caption:
    'Eight ways into the same six strafes. The side view pulls the run-up straight; from above, red dots are frames on the ground. A bar must reach its tick to land the block.',
  params: {
    aim: slider({ label: 'Stop gaining at', unit: 'u/s', min: 280, max: 320, step: 0.5, default: 299, tone: 'gain' }),
    prestrafe: prestrafeSpeed(277),
    technique: choice({ label: 'Technique', options: TECHNIQUES, default: 'count' }),
    block: blockWidth(265),
    ledge: slider({ label: 'Ledge to drop from', unit: 'u', min: 20, max: 360, step: 1, default: 40, tucked: true }),
    deep: toggle({ label: 'Deep pit', default: false, tucked: true }),
    ground: GROUND_KEYS,
  },
  games: [CS16],
  height: { wide: 420, narrow: 484 },

  compute({ technique, block, deep, ...plan }) {
    const entries = (Object.keys(TECHNIQUES) as Technique[]).map((each): Entry => {
      const jump = blockJump(approachOf(each, plan), HUMAN, block, deep ? DEEP : SHALLOW);
      return { ...jump, technique: each };
    });
    const jump = entries.find((entry) => entry.technique === technique) as Entry;
    const { take, edge, flight, stats, made, spare, capped } = jump;
    const stamina = Math.max(0, columnOf(take, edge, 'stamina') - MSEC);
    const lastGround = take.frames.findLast(({ index, onGround }) => onGround && index < edge.index);
    const speed = `${brief(edge.speed)} u/s`;
    let cause = `Takes off at ${speed}`;
    if (stamina > 0) cause += ', but stamina lowers the jump';
    if (deep && technique === 'long') cause = `Edge friction leaves only ${speed}`;
    if (capped) cause = `${speed} is over the cap, so the jump is cut to ${fixed(CAP * CS16.capPenalty)}`;
    return {
      take,
      entries,
      jump,
      xs: unrolled(jump),
      focus: edge.index + 34,
      results: {
        takeOff: edge.speed,
        afterFriction: lastGround?.speed ?? 0,
        airFrames: edge.index - (lastGround?.index ?? 0),
        squareGain: edge.speed ** 2 - frameAt(take, edge.index - 1).speed ** 2,
        distance: stats.distance,
        frames: flight.frames,
        height: flight.height,
        cap: CAP,
        cutTo: CAP * CS16.capPenalty,
        stamina,
        capped,
        made,
      },
      headline: {
        label: 'distance',
        value: `${fixed(stats.distance, 1)} u`,
        success: made,
        verdict: `${cause}: ${fixed(Math.abs(spare), 1)} u ${made ? 'to spare' : 'short'}.`,
      },
    };
  },

  draw({ take, entries, jump, xs }, { box, narrow, now }, { deep }) {
    const [stage, table] = narrow ? splitRows(box, 322, 2) : splitColumns(box, 520, 14);
    // A start from a ledge needs more room.
    const zoom = frameAt(take, 0).feet > 1 ? 1.32 : 1;
    const [upper, rest] = splitRows(stage, (HEIGHT * stage.width) / WIDTH);
    const [middle, lower] = splitRows(rest, narrow ? -116 : -160, 4);
    const xOf = ({ index }: Frame): number => xs[index] ?? 0;
    const current = frameAt(take, now);
    // A long drop starts out of sight, so the views go with the player.
    const left = Math.min(RIGHT - WIDTH * zoom, xOf(current) - 40);
    const bottom = Math.max(-14, current.top + 1 - HEIGHT * zoom);
    const across = [left, left + WIDTH * zoom] as const;
    const side = sideView(upper, { across, up: [bottom, bottom + HEIGHT * zoom] });
    const above = sideView(lower, { across, up: [zoom > 1 ? -120 : -34, 0] });
    return (
      <>
        <SidePanel view={side} jump={jump} now={now} xOf={xOf} />
        <SpeedPanel box={middle} view={side} jump={jump} now={now} xOf={xOf} />
        <FromAbove view={above} jump={jump} now={now} toneOf={({ onGround }) => (onGround ? 'loss' : 'ink')}>
          {deep && (
            <Label text="deep pit" at={above.at(jump.gap * 0.7, 70)} side="centre" face="plain" crowded="hide" />
          )}
        </FromAbove>
        {jump.gap < above.across[1] && (
          <Handle
            at={above.at(jump.gap, 70)}
            label="The far block"
            across="block"
            valuesAt={(point) => ({ block: above.worldAt(point)[0] })}
          />
        )}
        <League
          box={inset(table, { right: 8, left: narrow ? 6 : 0, bottom: 4 })}
          entries={entries}
          chosen={jump}
          narrow={narrow}
        />
      </>
    );
  },
});

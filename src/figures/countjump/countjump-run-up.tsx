import { extent } from 'd3-array';
import type { VNode } from 'preact';
import { fixed, signed } from '../../drawing/format.ts';
import { type Range, splitRows } from '../../drawing/geometry.ts';
import { KeepOff, Label } from '../../drawing/label.tsx';
import { Marker } from '../../drawing/shapes.tsx';
import { pinnedView, topView, type View } from '../../drawing/view.ts';
import { cs16 } from '../../movement/games/index.ts';
import { frameAt } from '../../recording/recording.ts';
import { defineFigure } from '../define.ts';
import { comparisonTable } from '../table.ts';
import { isTap } from './parts/approach-scene.tsx';
import { type BlockJump, blockJump, CUT_TO, HALF_WIDTH } from './parts/block-jump.ts';
import { FromAbove } from './parts/from-above.tsx';
import { HUMAN } from './parts/jump-pilot.ts';
import { APPROACH } from './parts/params.ts';
import { approachOf, straightRun } from './parts/techniques.ts';

const GAP = 265;
/** The units kept in view round a path. */
const ROOM = 30;
/** The pixels that the straight run's lane needs beyond the hull, for its labels. */
const LABEL_ROOM = 44;

interface LaneProps {
  view: View;
  jump: BlockJump;
  now: number;
  name: string;
}

function Lane({ view, jump, now, name }: LaneProps): VNode {
  const { recording, edge, flight, made, capped } = jump;
  const tone = made ? 'gain' : 'loss';
  const path = recording.frames.map(({ x, y }) => view.at(x, y));
  const taps = recording.frames.filter(isTap).map(({ x, y }) => view.at(x, y));
  return (
    <FromAbove
      view={view}
      jump={jump}
      now={Math.min(now, flight.landing.index)}
      toneOf={({ index }) => (index > edge.index ? 'muted' : 'velocity')}
    >
      <KeepOff lines={[path]} />
      <Label
        text={`${name}: ${fixed(edge.speed)} u/s${capped ? `, cut to ${fixed(CUT_TO)}` : ''}`}
        at={view.at(0, -HALF_WIDTH)}
        side="below-right"
        tone="velocity"
        size={14}
        short={`${fixed(edge.speed)} u/s`}
        room={0.7 * GAP * view.scale}
      />
      {now >= flight.landing.index && (
        <Label
          text={made ? 'lands' : 'falls short'}
          at={view.at(GAP, -HALF_WIDTH)}
          side="below-left"
          tone={tone}
          size={14}
        />
      )}
      {taps.map((at) => (
        <>
          <Marker at={at} />
          <Label text={'duck\ntap'} at={at} side="below-left" tone="ink" bare />
        </>
      ))}
    </FromAbove>
  );
}

/** No setting changes the plain run, so it is played only once. */
let straight: BlockJump | undefined;

export default defineFigure({
  title: 'A curving run-up takes off faster than a straight one',
  caption:
    'Two jumps from above, with the same strafes over the gap. The run-ups are blue, and each tap of duck starts a little flight.',
  params: { ...APPROACH, technique: { ...APPROACH.technique, default: 'straight' } },
  games: [cs16],
  height: { wide: 340, narrow: 250 },

  compute({ technique, ...plan }) {
    const jump = blockJump(approachOf(technique, plan), HUMAN, { gap: GAP });
    const { recording, edge, flight, stats, capped } = jump;
    straight ??= blockJump(straightRun(cs16.defaults.maxSpeed), HUMAN, { gap: GAP });
    const further = stats.distance - straight.stats.distance;
    const outcome =
      Math.abs(further) < 0.5 ? 'no longer' : `${fixed(Math.abs(further))} u ${further < 0 ? 'shorter' : 'longer'}`;
    return {
      recording,
      jump,
      straight,
      focus: edge.index + Math.max(flight.frames, straight.flight.frames),
      results: { takeOff: edge.speed, straightTakeOff: straight.edge.speed, further },
      headline: {
        label: 'gained by curving',
        value: `${signed(edge.speed - straight.edge.speed)} u/s`,
        tone: 'velocity',
        verdict: `${capped ? 'Too fast: the cap cuts it, and the' : 'The'} jump is ${outcome} than from a plain run.`,
      },
    };
  },

  draw({ recording, jump, straight }, { box, now }) {
    const { frames } = recording;
    const across: Range = [Math.min(-110, ...frames.map(({ x }) => x - ROOM)), GAP + ROOM];
    const [least = 0, most = 0] = extent(frames, ({ y }) => y);
    const laneHeight = (2 * HALF_WIDTH * box.width) / (across[1] - across[0]) + LABEL_ROOM;
    const [upper, lower] = splitRows(box, laneHeight, 8);
    const view = topView(lower, { across, up: [least - 1.5 * ROOM, most + ROOM] });
    // Both lanes share a scale, and both players take off together.
    const straightView = pinnedView(
      upper,
      view.scale,
      [0, 0],
      [view.at(0, 0)[0], upper.y + (laneHeight - LABEL_ROOM / 2) / 2],
    );
    const alongside = frameAt(straight.recording, Math.max(0, now - jump.edge.index + straight.edge.index));
    return (
      <>
        <Lane view={straightView} jump={straight} now={alongside.index} name="plain run" />
        <Lane view={view} jump={jump} now={now} name="curving" />
      </>
    );
  },

  table: ({ recording, straight }) => comparisonTable({ curving: recording, straight: straight.recording }),
});

import type { VNode } from 'preact';
import { Arrow, Dimension } from '../../drawing/arrow.tsx';
import { count, fixed } from '../../drawing/format.ts';
import type { Box } from '../../drawing/geometry.ts';
import { pointIn, shifted, splitRows } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import { Player } from '../../drawing/player.tsx';
import { Area } from '../../drawing/shapes.tsx';
import { SideScene } from '../../drawing/side-scene.tsx';
import { star } from '../../drawing/star.ts';
import { pinnedView } from '../../drawing/view.ts';
import { tf2 } from '../../movement/games/index.ts';
import type { Frame } from '../../recording/frame.ts';
import { type Legs, USUAL_JUMP_FRAME } from '../../techniques/rocket-jump.ts';
import { defineFigure } from '../define.ts';
import { comparisonTable } from '../table.ts';
import type { Blast } from '../weapon-jumps/parts/shots.ts';
import { type Flight, fly, shotDelay, TICK } from './parts/flight.ts';

/** The ticks on show, from the jump's own. */
const TICKS = 9;

interface Attempt extends Flight {
  name: string;
  blast: Blast;
  /** The same keys with no rocket. */
  unblasted: Frame[];
}

function attempt(name: string, legs: Legs, delay: number): Attempt {
  const flight = fly({ legs, delay }, 96);
  const unblasted = fly({ legs, delay: Infinity }, TICKS - 1).recording.frames.slice(USUAL_JUMP_FRAME);
  return { ...flight, name, unblasted, blast: flight.shot?.blast as Blast };
}

function verdictOn({ blast: { frame } }: Attempt, extra: number): string {
  const outcome = `${fixed(Math.abs(extra))} u ${extra < 0 ? 'lower' : 'higher'}`;
  if (frame.ducked) return `The blast catches the ctap low and ducked, and it goes ${outcome}.`;
  if (frame.index === USUAL_JUMP_FRAME) return `Too early: neither hull has ducked yet, and the ctap goes ${outcome}.`;
  return `Too late: the ctap has stood up again, and it goes ${outcome}.`;
}

/** A hull for each tick, side by side. Only the one that the blast meets is solid. */
function Strip({ box, attempt: { name, recording, unblasted, blast, height } }: { box: Box; attempt: Attempt }): VNode {
  const column = (box.width - 12) / TICKS;
  const view = pinnedView(box, Math.min(column / 54, box.height / 158), [0, 0], pointIn(box, 0, 0.93));
  const xOf = ({ index }: Frame): number => (6 + (index - USUAL_JUMP_FRAME + 0.5) * column) / view.scale;
  const { frame: hit, strength } = blast;
  const middle = view.at(xOf(hit), (hit.feet + hit.top) / 2);
  const tip = shifted(middle, 0, -strength * 0.09 * view.scale);
  return (
    <SideScene view={view} recording={recording}>
      {unblasted.map((frame) => (
        <Player view={view} recording={recording} frame={frame} x={xOf(frame)} ghost={frame.index !== hit.index} />
      ))}
      <Area points={star(view.at(xOf(hit), blast.at[1]))} tone="wish" opacity={1} />
      <Arrow from={middle} to={tip} tone="gain" width={4} />
      <Label text={`push ${fixed(strength)}`} at={tip} side="right" gap={8} tone="gain" />
      <Label
        text={`${name}: rises ${fixed(height)} u`}
        at={pointIn(box, 0, 0)}
        side="below-right"
        gap={6}
        tone="ink"
        crowded="fixed"
        bare
      />
    </SideScene>
  );
}

export default defineFigure({
  title: 'A ctap hangs the ducked hull nearer to the blast',
  caption:
    'Each row shows the first nine ticks of a jump, as they would be with no rocket. The star marks the blast’s tick.',
  params: { delay: shotDelay({ min: -3, max: 4, default: 0 }) },
  games: [tf2],
  height: { wide: 420, narrow: 290 },

  compute({ delay }) {
    const [usual, tapped] = [attempt('Duck held', 'crouch-jump', delay), attempt('Duck tapped, a ctap', 'ctap', delay)];
    const low = tapped.unblasted.filter(({ ducked }) => ducked);
    const drop = (usual.unblasted[1]?.feet ?? 0) - (low[0]?.feet ?? 0);
    const extra = tapped.height - usual.height;
    return {
      recording: tapped.recording,
      usual,
      tapped,
      low,
      results: {
        ctap: tapped.height,
        crouchJump: usual.height,
        extra,
        lowTicks: low.length,
        lowTime: low.length * TICK,
        drop,
      },
      headline: {
        label: 'ctap rises',
        value: `${fixed(tapped.height)} u`,
        success: extra > 0,
        verdict: verdictOn(tapped, extra),
      },
    };
  },

  draw({ usual, tapped, low, results: { drop } }, { box }) {
    const [strips, foot] = splitRows(box, -34);
    const [upper, lower] = splitRows(strips, strips.height / 2 - 3, 6);
    const edge = (tick: number) => shifted(pointIn(foot, 0, 0), 6 + (tick * (foot.width - 12)) / TICKS, 8);
    const first = (low[0]?.index ?? 0) - USUAL_JUMP_FRAME;
    return (
      <>
        <Strip box={upper} attempt={usual} />
        <Strip box={lower} attempt={tapped} />
        <Dimension
          from={edge(first)}
          to={edge(first + low.length)}
          text={`ducked, ${fixed(drop)} u lower, for ${count(low.length, 'tick')}`}
          side="below"
          tone="ducked"
        />
      </>
    );
  },

  table: ({ usual, tapped }) => comparisonTable({ ctap: tapped.recording, 'crouch jump': usual.recording }),
});

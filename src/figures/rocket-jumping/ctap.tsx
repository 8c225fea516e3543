import type { VNode } from 'preact';
import { Arrow, Dimension } from '../../drawing/arrow.tsx';
import { fixed } from '../../drawing/format.ts';
import type { Box } from '../../drawing/geometry.ts';
import { pointIn, shifted } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import { Headings, panels } from '../../drawing/panels.tsx';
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

/** The ticks, from the jump's own, in which the two ways of ducking differ. */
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
  if (frame.ducked) return `The tap leaves you low and ducked at the blast, and you go ${outcome}.`;
  if (frame.index === USUAL_JUMP_FRAME) return `Too early: neither hull has ducked yet, and the ctap goes ${outcome}.`;
  return `Too late: the ctap has stood up again, and it goes ${outcome}.`;
}

/** The soldier on the tick of the blast, with the room under his feet and the push that he gets. */
function AtBlast({ box, attempt: { recording, blast, height } }: { box: Box; attempt: Attempt }): VNode {
  const { frame, strength, at } = blast;
  const view = pinnedView(box, box.height / 180, [frame.x, 0], shifted(pointIn(box, 0.5, 0.92), -36, 0));
  const side = frame.x + recording.body.halfWidth + 4;
  const tail = view.at(side + 6, 60);
  const tip = shifted(tail, 0, -strength * 0.1 * view.scale);
  return (
    <SideScene view={view} recording={recording}>
      <Player view={view} recording={recording} frame={frame} />
      <Area points={star(view.at(...at), 22)} tone="wish" opacity={1} />
      <Dimension from={view.at(side, 0)} to={view.at(side, frame.feet)} text={`${fixed(frame.feet)} u up`} />
      <Arrow from={tail} to={tip} tone="gain" width={5} />
      <Label text={`push ${fixed(strength)} u/s\nrises ${fixed(height)} u`} at={tip} size={14} tone="gain" />
    </SideScene>
  );
}

export default defineFigure({
  title: 'Tap duck instead of holding it, and you are nearer the blast',
  caption: 'Two soldiers on the tick of the blast. The tap is called a ctap.',
  params: { delay: shotDelay({ min: -3, max: 4, default: 0 }) },
  games: [tf2],
  height: { wide: 380, narrow: 290 },

  compute({ delay }) {
    const [usual, tapped] = [attempt('Duck held', 'crouch-jump', delay), attempt('Duck tapped', 'ctap', delay)];
    const low = tapped.unblasted.filter(({ ducked }) => ducked);
    const drop = (usual.unblasted[1]?.feet ?? 0) - (low[0]?.feet ?? 0);
    const extra = tapped.height - usual.height;
    return {
      recording: tapped.recording,
      usual,
      tapped,
      results: {
        ctap: tapped.height,
        crouchJump: usual.height,
        extra,
        lowTicks: low.length,
        lowTime: low.length * TICK,
        drop,
      },
      headline: {
        label: 'the tap rises',
        value: `${fixed(tapped.height)} u`,
        success: extra > 0,
        verdict: verdictOn(tapped, extra),
      },
    };
  },

  draw({ usual, tapped }, { box }) {
    const places = panels(box, [
      { least: 150, heading: usual.name },
      { least: 150, heading: tapped.name },
    ]);
    return (
      <>
        <Headings of={places} />
        <AtBlast box={places[0]} attempt={usual} />
        <AtBlast box={places[1]} attempt={tapped} />
      </>
    );
  },

  table: ({ usual, tapped }) => comparisonTable({ ctap: tapped.recording, 'crouch jump': usual.recording }),
});

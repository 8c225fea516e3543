import type { VNode } from 'preact';
import { Arrow } from '../../drawing/arrow.tsx';
import { apart, brief, fixed, signed } from '../../drawing/format.ts';
import { type Box, between, type Point, shifted, splitRows } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { KeepOff, Label } from '../../drawing/label.tsx';
import { Player } from '../../drawing/player.tsx';
import { Line } from '../../drawing/shapes.tsx';
import { SideScene } from '../../drawing/side-scene.tsx';
import { pinnedView } from '../../drawing/view.ts';
import { hl2 } from '../../movement/games/index.ts';
import { frameAt, type Recording } from '../../recording/recording.ts';
import { speedSlider } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { choice, toggle } from '../params.ts';
import { capOf, jumpFrom } from './parts/take-off.ts';

const TRACK_END = 450;
/** A speed that is over the cap of every gait. */
const FAST = 400;
/** A change smaller than this would be printed as 0. */
const LEAST_BOOST = 0.05;

function verdictOn(speed: number, boost: number, full: number, cap: number | undefined): string {
  if (cap === undefined) return 'With no cap, the whole boost is added however fast you go.';
  if (Math.abs(boost) < LEAST_BOOST) return 'You are at the cap already, so the jump adds nothing.';
  if (boost < 0) return `At ${apart(speed, cap)} u/s you are over the cap, so the boost is negative: a brake.`;
  if (boost < full - LEAST_BOOST) return 'The boost is cut short, so that you leave the ground at the cap.';
  return 'There is room under the cap for the whole boost.';
}

interface Jump {
  recording: Recording;
  speed: number;
  after: number;
}

/** A player, with the speed before a jump and under it what the jump adds or takes. `xOf` places a speed. */
function Lane({
  box,
  xOf,
  jump: { recording, speed, after },
}: {
  box: Box;
  xOf(speed: number): number;
  jump: Jump;
}): VNode {
  const view = pinnedView(
    box,
    (box.height - 22) / 72,
    [-recording.body.halfWidth, 0],
    [box.x + 14, box.y + box.height - 10],
  );
  const at = (amount: number, row: number): Point => [xOf(amount), box.y + 32 + row * 28];
  const brakes = after - speed <= -LEAST_BOOST;
  const tone = brakes ? 'loss' : 'gain';
  return (
    <>
      <SideScene view={view} recording={recording}>
        <Player view={view} recording={recording} frame={frameAt(recording, 0)} />
      </SideScene>
      <Line points={[at(speed, 0), at(speed, 1)]} opacity={0.5} />
      <Arrow from={at(0, 0)} to={at(speed, 0)} tone="velocity" width={5} />
      <Arrow from={at(speed, 1)} to={at(after, 1)} tone={tone} width={7} />
      <Label text={`before ${brief(speed, 1)}`} at={shifted(at(0, 0), 0, -4)} side="above-right" tone="velocity" />
      <Label
        text={`${brakes ? 'brake' : 'boost'} ${signed(after - speed, 1)}`}
        at={between(at(speed, 1), at(after, 1))}
        side="below"
        gap={10}
        tone={tone}
      />
    </>
  );
}

export default defineFigure({
  title: 'A jump boosts you up to a cap, or brakes you down to it',
  caption: 'Your jump, and under it one from the other side of the cap. Both look ahead and hold W. Arrows are speeds.',
  params: {
    speed: speedSlider({
      label: 'Speed before',
      min: 0,
      max: TRACK_END,
      limits: [0, 3000],
      step: 5,
      default: hl2.defaults.maxSpeed,
    }),
    gait: choice({
      label: 'Gait',
      options: { running: 'Run', walking: 'Walk', sprinting: 'Sprint', ducked: 'Duck' },
    }),
    capped: toggle({ label: 'Cap on the boost', default: true, inSettings: true }),
  },
  games: [hl2],
  height: { wide: 290, narrow: 250 },

  compute({ speed, gait, capped }) {
    const hands = { forward: hl2.keyMove };
    function jumpAt(from: number): Jump {
      const { recording, after } = jumpFrom(from, gait, hands, { boostCap: capped });
      return { recording, speed: from, after: after.speed };
    }
    const own = jumpAt(speed);
    const { recording, after } = own;
    const [cap, full, boost] = [capOf(gait), jumpFrom(0, gait, hands).after.speed, after - speed];
    return {
      recording,
      own,
      other: jumpAt(speed > cap ? Math.floor(cap - full) : FAST),
      results: { speed, after, boost, full, cap },
      headline: {
        label: 'at take-off',
        value: `${brief(after, 1)} u/s`,
        tone: 'velocity',
        verdict: verdictOn(speed, boost, full, capped ? cap : undefined),
      },
    };
  },

  draw({ own, other, results: { speed, cap } }, { box }, { capped }) {
    const [, lanes] = splitRows(box, 18);
    const [upper, lower] = splitRows(lanes, lanes.height / 2);
    const left = box.x + 18 + upper.height * 0.42;
    const pixels = (box.x + box.width - 26 - left) / Math.max(TRACK_END, speed, own.after, other.after);
    const xOf = (amount: number): number => left + amount * pixels;
    const top: Point = [xOf(cap), lanes.y];
    const capLine = [top, shifted(top, 0, lanes.height - 10)];
    return (
      <>
        <Lane box={upper} xOf={xOf} jump={own} />
        <Lane box={lower} xOf={xOf} jump={other} />
        {capped && (
          <>
            <Line points={capLine} tone="ink" width={1.5} dashed />
            <KeepOff lines={[capLine]} />
            <Label text={`cap ${fixed(cap)}`} at={top} side="above" gap={0} tone="ink" />
          </>
        )}
        <Handle
          at={[xOf(speed) + 10, upper.y + 32]}
          label="Speed before the jump"
          tone="velocity"
          across="speed"
          valuesAt={([x]) => ({ speed: (x - 10 - left) / pixels })}
        />
      </>
    );
  },
});

import { Arrow } from '../../drawing/arrow.tsx';
import { apart, brief, fixed, signed } from '../../drawing/format.ts';
import { between, type Point, shifted } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { KeepOff, Label } from '../../drawing/label.tsx';
import { Player } from '../../drawing/player.tsx';
import { Line } from '../../drawing/shapes.tsx';
import { SideScene } from '../../drawing/side-scene.tsx';
import { pinnedView } from '../../drawing/view.ts';
import { hl2 } from '../../movement/games/index.ts';
import { frameAt } from '../../recording/recording.ts';
import { speedSlider } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { choice, toggle } from '../params.ts';
import { capOf, jumpFrom } from './parts/take-off.ts';

const TRACK_END = 450;
/** A change smaller than this would be printed as 0. */
const LEAST_BOOST = 0.05;

function verdictOn(speed: number, boost: number, full: number, cap: number | undefined): string {
  if (cap === undefined) return 'With no cap, the whole boost is added however fast you go.';
  if (Math.abs(boost) < LEAST_BOOST) return 'You are at the cap already, so the jump adds nothing.';
  if (boost < 0) return `At ${apart(speed, cap)} u/s you are over the cap, so the boost is negative: a brake.`;
  if (boost < full - LEAST_BOOST) return 'The boost is cut short, so that you leave the ground at the cap.';
  return 'There is room under the cap for the whole boost.';
}

export default defineFigure({
  title: 'A jump boosts you up to a cap, or brakes you down to it',
  caption: 'The player looks the way they are going, and holds W. The arrows are speeds on the tick of the jump.',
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
  height: { wide: 240, narrow: 220 },

  compute({ speed, gait, capped }) {
    const hands = { forward: hl2.keyMove };
    const { recording, after } = jumpFrom(speed, gait, hands, { boostCap: capped });
    const [cap, full, boost] = [capOf(gait), jumpFrom(0, gait, hands).after.speed, after.speed - speed];
    return {
      recording,
      results: { speed, after: after.speed, boost, full, cap },
      headline: {
        label: 'at take-off',
        value: `${brief(after.speed, 1)} u/s`,
        tone: 'velocity',
        verdict: verdictOn(speed, boost, full, capped ? cap : undefined),
      },
    };
  },

  draw({ recording, results: { speed, after, boost, cap } }, { box }, { capped }) {
    const scale = Math.min(2.2, box.width / 230);
    const view = pinnedView(box, scale, [-recording.body.halfWidth, 0], [box.x + 14, box.y + box.height - 22]);
    const [left] = view.at(recording.body.halfWidth + 5, 0);
    const pixels = (box.x + box.width - 26 - left) / Math.max(TRACK_END, speed, after);
    const at = (amount: number, row: number): Point => [left + amount * pixels, box.y + box.height - 160 + row * 50];
    const tone = boost < 0 ? 'loss' : 'gain';
    const capLine = [at(cap, -0.7), at(cap, 2.75)];
    return (
      <>
        <SideScene view={view} recording={recording}>
          <Player view={view} recording={recording} frame={frameAt(recording, 0)} />
        </SideScene>
        {capped && (
          <>
            <Line points={capLine} tone="ink" width={1.5} dashed />
            <KeepOff lines={[capLine]} />
            <Label text={`cap ${fixed(cap)}`} at={at(cap, -0.7)} side="above" gap={2} tone="ink" />
          </>
        )}
        <Line points={[at(speed, 0), at(speed, 1)]} opacity={0.5} />
        <Line points={[at(after, 1), at(after, 2)]} opacity={0.5} />
        <Arrow from={at(0, 0)} to={at(speed, 0)} tone="velocity" width={5} opacity={0.55} />
        <Arrow from={at(speed, 1)} to={at(after, 1)} tone={tone} width={5} />
        <Arrow from={at(0, 2)} to={at(after, 2)} tone="velocity" width={5} />
        <Label text={`before ${brief(speed, 1)}`} at={shifted(at(0, 0), 0, -4)} side="above-right" tone="velocity" />
        <Label
          text={`${boost <= -LEAST_BOOST ? 'brake' : 'boost'} ${signed(boost, 1)}`}
          at={between(at(speed, 1), at(after, 1))}
          gap={9}
          tone={tone}
        />
        <Label text={`after ${brief(after, 1)}`} at={shifted(at(0, 2), 0, -4)} side="above-right" tone="velocity" />
        <Handle
          at={shifted(at(speed, 0), 10, 0)}
          label="Speed before the jump"
          tone="velocity"
          across="speed"
          valuesAt={([x]) => ({ speed: (x - 10 - left) / pixels })}
        />
      </>
    );
  },
});

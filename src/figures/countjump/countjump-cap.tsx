import { Dimension } from '../../drawing/arrow.tsx';
import { brief, fixed } from '../../drawing/format.ts';
import { type Point, splitRows } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import { Player, Velocity } from '../../drawing/player.tsx';
import { Line, Marker } from '../../drawing/shapes.tsx';
import { Ghosts, SideScene } from '../../drawing/side-scene.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView } from '../../drawing/view.ts';
import { cs16 } from '../../movement/games/index.ts';
import type { Frame } from '../../recording/frame.ts';
import { lastThat } from '../../recording/halving.ts';
import { frameAt } from '../../recording/recording.ts';
import { speedSlider } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { type BlockJump, blockJump, CAP, CUT_TO } from './parts/block-jump.ts';
import { CapGauge } from './parts/cap-gauge.tsx';
import { distanceHeadline } from './parts/distance-headline.ts';
import { HUMAN } from './parts/jump-pilot.ts';
import { approachOf } from './parts/techniques.ts';

const [SLOWEST, FASTEST] = [280, 315];
const BLOCK = 265;
/** Frames of the approach that are drawn: the earlier ones double back when seen from the side. */
const LAST_TAP = 20;
/** The fastest take-off that the cap leaves alone. */
const JUST_UNDER = 299.97;

function jumpAt(aim: number): BlockJump {
  return blockJump(approachOf('straight', { prestrafe: 277, aim, ledge: 0, ground: false }), HUMAN, { gap: BLOCK });
}

/** The least speed that clears the block, to the slider's step. */
function leastSpeed(): number {
  return (lastThat((halves) => !jumpAt(halves / 2).made, 2 * SLOWEST, 2 * CAP - 1) + 1) / 2;
}

/** These limits are the same for every setting, so they are simulated only once. */
let limits: { enough: number; best: BlockJump } | undefined;

export default defineFigure({
  title: 'Take off even slightly too fast, and the game cuts your speed',
  caption:
    'The end of a double countjump, traced at the feet, which a last duck pulls up. The green jump is the longest that the cap allows.',
  params: {
    speed: speedSlider({ label: 'Speed at the jump', min: SLOWEST, max: FASTEST, step: 0.5, default: 302 }),
  },
  games: [cs16],
  height: { wide: 400, narrow: 290 },

  compute({ speed }) {
    const jump = jumpAt(speed);
    const { recording, edge, stats, made, capped } = jump;
    limits ??= { enough: leastSpeed(), best: jumpAt(JUST_UNDER) };
    const cause = capped
      ? `Over the cap, so ${brief(speed)} u/s is cut to ${fixed(CUT_TO)}`
      : `All ${brief(speed)} u/s is kept`;
    return {
      recording,
      jump,
      ...limits,
      focus: jump.flight.landing.index + (made ? 0 : 3),
      results: { takeOff: edge.speed, distance: stats.distance, capped, made },
      headline: distanceHeadline(jump, cause),
    };
  },

  draw({ recording, jump, enough, best }, { box, now }, { speed }) {
    const [stage, gauge] = splitRows(box, -100, 4);
    const { edge, flight, made, capped } = jump;
    const current = frameAt(recording, now);
    const margin = 0.08 * box.width;
    const left = Math.min(-margin + 10, current.x - 24);
    const view = sideView(stage, { across: [left, left + BLOCK + 2 * margin], up: [-38, 118] });
    const atFeet = ({ x, feet }: Frame): Point => view.at(x, feet);
    const bestFlight = best.recording.frames.slice(best.edge.index, best.flight.landing.index + 1);
    const ending = made
      ? ({ tone: 'gain', label: 'lands' } as const)
      : ({ tone: 'loss', label: 'falls short' } as const);
    const landed = now >= flight.landing.index;
    const rising = [18, 36, 54].map((frames) => frameAt(recording, edge.index + frames));
    return (
      <>
        <SideScene view={view} recording={recording}>
          <Line points={bestFlight.map(atFeet)} tone="gain" width={1.5} dashed />
          {capped && <Player view={view} recording={best.recording} frame={best.flight.landing} tone="gain" ghost />}
          <Ghosts view={view} recording={recording} frames={rising} current={current} />
          {Math.abs(current.x - edge.x) > 33 && (
            <Player view={view} recording={recording} frame={edge} label={`${brief(speed)} u/s`} tone="velocity" />
          )}
          <Player view={view} recording={recording} frame={current} {...(landed && ending)} />
          <Trail
            frames={recording.frames
              .slice(edge.index - LAST_TAP)
              .filter(({ index, ducked }) => !ducked || index > edge.index)}
            at={atFeet}
            now={now}
          />
          {!landed && <Velocity view={view} frame={current} />}
        </SideScene>
        {capped && (
          <Label
            text={`cut to ${fixed(CUT_TO)}`}
            at={atFeet(frameAt(recording, edge.index + 9))}
            side="below-right"
            gap={6}
            tone="loss"
            size={14}
          />
        )}
        <Dimension from={view.at(0, -32)} to={view.at(BLOCK, -32)} text={`${BLOCK} block`} side="above" tone="muted" />
        <Marker at={view.at(0, 0)} tone="velocity" />
        <Label text="heel on the edge" at={view.at(0, 0)} side="below-right" face="plain" bare crowded="hide" />
        <CapGauge box={gauge} speed={speed} enough={enough} capped={capped} />
      </>
    );
  },
});

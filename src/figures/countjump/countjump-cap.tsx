import { brief, fixed } from '../../drawing/format.ts';
import { type Point, splitRows } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import { Player, Velocity } from '../../drawing/player.tsx';
import { Ghosts, SideScene } from '../../drawing/side-scene.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView } from '../../drawing/view.ts';
import { cs16 } from '../../movement/games/index.ts';
import type { Frame } from '../../recording/frame.ts';
import { lastThat } from '../../recording/halving.ts';
import { frameAt } from '../../recording/recording.ts';
import { speedSlider } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { type BlockJump, blockJump, CAP, CUT_TO, HALF_WIDTH } from './parts/block-jump.ts';
import { CapGauge } from './parts/cap-gauge.tsx';
import { distanceHeadline } from './parts/distance-headline.ts';
import { HUMAN } from './parts/jump-pilot.ts';
import { approachOf } from './parts/techniques.ts';

const [SLOWEST, FASTEST] = [280, 315];
const BLOCK = 265;

function jumpAt(aim: number): BlockJump {
  return blockJump(approachOf('straight', { prestrafe: 277, aim, ledge: 0, ground: false }), HUMAN, { gap: BLOCK });
}

/** The least speed that clears the block, to the slider's step. */
function leastSpeed(): number {
  return (lastThat((halves) => !jumpAt(halves / 2).made, 2 * SLOWEST, 2 * CAP - 1) + 1) / 2;
}

/** This is the same for every setting, so it is found only once. */
let enough: number | undefined;

export default defineFigure({
  title: 'Take off even slightly too fast, and the game cuts your speed',
  caption: 'The end of a double countjump. Dots follow the toe, which a last duck pulls up.',
  params: {
    speed: speedSlider({ label: 'Speed at the jump', min: SLOWEST, max: FASTEST, step: 0.5, default: 302 }),
  },
  games: [cs16],
  height: { wide: 360, narrow: 250 },

  compute({ speed }) {
    const jump = jumpAt(speed);
    const { recording, edge, stats, made, capped } = jump;
    enough ??= leastSpeed();
    const cause = capped
      ? `${brief(speed)} u/s meets the cap of ${CAP}, and is cut to ${fixed(CUT_TO)}`
      : `All ${brief(speed)} u/s is kept`;
    return {
      recording,
      jump,
      enough,
      focus: jump.flight.landing.index + (made ? 0 : 3),
      results: { takeOff: edge.speed, distance: stats.distance, capped, made },
      headline: distanceHeadline(jump, cause),
    };
  },

  draw({ recording, jump, enough }, { box, now }, { speed }) {
    const [stage, gauge] = splitRows(box, -80, 4);
    const { edge, flight, made, capped } = jump;
    const current = frameAt(recording, now);
    const margin = 0.08 * box.width;
    const left = Math.min(-margin + 10, current.x - 24);
    const view = sideView(stage, { across: [left, left + BLOCK + 2 * margin], up: [-24, 118] });
    const atToe = ({ x, feet }: Frame): Point => view.at(x + HALF_WIDTH, feet);
    const ending = made
      ? ({ tone: 'gain', label: 'lands' } as const)
      : ({ tone: 'loss', label: 'falls short' } as const);
    const landed = now >= flight.landing.index;
    const top = frameAt(recording, edge.index + 33);
    return (
      <>
        <SideScene view={view} recording={recording}>
          <Ghosts view={view} recording={recording} frames={[top]} current={current} />
          {Math.abs(current.x - edge.x) > 33 && (
            <Player view={view} recording={recording} frame={edge} label={`${brief(speed)} u/s`} tone="velocity" />
          )}
          <Player view={view} recording={recording} frame={current} {...(landed && ending)} />
          <Trail frames={recording.frames.slice(edge.index)} at={atToe} now={now} />
          {!landed && <Velocity view={view} frame={current} />}
        </SideScene>
        {capped && (
          <Label text={`cut to ${fixed(CUT_TO)}`} at={atToe(top)} side="below" gap={14} tone="loss" size={14} />
        )}
        <CapGauge box={gauge} speed={speed} enough={enough} capped={capped} />
      </>
    );
  },
});

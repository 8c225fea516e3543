import { FloorGrid, PlayerAbove } from '../../drawing/above.tsx';
import { signed } from '../../drawing/format.ts';
import { pointIn } from '../../drawing/geometry.ts';
import { Clip } from '../../drawing/shapes.tsx';
import { viewAround } from '../../drawing/view.ts';
import { csgo } from '../../movement/games/index.ts';
import { centimetresFor, MOUSE_RANGES, USUAL_MOUSE } from '../../my-game/my-game.ts';
import { Recorder } from '../../recording/recorder.ts';
import { frameAt } from '../../recording/recording.ts';
import { bestSteadyRate, flySteadily, type SteadyJump, steadySetup } from '../../techniques/steady-jump.ts';
import { speedSlider } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { slider } from '../params.ts';
import { comparisonTable } from '../table.ts';
import { staminaLimit } from './parts/stamina.ts';
import { StrafeHands } from './parts/strafe-hands.tsx';
import { StrafePath, type Turn } from './parts/strafe-path.tsx';
import { tickLength, tickName } from './parts/ticks.ts';

type Server = Record<'speed' | 'acceleration' | 'stamina' | 'msec', number>;

/** A turn is good if it gains this share of what the best one does. */
const GOOD_SHARE = 0.9;

function jumpOn({ speed, acceleration, stamina, msec }: Server): SteadyJump {
  // The cap is off so that a take-off can be as fast as on a movement server.
  return { game: csgo, msec, speed, settings: { airAccelerate: acceleration, staminaMax: stamina, bhopCap: false } };
}

/** Flies one jump, and judges it against the `best` turn, unless it is that one. */
function turnAt(jump: SteadyJump, rate: number, best?: Turn): Turn {
  const recorder = new Recorder(csgo, steadySetup(jump));
  const landing = flySteadily(jump, rate, recorder.simulation, (command) => recorder.step(command));
  const gain = landing - jump.speed;
  const fault = best && gain < GOOD_SHARE * best.gain && (rate < best.rate ? 'Too slow' : 'Too fast');
  return { name: fault || 'Good', rate, recording: recorder.recording, gain };
}

/** Whether two jumps land so close together that their players would overlap. */
function collide(one: Turn, other: Turn): boolean {
  const [first, second] = [frameAt(one.recording, Infinity), frameAt(other.recording, Infinity)];
  return Math.max(Math.abs(first.x - second.x), Math.abs(first.y - second.y)) < 2 * csgo.body.halfWidth;
}

/** The reader's turn, and an example of each other kind that can be told apart from it. */
function turnsAround(yours: Turn, examples: Turn[]): Turn[] {
  const turns = [yours];
  for (const turn of examples) {
    const loops = turn.rate * frameAt(turn.recording, Infinity).time > 360;
    if (!loops && !turns.some((other) => other.name === turn.name || collide(other, turn))) turns.push(turn);
  }
  return turns;
}

function* bestRate(server: Server): Generator<number, number> {
  yield 0;
  return bestSteadyRate(jumpOn(server));
}

export default defineFigure({
  title: 'Hold A and turn left, neither too slowly nor too fast',
  caption:
    'Jumps from above: the solid player is you, and the faint ones turn at other paces. Red dots lost speed. For CS2, 64 tick is a rough guide.',
  params: {
    rate: slider({
      label: 'Turn',
      unit: '°/s',
      min: 0,
      max: 400,
      limits: [0, 2000],
      step: 10,
      default: 140,
      tone: 'wish',
    }),
    speed: speedSlider({
      label: 'Take-off speed',
      min: 200,
      max: 400,
      limits: [50, 1500],
      step: 5,
      default: 250,
      inSettings: true,
    }),
    acceleration: slider({
      label: 'Air acceleration',
      unit: '',
      min: 2,
      max: 150,
      limits: [1, 10000],
      step: 1,
      default: csgo.defaults.airAccelerate,
      follows: 'airAccelerate',
      inSettings: true,
    }),
    stamina: staminaLimit(),
    msec: tickLength(),
    sensitivity: slider({
      label: 'Sensitivity',
      unit: '',
      min: 0.5,
      max: 5,
      limits: MOUSE_RANGES.sensitivity,
      step: 0.05,
      default: USUAL_MOUSE.sensitivity,
      follows: 'sensitivity',
      inSettings: true,
    }),
    dpi: slider({
      label: 'Mouse',
      unit: 'DPI',
      min: 400,
      max: 3200,
      limits: MOUSE_RANGES.dpi,
      step: 100,
      default: USUAL_MOUSE.dpi,
      follows: 'dpi',
      inSettings: true,
    }),
  },
  games: [csgo],
  height: { wide: 380, narrow: 320 },
  sweep: { uses: ['speed', 'acceleration', 'stamina', 'msec'], run: bestRate },

  compute({ rate, sensitivity, dpi, ...server }, bestTurn) {
    const jump = jumpOn(server);
    const best = turnAt(jump, bestTurn);
    const yours = turnAt(jump, rate, best);
    const turns = turnsAround(yours, [best, turnAt(jump, best.rate / 2, best), turnAt(jump, 2 * best.rate, best)]);
    const { recording, gain } = yours;
    return {
      recording,
      turns,
      focus: recording.last,
      results: {
        rate,
        ...server,
        gain,
        best: best.rate,
        most: best.gain,
        bestCentimetres: centimetresFor(best.rate, { sensitivity, dpi }),
        bestSweep: best.rate * frameAt(best.recording, Infinity).time,
        sensitivity,
        dpi,
      },
      headline: {
        label: 'your gain',
        value: `${signed(gain)} u/s`,
        tone: gain < 0 ? 'loss' : 'gain',
        verdict: `At ${tickName(server.msec)}, the best steady turn is about ${best.rate}°/s.`,
      },
    };
  },

  draw({ recording, turns }, { box, now }, { rate, ...mouse }) {
    const places = turns.flatMap((turn) => turn.recording.frames);
    const view = viewAround(box, { across: [-50, 230], up: [-44, 226] }, places);
    return (
      <>
        <FloorGrid view={view} />
        <Clip box={box}>
          <PlayerAbove view={view} recording={recording} frame={frameAt(recording, 0)} ghost />
          {turns.map((turn) => (
            <StrafePath view={view} turn={turn} now={now} chosen={turn.recording === recording} />
          ))}
        </Clip>
        <StrafeHands
          corner={pointIn(box, 1, 1)}
          command={frameAt(recording, now).command}
          pace={centimetresFor(rate, mouse)}
        />
      </>
    );
  },

  table: ({ turns }) => comparisonTable(Object.fromEntries(turns.map(({ name, recording }) => [name, recording]))),
});

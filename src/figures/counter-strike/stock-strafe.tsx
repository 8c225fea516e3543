import { signed } from '../../drawing/format.ts';
import { panels } from '../../drawing/panels.tsx';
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
import { type Lane, StrafePanel } from './parts/strafe-panel.tsx';
import { TICK_64, TICK_128, tickName } from './parts/ticks.ts';

type Server = Record<'speed' | 'acceleration' | 'stamina', number>;

function jumpAt(msec: number, { speed, acceleration, stamina }: Server): SteadyJump {
  // The cap is off so that a take-off can be as fast as on a movement server.
  return { game: csgo, msec, speed, settings: { airAccelerate: acceleration, staminaMax: stamina, bhopCap: false } };
}

function laneOf(jump: SteadyJump, rate: number): Lane {
  const recorder = new Recorder(csgo, steadySetup(jump));
  const landing = flySteadily(jump, rate, recorder.simulation, (command) => recorder.step(command));
  return { name: tickName(jump.msec), recording: recorder.recording, gain: landing - jump.speed };
}

function* bestRates(server: Server): Generator<number, number[]> {
  const slow = bestSteadyRate(jumpAt(TICK_64, server));
  yield 0.4;
  return [slow, bestSteadyRate(jumpAt(TICK_128, server))];
}

export default defineFigure({
  title: 'Hold A and turn left, neither too slowly nor too fast',
  caption:
    'One jump from above, at two tick rates. Each dot is a tick: green if it gained speed, and red if it lost some. For CS2, 64 tick is a rough guide.',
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
  height: { wide: 350, narrow: 470 },
  sweep: { uses: ['speed', 'acceleration', 'stamina'], run: bestRates },

  compute({ rate, sensitivity, dpi, ...server }, [best64 = 0, best128 = 0]) {
    const laneAt = (msec: number, turn: number): Lane => laneOf(jumpAt(msec, server), turn);
    const [slow, fast] = [laneAt(TICK_64, rate), laneAt(TICK_128, rate)];
    const [most64, most128] = [laneAt(TICK_64, best64).gain, laneAt(TICK_128, best128).gain];
    const fault = rate < best64 ? 'Too slow' : 'Too fast';
    return {
      recording: fast.recording,
      compared: [slow.recording, fast.recording],
      slow,
      fast,
      focus: fast.recording.last,
      results: {
        rate,
        ...server,
        gain64: slow.gain,
        gain128: fast.gain,
        best64,
        best128,
        most64,
        most128,
        bestCentimetres: centimetresFor(best64, { sensitivity, dpi }),
        bestSweep: best64 * frameAt(slow.recording, Infinity).time,
        sensitivity,
        dpi,
      },
      headline: {
        label: 'gain at 64 tick',
        value: `${signed(slow.gain)} u/s`,
        tone: slow.gain < 0 ? 'loss' : 'gain',
        verdict: `${slow.gain >= 0.75 * most64 ? 'A good turn' : fault} for 64 tick. The best steady turn there is about ${best64}°/s.`,
      },
    };
  },

  draw({ recording, slow, fast }, { box, now }, { rate, ...mouse }) {
    const [first, second] = panels(box, [1, 1]);
    const shared = {
      moment: frameAt(recording, now),
      places: [...slow.recording.frames, ...recording.frames],
      pace: centimetresFor(rate, mouse),
    };
    return (
      <>
        <StrafePanel box={first} lane={slow} {...shared} />
        <StrafePanel box={second} lane={fast} {...shared} />
      </>
    );
  },

  table: ({ slow, fast }) => comparisonTable({ [fast.name]: fast.recording, [slow.name]: slow.recording }),
});

import { fixed, signed } from '../../drawing/format.ts';
import type { Game } from '../../movement/game.ts';
import { cpm, cs16, halfLife, source, vq3 } from '../../movement/games/index.ts';
import { flightsOf } from '../../recording/flights.ts';
import { Recorder } from '../../recording/recorder.ts';
import { frameAt } from '../../recording/recording.ts';
import { holdKeys } from '../../techniques/hands.ts';
import { hopping, timedJumps } from '../../techniques/hop.ts';
import { bestStrafer, type Pilot, swaying } from '../../techniques/strafe.ts';
import { defineFigure } from '../define.ts';
import { gameSwitch, slider } from '../params.ts';
import { comparisonTable } from '../table.ts';
import { handsFor, hasWideLimit, setupFor } from './parts/air.ts';
import { Race } from './parts/race.tsx';

const SWAY = 42;
/** VQ3 turns a player so slowly that a wide sway would leave the lane. */
const NARROW_SWAY = 5;
const LONGEST_HOP_FRAMES = 200;

function runner(game: Game, pilot: Pilot): { recorder: Recorder; hop: () => void } {
  const recorder = new Recorder(game, setupFor({ game }, { speed: game.defaults.maxSpeed }));
  const hopper = hopping(timedJumps(), pilot);
  return { recorder, hop: () => recorder.step(hopper(recorder.simulation)) };
}

export default defineFigure({
  title: 'Push sideways, and you go faster',
  caption: 'Both players start at full running speed and jump the moment they land. Only their hands differ.',
  params: {
    jumps: slider({ label: 'Jumps', unit: '', min: 1, max: 5, step: 1, whole: true, default: 4, tone: 'velocity' }),
    // Not Washoi, whose forward key has a law of its own and does gain speed.
    game: gameSwitch(source, cs16, halfLife, vq3, cpm),
  },
  height: { wide: 366, narrow: 308 },

  compute({ game, jumps }) {
    const hands = handsFor({ game });
    const strafer = runner(game, bestStrafer(hands, swaying(hasWideLimit(game) ? NARROW_SWAY : SWAY)));
    const holder = runner(game, (_, buttons) => holdKeys({ ...hands, keys: 'forward' }, 1, 0, buttons));
    for (let landed = 0, frame = 0; landed < jumps && frame < jumps * LONGEST_HOP_FRAMES; frame++) {
      strafer.hop();
      holder.hop();
      if (frame > 0 && strafer.recorder.last.onGround) landed++;
    }

    const { recording, last } = strafer.recorder;
    const behind = holder.recorder.last;
    const flights = flightsOf(recording);
    return {
      recording,
      forward: holder.recorder.recording,
      focus: last.index - Math.round((flights.at(-1)?.frames ?? 0) * 0.36),
      results: {
        start: frameAt(recording, 0).speed,
        strafing: last.speed,
        forward: behind.speed,
        lead: last.x - behind.x,
        jumps,
        travel: last.x,
        stray: Math.max(...recording.frames.map(({ y }) => Math.abs(y))),
        firstJump: flights[0]?.landing.speed ?? 0,
        lastGain: last.speed - (flights.at(-2)?.landing ?? frameAt(recording, 0)).speed,
      },
      headline: {
        label: `after ${jumps === 1 ? 'one jump' : `${jumps} jumps`}`,
        value: `${signed(100 * (Math.round(last.speed) / Math.round(behind.speed) - 1))}%`,
        tone: 'gain',
        verdict: `Holding forward stays at ${fixed(behind.speed)} units a second. Strafing reaches ${fixed(last.speed)}${game.jump.cap ? ', with the hop cap off' : ''}.`,
      },
    };
  },

  draw: ({ recording, forward }, layout) => <Race strafing={recording} forward={forward} {...layout} />,

  table: ({ recording, forward }) => comparisonTable({ strafing: recording, 'holding forward': forward }),
});

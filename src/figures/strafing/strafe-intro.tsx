import { fixed, signed } from '../../drawing/format.ts';
import type { Game } from '../../movement/game.ts';
import { cs16, halfLife } from '../../movement/games/goldsrc/index.ts';
import { cpm, vq3 } from '../../movement/games/quake3/index.ts';
import { source } from '../../movement/games/source/index.ts';
import { hopping, timedJumps } from '../../techniques/hop.ts';
import { Recorder } from '../../techniques/recorder.ts';
import { bestStrafer, holdKeys, type Pilot, swaying } from '../../techniques/strafe.ts';
import { flightsOf, frameAt } from '../../techniques/take.ts';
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

    const { take, last } = strafer.recorder;
    const behind = holder.recorder.last;
    const flights = flightsOf(take);
    return {
      take,
      forward: holder.recorder.take,
      focus: last.index - Math.round((flights.at(-1)?.frames ?? 0) * 0.36),
      results: {
        start: frameAt(take, 0).speed,
        strafing: last.speed,
        forward: behind.speed,
        lead: last.x - behind.x,
        jumps,
        travel: last.x,
        stray: Math.max(...take.frames.map(({ y }) => Math.abs(y))),
        firstJump: flights[0]?.landing.speed ?? 0,
        lastGain: last.speed - (flights.at(-2)?.landing ?? frameAt(take, 0)).speed,
      },
      headline: {
        label: `after ${jumps === 1 ? 'one jump' : `${jumps} jumps`}`,
        value: `${signed(100 * (Math.round(last.speed) / Math.round(behind.speed) - 1))}%`,
        tone: 'gain',
        verdict: `Holding forward stays at ${fixed(behind.speed)} units a second. Strafing reaches ${fixed(last.speed)}${'bhopCap' in game.defaults ? ', with the hop cap off' : ''}.`,
      },
    };
  },

  draw: ({ take, forward }, layout) => <Race strafing={take} forward={forward} {...layout} />,

  table: ({ take, forward }) => comparisonTable({ strafing: take, 'holding forward': forward }),
});

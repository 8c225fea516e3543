import { fixed, signed } from '../../drawing/format.ts';
import { cpm, cs16, csgo, halfLife, source, tf2, vq3 } from '../../movement/games/index.ts';
import type { Command } from '../../movement/run.ts';
import { flightsOf } from '../../recording/flights.ts';
import { Recorder } from '../../recording/recorder.ts';
import { frameAt } from '../../recording/recording.ts';
import { holdKeys } from '../../techniques/hands.ts';
import { hopping, timedJumps } from '../../techniques/hop.ts';
import { humanStrafer } from '../../techniques/human-strafer.ts';
import type { Pilot } from '../../techniques/strafe.ts';
import { defineFigure } from '../define.ts';
import { byGame, gameSwitch, slider } from '../params.ts';
import { runSpeedOn, SERVER_SETUP } from '../server-setup.ts';
import { comparisonTable } from '../table.ts';
import { type Air, airFrameLength, fixedCap, handsFor, setupFor } from './parts/air.ts';
import { Race } from './parts/race.tsx';

/** Strafes in each jump. A weak push recovers slowly from a change of side, so those games get fewer. */
const strafesIn = byGame({ csgo: 2, tf2: 2 }, 3);
const LONGEST_HOP_FRAMES = 250;

/** Human hands rehearse every jump, which is too slow for a slider, so their commands are kept. */
const strafers = new Map<string, { pilot: Pilot; commands: Command[] }>();

function strafing(air: Air): Pilot {
  const key = `${air.game.id} ${air.msec} ${air.server}`;
  const kept = strafers.get(key) ?? {
    pilot: hopping(timedJumps(), humanStrafer(handsFor(air), { strafes: strafesIn(air.game), bend: 70 })),
    commands: [],
  };
  strafers.set(key, kept);
  let frame = 0;
  return (sim) => {
    if (frame === kept.commands.length) kept.commands.push(kept.pilot(sim));
    return kept.commands[frame++] as Command;
  };
}

function runner(air: Air, pilot: Pilot): { recorder: Recorder; hop: () => void } {
  const recorder = new Recorder(air.game, setupFor(air, { speed: runSpeedOn(air.game, air.server) }));
  return { recorder, hop: () => recorder.step(pilot(recorder.simulation)) };
}

function capInWords(air: Air): string {
  if (!air.game.jump.cap) return '';
  const cap = fixedCap(air);
  return cap ? `, but each hop cuts it to ${fixed(cap)}` : ', with the hop cap off';
}

export default defineFigure({
  title: 'Push sideways, and you go faster',
  caption: 'Both players start at full running speed and jump the moment they land. Only their hands differ.',
  params: {
    jumps: slider({ label: 'Jumps', unit: '', min: 1, max: 5, step: 1, whole: true, default: 4, tone: 'velocity' }),
    // In Washoi and Half-Life 2, holding forward does gain speed.
    game: gameSwitch(source, csgo, tf2, cs16, halfLife, vq3, cpm),
    msec: airFrameLength({ min: 7, max: 16, limits: [4, 20] }),
    server: SERVER_SETUP,
  },
  notCs2: true,
  height: { wide: 366, narrow: 308 },

  compute({ jumps, ...air }) {
    const hands = handsFor(air);
    const strafer = runner(air, strafing(air));
    const holdingForward: Pilot = (_, buttons) => holdKeys({ ...hands, keys: 'forward' }, 1, 0, buttons);
    const holder = runner(air, hopping(timedJumps(), holdingForward));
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
      focus: last.index - Math.round((flights.at(-1)?.frames ?? 0) * 0.27),
      results: {
        start: frameAt(recording, 0).speed,
        strafing: last.speed,
        forward: behind.speed,
        lead: last.x - behind.x,
        stray: Math.max(...recording.frames.map(({ y }) => Math.abs(y))),
        firstJump: flights[0]?.landing.speed ?? 0,
        lastGain: last.speed - (flights.at(-2)?.landing ?? frameAt(recording, 0)).speed,
      },
      headline: {
        label: `after ${jumps === 1 ? 'one jump' : `${jumps} jumps`}`,
        value: `${signed(100 * (Math.round(last.speed) / Math.round(behind.speed) - 1))}%`,
        tone: 'gain',
        verdict: `Holding forward stays at ${fixed(behind.speed)} units a second. Strafing lands at ${fixed(last.speed)}${capInWords(air)}.`,
      },
    };
  },

  draw: ({ recording, forward }, { box, now }) => (
    <Race
      box={box}
      now={now}
      far={{ recording: forward, name: 'Holding forward', tone: 'standing' }}
      near={{ recording, name: 'Air strafing', tone: 'velocity' }}
    />
  ),

  table: ({ recording, forward }) => comparisonTable({ strafing: recording, 'holding forward': forward }),
});

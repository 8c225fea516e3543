import { writeCommonColumns } from '../../simulation.ts';
import { checkGround } from '../source/ground.ts';
import { Hulls } from '../source/hulls.ts';
import type { SourceSimulation, Variant } from '../source/simulation.ts';
import { type Hl2Game, hl2 } from './facts.ts';
import { frame } from './frame.ts';
import { gaitSpeed } from './gait.ts';

export { start } from '../source/simulation.ts';

export type Hl2Simulation = SourceSimulation<Hl2Game>;

export const variant: Variant = {
  hulls: new Hulls(hl2.body),
  eyesOvershoot: false,
  begin({ player, settings }: Hl2Simulation) {
    if (!settings.suit) player.gait = 'walking';
  },
  frame,
  checkGround,
  writeRow,
  advanceInto(sim: Hl2Simulation, data, playback) {
    while (playback.nextStretch()) {
      for (let { offset, end, width } = playback; offset < end; offset += width) {
        frame(sim);
        writeRow(sim, data, offset);
      }
    }
  },
};

function writeRow(sim: Hl2Simulation, data: Float64Array, offset: number): void {
  const { player } = sim;
  writeCommonColumns(data, offset, player.origin, player.velocity, player.onGround, player.ducked);
  data[offset + 8] = player.inDuck ? 1 : 0;
  data[offset + 9] = player.viewZ;
  data[offset + 10] = gaitSpeed(sim);
  data[offset + 11] = player.damage;
}

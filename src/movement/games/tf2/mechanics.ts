import { writeCommonColumns } from '../../simulation.ts';
import { Hulls } from '../source/hulls.ts';
import type { SourceSimulation, Variant } from '../source/simulation.ts';
import { type Tf2Game, tf2 } from './facts.ts';
import { frame } from './frame.ts';
import { checkGround } from './ground.ts';

export { start } from '../source/simulation.ts';

export type Tf2Simulation = SourceSimulation<Tf2Game>;

export const variant: Variant = {
  hulls: new Hulls(tf2.body),
  eyesOvershoot: false,
  begin({ player, rules }) {
    if (!player.ducked) player.viewZ = rules.standingEye;
  },
  frame,
  checkGround,
  writeRow,
  advanceInto(sim: Tf2Simulation, data, playback) {
    while (playback.nextStretch()) {
      for (let { offset, end, width } = playback; offset < end; offset += width) {
        frame(sim);
        writeRow(sim, data, offset);
      }
    }
  },
};

function writeRow({ player }: Tf2Simulation, data: Float64Array, offset: number): void {
  writeCommonColumns(data, offset, player.origin, player.velocity, player.onGround, player.ducked);
  data[offset + 8] = player.inDuck ? 1 : 0;
  data[offset + 9] = player.viewZ;
  data[offset + 10] = player.damage;
}

import { writeCommonColumns } from '../../simulation.ts';
import { source } from './facts.ts';
import { frame } from './frame.ts';
import { checkGround } from './ground.ts';
import { Hulls } from './hulls.ts';
import type { SourceSimulation, Variant } from './simulation.ts';

export { start } from './simulation.ts';

export const variant: Variant = {
  hulls: new Hulls(source.body),
  eyesOvershoot: true,
  begin() {},
  frame,
  checkGround,
  writeRow,
  advanceInto(sim, data, playback) {
    while (playback.nextStretch()) {
      for (let { offset, end, width } = playback; offset < end; offset += width) {
        frame(sim);
        writeRow(sim, data, offset);
      }
    }
  },
};

function writeRow({ player }: SourceSimulation, data: Float64Array, offset: number): void {
  writeCommonColumns(data, offset, player.origin, player.velocity, player.onGround, player.ducked);
  data[offset + 8] = player.inDuck ? 1 : 0;
}

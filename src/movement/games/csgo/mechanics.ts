import { writeCommonColumns } from '../../simulation.ts';
import { checkGround } from '../source/ground.ts';
import { Hulls } from '../source/hulls.ts';
import type { SourceSimulation, Variant } from '../source/simulation.ts';
import { type CsgoGame, csgo } from './facts.ts';
import { frame } from './frame.ts';

export { start } from '../source/simulation.ts';

export type CsgoSimulation = SourceSimulation<CsgoGame>;

export const variant: Variant = {
  hulls: new Hulls(csgo.body),
  eyesOvershoot: false,
  begin({ player }) {
    player.duckAmount = player.ducked ? 1 : 0;
    player.anchorX = player.origin.x;
    player.anchorY = player.origin.y;
  },
  frame,
  checkGround,
  writeRow,
  advanceInto(sim: CsgoSimulation, data, playback) {
    while (playback.nextStretch()) {
      for (let { offset, end, width } = playback; offset < end; offset += width) {
        frame(sim);
        writeRow(sim, data, offset);
      }
    }
  },
};

function writeRow({ player }: CsgoSimulation, data: Float64Array, offset: number): void {
  writeCommonColumns(data, offset, player.origin, player.velocity, player.onGround, player.ducked);
}

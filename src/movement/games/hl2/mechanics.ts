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
  writeOwnColumns(sim: Hl2Simulation, data, offset) {
    const { player } = sim;
    data[offset] = player.inDuck ? 1 : 0;
    data[offset + 1] = player.viewZ;
    data[offset + 2] = gaitSpeed(sim);
    data[offset + 3] = player.damage;
  },
};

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
  writeOwnColumns({ player }, data, offset) {
    data[offset] = player.inDuck ? 1 : 0;
    data[offset + 1] = player.viewZ;
    data[offset + 2] = player.damage;
  },
};

import { source } from './facts.ts';
import { frame } from './frame.ts';
import { checkGround } from './ground.ts';
import { Hulls } from './hulls.ts';
import type { Variant } from './simulation.ts';

export { start } from './simulation.ts';

export const variant: Variant = {
  hulls: new Hulls(source.body),
  eyesOvershoot: true,
  begin() {},
  frame,
  checkGround,
  writeOwnColumns({ player }, data, offset) {
    data[offset] = player.inDuck ? 1 : 0;
  },
};

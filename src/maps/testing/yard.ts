import type { Triple } from '../../movement/run.ts';
import { box } from '../../movement/testing/runs.ts';
import type { MapSource } from './write-map.ts';

export const GROUND = box([-1024, -1024, -64], [1024, 1024, 0]);

function spawnAt(origin: Triple, yaw = 0): { keys: Record<string, string> } {
  return { keys: { classname: 'info_player_start', origin: origin.join(' '), angles: `0 ${yaw} 0` } };
}

/** A small map with one of most things: a ramp, a wall with a ladder, a pool, a push and a teleport. */
export const YARD: MapSource = {
  world: [
    GROUND,
    box([-600, -200, 0], [-200, 200, 300], { cut: [[0.6, 0, 0.8, -120]] }),
    box([600, -200, 0], [664, 200, 256]),
    box([-200, -800, 0], [200, -400, 128], { kind: 'water' }),
  ],
  entities: [
    spawnAt([0, 0, 36], 90),
    { keys: { classname: 'func_ladder' }, brushes: [box([596, -16, 0], [600, 16, 256])] },
    { keys: { classname: 'func_wall' }, brushes: [box([200, 200, 0], [264, 264, 64])] },
    {
      keys: { classname: 'trigger_push', angles: '0 90 0', speed: '600' },
      brushes: [box([-64, 200, 0], [64, 400, 72])],
    },
    { keys: { classname: 'trigger_teleport', target: 'home' }, brushes: [box([-256, 900, 0], [256, 1000, 128])] },
    { keys: { classname: 'info_teleport_destination', targetname: 'home', origin: '0 -100 0', angles: '0 180 0' } },
  ],
};

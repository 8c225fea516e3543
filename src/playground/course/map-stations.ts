import { range } from 'd3-array';
import { airborne, landed, past } from './rig.ts';
import { around, measuredBlock, piece, type Station, together, trim } from './station.ts';

/** The height of the platform that the pad, the teleporter, the ladder and the lift each lead to. */
export const DECK = 192;

const FROM_THE_SIDE: Station['overview'] = [
  [-210, -290, 150],
  [400, 0, 100],
];
const SHARED = { articles: { 'map-mechanics': 'washoi' }, spawn: [0, 0, 0], overview: FROM_THE_SIDE } as const;

export const pad: Station = {
  ...SHARED,
  id: 'pad',
  title: 'Jump pad',
  task: () => 'Step on the pad. It replaces your velocity with one that reaches its target, however you arrived.',
  tone: 'wish',
  lack: 'no jump pads here',
  ...together(measuredBlock([512, 960], [-160, 160], DECK, 'standing'), {
    pieces: [
      trim([184, 296], [-56, 56], [0, 1], 'wish'),
      piece([192, 288], [-48, 48], [0, 12], 'wish', { kind: 'jumppad', target: [576, 0, DECK + 96] }),
    ],
  }),
  demonstrate(rig) {
    rig.run(({ vz }) => vz > 0);
    rig.run(({ onGround, vz }) => onGround && vz <= 0, { forward: 0 });
  },
};

export const teleporter: Station = {
  ...SHARED,
  id: 'teleporter',
  title: 'Teleporter',
  task: () =>
    'Go through the gate slowly, then at speed. Washoi keeps the speed you came with; Quake III always sends you out at 400.',
  tone: 'ducked',
  lack: 'no teleporters here',
  ...together(
    measuredBlock([512, 960], [-160, 160], DECK, 'standing'),
    ...[
      { x: 288, z: 0 },
      { x: 528, z: DECK },
    ].map(({ x, z }) => ({
      pieces: [
        ...[-1, 1].map((side) => piece([x, x + 24], around(side * 72, 16), [z, z + 112], 'ducked')),
        piece([x, x + 24], [-80, 80], [z + 112, z + 128], 'ducked'),
      ],
    })),
    {
      pieces: [
        piece([296, 304], [-64, 64], [0, 112], 'ducked', { kind: 'teleporter', target: [560, 0, DECK + 28], yaw: 0 }),
      ],
    },
  ),
  demonstrate(rig) {
    rig.run(past(700));
  },
};

export const ladder: Station = {
  ...SHARED,
  id: 'ladder',
  title: 'Ladder',
  task: () =>
    'Walk into the ladder, look up and hold forward. In Half-Life and CS 1.6, turn sideways and add the side key that points at it: the two keys add up.',
  tone: 'in-duck',
  lack: 'no ladders here',
  ...together(measuredBlock([384, 704], [32, 160], DECK, 'standing'), {
    pieces: [
      piece([384, 704], [-160, 32], [0, DECK], 'standing'),
      piece([380, 384], [-24, 24], [0, DECK + 4], 'in-duck', { kind: 'ladder' }),
      ...[-24, 24].map((y) => trim([379, 384], around(y, 4), [0, DECK + 4], 'in-duck')),
      ...range(12, DECK, 16).map((z) => trim([379, 383], [-22, 22], [z, z + 3], 'in-duck')),
    ],
  }),
  demonstrate(rig) {
    rig.run(past(340));
    rig.run(past(420), { pitch: -50 });
    rig.run(landed);
  },
};

export const POOL = { from: 192, to: 704, halfWidth: 256, depth: 160 };
const POOL_SPANS = [[POOL.from, POOL.to], around(0, 2 * POOL.halfWidth)] as const;

export const pool: Station = {
  ...SHARED,
  id: 'pool',
  title: 'Pool',
  task: () =>
    'You swim where you look, and sink if you do nothing. At the far side, swim up against the edge and the game throws you out.',
  tone: 'velocity',
  sign: [860, 0, 110],
  lack: 'no water here',
  overview: [
    [-200, -260, 220],
    [400, 0, -10],
  ],
  hole: POOL_SPANS,
  pieces: [
    piece(...POOL_SPANS, [-POOL.depth - 32, -POOL.depth], 'velocity'),
    piece(...POOL_SPANS, [-POOL.depth, -8], 'velocity', { kind: 'water' }),
    ...range(9).map((step) =>
      piece(around(POOL.from + 16 + 32 * step, 32), [160, 256], [-POOL.depth, -16 * (step + 1)], 'card'),
    ),
  ],
  marks: [{ text: `${POOL.depth} deep`, at: [POOL.from - 32, 0, 0], size: 36, flat: true }],
  demonstrate(rig) {
    rig.run(airborne);
    rig.run(past(440), { pitch: 25 });
    rig.run(past(640), { pitch: -45 });
    rig.run(({ vz, x }) => vz > 200 && x > 680, { pitch: -10, jump: true });
    rig.run(({ onGround, x }) => onGround && x > POOL.to);
  },
};

export const lift: Station = {
  ...SHARED,
  id: 'lift',
  title: 'Lift',
  task: () =>
    'Stand on the lift and it sets off. Step off at the top, or jump on the way up and see what you keep of its speed.',
  tone: 'gain',
  lack: 'no lifts here',
  ...together(measuredBlock([384, 704], [-160, 160], DECK, 'standing'), {
    pieces: [
      piece([256, 384], [-64, 64], [0, 12], 'gain', { kind: 'mover', travel: DECK - 12, speed: 120, wait: 2 }),
      ...[-72, 72].map((y) => trim([378, 384], around(y, 8), [0, DECK], 'gain')),
    ],
  }),
  demonstrate(rig) {
    rig.run(past(260));
    rig.run(({ feet }) => feet >= DECK, { forward: 0 });
    rig.run(past(480));
  },
};

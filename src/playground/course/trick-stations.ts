import { range } from 'd3-array';
import { backHopper } from '../../techniques/back-hop.ts';
import { rocketJumper } from '../../techniques/rocket-jump.ts';
import { isArmed } from './height-stations.ts';
import { RUNWAY_LENGTH } from './speed-stations.ts';
import { around, endsOn, measuredBlock, type Station, together, trim } from './station.ts';

const BACK_HOP_GOAL = 1000;

export const backHop: Station = {
  id: 'back-hop',
  title: 'Back hop lane',
  task: () =>
    `Sprint and jump. In the air, let go of every move key, hold duck and turn right round. Then jump on each landing, still looking backwards: every hop is faster than the last. Pass ${BACK_HOP_GOAL} u/s.`,
  tone: 'ducked',
  sign: [560, 400, 150],
  articles: { 'back-hopping': 'hl2' },
  worksIn: ({ game }) => game.jump.boost !== undefined,
  lack: 'no back hop',
  spawn: [-96, 0, 0],
  overview: [
    [-400, -190, 150],
    [500, 60, 30],
  ],
  pieces: [
    ...[-1, 1].map((side) => trim([0, RUNWAY_LENGTH], around(side * 256, 12), [0, 1], 'ducked')),
    // A back hopper steers by what falls behind, so the lane is lined with posts.
    ...range(0, RUNWAY_LENGTH + 1, 512).flatMap((x) => [
      trim(around(x, 6), [-250, 250], [0, 1], 'ducked'),
      ...[-1, 1].map((side) => trim(around(x, 10), around(side * 280, 10), [0, 112], 'ducked')),
    ]),
  ],
  marks: range(512, RUNWAY_LENGTH, 512).map((x) => ({ text: `${x}`, at: [x - 56, 0, 0], size: 72, flat: true })),
  demonstrate(rig) {
    const hopper = backHopper({ game: rig.game, msec: rig.msec, jumps: 5 });
    rig.fly(hopper, ({ x, speed }) => x > 256 && speed < 100);
  },
  reached: ({ frames }) => frames.some(({ speed }) => speed > BACK_HOP_GOAL),
};

export const ROCKET_TOWER = 448;

export const rocketJump: Station = {
  id: 'rocket-jump',
  title: 'Rocket jump tower',
  task: () =>
    `Run at the tower, and swing round to look at the floor just behind your feet. Jump, duck and fire, almost together: a blast pushes a ducked player much harder. Start with the low tower, and work up to the ${ROCKET_TOWER}.`,
  tone: 'loss',
  sign: [380, 330, 150],
  articles: { 'rocket-jumping': 'tf2' },
  worksIn: (mine) => isArmed(mine) && mine.game.duck.airLift > 0,
  lack: 'no soldier’s rocket jump',
  spawn: [0, 0, 0],
  overview: [
    [-620, -330, 230],
    [480, 0, 170],
  ],
  ...together(
    measuredBlock([512, 1152], [-128, 128], ROCKET_TOWER, 'loss'),
    measuredBlock([512, 1152], [128, 384], 320, 'standing'),
    measuredBlock([512, 1152], [-384, -128], 192, 'standing'),
  ),
  /** The targets are angles of aim below level, in degrees. */
  targets: [75, 80, 70, 85],
  demonstrate(rig, pitch) {
    const soldier = rocketJumper({ game: rig.game, msec: rig.msec, travels: true, pitch });
    rig.fly(soldier, ({ onGround, x }) => onGround && x > 256);
  },
  reached: (recording) => endsOn(recording, ROCKET_TOWER),
};

import type { Cut } from '../../movement/run.ts';
import { classOf, settingsOf } from '../../movement/settings.ts';
import type { MyGame } from '../../my-game/my-game.ts';
import { jumpbugger } from '../../techniques/fall-bugs.ts';
import { hasJumpbug } from '../coach/jumpbug-cue.ts';
import { airborne, landed, past } from './rig.ts';
import { around, endsOn, measuredBlock, piece, type Station, together, trim } from './station.ts';

export const tunnels: Station = {
  id: 'tunnels',
  title: 'Tunnels',
  task: ({ game }) =>
    `Hold duck to fit under a roof, and let go inside: you stay down until there is room. Ducked, you are ${game.body.ducked.top - game.body.ducked.bottom} units tall.${game.duck.tapLifts ? ' A mere tap of duck lifts you 18 units.' : ''}`,
  tone: 'ducked',
  articles: { ducking: 'half-life' },
  spawn: [0, 0, 0],
  overview: [
    [-90, -250, 110],
    [320, 10, 30],
  ],
  ...together(
    ...[38, 48, 64].map((height, index) => {
      const middle = 176 - 176 * index;
      return {
        pieces: [
          piece([288, 416], around(middle, 160), [height, height + 32], 'ducked'),
          ...[-1, 1].map((side) => piece([288, 416], around(middle + side * 72, 16), [0, height], 'ducked')),
        ],
        marks: [{ text: `${height}`, at: [288, middle, height + 16] as const, size: 28 }],
      };
    }),
  ),
  /** The targets are the middles of the tunnels. */
  targets: [0, -176],
  spawnFor: (y) => [0, y, 0],
  demonstrate(rig) {
    rig.run(past(150));
    rig.run(past(330), { duck: true });
    rig.run(past(520));
  },
  reached: ({ frames }) => frames.some(({ x }) => x > 500),
};

const BOX_HEIGHTS = [18, 44, 62, 72, 96];

function lineOfBox(height: number): number {
  return 256 - 128 * BOX_HEIGHTS.indexOf(height);
}

export const boxes: Station = {
  id: 'boxes',
  title: 'Boxes',
  task: ({ game }, height) =>
    `Walk up the lowest box, then find the highest that you can jump onto.${game.duck.airLift > 0 ? ' Duck once you are in the air, which pulls your feet up.' : ''} The ghost reaches the ${height}.`,
  tone: 'in-duck',
  sign: [490, 190, 170],
  articles: { jumping: 'half-life' },
  spawn: [0, 0, 0],
  overview: [
    [-90, -260, 140],
    [330, 0, 30],
  ],
  ...together(
    ...BOX_HEIGHTS.map((height) => measuredBlock([320, 480], around(lineOfBox(height), 104), height, 'in-duck')),
  ),
  targets: BOX_HEIGHTS.toReversed(),
  spawnFor: (height) => [0, lineOfBox(height), 0],
  demonstrate(rig) {
    rig.run(({ x, vx }) => x + 0.36 * vx >= 320 - rig.game.body.halfWidth);
    rig.run(airborne, { jump: true });
    rig.run(landed, { duck: rig.game.duck.airLift > 0 });
  },
  reached: endsOn,
};

export const SURF = { from: 192, to: 2048, halfWidth: 320, height: 384, finish: 96 };

function surfFace(side: number): Cut {
  const slant = Math.hypot(SURF.halfWidth, SURF.height);
  return [0, (side * SURF.height) / slant, SURF.halfWidth / slant, (SURF.halfWidth * SURF.height) / slant];
}

/** To hold a player on this ramp, a side key must push about twice as hard as gravity pulls. */
function pushesHardInAir({ game, settings: changes }: MyGame): boolean {
  const { sideStrafe, strafeKeys } = game.air;
  const settings = settingsOf(game, changes);
  if (!sideStrafe) return false;
  const wishSpeed = strafeKeys === 'side' ? settings.maxSpeed : sideStrafe.limit;
  return Number(settings[sideStrafe.setting]) * wishSpeed > 2 * settings.gravity;
}

export const surf: Station = {
  id: 'surf',
  title: 'Surf ramp',
  task: () =>
    'Run off the tower, let go of forward, and hold the side key that points into the ramp. Look along it, a little downhill, and ride it to the green platform.',
  tone: 'velocity',
  sign: [180, 270, 480],
  articles: { slopes: 'source' },
  worksIn: pushesHardInAir,
  lack: 'too weak an air push to surf',
  spawn: [-32, -80, SURF.height],
  overview: [
    [-380, -560, 600],
    [700, -60, 270],
  ],
  ...together(measuredBlock([-96, SURF.from], [-160, 160], SURF.height, 'standing'), {
    pieces: [
      piece([SURF.from, SURF.to], around(0, 2 * SURF.halfWidth), [0, SURF.height], 'velocity', {
        cut: [surfFace(-1), surfFace(1)],
      }),
      piece([SURF.to, SURF.to + 640], [-384, 384], [0, SURF.finish], 'gain'),
    ],
  }),
  /** The targets are angles of view down the slope, in degrees. */
  targets: [8, 5, 3, 1],
  demonstrate(rig, downhill) {
    rig.run(airborne);
    const held = { forward: 0, side: -rig.game.keyMove, yaw: -downhill };
    rig.run(({ x, feet }) => x >= SURF.to || feet < SURF.finish, held);
    rig.run(landed, { forward: 0 });
  },
  reached: (recording) => endsOn(recording, SURF.finish),
};

/** From this height a frame ends inside the jumpbug's window, whether you duck before the edge or after it. */
export const DROP_HEIGHT = 260;
/**
 * The heights of the other boards. `DROP_HEIGHT` suits GoldSrc's usual rate, and as the jumpbug's window is 2 units
 * deep, one of these suits most other games and rates.
 */
const BOARD_HEIGHTS = [300, 302, 304, 306, 308, 310];
const BOARD_WIDTH = 56;

function lineOfDrop(height: number): number {
  return height === DROP_HEIGHT ? 0 : 112 + BOARD_WIDTH * (BOARD_HEIGHTS.indexOf(height) + 0.5);
}

export const drop: Station = {
  id: 'drop',
  title: 'Jumpbug drop',
  task: (_, height) =>
    `Turn on slow motion, walk straight off the ${height} without jumping, and then hold duck. When the coach says “Now”, let go of duck and press jump: you bounce, unhurt.`,
  tone: 'loss',
  sign: [620, 150, 220],
  articles: { falling: 'half-life' },
  worksIn: ({ game }) => hasJumpbug(game),
  lack: 'no jumpbug',
  spawn: [0, 0, DROP_HEIGHT],
  overview: [
    [-40, -540, 300],
    [210, 0, 175],
  ],
  ...together(
    measuredBlock([-96, 128], [-112, 112], DROP_HEIGHT, 'standing'),
    {
      pieces: [
        trim([120, 128], [-112, 112], [DROP_HEIGHT, DROP_HEIGHT + 1], 'loss'),
        ...[192, 256, 320, 384, 448].map((x) => trim(around(x, 12), [-112, 112], [0, 1], 'loss')),
      ],
    },
    ...BOARD_HEIGHTS.map((height) => ({
      pieces: [piece([-96, 128], around(lineOfDrop(height), BOARD_WIDTH), [0, height], 'standing')],
      marks: [{ text: `${height}`, at: [104, lineOfDrop(height), height] as const, size: 22, flat: true }],
    })),
  ),
  targets: [DROP_HEIGHT, ...BOARD_HEIGHTS],
  spawnFor: (height) => [0, lineOfDrop(height), height],
  demonstrate(rig) {
    rig.run(airborne);
    rig.fly(jumpbugger(rig.msec), ({ onGround, vz }) => onGround || vz > 0);
    rig.run(landed);
  },
  reached: ({ frames, game }) =>
    frames.some(({ vz }, index) => vz < -(game.safeLanding ?? 0) && (frames[index + 1]?.vz ?? 0) > 0),
};

export function isArmed({ game, settings }: MyGame): boolean {
  return 'rocket' in game.weapons && (!game.classes || classOf(game, settings)?.armed === true);
}

export const ROCKET_LEDGE = 224;

export const rockets: Station = {
  id: 'rockets',
  title: 'Rocket ledge',
  task: ({ game }) =>
    `Run at the ledge, look straight down, and jump and fire together.${'plasma' in game.weapons ? ' Change weapon for plasma, which climbs the wall, and for grenades.' : ''}`,
  tone: 'wish',
  articles: { 'weapon-jumps': 'vq3' },
  worksIn: isArmed,
  lack: 'no weapon jumps here',
  spawn: [0, 0, 0],
  overview: [
    [-260, -330, 170],
    [480, 0, 140],
  ],
  ...together(
    measuredBlock([512, 896], [-128, 128], ROCKET_LEDGE, 'wish'),
    measuredBlock([512, 896], [128, 352], 384, 'standing'),
    measuredBlock([512, 896], [-352, -128], 128, 'standing'),
  ),
  demonstrate(rig) {
    rig.run(past(260));
    rig.run(airborne, { pitch: 87, jump: true, fire: 'rocket' });
    rig.run(landed);
  },
  reached: (recording) => endsOn(recording, ROCKET_LEDGE),
};

export const PARKOUR = { ledge: 88, wall: 1152 };

export const parkour: Station = {
  id: 'parkour',
  title: 'Walls and ledges',
  task: () =>
    'Duck at a full run to slide under the bar. Jump at the ledge and hold forward to pull up. Then leap at the tall wall, hold jump to charge, look back and let go.',
  tone: 'gain',
  sign: [700, 290, 170],
  articles: { parkour: 'washoi' },
  worksIn: ({ game }) => ['sliding', 'ledge', 'wallCharging'].every((name) => game.columns.includes(name)),
  lack: 'no slides, ledge grabs or wall jumps',
  spawn: [-64, 0, 0],
  overview: [
    [-330, -250, 190],
    [560, 20, 70],
  ],
  ...together(
    measuredBlock([768, 960], [-160, 160], PARKOUR.ledge, 'gain'),
    measuredBlock([PARKOUR.wall, PARKOUR.wall + 48], [-256, 256], 384, 'standing'),
    {
      pieces: [
        piece([256, 304], [-160, 160], [40, 72], 'ducked'),
        ...[-1, 1].map((side) => piece([256, 304], around(side * 148, 24), [0, 40], 'ducked')),
      ],
      marks: [{ text: '40', at: [256, 0, 56], size: 28 }],
    },
  ),
  demonstrate(rig) {
    rig.run(past(130));
    rig.run(past(340), { duck: true });
    rig.run(past(640));
    rig.run(airborne, { jump: true });
    rig.run(landed);
    rig.run(past(950));
    rig.run(airborne, { jump: true });
    rig.run(past(PARKOUR.wall - 22));
    rig.wait(0.3, { jump: true, forward: 1 });
    rig.wait(0.05, { yaw: 180 });
    rig.run(landed, { forward: 0, yaw: 180 });
  },
};

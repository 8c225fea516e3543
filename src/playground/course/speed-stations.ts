import { range } from 'd3-array';
import { settingsOf } from '../../movement/settings.ts';
import type { MyGame } from '../../my-game/my-game.ts';
import { headingOf } from '../../techniques/hands.ts';
import { hopping, timedJumps } from '../../techniques/hop.ts';
import { bestStrafer, circling, type Pilot } from '../../techniques/strafe.ts';
import { speedOf, tapIsClean } from '../ducktap.ts';
import { jumpCap } from '../jump-cap.ts';
import { landed, past, type Rig, sprinting } from './rig.ts';
import { around, endsOn, piece, type Station, trim } from './station.ts';

export const RUNWAY_LENGTH = 5120;

/** Straightens up near the speed at which a jump would be punished, and lets go of the keys just short of it. */
function cautiousStrafer(rig: Rig): Pilot {
  const [wide, narrow] = [rig.strafer(22), rig.strafer(2)];
  const cap = jumpCap(rig.mine);
  if (!cap?.punishes) return wide;
  return (sim, buttons) => {
    const room = cap.above - speedOf(sim);
    if (room < 4) return { msec: rig.msec, yaw: headingOf(sim), ...buttons };
    return (room < 40 ? narrow : wide)(sim, buttons);
  };
}

function hoppingTask(mine: MyGame): string {
  const { game, settings } = mine;
  const cap = jumpCap(mine);
  const holds = settingsOf(game, settings)['autoBhop'] ?? game.jump.repeats;
  const keys = game.air.strafeKeys === 'side' ? 'let go of forward, hold a side key' : 'hold forward and a side key,';
  return [
    holds ? 'Hold jump, and the game hops for you.' : 'Jump again the moment you land.',
    `In the air, ${keys} and turn the mouse the same way, keeping the crosshair on the green mark.`,
    cap?.punishes && `Stay under ${cap.above} u/s: a jump from above that loses much of its speed.`,
    cap && !cap.punishes && `Every jump cuts you to ${cap.above} u/s, so the goal is to stay there.`,
    game.jump.boost && 'Real speed comes from the back hop lane.',
  ]
    .filter(Boolean)
    .join(' ');
}

export const runway: Station = {
  id: 'runway',
  title: 'Hop runway',
  task: hoppingTask,
  tone: 'velocity',
  sign: [560, 430, 150],
  articles: { 'bunny-hopping': 'half-life', strafing: 'source', 'strafe-jumping': 'vq3' },
  spawn: [-96, 0, 0],
  overview: [
    [-400, -190, 150],
    [500, 60, 30],
  ],
  pieces: [
    ...[-1, 1].map((side) => trim([0, RUNWAY_LENGTH], around(side * 320, 12), [0, 1], 'velocity')),
    ...range(0, RUNWAY_LENGTH + 1, 256).map((x) => trim(around(x, x % 1024 ? 3 : 12), [-314, 314], [0, 1], 'velocity')),
    ...range(1024, RUNWAY_LENGTH + 1, 1024).flatMap((x) => [
      ...[-1, 1].map((side) => piece(around(x, 24), around(side * 372, 24), [0, 256], 'velocity')),
      piece(around(x, 24), [-384, 384], [256, 320], 'velocity'),
    ]),
  ],
  marks: [
    ...range(256, RUNWAY_LENGTH, 256).map((x) => ({ text: `${x}`, at: [x - 56, 0, 0] as const, size: 72, flat: true })),
    ...range(1024, RUNWAY_LENGTH + 1, 1024).map((x) => ({ text: `${x} u`, at: [x - 12, 0, 288] as const, size: 56 })),
  ],
  demonstrate(rig) {
    rig.run(past(0));
    const hopper = hopping(timedJumps(), cautiousStrafer(rig));
    rig.fly(hopper, (last) => last.onGround && (last.x > 3072 || last.time > 12));
  },
};

export const circle: Station = {
  id: 'circle',
  title: 'Running circle',
  task: ({ game }) =>
    game.ground.clamped
      ? 'Run, let go, and watch friction stop you. Then tap the opposite key instead, and stop sooner. A curve round the post gains nothing: this game holds you to the top speed on the ground.'
      : 'Run, let go, and watch friction stop you. Then hold forward and left and turn steadily round the post: on a curve you pass the top speed without leaving the ground.',
  tone: 'wish',
  articles: { running: 'half-life', 'one-frame': 'half-life', 'counter-strike': 'csgo' },
  spawn: [-96, -128, 0],
  overview: [
    [-260, -330, 210],
    [230, 20, 0],
  ],
  pieces: [
    piece(around(256, 16), around(0, 16), [0, 96], 'wish'),
    ...[128, 256].flatMap((radius) =>
      range(0, 2 * Math.PI - 0.01, (8 * Math.PI) / radius).map((turn) =>
        trim(around(256 + radius * Math.cos(turn), 8), around(radius * Math.sin(turn), 8), [0, 1], 'wish'),
      ),
    ),
  ],
  marks: [128, 256].map((radius) => ({ text: `r ${radius}`, at: [286 - radius, 0, 0], size: 30, flat: true })),
  demonstrate(rig) {
    rig.run(past(256));
    if (rig.game.ground.clamped) {
      rig.run(({ vx }) => vx < 30, { forward: -rig.game.keyMove });
      return;
    }
    const { time } = rig.last;
    rig.fly(
      bestStrafer({ game: rig.game, msec: rig.msec, keys: 'diagonal' }, circling()),
      (last) => last.time > time + 4,
    );
  },
};

export const LONGJUMP = { edge: 448, height: 48, gaps: [200, 220, 240, 260, 280, 320] };

function lineOf(gap: number): number {
  return 300 - 120 * LONGJUMP.gaps.indexOf(gap);
}

export const longjump: Station = {
  id: 'longjump',
  title: 'Longjump blocks',
  task({ game }, gap) {
    const curve = game.ground.clamped ? 'Run straight' : 'Curve your run-up';
    const runUp = game.buttons.includes('sprint') ? 'Sprint' : curve;
    const duck = game.duck.airLift > 0 ? ', and duck just before you land' : '';
    return `Each block is marked with its gap. ${runUp}, jump from the very edge, strafe left and right${duck}. The ghost, with perfect strafes, clears ${gap}.`;
  },
  tone: 'gain',
  sign: [1012, 0, 170],
  articles: { countjump: 'cs16' },
  spawn: [-128, 0, LONGJUMP.height],
  overview: [
    [120, -400, 250],
    [640, -20, 40],
  ],
  pieces: [
    ...[1, 2, 3].map((step) =>
      piece([-288 + 32 * step, step < 3 ? -256 + 32 * step : LONGJUMP.edge], [-360, 360], [0, 16 * step], 'standing'),
    ),
    trim([LONGJUMP.edge - 8, LONGJUMP.edge], [-360, 360], [LONGJUMP.height, LONGJUMP.height + 1], 'gain'),
    ...LONGJUMP.gaps.map((gap) =>
      piece([LONGJUMP.edge + gap, LONGJUMP.edge + 560], around(lineOf(gap), 104), [0, LONGJUMP.height], 'gain'),
    ),
  ],
  marks: LONGJUMP.gaps.flatMap((gap) => [
    { text: `${gap}`, at: [LONGJUMP.edge + gap, lineOf(gap), 24], size: 36 },
    { text: `${gap}`, at: [LONGJUMP.edge - 40, lineOf(gap), LONGJUMP.height], size: 40, flat: true },
  ]),
  targets: LONGJUMP.gaps.toReversed(),
  spawnFor: (gap) => [-128, lineOf(gap), LONGJUMP.height],
  demonstrate(rig, gap) {
    const line = lineOf(gap);
    const [curve, strafer] = [rig.strafer(14, line, 'diagonal'), rig.strafer(14, line)];
    const straight = { msec: rig.msec, forward: rig.game.keyMove, ...sprinting(rig.game) };
    const runUp: Pilot = rig.game.ground.clamped || straight.sprint ? () => straight : curve;
    const lastFoothold = LONGJUMP.edge + rig.game.body.halfWidth;
    rig.run(past(-96));
    rig.fly(runUp, ({ x, vx }) => x + (1.1 * vx * rig.msec) / 1000 >= lastFoothold);
    rig.step(straight.sprint ? { ...straight, jump: true } : strafer(rig.simulation, { jump: true }));
    const lifts = rig.game.duck.airLift > 0;
    rig.fly(strafer, ({ vz, feet }) => vz < 0 && feet < LONGJUMP.height + 8);
    rig.fly((sim) => strafer(sim, { duck: lifts }), landed);
  },
  reached({ frames }) {
    const landing = frames.find(({ x, onGround }) => onGround && x > LONGJUMP.edge + 64);
    return landing !== undefined && landing.feet > LONGJUMP.height;
  },
};

export const STAIRS = { foot: 768, tread: 64, rise: 12, steps: 12 };
const STAIR_SWAY = 4;
const STAIR_HEAD = STAIRS.foot + STAIRS.tread * STAIRS.steps;

export const stairs: Station = {
  id: 'stairs',
  title: 'Stairs',
  task: () =>
    'Build speed on the run-up, then tap duck each time you touch a step (the wheel is easiest). Each tap lifts you 18 units, out of friction’s reach.',
  tone: 'in-duck',
  sign: [900, 340, 190],
  articles: { stairs: 'half-life' },
  worksIn: ({ game }) => game.duck.tapLifts === true,
  lack: 'no ducktap',
  spawn: [0, 0, 0],
  overview: [
    [420, -400, 170],
    [1080, 30, 60],
  ],
  pieces: range(STAIRS.steps).map((step) => {
    const x = STAIRS.foot + step * STAIRS.tread;
    const end = step === STAIRS.steps - 1 ? STAIR_HEAD + 384 : x + STAIRS.tread;
    return piece([x, end], [-224, 224], [0, (step + 1) * STAIRS.rise], 'in-duck');
  }),
  marks: [{ text: `tread ${STAIRS.tread} · rise ${STAIRS.rise}`, at: [STAIRS.foot - 40, 0, 0], size: 40, flat: true }],
  demonstrate(rig) {
    const strafer = rig.strafer(STAIR_SWAY);
    rig.run(past(96));
    rig.fly(
      (sim) =>
        strafer(sim, {
          duck: sim.player.onGround && !rig.last.command.duck && tapIsClean(sim, rig.strafer(STAIR_SWAY)),
        }),
      (last) => last.onGround && last.x > STAIR_HEAD,
    );
  },
  reached: (recording) => endsOn(recording, STAIRS.steps * STAIRS.rise),
};

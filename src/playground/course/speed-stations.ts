import { range } from 'd3-array';
import { byGame } from '../../figures/params.ts';
import { headingOf } from '../../techniques/hands.ts';
import { hopping, timedJumps } from '../../techniques/hop.ts';
import { bestStrafer, circling, type Pilot } from '../../techniques/strafe.ts';
import { speedOf, tapIsClean } from '../ducktap.ts';
import { landed, past, type Rig } from './rig.ts';
import { around, piece, type Station, trim } from './station.ts';

export const RUNWAY_LENGTH = 5120;

/** Straightens up near the speed at which a jump would be punished, and lets go of the keys just short of it. */
function cautiousStrafer(rig: Rig): Pilot {
  const [wide, narrow] = [rig.strafer(22), rig.strafer(2)];
  return (sim, buttons) => {
    const room = (rig.game.jump.cap?.above ?? Infinity) - speedOf(sim);
    if (room < 4) return { msec: rig.msec, yaw: headingOf(sim), ...buttons };
    return (room < 40 ? narrow : wide)(sim, buttons);
  };
}

export const runway: Station = {
  id: 'runway',
  title: 'Hop runway',
  task: 'Jump again the moment you land. In the air, hold a side key and turn the mouse the same way, keeping the crosshair on the green mark. In Quake III and Washoi, hold forward as well.',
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
    rig.fly(hopper, (last) => last.onGround && last.x > 3072);
  },
};

export const circle: Station = {
  id: 'circle',
  title: 'Running circle',
  task: 'Run, let go, and watch friction stop you. Then hold forward and left and turn steadily round the post: on a curve you pass the top speed without leaving the ground.',
  tone: 'wish',
  articles: { running: 'half-life', 'one-frame': 'half-life' },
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
    const { time } = rig.last;
    rig.fly(
      bestStrafer({ game: rig.game, msec: rig.msec, keys: 'diagonal' }, circling()),
      (last) => last.time > time + 4,
    );
  },
};

export const LONGJUMP = { edge: 448, height: 48, gaps: [200, 220, 240, 260, 280, 320] };
/** The widest of the gaps that each game's demonstration takes on. */
export const longjumpGoal = byGame({ 'half-life': 320, cs16: 260, source: 280, vq3: 320, cpm: 320, washoi: 280 }, 200);

function lineOf(gap: number): number {
  return 300 - 120 * LONGJUMP.gaps.indexOf(gap);
}

export const longjump: Station = {
  id: 'longjump',
  title: 'Longjump blocks',
  task: 'Each block is marked with its gap. Curve your run-up, jump from the very edge, strafe left and right, and duck just before you land.',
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
  demonstrate(rig) {
    const line = lineOf(longjumpGoal(rig.game));
    const [runUp, strafer] = [rig.strafer(14, line, 'diagonal'), rig.strafer(14, line)];
    const lastFoothold = LONGJUMP.edge + rig.game.body.halfWidth;
    rig.run(past(-96));
    rig.fly(runUp, ({ x, vx }) => x + (1.1 * vx * rig.msec) / 1000 >= lastFoothold);
    rig.step(strafer(rig.simulation, { jump: true }));
    const lifts = rig.game.duck.airLift > 0;
    rig.fly(strafer, ({ vz, feet }) => vz < 0 && feet < LONGJUMP.height + 8);
    rig.fly((sim) => strafer(sim, { duck: lifts }), landed);
  },
};

export const STAIRS = { foot: 768, tread: 64, rise: 12, steps: 12 };
const STAIR_SWAY = 4;
const STAIR_HEAD = STAIRS.foot + STAIRS.tread * STAIRS.steps;

export const stairs: Station = {
  id: 'stairs',
  title: 'Stairs',
  task: 'Build speed on the run-up, then tap duck each time you touch a step (the wheel is easiest). Each tap lifts you 18 units, out of friction’s reach.',
  tone: 'in-duck',
  sign: [900, 340, 190],
  articles: { stairs: 'half-life' },
  worksIn: ({ duck }) => duck.tapLifts === true,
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
};

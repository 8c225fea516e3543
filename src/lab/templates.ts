import type { Game } from '../movement/game.ts';
import { gameById } from '../movement/games/index.ts';
import type { Brush, Command, GameId, Run, Start } from '../movement/run.ts';
import { mergeCommands } from '../runs/write-run.ts';
import { backHopper } from '../techniques/back-hop.ts';
import { block, FAR, FLOOR, resting } from '../techniques/course.ts';
import { rocketJumper } from '../techniques/rocket-jump.ts';
import type { Pilot } from '../techniques/strafe.ts';
import type { Bounds } from './bounds.ts';
import { changed } from './edit/commands.ts';
import { ramp, stairs } from './edit/shapes.ts';
import { fillStrafing, type Strafing } from './edit/strafe.ts';
import type { Work } from './work.ts';

function between([left, right]: [number, number], top: number, halfWidth = 64): Bounds {
  return [
    [left, -halfWidth, 0],
    [right, halfWidth, top],
  ];
}

type Step = Omit<Command, 'msec'>;

function runOf(name: string, id: GameId, props: Brush[], steps: Step[], start?: Start): Run {
  const game = gameById(id);
  const commands = steps.map((step) => ({ ...step, msec: game.frame.usualMsec }));
  return {
    version: 1,
    name,
    game: id,
    world: [FLOOR, ...props],
    start: start ?? resting(game, { speed: game.defaults.maxSpeed }),
    commands,
  };
}

function strafed(run: Run, last: number, changes: Partial<Strafing>): Run {
  return {
    ...run,
    commands: fillStrafing(run, [1, last], { keys: 'side', path: 'weave', sway: 20, hop: true, ...changes }),
  };
}

/** Writes down a scripted player's input, with angles that a person could type. */
function piloted(run: Run, frames: number, pilotFor: (hands: { game: Game; msec: number }) => Pilot): Run {
  const game = gameById(run.game);
  const [pilot, simulation] = [pilotFor({ game, msec: game.frame.usualMsec }), game.start(run)];
  const round = (degrees = 0): number => Math.round(degrees * 100) / 100;
  const commands = Array.from({ length: frames }, () => {
    const wanted = pilot(simulation);
    const command = changed(wanted, { yaw: round(wanted.yaw), pitch: round(wanted.pitch) });
    simulation.step(command);
    return command;
  });
  return { ...run, commands: mergeCommands(commands) };
}

const FORWARD = { forward: 400 };

/** These runs are offered to start from, under the names that the menu shows. */
export const TEMPLATES = {
  'Duckjump onto a box': (): Work => ({
    run: runOf(
      'A duckjump onto a box',
      'half-life',
      [{ box: between([176, 336], 56) }],
      [
        { frames: 20, ...FORWARD },
        { frames: 2, ...FORWARD, jump: true },
        { frames: 13, ...FORWARD },
        { frames: 40, ...FORWARD, duck: true },
        { frames: 25, ...FORWARD },
      ],
    ),
    look: { chart: 'height' },
    frame: 48,
  }),
  'Empty floor': (): Work => ({
    run: runOf('', 'half-life', [], [{ frames: 100 }], resting(gameById('half-life'))),
    look: {},
    frame: 100,
  }),
  'Bunny hops': (): Work => ({
    run: strafed(runOf('Two hops with ideal strafing', 'source', [], [{ frames: 150 }]), 150, {}),
    look: { scene: 'both' },
    frame: 112,
  }),
  'Strafe jumps': (): Work => ({
    run: strafed(runOf('Strafe jumping along a line', 'vq3', [], [{ frames: 250 }]), 250, {
      keys: 'diagonal',
      sway: 12,
    }),
    look: { scene: 'top' },
    frame: 200,
  }),
  'CS:GO longjump': (): Work => {
    const steps = [
      { frames: 8, forward: 450 },
      { frames: 1, jump: true },
      { frames: 42 },
      { frames: 8, duck: true },
      { frames: 8 },
    ];
    const world = [block([-FAR, 16], [-1024, 0]), block([16, 256], [-1024, -40]), block([256, FAR], [-1024, 0])];
    const run = { ...runOf('A longjump over 240 units in CS:GO', 'csgo', [], steps), world };
    const commands = fillStrafing(run, [9, 57], { keys: 'side', path: 'weave', sway: 8, hop: false });
    return { run: { ...run, commands }, look: { scene: 'both', stats: 'on' }, frame: 40 };
  },
  'Back hopping': (): Work => ({
    run: piloted(runOf('Accelerated back hopping', 'hl2', [], [], resting(gameById('hl2'))), 180, backHopper),
    look: {},
    frame: 130,
  }),
  'Rocket jump': (): Work => ({
    run: piloted(
      runOf('A soldier’s rocket jump onto a ledge', 'tf2', [{ box: between([520, 1100], 192, 128) }], []),
      170,
      (hands) => rocketJumper({ ...hands, travels: true, pitch: 75 }),
    ),
    look: { chart: 'height' },
    frame: 70,
  }),
  'Stairs and a ramp': (): Work => ({
    run: runOf(
      'Up the stairs and off a ramp',
      'half-life',
      [...stairs(between([64, 192], 48), 4), { box: between([192, 256], 48) }, ramp(between([400, 528], 56))],
      [{ frames: 230, ...FORWARD }],
    ),
    look: { scene: '3d', chart: 'height' },
    frame: 160,
  }),
  'Surf ramp': (): Work => ({
    run: runOf(
      'Surfing along a ramp',
      'source',
      [
        ramp(
          [
            [-64, 0, 0],
            [576, 192, 256],
          ],
          1,
        ),
      ],
      [{ frames: 100, side: -400 }],
      { origin: [0, 100, 190], velocity: [500, 0, 0] },
    ),
    look: { scene: '3d', turn: -35, chart: 'height' },
    frame: 50,
  }),
  'One jump in two games': (): Work => ({
    run: runOf(
      'The same jump in two games',
      'half-life',
      [],
      [
        { frames: 10, ...FORWARD },
        { frames: 2, ...FORWARD, jump: true },
        { frames: 108, ...FORWARD },
      ],
      resting(gameById('half-life'), { speed: 250 }),
    ),
    look: { overlay: 'cs16', ghosts: 0 },
    frame: 100,
  }),
};

export const FIRST_TEMPLATE = TEMPLATES['Duckjump onto a box'];
